import type { VNode } from 'preact';
import type { Report } from '../../state/importing.js';
import { labelOf } from '../../words.js';

/** Each column with its first cells, and what it is read as. */
export function TableLayout({ columns }: Pick<NonNullable<Report['table']>, 'columns'>): VNode {
  return (
    <div class="table" tabIndex={0} role="group" aria-label="Your table">
      <table>
        <thead>
          <tr>
            {columns.map(({ column, heading }) => (
              <th key={column}>
                <span class="hint">{column}</span> {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {columns.map(({ column, fields }) => (
              <td key={column}>
                {fields.length > 0 ? (
                  <span class="badge">{fields.map(labelOf).join(', ')}</span>
                ) : (
                  <span class="hint">Unused</span>
                )}
              </td>
            ))}
          </tr>
          <tr>
            {columns.map(({ column, cells }) => (
              <td key={column} class="notes">
                {cells.join('\n')}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
