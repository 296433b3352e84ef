import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { token } from '../../state/preferences.js';
import { go, OWN_POKEDEX } from '../../state/route.js';
import { member, shareKey, trainer } from '../../state/session.js';
import { Link } from '../common/link.js';
import { Comparison } from '../trades/comparison.js';
import { canTradeWith, OfferButton } from '../trades/offer-button.js';

/** Over another's Pokédex: a member's, or one that a share link opens. */
export function SharedBanner(): VNode | null {
  const [isComparing, setComparing] = useState(false);
  if (!trainer.value) return null;
  const { name, handle, poweredOn } = trainer.value;
  return (
    <>
      <div class="card banner">
        <div>
          <h2>{t`${name}’s collection`}</h2>
          <p class="hint">{t`It was shared with you, to look at only.`}</p>
        </div>
        <div class="row small">
          {shareKey.value && token.value && (
            <button aria-expanded={isComparing} onClick={() => setComparing(!isComparing)}>
              {t`Compare with mine`}
            </button>
          )}
          {member.value && poweredOn && canTradeWith(trainer.value) && (
            <>
              <button
                onClick={() => go({ ...OWN_POKEDEX, view: 'members', compare: handle })}
              >{t`Compare with mine`}</button>
              <OfferButton to={trainer.value} />
            </>
          )}
          <Link to={OWN_POKEDEX}>{t`Open my own Pokédex`}</Link>
        </div>
      </div>
      {isComparing && shareKey.value && (
        <div class="card banner">
          <Comparison other={{ shareKey: shareKey.value }} />
        </div>
      )}
    </>
  );
}
