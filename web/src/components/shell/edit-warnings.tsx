import type { VNode } from 'preact';
import { editWarnings } from '../../state/importing.js';
import { Problems } from '../files/import-report.js';

/** Stays until it is dismissed, since a warning may be the only sign of a slip in the file. */
export function EditWarnings(): VNode | null {
  if (editWarnings.value.length === 0) return null;
  return (
    <section class="card stack edit-warnings" role="alert">
      <h2>Check your edits to pokedex.txt</h2>
      <Problems kind="warning" problems={editWarnings.value} />
      <div class="row">
        <button onClick={() => (editWarnings.value = [])}>Dismiss the warnings</button>
      </div>
    </section>
  );
}
