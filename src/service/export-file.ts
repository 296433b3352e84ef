import type { Pokedex } from '../domain/pokedex.js';
import { backupOf } from '../domain/queries/backup.js';
import { snapshotOf } from '../domain/queries/snapshot.js';
import { writeBackup } from '../files/backup/write.js';
import { writeCsv } from '../files/own-csv/write.js';
import { writePokedexTxt } from '../files/pokedex-txt/write.js';
import { Semaphore } from '../store/semaphore.js';
import { withPauses } from './with-pauses.js';

export type ExportFormat = 'POKEDEX_TXT' | 'CSV' | 'JSON';

/** Each holds a whole file in memory. With two, a small one need not wait for one that is large. */
const exporting = new Semaphore(2);

export async function exportFile(
  pokedex: Pokedex,
  format: ExportFormat = 'POKEDEX_TXT',
): Promise<string> {
  // It holds so little of each Pokémon that it needs no pauses.
  if (format === 'POKEDEX_TXT') return writePokedexTxt(snapshotOf(pokedex));
  const write = format === 'CSV' ? writeCsv : writeBackup;
  return exporting.run(async () => withPauses(write(await withPauses(backupOf(pokedex)))));
}
