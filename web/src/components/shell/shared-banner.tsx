import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { token } from '../../state/preferences.js';
import { ownClient, shareKey, trainer } from '../../state/session.js';
import { Link } from '../common/link.js';
import { Comparison } from '../trades/comparison.js';

export function SharedBanner(): VNode | null {
  const [isComparing, setComparing] = useState(false);
  if (!shareKey.value || !trainer.value) return null;
  return (
    <>
      <div class="card banner">
        <div>
          <h2>{trainer.value.name}’s collection</h2>
          <p class="hint">It was shared with you, to look at only.</p>
        </div>
        <div class="row">
          {token.value && (
            <button aria-expanded={isComparing} onClick={() => setComparing(!isComparing)}>
              Compare with mine
            </button>
          )}
          <Link to={{ share: undefined, checklist: undefined }}>Open my own Pokédex</Link>
        </div>
      </div>
      {isComparing && (
        <div class="card banner">
          <Comparison shareKey={shareKey.value} api={ownClient.value} />
        </div>
      )}
    </>
  );
}
