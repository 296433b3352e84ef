// The SQL of a commit that is written by hand, each with what justifies it.
// Only constants reach the SQL text: rows travel as parameters. The transaction sets the schema.
import pg from 'pg';
import type { Standing } from '../domain/standing.js';
import { queryDirectly } from './database/direct-parameters.js';
import { encodeRows } from './encode-rows.js';
import { Prisma } from './generated/client.js';

const { sql, raw, join } = Prisma;

type Fields = Readonly<Record<string, unknown>>;

interface SqlTable {
  readonly name: string;
  /** The fields of its Prisma model, each with its column. */
  readonly columns: readonly (readonly [field: string, column: string])[];
  /** Its primary key after `trainerId`. Each is one word, so field and column are spelt alike. */
  readonly key: readonly string[];
}

function table(name: string, fields: Record<string, string>, ...key: string[]): SqlTable {
  const snakeCase = (field: string): string =>
    field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  return { name, key, columns: Object.keys(fields).map((field) => [field, snakeCase(field)]) };
}

export const TABLES = {
  species: table('species', Prisma.SpeciesScalarFieldEnum, 'number'),
  pokemon: table('pokemon', Prisma.PokemonScalarFieldEnum, 'id'),
  history: table('history_entry', Prisma.HistoryEntryScalarFieldEnum, 'list', 'position'),
  checklist: table('checklist', Prisma.ChecklistScalarFieldEnum, 'id'),
  wish: table('wish', Prisma.WishScalarFieldEnum, 'species', 'form', 'shiny'),
  journalEntry: table('journal_entry', Prisma.JournalEntryScalarFieldEnum, 'revision'),
  journalPart: table('journal_part', Prisma.JournalPartScalarFieldEnum, 'revision', 'part'),
  idempotency: table('answer', Prisma.IdempotencyRecordScalarFieldEnum, 'key'),
};

/** Moves a trainer's row on from revision `base`, if the commit `baseCommitId` made that, and adds to their standing. */
interface Claim extends Standing {
  readonly id: string;
  readonly base: number;
  readonly baseCommitId: string;
}

export interface RowWrite {
  readonly table: SqlTable;
  readonly trainerId: string;
  readonly operation: keyof typeof OPERATIONS;
  readonly row: object;
}

/** `given` is a relation with the columns in `names`. */
const OPERATIONS = {
  insert: ({ name }: SqlTable, given: Prisma.Sql, names: string) => sql`
    INSERT INTO ${raw(`${name} (${names})`)} SELECT * FROM ${given}
    ON CONFLICT DO NOTHING RETURNING 1`,

  // For rows that cannot be there yet, which saves looking for each.
  add: ({ name }: SqlTable, given: Prisma.Sql, names: string) => sql`
    INSERT INTO ${raw(`${name} (${names})`)} SELECT * FROM ${given}`,

  upsert: ({ name, key, columns }: SqlTable, given: Prisma.Sql, names: string) => sql`
    INSERT INTO ${raw(`${name} (${names})`)} SELECT * FROM ${given}
    ON CONFLICT (trainer_id, ${raw(key.join())})
    DO UPDATE SET ${raw(columns.map(([, column]) => `"${column}" = excluded."${column}"`).join())}`,

  // After a large import the planner's statistics are stale. Given a join, or even `=`, it may scan
  // all of the trainer's rows for each row given. Only the primary key has this order.
  delete({ name, key }: SqlTable, given: Prisma.Sql) {
    const keyOf = (alias: string): Prisma.Sql =>
      raw(['trainer_id', ...key].map((column) => `${alias}.${column}`).join());
    return sql`
      DELETE FROM ${raw(name)} WHERE ctid = ANY (ARRAY(
        SELECT found.ctid FROM ${given}, LATERAL (
          SELECT ctid, ${keyOf('stored')} FROM ${raw(name)} AS stored
          WHERE (${keyOf('stored')}) >= (${keyOf('given')}) ORDER BY ${keyOf('stored')} LIMIT 1
        ) AS found
        WHERE (${keyOf('found')}) = (${keyOf('given')})))`;
  },
};

function statementOf(
  table: SqlTable,
  operation: RowWrite['operation'],
  writes: readonly RowWrite[],
): Prisma.Sql {
  const columns = table.columns
    .filter(([field]) => operation !== 'delete' || ['trainerId', ...table.key].includes(field))
    .map(([field, name]) => ({
      name,
      values: writes.map((it) =>
        field === 'trainerId' ? it.trainerId : (it.row as Fields)[field],
      ),
    }));
  const { names, query } = encodeRows(table.name, columns);
  const given = sql`(
    SELECT * FROM (${query}) AS sent WHERE trainer_id = ANY (ARRAY(SELECT id FROM claimed))) AS given`;
  return OPERATIONS[operation](table, given, names);
}

/** The part of a statement that writes some rows. */
export interface EncodedWrites {
  readonly writes: readonly RowWrite[];
  readonly statements: readonly Prisma.Sql[];
  readonly insertCounts: readonly Prisma.Sql[];
}

