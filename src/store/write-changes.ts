// Each table is written with one statement that unpacks a JSON array. Prisma's `createMany` is
// some fifty times slower on a large import, and has no bulk form of an update.
import type { Change, RecordChange } from '../domain/changes.js';
import {
  HISTORY_COLUMNS,
  POKEMON_COLUMNS,
  snakeCase,
  SPECIES_COLUMNS,
  type Column,
} from './columns.js';
import { Prisma } from './generated/client.js';

interface Table {
  /** What the changes add or edit. */
  rows(changes: readonly Change[]): unknown[];
  /** Constant SQL, for a relation `source` with a trainer's `id` and a JSON array named as the table. */
  upsertFrom(source: string): Prisma.Sql;
  upsert(trainerId: string, changes: readonly Change[]): Prisma.Sql | undefined;
  delete(trainerId: string, changes: readonly Change[]): Prisma.Sql | undefined;
}

/** Only the constants below reach the SQL text. Rows travel as a parameter. */
function table<Row>(name: string, subject: Change['of'], columns: readonly Column<Row>[]): Table {
  const keys = columns.filter(({ isKey }) => isKey);
  const list = (
    some: readonly Column<Row>[],
    write: (column: string, it: Column<Row>) => string,
  ): Prisma.Sql => Prisma.raw(some.map((it) => write(snakeCase(it.field), it)).join(', '));
  const fields = list(columns, (_, { field, type }) => `"${field}" ${type}`);
  const given = (rows: readonly unknown[]): Prisma.Sql =>
    Prisma.sql`json_to_recordset(${JSON.stringify(rows)}::json) AS given(${fields})`;
  const upsert = (select: Prisma.Sql): Prisma.Sql => Prisma.sql`
    INSERT INTO ${Prisma.raw(name)} (trainer_id, ${list(columns, (column) => column)})
    ${select}
    ON CONFLICT (trainer_id, ${list(keys, (column) => column)})
    DO UPDATE SET ${list(
      columns.filter(({ isKey }) => !isKey),
      (column) => `${column} = excluded.${column}`,
    )}`;
  // A statement may touch a row only once, and of several changes to one only the last counts.
  const own = (changes: readonly Change[]): RecordChange<string, Row>[] => {
    const last = new Map<string, RecordChange<string, Row>>();
    for (const change of changes.filter(({ of }) => of === subject) as RecordChange<
      string,
      Row
    >[]) {
      last.set(keys.map(({ field }) => (change.after ?? change.before)?.[field]).join(), change);
    }
    return [...last.values()];
  };

  const kept = (changes: readonly Change[]): Row[] =>
    own(changes).flatMap(({ after }) => after ?? []);

  return {
    rows: kept,
    upsertFrom(source) {
      const from = Prisma.raw(`${source}, json_to_recordset(${source}.${name})`);
      return upsert(
        Prisma.sql`SELECT ${Prisma.raw(source)}.id, given.* FROM ${from} AS given(${fields})`,
      );
    },
    upsert(trainerId, changes) {
      const rows = kept(changes);
      if (rows.length === 0) return undefined;
      return upsert(Prisma.sql`SELECT ${trainerId}::uuid, given.* FROM ${given(rows)}`);
    },
    delete(trainerId, changes) {
      const rows = own(changes).flatMap(({ before, after }) => (after ? [] : [before]));
      if (rows.length === 0) return undefined;
      // After a large import the planner's statistics are stale. Given a join, or even `=`, it may
      // scan all of the trainer's rows for each row given. Only the primary key has this order.
      const key = Prisma.sql`trainer_id, ${list(keys, (column) => column)}`;
      const wanted = Prisma.sql`${trainerId}::uuid, ${list(keys, (_, { field }) => `given."${field}"`)}`;
      return Prisma.sql`
        DELETE FROM ${Prisma.raw(name)} WHERE ctid = ANY (ARRAY(
          SELECT stored.ctid FROM ${given(rows)}, LATERAL (
            SELECT ctid, ${key} FROM ${Prisma.raw(name)}
            WHERE (${key}) >= (${wanted}) ORDER BY ${key} LIMIT 1
          ) AS stored
          WHERE (stored.trainer_id, ${list(keys, (column) => `stored.${column}`)}) = (${wanted})))`;
    },
  };
}

export const species = table('species', 'species', SPECIES_COLUMNS);
export const pokemon = table('pokemon', 'pokemon', POKEMON_COLUMNS);
export const history = table('history_entry', 'history', HISTORY_COLUMNS);

/** In an order that the foreign keys accept. */
export function statementsFor(trainerId: string, changes: readonly Change[]): Prisma.Sql[] {
  return [
    species.upsert(trainerId, changes),
    pokemon.delete(trainerId, changes),
    pokemon.upsert(trainerId, changes),
    history.delete(trainerId, changes),
    history.upsert(trainerId, changes),
    species.delete(trainerId, changes),
  ].filter((statement) => statement !== undefined);
}
