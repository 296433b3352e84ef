// A sheet may hold several tables, one under the other, each with headings of its own.
import { readMisspeltName } from '../cells/name-cell.js';
import { dexNumberIn } from '../cells/numbers.js';
import { memoise } from '../memoise.js';
import type { SheetRow } from '../table.js';
import { senseOf } from './headings.js';
import { holdsSomeName, type NameReader } from './survey.js';

/** Far quicker than finding the sense of every cell. */
const MAY_HEAD_SPECIES = /^(pok[eé]mon|species|especie|name|nombre)/i;

/** The rows of each table. Headings that are only repeated begin no new one. */
export function tablesIn(rows: readonly SheetRow[], readName: NameReader): SheetRow[][] {
  const tables: SheetRow[][] = [[]];
  const headings = new Set<string>();
  const isMisspeltName = memoise((cell: string) => readMisspeltName(cell) !== undefined);
  let hasData = false;
  for (const row of rows) {
    const meanings = meaningsOf(row, readName, isMisspeltName);
    if (meanings === undefined) {
      hasData ||= headings.size > 0 && holdsSomeName(row, readName);
    } else {
      if (hasData && !headings.has(meanings)) {
        tables.push([]);
        headings.clear();
        hasData = false;
      }
      headings.add(meanings);
    }
    tables.at(-1)?.push(row);
  }
  return tables;
}

/** What a row of headings says of each column. Undefined for any other row. */
function meaningsOf(
  row: SheetRow,
  readName: NameReader,
  isMisspeltName: (cell: string) => boolean,
): string | undefined {
  if (!row.cells.some((cell) => MAY_HEAD_SPECIES.test(cell))) return undefined;
  if (row.cells.some((cell) => dexNumberIn(cell) !== undefined) || holdsSomeName(row, readName))
    return undefined;
  const meanings = row.cells.map((cell) => senseOf(cell)?.meaning);
  const namesSpecies = meanings.includes('SPECIES') || meanings.includes('NAME');
  if (!namesSpecies || meanings.filter(Boolean).length < 2) return undefined;
  // "Pikachuu,Name,x" is a Pokémon with a slip in its name.
  if (row.cells.some((cell, at) => !meanings[at] && isMisspeltName(cell))) return undefined;
  return meanings.flatMap((meaning, at) => (meaning ? `${at} ${meaning}` : [])).join();
}
