// Changes go to the server one at a time, in the order in which they were asked for.
import type { PokedexClient } from 'pokedex-server/client';
import { messageOf } from '../api/errors.js';
import { WhoamiDocument } from '../api/generated/graphql.js';
import { client } from './session.js';
import { refresh } from './sync.js';
import { complaint, notice } from './toasts.js';

export type Work<Result> = (api: PokedexClient) => Promise<Result>;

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
export function undo(step: number | Promise<number>): void {
  notice.value = undefined;
  enqueue(async (api) => api.undo({ revision: await step })).then(
    ({ undone }) =>
      (notice.value ??= { text: undone ? `Undone: ${undone.summary}` : 'Nothing to undo.' }),
    (error: unknown) => complain('undo', error),
  );
}

/**
 * Makes a change, and offers to take it back. One that finds nothing to do answers with the latest
 * revision, whoever made that. So the revision is asked for first: the page's own may be behind.
 */
export async function step(done: string, work: Work<{ readonly revision: number }>): Promise<void> {
  const asker = client.value;
  const { before, made } = await enqueue(async (api) => ({
    before: (await api.request(WhoamiDocument)).trainer.revision,
    made: (await work(api)).revision,
  }));
  if (asker !== client.value) return;
  if (made === before) notice.value = { text: 'Nothing changed.' };
  // With another step in between, the latest one need not be the page's.
  else notice.value = { text: done, undo: made === before + 1 ? () => undo(made) : undefined };
}

// One trainer's revision means nothing to another.
client.subscribe(() => (notice.value = undefined));
