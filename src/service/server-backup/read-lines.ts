// Unpacks a backup, and tells a cut or damaged one from a file of another kind.
import { constants } from 'node:buffer';
import type { FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BACKUP_FORMAT } from '../../files/backup/layout.js';
import { codeOf, messageOf } from '../../store/database/open-error.js';
import { BackupError, damaged } from '../../store/server-backup/backup-error.js';
import { chunksOf } from './file-handles.js';
import { FORMAT } from './format.js';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const START_BYTES = 1_024;
const NEWLINE = 0x0a;

/** Whether it is empty, or begins as a backup does. Nothing else may be overwritten by one. */
export async function mayBeBackup(file: FileHandle): Promise<boolean> {
  const { buffer, bytesRead } = await file.read({
    buffer: Buffer.alloc(GZIP_MAGIC.length),
    position: 0,
  });
  return bytesRead === 0 || buffer.equals(GZIP_MAGIC);
}

export function cutShort(): BackupError {
  return new BackupError('The backup is cut short. Copy it again, or use another.');
}

function foreign(start: string): BackupError {
  let hint = '"pokedex import" reads spreadsheets, lists and exports.';
  if (start.includes(`"${BACKUP_FORMAT}"`)) {
    hint = 'It is one trainer\'s export, which "pokedex import" reads.';
  } else if (start.includes('PGDMP')) {
    hint = 'It is from pg_dump, so use pg_restore.';
  } else if (/^-- PostgreSQL database (cluster )?dump/m.test(start)) {
    hint = 'It is SQL from pg_dump, so use psql.';
  }
  return new BackupError(`This is not a file that "pokedex backup" wrote. ${hint}`);
}

async function* unpack(file: FileHandle): AsyncGenerator<Buffer> {
  try {
    // An error of either stream arrives through the last.
    yield* pipeline(chunksOf(file), createGunzip({ chunkSize: 64 * 1024 }), () => undefined);
  } catch (error) {
    if (codeOf(error) === 'Z_BUF_ERROR') throw cutShort();
    throw codeOf(error).startsWith('Z_') ? damaged(messageOf(error)) : error;
  }
}

/** Reads up to gzip's checksum, since damage could otherwise pass for anything. */
export async function requireWholeBackup(file: FileHandle): Promise<void> {
  const isOurs = (start: string): boolean => start.startsWith(`{"format":"${FORMAT}"`);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(START_BYTES), 0, START_BYTES, 0);
  const packed = buffer.subarray(0, bytesRead);
  if (bytesRead === 0) throw new BackupError('The backup is empty. Copy it again, or use another.');
  if (isOurs(String(packed))) throw new BackupError('The backup has been unpacked. Gzip it again.');
  if (!GZIP_MAGIC.subarray(0, bytesRead).equals(packed.subarray(0, 2)))
    throw foreign(String(packed));

  let start = '';
  for await (const chunk of unpack(file)) {
    if (start.length < START_BYTES) start += chunk.toString('latin1', 0, START_BYTES);
  }
  if (!isOurs(start)) throw foreign(start);
}

/** node:readline will not do: it reads far ahead, and also ends a line at U+2028. */
export async function* readLines(file: FileHandle): AsyncGenerator<string, void> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  for await (let chunk of unpack(file)) {
    for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
      const line = Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
      [pieces, bytes] = [[], 0];
      yield line;
    }
    pieces.push(chunk);
    bytes += chunk.length;
    if (bytes > constants.MAX_STRING_LENGTH) throw damaged('a line is too long');
  }
  if (bytes > 0) throw cutShort();
}
