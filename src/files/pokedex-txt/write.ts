import type { Snapshot, SpeciesSnapshot } from '../../domain/queries/snapshot.js';
import type { SpeciesLineOrder } from '../../domain/records.js';
import { candidateFormats } from '../choose-format.js';
import { readFile } from '../read-file.js';
import { isNeedlesslyQuoted, joinCells, quoteCell, readCells, splitCells } from '../rows/cells.js';
import { findRecordBoundary } from '../rows/joined-records.js';
import { isPokedexRecordBoundary } from './lines.js';

/** Other programs know no quoting, so a field is quoted only if it would not read back raw. */
export function* pokedexTxtLines(snapshot: Snapshot): Iterable<string> {
  let isFirst = true;
  for (const species of snapshot.species) {
    const line = speciesLine(species, snapshot.speciesLineOrder);
    if (isFirst) yield `${trainerLine(snapshot.trainerName, line)}\n`;
    isFirst = false;
    yield `${line}\n`;
    for (const { nickname, level, captured } of species.pokemon) {
      yield `P;${field(nickname)};${level ?? 0};${captured ? 'S' : 'N'}\n`;
    }
  }
  if (isFirst) yield `${trainerLine(snapshot.trainerName)}\n`;
}

export function writePokedexTxt(snapshot: Snapshot): string {
  return [...pokedexTxtLines(snapshot)].join('');
}

function field(text: string): string {
  if (!/[";]/.test(text)) return text;
  const cells = readCells(text, { separator: ';', quotesFields: false });
  const readsBack =
    joinCells(cells, ';') === text && findRecordBoundary(cells, isPokedexRecordBoundary) === -1;
  return readsBack ? text : quoteCell(text);
}

function speciesLine(species: SpeciesSnapshot, order: SpeciesLineOrder): string {
  const description = field(species.description ?? '-');
  // Quotes around a species' name would mark the whole file as a spreadsheet's,
  // and a quote that the name opens could be closed by the description.
  const readsBack =
    !isNeedlesslyQuoted(species.name, ';') &&
    splitCells(`${species.name};${description}`, ';')[0] === species.name;
  const name = readsBack ? field(species.name) : quoteCell(species.name);
  return order === 'NAME_FIRST'
    ? `E;${name};${species.number};${description}`
    : `E;${species.number};${name};${description}`;
}

/** How the name reads depends on what follows it, so the reader is asked. */
function trainerLine(name: string, nextLine = ''): string {
  const readsBack = (line: string): boolean => {
    const { records } = readFile(`${line}\n${nextLine}`, 'POKEDEX_TXT');
    const format = candidateFormats([line, nextLine])[0]?.format ?? 'POKEDEX_TXT';
    // A table is told by its cells too, which `candidateFormats` does not look at.
    if (nextLine === '' && readFile(`${line}\n`).records?.format === 'CSV') return false;
    return records?.format === 'POKEDEX_TXT' && records.trainerName === name
      ? format === 'POKEDEX_TXT'
      : false;
  };
  // Alone in a file, a name such as "1,a,2,b" needs a ";" to show that its commas do not separate.
  const quoted = quoteCell(name);
  return [name, quoted, `${name};`].find(readsBack) ?? `${quoted};`;
}
