import type { FileHandle } from 'node:fs/promises';
import { PokedexError } from '../../domain/errors.js';
import type { Target } from '../../store/database/migrate.js';
import { KeyedQueue } from '../keyed-queue.js';
import { reasonOf } from '../reason-of.js';
import { withScratchFile } from './file-handles.js';
import { writeBackup } from './write-backup.js';

/** A running server's backups. They are made one at a time, since each takes a connection. */
export class Backups {
  readonly #queue = new KeyedQueue();

  constructor(
    private readonly database: Target,
    private readonly dataDir: string,
  ) {}

  /** The database is free again by the time that `send` is called. */
  async make(signal: AbortSignal, send: (file: FileHandle) => Promise<void>): Promise<void> {
    try {
      await withScratchFile(async (file) => {
        await this.#queue.run('', () => writeBackup(this.database, this.dataDir, file, signal));
        await send(file);
      });
    } catch (cause) {
      const { path } = cause as NodeJS.ErrnoException;
      const message = `The server could not make a backup (${path ? `${path}: ` : ''}${reasonOf(cause)}).`;
      throw new PokedexError('UNAVAILABLE', message, {}, { cause });
    }
  }
}
