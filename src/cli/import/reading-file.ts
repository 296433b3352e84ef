// The file of --save-reading and --reading: `ImportInput.tables` as JSON, which a person may edit.
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { ColumnField, type ColumnChoice, type TableReading } from '../../client/index.js';
import { quote } from '../../domain/errors.js';
import { decode } from '../../files/text/encoding.js';
import { reasonOf } from '../../service/reason-of.js';
import { formatName } from '../command-options.js';
import { CommandFailure } from '../failure.js';
import { writeOutput } from '../output.js';
import { readInput } from './input.js';
import { printable } from '../escape.js';

const FORMAT = 'pokedex-reading';
const VERSION = 1;

interface Reading {
  readonly layoutKey?: string | null;
  readonly tables: TableReading[];
}

/** A null says nothing, except that of a field with no column. */
export function readingJson({ layoutKey, tables }: Reading, indent?: number): string {
  const withoutNulls = (key: string, value: unknown): unknown =>
    value === null && key !== 'column' ? undefined : value;
  return JSON.stringify(
    { format: FORMAT, version: VERSION, layoutKey, tables },
    withoutNulls,
    indent,
  );
}

/** `--save-reading dex.csv other.csv` is an easy slip, and must not cost a collection. */
export async function checkCanSave(path: string): Promise<void> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile() || file.size === 0) return;
  if (decode(await readFile(path)).text.includes(`"${FORMAT}"`)) return;
  throw new CommandFailure(`--save-reading would replace ${path}, which is not a reading.`);
}

export function saveReading(path: string, reading: Reading): Promise<void> {
  return writeOutput(path, `${readingJson(reading, 2)}\n`);
}

type Check<Value> = (value: unknown, place: string) => Value;

function refuse(expected: string, value: unknown, place: string): never {
  const kind = Array.isArray(value) ? 'a list' : 'an object';
  const got =
    typeof value === 'string'
      ? quote(value)
      : typeof value === 'object' && value !== null
        ? kind
        : (JSON.stringify(value) as string | undefined);
  throw new Error(`expected ${expected} at ${place}, but got ${got ?? 'nothing'}`);
}

const text: Check<string> = (value, place) =>
  typeof value === 'string' ? value : refuse('text', value, place);

const yesOrNo: Check<boolean> = (value, place) =>
  typeof value === 'boolean' ? value : refuse('true or false', value, place);

const line: Check<number> = (value, place) =>
  typeof value === 'number' && /^\d{1,9}$/.test(String(value))
    ? value
    : refuse("a line's number", value, place);

const FIELDS = Object.values(ColumnField);

const field: Check<ColumnField> = (value, place) =>
  FIELDS.find((one) => typeof value === 'string' && formatName(one) === formatName(value)) ??
  refuse(`one of ${FIELDS.join(', ')}`, value, place);

function optional<Value>(check: Check<Value>): Check<Value | undefined> {
  return (value, place) => (value == null ? undefined : check(value, place));
}

function listOf<Item>(check: Check<Item>): Check<Item[]> {
  return (value, place) =>
    Array.isArray(value)
      ? value.map((item, index) => check(item, `${place}[${index}]`))
      : refuse('a list', value, place);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A misspelt key is refused, since it would otherwise be a choice that is silently not made. */
function objectOf<Shape>(checks: {
  [Key in keyof Required<Shape>]: Check<Shape[Key]>;
}): Check<Shape> {
  const entries = Object.entries<Check<unknown>>(checks);
  return (value, place) => {
    if (!isObject(value)) refuse('an object', value, place);
    const odd = Object.keys(value).find((key) => !Object.hasOwn(checks, key));
    if (odd !== undefined)
      refuse(`only the keys ${Object.keys(checks).join(', ')}`, odd, place || 'the top');
    const within = place && `${place}.`;
    return Object.fromEntries(
      entries.map(([key, check]) => [key, check(value[key], within + key)]),
    ) as Shape;
  };
}

const table = objectOf<TableReading>({
  sheet: optional(text),
  headingLine: optional(line),
  columns: optional(listOf(objectOf<ColumnChoice>({ field, column: optional(text) }))),
  ticks: optional(listOf(text)),
  everyRow: optional(
    objectOf({ shiny: optional(yesOrNo), form: optional(text), game: optional(text) }),
  ),
});

function parseReading(json: string): Reading {
  const root: unknown = JSON.parse(json.replace(/^\ufeff/, ''));
  const { format, version, ...rest } = isObject(root) ? root : {};
  if (format !== FORMAT) refuse(`"${FORMAT}"`, format, 'format');
  if (typeof version === 'number' && version > VERSION)
    throw new Error(`it has version ${version}, which needs a newer release`);
  if (version !== VERSION) refuse(String(VERSION), version, 'version');
  const reading = objectOf<Reading>({ layoutKey: optional(text), tables: listOf(table) })(rest, '');
  if (reading.tables.length === 0) throw new Error('it lists no tables');
  return reading;
}

export async function loadReading(path: string): Promise<Reading & { readonly name: string }> {
  const { name, bytes } = await readInput(path);
  try {
    return { name, ...parseReading(decode(bytes).text) };
  } catch (error) {
    const why =
      error instanceof SyntaxError ? `it is not JSON (${error.message})` : reasonOf(error);
    throw new CommandFailure(printable(`Cannot use ${name} as a reading: ${why}.`));
  }
}
