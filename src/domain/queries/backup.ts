import type { Backup, BackupHistoryEntry } from '../importing/collection-records.js';
import type { Pokedex } from '../pokedex.js';
import type { HistoryEntry, HistoryList } from '../records.js';
import { inRegistrationOrder } from './snapshot.js';

export function historyOldestFirst(pokedex: Pokedex, list: HistoryList): HistoryEntry[] {
  return [...pokedex.history[list].values()].sort((a, b) => a.position - b.position);
}

/** All that a Pokédex holds, with order in place of positions. */
export function backupOf(pokedex: Pokedex): Backup {
  const historyOf = (which: HistoryList): BackupHistoryEntry[] =>
    historyOldestFirst(pokedex, which).map(({ list, position, ...entry }) => entry);
  return {
    trainerName: pokedex.trainer.name,
    speciesLineOrder: pokedex.trainer.speciesLineOrder,
    species: inRegistrationOrder(pokedex).map(({ record: { position, ...facts }, pokemon }) => ({
      ...facts,
      pokemon: Array.from(pokemon.values(), ({ species, position, ...rest }) => rest),
    })),
    sightings: historyOf('SIGHTINGS'),
    captures: historyOf('CAPTURES'),
  };
}
