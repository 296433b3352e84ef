import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { canEdit, checklist, records } from '../../state/session.js';
import { countReaching, slots } from '../../state/slots.js';
import { figure } from '../../words.js';
import { Bar } from '../common/bar.js';
import { Link } from '../common/link.js';

/** The totals, which are also the key to the emblems. */
export function Summary(): VNode {
  const official = slots.value.filter(({ place }) => place.species.official);
  const total = official.length;
  const [seen, caught] = [countReaching(official, 'seen'), countReaching(official, 'caught')];
  const isEmpty = seen + records.value.length === 0;
  // The hint keeps its room after the first mark, so that the slots stay under the pointer.
  const [wasEmpty] = useState(isEmpty);
  const legend = [
    ['unseen', total - seen, 'unseen'],
    ['seen', seen - caught, 'seen only'],
    ['caught', caught, 'caught'],
    ['shiny', countReaching(official, 'shiny'), 'of them shiny'],
  ] as const;
  const signs = [
    ['♥\uFE0E', official.filter(({ wanted }) => wanted).length, 'wanted'],
    ['⇄', official.filter(({ forTrade }) => forTrade).length, 'for trade'],
  ] as const;
  return (
    <section class="summary" aria-label="Totals">
      <p class="headline">
        <b>{figure(caught)}</b> of {figure(total)} caught
        {checklist.value && ` in ${checklist.value.name ?? ''}`}
      </p>
      <ul class="legend">
        {legend.slice(0, checklist.value ? 3 : 4).map(([status, count, words]) => (
          <li key={status}>
            <span class="emblem" data-status={status} />
            <b>{figure(count)}</b> {words}
          </li>
        ))}
        {signs.map(
          ([sign, count, words]) =>
            count > 0 && (
              <li key={sign}>
                <span aria-hidden="true">{sign}</span> <b>{figure(count)}</b> {words}
              </li>
            ),
        )}
      </ul>
      <Bar value={caught} behind={seen} total={total} />
      {canEdit.value && wasEmpty && (
        <p class="hint" style={{ visibility: isEmpty ? undefined : 'hidden' }}>
          Your Pokédex is empty. Pick a slot to mark your first catch, or{' '}
          <Link to={{ view: 'files' }}>import a spreadsheet or a pokedex.txt</Link>.
        </p>
      )}
    </section>
  );
}
