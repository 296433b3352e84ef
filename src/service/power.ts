import { loadEdits, type EditedFile } from '../domain/commands/power.js';
import { Draft } from '../domain/draft.js';
import type { ImportReport } from '../domain/importing/import-report.js';
import type { Pokedex } from '../domain/pokedex.js';
import type { Command } from './command.js';
import { exportFile } from './export-file.js';
import type { LoadedPokedexes } from './loaded-pokedexes.js';
import { parseInWorker } from './reading/parse-in-worker.js';
import type { SavedFiles } from './saved-files.js';
import { withPauses } from './with-pauses.js';

export interface PowerDependencies {
  readonly loaded: LoadedPokedexes;
  readonly files: SavedFiles;
  readonly onError: (error: Error) => void;
}

export interface PoweredOff {
  readonly content: string;
  readonly setAside: string | null;
}

export interface PoweredOn {
  readonly edits: ImportReport | null;
}

export interface PowerOnOptions {
  readonly ignoreFile: boolean;
  readonly allowRemovals: boolean;
}

export function powerOff(_: null, { loaded, files }: PowerDependencies): Command<PoweredOff> {
  let setAside: string | null = null;
  return {
    input: null,
    async decide(version, reader) {
      const draft = new Draft(version.pokedex);
      if (!version.pokedex.trainer.poweredOn) {
        // The file is left alone: someone may be editing it.
        const { pokedex } = await loaded.hydrate(reader, version.handle, 'ALWAYS');
        return { draft, result: { content: await exportFile(pokedex), setAside } };
      }
      const content = await exportFile(version.pokedex);
      const next = { ...version, revision: version.revision + 1 };
      setAside = (await files.write(next, content)) ?? setAside;
      draft.editTrainer({ poweredOn: false });
      return { draft, result: { content, setAside } };
    },
  };
}

async function readEdits(edited: Buffer, pokedex: Pokedex): Promise<EditedFile> {
  const written = Buffer.from((await exportFile(pokedex)).trimEnd());
  const isCutOff =
    edited.length < written.length && edited.equals(written.subarray(0, edited.length));
  return { ...(await parseInWorker(edited, 'POKEDEX_TXT')), isCutOff };
}

export function powerOn(
  { ignoreFile, allowRemovals }: PowerOnOptions,
  { loaded, files, onError }: PowerDependencies,
): Command<PoweredOn> {
  return {
    input: { ignoreFile, allowRemovals },
    async decide(version, reader) {
      if (version.pokedex.trainer.poweredOn) {
        return { draft: new Draft(version.pokedex), result: { edits: null } };
      }
      const draft = new Draft((await loaded.hydrate(reader, version.handle, 'ALWAYS')).pokedex);
      const edited = ignoreFile ? undefined : await files.readEdited(version);
      const edits = edited
        ? await withPauses(loadEdits(draft, await readEdits(edited, draft.pokedex), allowRemovals))
        : null;
      draft.editTrainer({ poweredOn: true });
      // If this fails, the worst that follows is a file set aside without need.
      const afterCommit = edited && (() => files.acknowledge(version, edited).catch(onError));
      return { draft, result: { edits }, afterCommit };
    },
  };
}
