import type { VNode } from 'preact';
import { countReaching, slots, STATUSES } from '../../state/slots.js';
import { figure } from '../../words.js';
import { Bar } from '../common/bar.js';
import { Link } from '../common/link.js';

/** The totals, which are also the key to the emblems. */
export function Summary(): VNode {
  const official = slots.value.filter(({ species }) => species.official);
  const total = official.length;
  const [seen, caught] = [countReaching(official, 'seen'), countReaching(official, 'caught')];
  const counts = { unseen: total - seen, seen, caught, shiny: countReaching(official, 'shiny') };
  return (
    <section class="summary" aria-label="Totals">
      <p class="headline">
        <b>{figure(caught)}</b> of {figure(total)} caught
      </p>
      <ul class="legend">
        {STATUSES.map((status) => (
          <li key={status}>
            <span class="emblem" data-status={status} />
            <b>{figure(counts[status])}</b> {status}
          </li>
        ))}
      </ul>
      <Bar value={caught} behind={seen} total={total} />
      {countReaching(slots.value, 'seen') === 0 && (
        <p class="hint">
          Your Pokédex is empty. Pick a slot to mark your first catch, or{' '}
          <Link to={{ view: 'files' }}>import a spreadsheet or a pokedex.txt</Link>.
        </p>
      )}
    </section>
  );
}
