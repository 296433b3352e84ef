import type {
  CollectionFile,
  CollectionRow,
  ColumnField,
  ColumnUse,
} from '../../domain/importing/collection-records.js';
import type { Problems } from '../../domain/importing/problems.js';
import {
  checkField,
  factsOf,
  FIELD_NAMES,
  type FieldType,
  type FieldValue,
  type PokemonField,
} from '../../domain/pokemon-fields.js';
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
  const readers: Record<
    FieldType,
    (row: CsvRow, field: PokemonField, species: Species) => FieldValue
  > = {
    text: (row, field) => checkField(field, row.cell(field)),
    number: (row, field) => readLevel(row.cell(field)),
    flag: (row, field) => readFlag(row, field) ?? field === 'captured',
    form: (row, _, species) => readForm(row, species, isExported(row)),
    gender: readGender,
    time: readTime,
  };
  const held = FIELD_NAMES.filter((field) => heading.places.has(field));

  const readRow = (row: CsvRow, species: Species): CollectionRow => {
    const isEmptySpecies = isExported(row) && held.every((field) => row.cell(field) === '');
    const { number, name, official } = species;
    const keepsDescription = official && !heading.places.has('description');
    return {
      line: row.line,
      species: keepsDescription ? { number, name, official } : species,
      pokemon: isEmptySpecies
        ? null
        : factsOf(held, (field, type) => readers[type](row, field, species)),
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
