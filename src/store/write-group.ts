// The everyday commits, of any number of trainers, as one statement. `writeCommit` does the same
// for a commit of any kind, in some ten round trips.
import { changesOf, pruneIfDue, type Commit } from './commit.js';
import { Prisma } from './generated/client.js';
import { history, pokemon, species } from './write-changes.js';

const MOST_CHANGES = 500;

export function sizeOf({ steps, answers }: Commit): number {
  return steps.reduce((sum, { changes }) => sum + changes.length, answers.length);
}

/** Whether it only adds or edits a few rows of a trainer who is already stored. */
export function isSmall(commit: Commit): boolean {
  return (
    commit.base !== null &&
    sizeOf(commit) <= MOST_CHANGES &&
    commit.steps.every(
      ({ undoes, changes }) => undoes === undefined && changes.every(({ after }) => after),
    )
  );
}

// Every write reads from `claimed`, so a trainer who is locked or has moved on is left out whole.
// Foreign keys are checked when the statement ends, so the order of the writes does not matter.
const WRITES = Prisma.sql`
  locked AS MATERIALIZED (
    SELECT commits.* FROM commits, LATERAL (
      SELECT FROM trainer WHERE id = commits.id AND revision = commits.base
      FOR NO KEY UPDATE SKIP LOCKED
    ) AS found
  ),
  claimed AS (
    UPDATE trainer SET revision = locked.revision, name = locked.name,
      powered_on = locked."poweredOn", species_line_order = locked."speciesLineOrder",
      last_pokemon_id = locked."lastPokemonId", last_position = locked."lastPosition"
    FROM locked WHERE trainer.id = locked.id
    RETURNING locked.*
  ),
  new_species AS (${species.upsertFrom('claimed')}),
  new_pokemon AS (${pokemon.upsertFrom('claimed')}),
  new_history AS (${history.upsertFrom('claimed')}),
  steps AS (
    SELECT id, "commitId", at, step.* FROM claimed, json_to_recordset(claimed.steps) AS step(
      revision int, action text, summary text, added int, changed int, removed int,
      undoable boolean, changes json)
  ),
  new_entries AS (
    INSERT INTO journal_entry (trainer_id, revision, commit_id, action, summary, added, changed,
      removed, undoable, undone, committed_at)
    SELECT id, revision, "commitId", action, summary, added, changed, removed, undoable, false, at
    FROM steps
  ),
  new_parts AS (
    INSERT INTO journal_part (trainer_id, revision, part, changes)
    SELECT id, revision, 0, changes::text FROM steps
  ),
  new_answers AS (
    INSERT INTO answer (trainer_id, given_at, key, fingerprint, revision, result)
    SELECT id, at, given.* FROM claimed, json_to_recordset(claimed.answers) AS given(
      key text, fingerprint text, revision int, result text)
  )`;

function rowOf(commit: Commit): object {
  const { trainerId: id, commitId, base, at, trainer, steps, answers } = commit;
  const all = changesOf(commit);
  return {
    id,
    commitId,
    base,
    at,
    ...trainer,
    species: species.rows(all),
    pokemon: pokemon.rows(all),
    history_entry: history.rows(all),
    steps: steps.map(({ revision, activity, changes }) => ({ revision, changes, ...activity })),
    answers,
  };
}

/**
 * Writes small commits, each of another trainer, and waits for no lock. Returns those that it wrote.
 * It throws if an idempotency key has been answered meanwhile.
 */
export async function writeGroup(
  db: Prisma.TransactionClient,
  commits: readonly Commit[],
): Promise<Set<Commit>> {
  const claimed = await db.$queryRaw<{ id: string }[]>`
    WITH commits AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(commits.map(rowOf))}::json) AS given(
        id uuid, "commitId" uuid, base int, at timestamptz, revision int, name text,
        "poweredOn" boolean, "speciesLineOrder" species_line_order, "lastPokemonId" int,
        "lastPosition" int, species json, pokemon json, history_entry json, steps json, answers json)
    ), ${WRITES}
    SELECT "commitId" AS id FROM claimed`;
  const ids = new Set(claimed.map(({ id }) => id));
  const written = commits.filter(({ commitId }) => ids.has(commitId));
  for (const commit of written) await pruneIfDue(db, commit);
  return new Set(written);
}
