import { checkDescription, checkNickname, checkSpeciesName } from '../domain/fields.js';
import type { EvolutionLine } from '../domain/importing/file-records.js';
import type { FormatReader } from './format-reader.js';
import { joinCells } from './rows/cells.js';
import { bestSeparator } from './rows/read-rows.js';
import { readTable, type Table } from './rows/read-table.js';
import { refuseRunTogether, type Seam } from './rows/run-together.js';
import { isNumber, readSpeciesNumber } from './rows/values.js';

const FEWEST_CELLS = 4;

/** Text that ends in the next line's number, then a nickname, a number and a species. */
const seam: Seam = (cells, at) => {
  const [text = '', nickname, number, species] = cells.slice(at, at + FEWEST_CELLS);
  if (species === undefined || isNumber(species) || isNumber(nickname)) return false;
  return /\d$/.test(text) && isNumber(number);
};

const table: Table<EvolutionLine> = {
  layout: 'number;nickname;new number;new species;description',
  columns: ['number', 'nickname', 'number', 'species', 'description'],
  fewestCells: FEWEST_CELLS,
  fits: (cells) => cells.length >= FEWEST_CELLS && isNumber(cells[0]) && isNumber(cells[2]),
  plainColumns: (cells) => (cells.length < FEWEST_CELLS ? [] : [0, 2, 3]),
  readRow(row) {
    const { line, cells, separator } = row;
    if (separator !== ',') refuseRunTogether(row, FEWEST_CELLS - 1, seam);
    return {
      line,
      number: readSpeciesNumber(cells[0]),
      nickname: checkNickname(cells[1]),
      into: {
        line,
        number: readSpeciesNumber(cells[2]),
        name: checkSpeciesName(cells[3] ?? ''),
        description: checkDescription(joinCells(cells.slice(4), separator)),
      },
    };
  },
};

export const evolutionsTxt: FormatReader = {
  title: 'evoluciones.txt',
  looksLike: `lines of ${table.layout}`,
  score: (sample) => bestSeparator(sample, table).score,
  read(lines, problems) {
    const evolutions = readTable(lines, table, problems);
    return evolutions && { format: 'EVOLUTIONS_TXT', evolutions };
  },
};
