import type { VNode } from 'preact';
import { SHARED_VIEWS, VIEWS, view } from '../../state/route.js';
import { phase, shareKey, trainer } from '../../state/session.js';
import { labelOf } from '../../words.js';
import { Link } from '../common/link.js';
import { SaveStatus } from './outbox-status.js';
import { Settings } from './settings.js';

export function Header(): VNode {
  return (
    <header class="masthead">
      <div class="page">
        <h1>Pokédex</h1>
        {phase.value === 'on' && (
          <nav aria-label="Views">
            {(shareKey.value ? SHARED_VIEWS : VIEWS).map((name) => (
              <Link key={name} to={{ view: name }} isCurrent={view.value === name}>
                {labelOf(name)}
              </Link>
            ))}
          </nav>
        )}
        <SaveStatus />
        <button class="who" popovertarget="settings" title="Trainer and settings">
          <span>{trainer.value?.name ?? 'Settings'}</span>
        </button>
        <Settings />
      </div>
    </header>
  );
}
