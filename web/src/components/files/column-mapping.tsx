import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ColumnChoice, ColumnField, ReportFragment } from '../../api/generated/graphql.js';
import { sheetColumns, type SheetColumn } from '../../state/sheet-columns.js';
import { fold, labelOf } from '../../words.js';
import { Select } from '../common/select.js';

export type Columns = readonly ColumnChoice[];

const FIELDS: readonly ColumnField[] = [
  'SPECIES',
  'NUMBER',
  'FORM',
  'NICKNAME',
  'LEVEL',
  'CAUGHT',
  'GENDER',
  'SHINY',
  'GAME',
  'NOTES',
  'CAPTURED_AT',
];
const LONGEST_CAPTION = 40;

interface Props {
  readonly base64: string;
  readonly used: ReportFragment['columns'];
  readonly chosen: Columns;
  readonly onChange: (columns: Columns) => void;
}

/** As in `B: Pokémon, Bulbasaur, Ivysaur`. */
function captionOf({ letter, cells }: SheetColumn): string {
  const text = `${letter}: ${[...new Set(cells)].slice(0, 3).join(', ') || '(empty)'}`;
  return text.length > LONGEST_CAPTION ? `${text.slice(0, LONGEST_CAPTION)}…` : text;
}

/** Its letter, unless that heads a column, as B for Blue may: the server tries headings first. */
function nameOf({ letter, cells }: SheetColumn, all: readonly SheetColumn[]): string {
  const isHeading = all.some((other) => fold(other.cells[0] ?? '') === fold(letter));
  return isHeading ? (cells[0] ?? letter) : letter;
}

export function ColumnMapping({ base64, used, chosen, onChange }: Props): VNode {
  const seen = useMemo(() => sheetColumns(base64), [base64]);
  const overlooked = used
    .filter(({ column }) => !seen.some(({ letter }) => letter === column))
    .map(({ column, heading }) => ({ letter: column, cells: heading ? [heading] : [] }));
  const columns = [...seen, ...overlooked];

  function columnFor(field: ColumnField): SheetColumn | undefined {
    const choice = chosen.find((one) => one.field === field);
    if (choice) return columns.find((column) => nameOf(column, seen) === choice.column);
    const use = used.find((one) => one.field === field);
    return columns.find(({ letter }) => letter === use?.column);
  }

  function choose(field: ColumnField, caption: string | undefined): void {
    const column = columns.find((one) => captionOf(one) === caption);
    onChange([
      ...chosen.filter((other) => other.field !== field),
      { field, column: column ? nameOf(column, seen) : null },
    ]);
  }

  return (
    <fieldset class="fields mapping">
      <legend>
        Columns{' '}
        <span class="hint">Where each fact is in your sheet. Correct any that is wrong.</span>
      </legend>
      {FIELDS.map((field) => {
        const column = columnFor(field);
        return (
          <label key={field}>
            {labelOf(field)}
            <Select
              label={labelOf(field)}
              none="None"
              values={columns.map(captionOf)}
              value={column && captionOf(column)}
              nameOf={(caption) => caption}
              onChange={(caption) => choose(field, caption)}
            />
          </label>
        );
      })}
    </fieldset>
  );
}
