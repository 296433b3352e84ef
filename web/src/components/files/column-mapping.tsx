import type { VNode } from 'preact';
import type { ColumnChoice, ColumnField, ReportFragment } from '../../api/generated/graphql.js';
import { labelOf } from '../../words.js';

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

interface Props {
  readonly used: ReportFragment['columns'];
  readonly chosen: Columns;
  readonly onChange: (columns: Columns) => void;
}

export function ColumnMapping({ used, chosen, onChange }: Props): VNode {
  function choose(field: ColumnField, text: string): void {
    onChange([
      ...chosen.filter((other) => other.field !== field),
      { field, column: text.trim() || null },
    ]);
  }
  return (
    <fieldset class="fields mapping">
      <legend>
        Columns{' '}
        <span class="hint">Correct one with a letter or a heading. An empty one is ignored.</span>
      </legend>
      {FIELDS.map((field) => {
        const use = used.find((one) => one.field === field);
        const text = (chosen.find((one) => one.field === field) ?? use)?.column ?? '';
        return (
          <label key={field}>
            <span>
              {labelOf(field)} {use?.heading && <span class="hint">“{use.heading}”</span>}
            </span>
            <input
              key={text}
              defaultValue={text}
              placeholder="None"
              autocomplete="off"
              onChange={({ currentTarget }) => choose(field, currentTarget.value)}
            />
          </label>
        );
      })}
    </fieldset>
  );
}
