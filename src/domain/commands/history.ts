import type { Draft } from '../draft.js';
import { PokedexError } from '../errors.js';
import type { Pausable } from '../pausable.js';
import { registeredAt, type Pokedex } from '../pokedex.js';
import type { HistoryEntry, HistoryList, Pokemon } from '../records.js';
import type { Species } from '../species.js';

export interface Taken {
  readonly entries: readonly HistoryEntry[];
  readonly remaining: number;
}

export function addToHistory(draft: Draft, list: HistoryList, pokemon: Pokemon): void {
  const { species } = registeredAt(draft.pokedex, pokemon.species);
  draft.addHistory({
    list,
    position: draft.nextPosition,
    species: species.number,
    speciesName: species.name,
    official: species.official,
    nickname: pokemon.nickname ?? species.name,
    level: pokemon.level,
    captured: pokemon.captured,
  });
}

export interface TakeInput {
  readonly list: HistoryList;
  readonly first?: number | null;
}

/** Takes all of the list, unless `first` says less. */
export function* takeHistory(draft: Draft, { list, first }: TakeInput): Pausable<Taken> {
  if (first != null && first < 0) {
    throw new PokedexError('BAD_USER_INPUT', `"first" must be 0 or more, but got ${first}.`);
  }
  const entries: HistoryEntry[] = [];
  for (const entry of draft.pokedex.history[list].values()) {
    if (entries.length === first) break;
    yield;
    entries.push(entry);
    draft.removeHistory(entry);
  }
  return { entries, remaining: draft.pokedex.history[list].size };
}

export function* historyOfSpecies(
  pokedex: Pokedex,
  { number, official }: Species,
): Pausable<HistoryEntry[]> {
  const entries: HistoryEntry[] = [];
  for (const list of Object.values(pokedex.history)) {
    for (const entry of list.values()) {
      yield;
      if (entry.species === number && entry.official === official) entries.push(entry);
    }
  }
  return entries;
}
