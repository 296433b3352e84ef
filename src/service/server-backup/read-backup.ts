import type { FileHandle } from 'node:fs/promises';
import { quote } from '../../domain/errors.js';
import { damaged, fromNewerRelease } from '../../store/server-backup/backup-error.js';
import { isSavedFileName } from '../saved-files.js';
import { VERSION, type Header } from './format.js';
import { cutShort, readLines, requireWholeBackup } from './read-lines.js';

/** Of the rows that are inserted together. */
const BATCH_CHARACTERS = 1_000_000;

type Fields = Readonly<Record<string, unknown>>;

export type Entry =
  | { readonly kind: 'header'; readonly header: Header }
  /** Its content can be read only until the next entry is asked for. */
  | { readonly kind: 'file'; readonly name: string; readonly content: AsyncIterable<Buffer> }
  | { readonly kind: 'rows'; readonly table: string; readonly lines: readonly string[] };

export interface Summary extends Header {
  readonly trainers: number;
  readonly savedFiles: number;
  /** The handles of trainers whose Pokédex is off, but whose pokedex.txt it lacks. */
  readonly offWithoutFile: readonly string[];
}

/** The line that is being read. */
class Cursor {
  text = '';
  fields: Fields = {};
  #number = 0;

  constructor(private readonly lines: AsyncIterator<string, void>) {}

  async advance(): Promise<Fields> {
    const { done, value } = await this.lines.next();
    if (done) throw cutShort();
    this.#number++;
    this.text = value;
    try {
      return (this.fields = (JSON.parse(value) as Fields | null) ?? {});
    } catch {
      throw this.expected('JSON');
    }
  }

  expected(what: string): Error {
    return damaged(`line ${this.#number} should be ${what}`);
  }
}

function headerAt(cursor: Cursor): Header {
  const { version, createdAt, migrations } = cursor.fields;
  if (typeof version === 'number' && version > VERSION) {
    throw fromNewerRelease(`format version ${version}`);
  }
  const hasMigrations =
    Array.isArray(migrations) &&
    migrations.length > 0 &&
    migrations.every((name) => typeof name === 'string');
  const hasDate = typeof createdAt === 'string' && /^[\d:.TZ-]+$/.test(createdAt);
  if (version !== VERSION || !hasMigrations || !hasDate) throw cursor.expected('the header');
  return cursor.fields as unknown as Header;
}

async function* contentAt(cursor: Cursor): AsyncGenerator<Buffer> {
  while (cursor.fields.base64 !== '') {
    const { base64 } = await cursor.advance();
    if (typeof base64 !== 'string') throw cursor.expected('a piece of a file');
    yield Buffer.from(base64, 'base64');
  }
}

async function rowsAt(cursor: Cursor, table: string): Promise<string[]> {
  const lines: string[] = [];
  for (let size = 0; cursor.fields.table === table && size < BATCH_CHARACTERS;) {
    // The text goes on as it is, since JavaScript would round a large number.
    lines.push(cursor.text);
    size += cursor.text.length;
    await cursor.advance();
  }
  return lines;
}

/** Call `checkBackup` first: this finds a fault only on reaching it. */
export async function* readBackup(file: FileHandle): AsyncGenerator<Entry> {
  const lines = readLines(file);
  const cursor = new Cursor(lines);
  try {
    await cursor.advance();
    yield { kind: 'header', header: headerAt(cursor) };
    for (let name; typeof (name = (await cursor.advance()).file) === 'string';) {
      if (!isSavedFileName(name)) throw damaged(`${quote(name)} is not a saved file's name`);
      yield { kind: 'file', name, content: contentAt(cursor) };
      const unread = contentAt(cursor);
      while (!(await unread.next()).done);
    }
    for (let table; typeof (table = cursor.fields.table) === 'string';) {
      yield { kind: 'rows', table, lines: await rowsAt(cursor, table) };
    }
    if (cursor.fields.end !== true) throw cursor.expected('a row or the end');
    if (!(await lines.next()).done) throw damaged('more follows its end');
  } finally {
    await lines.return();
  }
}

function handleIfOff(line: string): string[] {
  const { row } = JSON.parse(line) as { row?: Fields | null };
  return row?.powered_on === false ? [String(row.handle)] : [];
}

/** Reads all of it, and throws a `BackupError` unless it is a whole backup. */
export async function checkBackup(file: FileHandle): Promise<Summary> {
  await requireWholeBackup(file);
  let header: Header | undefined;
  const names = new Set<string>();
  let trainers = 0;
  const offWithoutFile: string[] = [];
  for await (const entry of readBackup(file)) {
    if (entry.kind === 'header') header = entry.header;
    else if (entry.kind === 'file') {
      if (names.has(entry.name)) throw damaged(`it has ${entry.name} twice`);
      names.add(entry.name);
    } else if (entry.table === 'trainer') {
      trainers += entry.lines.length;
      const off = entry.lines.flatMap(handleIfOff);
      offWithoutFile.push(...off.filter((handle) => !names.has(`trainers/${handle}/pokedex.txt`)));
    }
  }
  const savedFiles = [...names].filter((name) => name.endsWith('.txt')).length;
  return { ...(header as Header), trainers, savedFiles, offWithoutFile };
}
