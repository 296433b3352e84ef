// Changes go to the server one at a time, in the order in which they were asked for.
import type { PokedexClient } from 'pokedex-server/client';
import { messageOf } from '../api/errors.js';
import { client } from './session.js';
import { refresh } from './sync.js';
import { complaint, notice } from './toasts.js';

export type Work<Result> = (api: PokedexClient) => Promise<Result>;

export interface Step {
  readonly revision: number;
  /** Given by a change that can find nothing to do. If false, the revision is someone else's. */
  readonly madeRevision?: boolean;
}

let queue: Promise<unknown> = Promise.resolve();

export function enqueue<Result>(work: Work<Result>): Promise<Result> {
  // Taken now, so that a change that waits still goes to the trainer it was meant for.
  const api = client.value;
  const result = queue.then(() => work(api));
  queue = result.then(refresh, refresh);
  return result;
}

export function complain(what: string, error: unknown): void {
  complaint.value = `Could not ${what}. ${messageOf(error)}`;
}

/** The server refuses if another step has been made since. */
export function undo(step: Step | Promise<Step>): void {
  notice.value = undefined;
  enqueue(async (api) => {
    const { revision, madeRevision } = await step;
    return madeRevision === false ? null : (await api.undo({ revision })).undone;
  }).then(
    (undone) =>
      (notice.value ??= { text: undone ? `Undone: ${undone.summary}` : 'Nothing to undo.' }),
    (error: unknown) => complain('undo', error),
  );
}

/** Makes a change, and offers to take it back. */
export async function step(done: string, work: Work<Step>): Promise<void> {
  const asker = client.value;
  const made = await enqueue(work);
  if (asker !== client.value) return;
  notice.value =
    made.madeRevision === false
      ? { text: 'Nothing changed.' }
      : { text: done, undo: () => undo(made) };
}

// One trainer's revision means nothing to another.
client.subscribe(() => (notice.value = undefined));
