import type { VNode } from 'preact';
import { VIEWS, view } from '../../state/route.js';
import { isLive, phase, trainer } from '../../state/session.js';
import { labelOf } from '../../words.js';
import { Link } from '../common/link.js';
import { Settings } from './settings.js';

export function Header(): VNode {
  return (
    <header class="masthead">
      <div class="page">
        <h1>Pokédex</h1>
        {phase.value === 'on' && (
          <nav aria-label="Views">
            {VIEWS.map((name) => (
              <Link key={name} to={{ view: name }} isCurrent={view.value === name}>
                {labelOf(name)}
              </Link>
            ))}
          </nav>
        )}
        <span class="live" data-live={isLive.value}>
          {trainer.value && (isLive.value ? 'Live' : 'Not live')}
        </span>
        <button class="who" popovertarget="settings" title="Trainer and settings">
          <span>{trainer.value?.name ?? 'Settings'}</span>
        </button>
        <Settings />
      </div>
    </header>
  );
}
