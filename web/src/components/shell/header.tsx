import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { entryLink, SHARED_VIEWS, VIEWS, view } from '../../state/route.js';
import { isReader, member, offers, phase, trainer } from '../../state/session.js';
import { Link } from '../common/link.js';
import { SaveStatus } from './outbox-status.js';
import { Settings } from './settings.js';

function OfferCount(): VNode | null {
  const count = offers.value.length;
  if (count === 0) return null;
  const label = plural(count, { one: '# offer', other: '# offers' });
  return (
    <span class="offer-count" role="img" aria-label={label}>
      {count}
    </span>
  );
}

function settingsLabel(): string {
  if (phase.value === 'admin') return t`Admin`;
  // A member's name here would look like being signed in as them.
  return (!member.value && trainer.value?.name) || t`Settings`;
}

export function Header(): VNode {
  const names = {
    boxes: t`Boxes`,
    plan: t`Plan`,
    progress: t`Progress`,
    collection: t`Collection`,
    find: t`Find`,
    trades: t`Trades`,
    members: t`Members`,
    activity: t`Activity`,
    files: t`Files`,
  };
  return (
    <header class="masthead">
      <div class="page">
        <h1>Pokédex</h1>
        {phase.value === 'on' && !entryLink.value && (
          <nav aria-label={t`Views`}>
            {(isReader.value ? SHARED_VIEWS : VIEWS).map((name) => (
              <Link key={name} to={{ view: name }} isCurrent={view.value === name}>
                {names[name]}
                {name === 'trades' && <OfferCount />}
              </Link>
            ))}
          </nav>
        )}
        <SaveStatus />
        <button class="who" popovertarget="settings" title={t`Trainer and settings`}>
          <span>{settingsLabel()}</span>
        </button>
        <Settings />
      </div>
    </header>
  );
}
