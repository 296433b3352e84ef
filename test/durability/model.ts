import type { TestClient } from '../support/client.js';
import { CONTENTS, EVOLVE, IMPORT, SIGHT, TAKE, TAKE_ALL } from './operations.js';

/** What a Pokédex should hold, as lists of nicknames. */
export interface State {
  revision: number;
  pikachu: string[];
  raichu: string[];
  sightings: string[];
  captures: string[];
}

export const EMPTY: State = { revision: 0, pikachu: [], raichu: [], sightings: [], captures: [] };

export interface Step {
  /** Gives the revision that the server answered. */
  send(client: TestClient): Promise<number>;
  after: State;
}

function withCaptures(state: State, nicknames: string[]): State {
  return {
    ...state,
    revision: state.revision + 1,
    pikachu: [...state.pikachu, ...nicknames],
    sightings: [...state.sightings, ...nicknames],
    captures: [...nicknames.toReversed(), ...state.captures],
  };
}

export function sight(state: State): Step {
  const nickname = `Sighted ${state.revision}`;
  return {
    send: async (client) => (await client.run(SIGHT, { nickname })).sight.revision,
    after: withCaptures(state, [nickname]),
  };
}

export function evolve(state: State): Step {
  const [nickname, ...pikachu] = state.pikachu;
  if (nickname === undefined) return sight(state);
  return {
    send: async (client) => (await client.run(EVOLVE, { nickname })).evolve.revision,
    after: { ...state, revision: state.revision + 1, pikachu, raichu: [...state.raichu, nickname] },
  };
}

export function take(state: State): Step {
  if (state.sightings.length === 0) return sight(state);
  return {
    send: async (client) => (await client.run(TAKE)).takeRecentSightings.revision,
    after: { ...state, revision: state.revision + 1, sightings: state.sightings.slice(1) },
  };
}

/** Three changes a line, so the store writes it in several parts. */
export function importMany(state: State): Step {
  const nicknames = Array.from({ length: 1_500 }, (_, line) => `Line ${state.revision}-${line}`);
  const content = nicknames.map((nickname) => `25;Pikachu;Mouse;${nickname};5;S\n`).join('');
  return {
    send: async (client) => (await client.run(IMPORT, { content })).importFile.revision,
    after: withCaptures(state, nicknames),
  };
}

/** Only taking shows a long history whole, so this empties both lists. `left` is what remains. */
export async function inspect(client: TestClient): Promise<{ found: State; left: State }> {
  const { exportFile, trainer } = await client.run(CONTENTS);
  const { sightings, captures } = await client.run(TAKE_ALL);
  const nicknamesOf = (species: string) => {
    const block = exportFile.split('\nE;').find((text) => text.startsWith(`${species};`)) ?? '';
    return [...block.matchAll(/^P;([^;]*);/gm)].map(([, nickname]) => nickname!);
  };
  const found = {
    revision: trainer.revision,
    pikachu: nicknamesOf('Pikachu'),
    raichu: nicknamesOf('Raichu'),
    sightings: sightings.entries.map(({ nickname }) => nickname),
    captures: captures.entries.map(({ nickname }) => nickname),
  };
  return { found, left: { ...found, revision: captures.revision, sightings: [], captures: [] } };
}
