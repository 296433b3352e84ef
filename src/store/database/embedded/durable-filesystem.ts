import fs from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The internals of Emscripten's NODEFS that are used here. A test proves they still work. */
interface EmscriptenNodeFs {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
  /** Turns a Node error into an errno for PostgreSQL. */
  tryFSOperation(operation: () => void): void;
}

/** PGlite's file system, plus the fsync that it leaves out. */
export class DurableFilesystem extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const result = await super.init(...parameters);
    result.emscriptenOpts.preRun?.push((module: unknown) =>
      addFsync((module as { NODEFS: EmscriptenNodeFs }).NODEFS),
    );
    return result;
  }
}

function addFsync(nodeFs: EmscriptenNodeFs): void {
  nodeFs.stream_ops.fsync = ({ nfd }) => {
    nodeFs.tryFSOperation(() => {
      if (nfd === undefined) return;
      // Windows cannot flush a directory.
      if (process.platform === 'win32' && fs.fstatSync(nfd).isDirectory()) return;
      fs.fsyncSync(nfd);
    });
    return 0;
  };
}
