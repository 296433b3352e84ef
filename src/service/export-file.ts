import type { Pokedex } from '../domain/pokedex.js';
import { backupOf } from '../domain/queries/backup.js';
import { snapshotOf } from '../domain/queries/snapshot.js';
import { writeBackup } from '../files/backup/write.js';
import { writeCsv } from '../files/own-csv/write.js';
import { writePokedexTxt } from '../files/pokedex-txt/write.js';

export type ExportFormat = 'POKEDEX_TXT' | 'CSV' | 'JSON';

export function exportFile(pokedex: Pokedex, format: ExportFormat = 'POKEDEX_TXT'): string {
  if (format === 'POKEDEX_TXT') return writePokedexTxt(snapshotOf(pokedex));
  return (format === 'CSV' ? writeCsv : writeBackup)(backupOf(pokedex));
}
