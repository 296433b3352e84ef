import type { Backup, BackupHistoryEntry } from '../importing/collection-records.js';
import type { Pokedex } from '../pokedex.js';
import type { HistoryEntry, HistoryList } from '../records.js';
import { mapPausably, type Pausable } from '../pausable.js';
import { inRegistrationOrder } from './snapshot.js';

export function historyOldestFirst(pokedex: Pokedex, list: HistoryList): HistoryEntry[] {
  return [...pokedex.history[list].values()].sort((a, b) => a.position - b.position);
}

/** All that a Pokédex holds, with order in place of positions. */
export function* backupOf(pokedex: Pokedex): Pausable<Backup> {
  const historyOf = (which: HistoryList): Pausable<BackupHistoryEntry[]> =>
    mapPausably(historyOldestFirst(pokedex, which), ({ list, position, ...entry }) => entry);
  const registered: Backup['species'][number][] = [];
  for (const { record, pokemon } of inRegistrationOrder(pokedex)) {
    const { position, ...facts } = record;
    registered.push({
      ...facts,
      pokemon: yield* mapPausably(pokemon.values(), ({ species, position, ...rest }) => rest),
    });
  }
  return {
    trainerName: pokedex.trainer.name,
    speciesLineOrder: pokedex.trainer.speciesLineOrder,
    species: registered,
    sightings: yield* historyOf('SIGHTINGS'),
    captures: yield* historyOf('CAPTURES'),
  };
}
