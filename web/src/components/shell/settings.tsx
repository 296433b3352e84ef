import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../api/generated/graphql.js';
import { change } from '../../state/changes.js';
import { LOCALES, localeSetting } from '../../state/locale.js';
import { LANGUAGES, namesSetting, sprites, theme, THEMES, token } from '../../state/preferences.js';
import { caller, canEdit, isReader, trainer } from '../../state/session.js';
import { Choice } from '../common/choice.js';
import { NameForm } from '../common/name-form.js';
import { Select } from '../common/select.js';
import { lazy } from './lazy.js';

const TrainerSwitcher = lazy(async () => (await import('./trainer-switcher.js')).TrainerSwitcher);
const Devices = lazy(async () => (await import('../access/devices.js')).Devices);
const SignOut = lazy(async () => (await import('../access/devices.js')).SignOut);
const CatalogSettings = lazy(
  async () => (await import('../catalog/catalog-settings.js')).CatalogSettings,
);

function close(): void {
  document.getElementById('settings')?.hidePopover();
}

function rename(name: string): Promise<void> {
  return change('RenameTrainer', { name }).made.then(close);
}

/** In itself, so that it is found by those who cannot read the page. */
function localeName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function Languages(): VNode {
  return (
    <>
      <label class="choice">
        {t`Language`}
        <Select
          label={t`Language`}
          none={t`As the browser`}
          values={LOCALES}
          value={localeSetting.value || undefined}
          nameOf={localeName}
          onChange={(tag) => (localeSetting.value = tag ?? '')}
        />
      </label>
      <label class="choice">
        {t`Names in`}
        <Select
          label={t`Names in`}
          none={t`As the page`}
          values={Object.keys(LANGUAGES) as Language[]}
          value={namesSetting.value || undefined}
          nameOf={(code) => LANGUAGES[code]}
          onChange={(code) => (namesSetting.value = code ?? '')}
        />
      </label>
      <p class="hint">{t`The translations were made by a language model.`}</p>
    </>
  );
}

export function Settings(): VNode {
  const [isOpen, setOpen] = useState(false);
  const themes = { system: t`System`, light: t`Light`, dark: t`Dark` };
  return (
    <div
      id="settings"
      class="card stack"
      popover="auto"
      onToggle={(event) => setOpen(event.newState === 'open')}
    >
      {isOpen && trainer.value && !isReader.value && <TrainerSwitcher onSwitch={close} />}
      {isOpen && canEdit.value && (
        <NameForm label={t`Your name`} name={trainer.value?.name ?? ''} save={rename} />
      )}
      {isOpen && caller.value?.role === 'TRAINER' && <Devices onSignOut={close} />}
      <Languages />
      <Choice legend={t`Theme`} values={THEMES} state={theme} nameOf={(name) => themes[name]} />
      <Choice
        legend={t`Sprites`}
        values={['on', 'off']}
        state={sprites}
        nameOf={(name) => (name === 'on' ? t`On` : t`Off`)}
      />
      <p class="hint">{t`Sprites load from Pokémon Showdown’s host.`}</p>
      {isOpen && <CatalogSettings />}
      <div class="row">
        {isOpen && token.value && <SignOut onSignOut={close} />}
        <a href="/graphql">{t`GraphQL IDE`}</a>
      </div>
    </div>
  );
}
