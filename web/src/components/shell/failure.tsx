import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { codeOf, isOutage, messageOf } from '../../api/errors.js';
import { go, OWN_POKEDEX, route } from '../../state/route.js';
import { failure, isReader, phase, shareKey } from '../../state/session.js';
import { refresh } from '../../state/sync.js';
import { lazy } from './lazy.js';

const SignedOut = lazy(async () => (await import('../access/sign-in.js')).SignedOut);

function Advice({ error }: { readonly error: unknown }): VNode {
  if (isReader.value && !isOutage(error)) {
    return <button onClick={() => go(OWN_POKEDEX)}>{t`Open my own Pokédex`}</button>;
  }
  if (!isOutage(error) && route.value.trainer) {
    return <button onClick={() => go({ trainer: undefined })}>{t`Open my own Pokédex`}</button>;
  }
  return <button onClick={refresh}>{t`Try now`}</button>;
}

export const IS_LOCALHOST = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

export function startHint(): string {
  return IS_LOCALHOST
    ? t`This page keeps trying by itself. If the server has stopped, run “npm start”.`
    : t`This page keeps trying by itself.`;
}

export function Failure(): VNode | null {
  const error = failure.value;
  if (!error || phase.value === 'on') return null;
  const isRefused = codeOf(error) === 'UNAUTHENTICATED';
  if (isRefused && !shareKey.value) return <SignedOut />;
  return (
    <div class="card banner trouble" role="alert">
      <div>
        <h2>
          {isOutage(error) ? t`The server cannot be reached` : t`This Pokédex cannot be opened`}
        </h2>
        <p>
          {isRefused ? t`This link no longer works. Ask for a new one.` : messageOf(error)}{' '}
          {isOutage(error) && startHint()}
        </p>
      </div>
      <Advice error={error} />
    </div>
  );
}
