import { checkGame, checkNickname, checkNotes } from '../../domain/fields.js';
import type {
  CollectionFile,
  CollectionRow,
  ColumnField,
  ColumnUse,
  PokemonFacts,
} from '../../domain/importing/collection-records.js';
import type { Problems } from '../../domain/importing/problems.js';
import { attemptLine } from '../rows/bad-line.js';
import { readLevel } from '../rows/values.js';
import { columnLetter } from '../sheet/table.js';
import { HEADINGS, type Column } from './layout.js';
import { readFlag, readForm, readGender } from './read-cells.js';
import { isExported, SpeciesOfRows } from './read-species.js';
import { readCsvRows, type Heading, type CsvRow } from './read-csv-rows.js';
import { timeReader } from './read-times.js';

const FIELDS: Readonly<Record<ColumnField, Column>> = {
  SPECIES: 'name',
  NUMBER: 'number',
  FORM: 'form',
  NICKNAME: 'nickname',
  LEVEL: 'level',
  CAUGHT: 'captured',
  GENDER: 'gender',
  SHINY: 'shiny',
  GAME: 'game',
  NOTES: 'notes',
  CAPTURED_AT: 'capturedAt',
};

function columnsUsed({ places }: Heading): ColumnUse[] {
  return (Object.keys(FIELDS) as ColumnField[]).flatMap((field) => {
    const place = places.get(FIELDS[field]);
    return place === undefined
      ? []
      : { field, column: columnLetter(place), heading: HEADINGS[FIELDS[field]] };
  });
}

type Species = CollectionRow['species'];

/** Reads our CSV export literally. A deleted column leaves its field as it is in the Pokédex. */
export function readOwnCsv(
  text: string,
  heading: Heading,
  problems: Problems,
): CollectionFile | null {
  const rows = readCsvRows(text, heading, problems);
  if (rows === null) return null;
  const readTime = timeReader(rows, heading.separator, problems);
  const readers: {
    [Field in keyof PokemonFacts]: (row: CsvRow, species: Species) => PokemonFacts[Field];
  } = {
    nickname: (row) => checkNickname(row.cell('nickname')),
    level: (row) => readLevel(row.cell('level')),
    captured: (row) => readFlag(row, 'captured') ?? true,
    form: (row, species) => readForm(row, species, isExported(row)),
    gender: readGender,
    shiny: (row) => readFlag(row, 'shiny') ?? false,
    game: (row) => checkGame(row.cell('game')),
    notes: (row) => checkNotes(row.cell('notes')),
    sightedAt: (row) => readTime(row, 'sightedAt'),
    capturedAt: (row) => readTime(row, 'capturedAt'),
  };
  const held = (Object.keys(readers) as (keyof PokemonFacts)[]).filter((field) =>
    heading.places.has(field),
  );

  const readRow = (row: CsvRow, species: Species): CollectionRow => {
    const isEmptySpecies = isExported(row) && held.every((field) => row.cell(field) === '');
    const facts = isEmptySpecies
      ? null
      : held.map((field) => [field, readers[field](row, species)] as const);
    const { number, name, official } = species;
    const keepsDescription = official && !heading.places.has('description');
    return {
      line: row.line,
      species: keepsDescription ? { number, name, official } : species,
      pokemon: facts && Object.fromEntries(facts),
    };
  };

  // Exported rows go first, since a typed one may name a species that a later row describes.
  const species = new SpeciesOfRows(problems);
  const read = [...rows.filter(isExported), ...rows.filter((row) => !isExported(row))].flatMap(
    (row) =>
      attemptLine(problems, row.line, () =>
        readRow(row, isExported(row) ? species.exported(row) : species.typed(row)),
      ) ?? [],
  );
  return {
    format: 'CSV',
    rows: read.sort((a, b) => a.line - b.line),
    columns: columnsUsed(heading),
  };
}
