import { withAnswer, type TableChoices } from 'pokedex-server/client';
import type { VNode } from 'preact';
import type { Report } from '../../state/importing.js';
import { Select } from '../common/select.js';
import { ColumnMapping } from './column-mapping.js';
import { TableLayout } from './table-layout.js';

interface Props {
  readonly report: Report;
  readonly choices: TableChoices;
  /** Whether the report is of earlier choices, so that its question may have been answered. */
  readonly isStale: boolean;
  readonly onChange: (choices: TableChoices) => void;
}

/** How the server reads a table, what it asks about it, and the ways to correct it. */
export function TableReading({ report, choices, isStale, onChange }: Props): VNode | null {
  const { table, sheets, question } = report;
  if (!table) return null;
  return (
    <>
      <div class="row loose">
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            none={table.sheet && !choices.sheet ? `Read: ${table.sheet}` : 'Find the sheet'}
            values={sheets}
            value={choices.sheet ?? undefined}
            nameOf={(name) => name}
            // The other choices were about another sheet.
            onChange={(sheet) => onChange(sheet === undefined ? {} : { sheet })}
          />
        )}
        <label class="heading-line">
          Line of the headings
          <input
            type="number"
            min={0}
            value={choices.headingLine ?? table.headingLine ?? ''}
            onChange={({ currentTarget: { value } }) =>
              onChange({ ...choices, headingLine: /^\d{1,9}$/.test(value) ? Number(value) : null })
            }
          />
        </label>
        {Object.keys(choices).length > 0 && (
          <button onClick={() => onChange({})}>Clear my choices</button>
        )}
      </div>
      <div role="status">
        {question && (
          <div class="lines stack" data-kind="question">
            <h3>How should this be read?</h3>
            <p>{question.message}</p>
            <div class="row">
              {question.answers.map((answer) => (
                <button
                  key={answer.label}
                  aria-disabled={isStale}
                  onClick={() => !isStale && onChange(withAnswer(choices, answer))}
                >
                  {answer.label}
                </button>
              ))}
            </div>
          </div>
        )}
      </div>
      {table.columns.length > 0 && <TableLayout columns={table.columns} />}
      {table.columns.length > 0 && (
        <ColumnMapping
          table={table}
          chosen={choices.columns ?? []}
          onChoose={(field, column) =>
            onChange(withAnswer(choices, { columns: [{ field, column }] }))
          }
        />
      )}
    </>
  );
}
