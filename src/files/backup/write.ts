import type { Backup } from '../../domain/importing/collection-records.js';
import type { Pausable } from '../../domain/pausable.js';
import { exportText } from '../text/export-text.js';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  HISTORY_KEYS,
  POKEMON_KEYS,
  SPECIES_KEYS,
} from './layout.js';

const SPECIES_FACTS = SPECIES_KEYS.filter((key) => key !== 'pokemon');

/** One record a line, so that two backups can be compared line by line. */
export function writeBackup(backup: Backup): Pausable<string> {
  return exportText(partsOf(backup));
}

function* partsOf(backup: Backup): Iterable<string> {
  const { trainerName, speciesLineOrder } = backup;
  const head = { format: BACKUP_FORMAT, version: BACKUP_VERSION, trainerName, speciesLineOrder };
  yield `${JSON.stringify(head, null, 2).slice(0, -'\n}'.length)},\n  "species": [`;
  for (const [index, species] of backup.species.entries()) {
    const facts = JSON.stringify(species, SPECIES_FACTS).slice(0, -'}'.length);
    yield `${index > 0 ? ',' : ''}\n    ${facts},"pokemon":`;
    yield* listOf(species.pokemon, POKEMON_KEYS, '    ');
    yield '}';
  }
  yield '\n  ],\n  "sightings": ';
  yield* listOf(backup.sightings, HISTORY_KEYS, '  ');
  yield ',\n  "captures": ';
  yield* listOf(backup.captures, HISTORY_KEYS, '  ');
  yield '\n}\n';
}

function* listOf(records: readonly object[], keys: string[], indent: string): Iterable<string> {
  for (const [index, record] of records.entries()) {
    yield `${index > 0 ? ',' : '['}\n${indent}  ${JSON.stringify(record, keys)}`;
  }
  yield records.length > 0 ? `\n${indent}]` : '[]';
}
