import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { complain, enqueue } from '../../state/changes.js';
import { sprites, theme, THEMES, token } from '../../state/preferences.js';
import { go } from '../../state/route.js';
import { phase, trainer } from '../../state/session.js';
import { complaint, notice } from '../../state/toasts.js';
import { Choice } from '../common/choice.js';
import { TrainerSwitcher } from './trainer-switcher.js';

function close(): void {
  document.getElementById('settings')?.hidePopover();
}

function powerOff(): void {
  close();
  enqueue((api) => api.powerOff()).then(
    ({ setAside }) => {
      notice.value = undefined;
      if (setAside) complaint.value = `A pokedex.txt was in the way. It is kept as ${setAside}.`;
    },
    (error: unknown) => complain('power off', error),
  );
}

export function signOut(): void {
  close();
  token.value = '';
  go({ trainer: undefined });
}

export function Settings(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div
      id="settings"
      class="card stack"
      popover="auto"
      onToggle={(event) => setOpen(event.newState === 'open')}
    >
      {isOpen && trainer.value && <TrainerSwitcher onSwitch={close} />}
      <Choice legend="Theme" values={THEMES} state={theme} />
      <Choice legend="Sprites" values={['on', 'off']} state={sprites} />
      <p class="hint">Sprites load from Pokémon Showdown’s host.</p>
      <div class="row">
        {phase.value === 'on' && <button onClick={powerOff}>Power off</button>}
        {token.value && <button onClick={signOut}>Sign out</button>}
        <a href="/graphql">GraphQL IDE</a>
      </div>
    </div>
  );
}