export function encodeWrites(writes: readonly RowWrite[]): EncodedWrites {
  const statements: Prisma.Sql[] = [];
  const insertCounts = [raw('0')];
  for (const table of Object.values(TABLES)) {
    const ofTable = writes.filter((write) => write.table === table);
    for (const operation of new Set(ofTable.map((write) => write.operation))) {
      const own = ofTable.filter((write) => write.operation === operation);
      const name = `${operation}_${table.name}`;
      statements.push(sql`, ${raw(name)} AS (${statementOf(table, operation, own)})`);
      if (operation === 'insert') insertCounts.push(raw(`(SELECT count(*) FROM ${name})`));
    }
  }
  return { writes, statements, insertCounts };
}

/**
 * One statement claims trainers and writes their rows. One whose head is not the claim's base, or is
 * locked and not waited for, is left out whole. Foreign keys are checked when the statement ends,
 * so the order of the writes does not matter; but no two may be of one row.
 *
 * Returns the ids of those who were claimed, or null if an inserted row was there already.
 *
 * Through the models, the same writes take several times as long.
 */
export async function claimAndWrite(
  db: Prisma.TransactionClient,
  claims: readonly Claim[],
  { writes, statements, insertCounts }: EncodedWrites,
  waitsForLocks: boolean,
): Promise<string[] | null> {
  // Only a commit's first statement updates the trainer. Each update would leave a version of that
  // row, and the foreign key of every history entry would be checked against all of them.
  const { text, values } = sql`
    WITH claimed AS MATERIALIZED (
      SELECT claim.* FROM json_to_recordset(${JSON.stringify(claims)}::json) AS claim(
        id uuid, base int, "baseCommitId" uuid, revision int, "commitId" uuid, name text,
        "poweredOn" boolean, "speciesLineOrder" species_line_order, "lastPokemonId" int,
        "lastPosition" int, caught int, shiny int
      ), LATERAL (
        SELECT FROM trainer
        WHERE id = claim.id AND revision = claim.base AND commit_id = claim."baseCommitId"
        FOR NO KEY UPDATE ${raw(waitsForLocks ? '' : 'SKIP LOCKED')}
      ) AS found
    ), moved AS (
      UPDATE trainer SET revision = claimed.revision, commit_id = claimed."commitId",
        name = claimed.name,
        powered_on = claimed."poweredOn", species_line_order = claimed."speciesLineOrder",
        last_pokemon_id = claimed."lastPokemonId", last_position = claimed."lastPosition",
        caught = trainer.caught + claimed.caught, shiny = trainer.shiny + claimed.shiny
      FROM claimed WHERE trainer.id = claimed.id AND claimed.revision <> claimed.base
    ) ${join([Prisma.empty, ...statements], '')}
    SELECT id, (${join(insertCounts, ' + ')})::int AS inserted FROM claimed`;
  const claimed = await queryDirectly<{ id: string; inserted: number }>(
    db,
    text,
    values as string[],
  );

  const ids = claimed.map(({ id }) => id);
  const inserts = writes.filter((it) => it.operation === 'insert' && ids.includes(it.trainerId));
  return inserts.length === (claimed[0]?.inserted ?? 0) ? ids : null;
}

export interface EntrySize {
  readonly revision: number;
  readonly bytes: number;
  /** Whether it can still be undone. */
  readonly isStep: boolean;
}

/**
 * A trainer's journal, newest first, or nothing if it is within `bytes`. The models would have to
 * fetch each text to measure it.
 */
export function journalSizesIfOver(
  db: Prisma.TransactionClient,
  trainerId: string,
  bytes: number,
): Promise<EntrySize[]> {
  const size = sql`
    SELECT coalesce(sum(octet_length(changes)), 0)::float8 FROM journal_part
    WHERE trainer_id = ${trainerId}::uuid`;
  return db.$queryRaw<EntrySize[]>`
    SELECT revision, undoable AND NOT undone AS "isStep", (${size} AND revision = entry.revision) AS bytes
    FROM journal_entry AS entry
    WHERE trainer_id = ${trainerId}::uuid AND (${size}) > ${bytes}::float8
    ORDER BY revision DESC`;
}

export interface PartSize {
  readonly revision: number;
  readonly part: number;
  readonly bytes: number;
}

/** The size of each part, in order, without its text. It needs no transaction, since it names the schema. */
export function partSizes(
  db: Prisma.TransactionClient,
  schema: string,
  trainerId: string,
  after: number,
  upTo: number,
): Promise<PartSize[]> {
  return db.$queryRaw<PartSize[]>`
    SELECT revision, part, octet_length(changes) AS bytes
    FROM ${raw(pg.escapeIdentifier(schema))}.journal_part
    WHERE trainer_id = ${trainerId}::uuid AND revision > ${after}::int AND revision <= ${upTo}::int
    ORDER BY revision, part`;
}
