// A trainer's figures on the leaderboard: the `caught` and `shiny` of their overall progress.
import type { Change } from './changes.js';
import type { Draft } from './draft.js';
import type { Pokedex } from './pokedex.js';
import { progressThrough } from './queries/progress.js';

export interface Standing {
  readonly caught: number;
  readonly shiny: number;
}

/** What the draft adds to each. Only the species that its changes touch are counted. */
export function standingGained({ original, pokedex }: Draft, changes: readonly Change[]): Standing {
  const numbers = new Set<number>();
  for (const { of, before, after } of changes) {
    if (of !== 'species' && of !== 'pokemon') continue;
    for (const record of [before, after])
      if (record) numbers.add('number' in record ? record.number : record.species);
  }
  const touched = [...numbers].flatMap((number) => pokedex.catalog.byNumber(number) ?? []);
  const standingIn = (one: Pokedex): Standing => progressThrough(one, touched, []);
  const [before, after] = [standingIn(original), standingIn(pokedex)];
  return { caught: after.caught - before.caught, shiny: after.shiny - before.shiny };
}
