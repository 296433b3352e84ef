import { randomUUID } from 'node:crypto';
import { createClient, type SightInput } from '../../src/client/index.js';

/** The client that ships, as a new trainer, with shorthands for setting a test up. */
export function collectorAt(url: string, options = {}) {
  const client = createClient({ url, trainer: `trainer-${randomUUID()}`, ...options });
  return Object.assign(client, {
    catch: async (name: string, rest: Partial<SightInput> = {}) =>
      (await client.sight({ species: { name }, captured: true, ...rest })).pokemon,
    wish: (name: string, rest = {}) => client.setWish({ input: { species: { name }, ...rest } }),
    summaries: async () =>
      (
        await client.request<{ activity: { summary: string }[] }>('{ activity { summary } }')
      ).activity
        .map(({ summary }) => summary)
        .reverse(),
  });
}
