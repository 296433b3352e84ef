// The thread that runs PGlite, which blocks while it works. `Engine` is its other end.
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PLANNER_SETTINGS } from '../connection.js';
import { DurableFilesystem } from './durable-filesystem.js';
import type { EngineReply, EngineRequest } from './engine.js';

const SETTINGS = {
  ...PLANNER_SETTINGS,
  // The default, fdatasync, does nothing in this build.
  wal_sync_method: 'fsync',
  // Memory holds every loaded Pokédex, so the database's own cache can be small.
  shared_buffers: '32MB',
  max_wal_size: '256MB',
  min_wal_size: '32MB',
  log_min_messages: 'fatal',
};
const FSYNC_OFF = '-F';
const STARTUP_PACKET = 0;

if (!parentPort) throw new Error('This file must run as a worker thread.');
const port = parentPort;

function reply(message: EngineReply): void {
  port.postMessage(message);
}

/** PGlite would swallow PostgreSQL's exit and carry on with a dead backend, or spin for ever. */
function exitIfFatal(logLine: string): boolean {
  const fatal = /^(?:[^[]*\[\d+\] )?(?:FATAL|PANIC): +(.*)|^(Aborted\(.*)/.exec(logLine);
  if (!fatal) return false;
  reply({ fatal: fatal[1] ?? logLine });
  process.exit(1);
}

const pglite = await PGlite.create({
  fs: new DurableFilesystem(workerData as string),
  startParams: [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== FSYNC_OFF),
    ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
  ],
  onStderr: exitIfFatal,
});

async function handle(request: EngineRequest): Promise<void> {
  if (request === 'stop') {
    await pglite.close();
    process.exit(0);
  }
  // All connections share one session, so a new one would inherit an abandoned transaction.
  if (request[0] === STARTUP_PACKET && pglite.isInTransaction()) await pglite.exec('ROLLBACK');

  const chunks: Uint8Array[] = [];
  await pglite.execProtocolRawStream(request, {
    // The bytes are a view of PostgreSQL's buffer, which it reuses.
    onRawData: (bytes) => chunks.push(bytes.slice()),
  });
  reply({ bytes: Buffer.concat(chunks) });
}

// A rejection goes unhandled on purpose: it ends the thread, and `Engine` reports it.
let queue = Promise.resolve();
port.on('message', (request: EngineRequest) => {
  queue = queue.then(() => handle(request));
});
reply({ bytes: new Uint8Array() });
