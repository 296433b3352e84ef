import type { BackupView } from '../../domain/queries/backup.js';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  HISTORY_KEYS,
  POKEMON_KEYS,
  SPECIES_KEYS,
} from './layout.js';

const SPECIES_FACTS = SPECIES_KEYS.filter((key) => key !== 'pokemon');

/** One record a line, so that two backups can be compared line by line. */
export function* backupParts(backup: BackupView): Iterable<string> {
  const { trainerName, speciesLineOrder } = backup;
  const head = { format: BACKUP_FORMAT, version: BACKUP_VERSION, trainerName, speciesLineOrder };
  yield `${JSON.stringify(head, null, 2).slice(0, -'\n}'.length)},\n  "species": [`;
  let separator = '';
  for (const species of backup.species) {
    const facts = JSON.stringify(species, SPECIES_FACTS).slice(0, -'}'.length);
    yield `${separator}\n    ${facts},"pokemon":`;
    separator = ',';
    yield* listOf(species.pokemon, POKEMON_KEYS, '    ');
    yield '}';
  }
  yield '\n  ],\n  "sightings": ';
  yield* listOf(backup.sightings, HISTORY_KEYS, '  ');
  yield ',\n  "captures": ';
  yield* listOf(backup.captures, HISTORY_KEYS, '  ');
  yield '\n}\n';
}

function* listOf(records: Iterable<object>, keys: string[], indent: string): Iterable<string> {
  let isEmpty = true;
  for (const record of records) {
    yield `${isEmpty ? '[' : ','}\n${indent}  ${JSON.stringify(record, keys)}`;
    isEmpty = false;
  }
  yield isEmpty ? '[]' : `\n${indent}]`;
}
