import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ChecklistCsvDocument } from '../../api/generated/first-load/graphql.js';
import { change, step } from '../../state/changes.js';
import { filterNames } from '../../state/filter-names.js';
import { shownSlots } from '../../state/filters.js';
import { printPage } from '../../state/printing.js';
import { go, view } from '../../state/route.js';
import {
  canEdit,
  checklist,
  checklistId,
  choices,
  client,
  isListLoading,
} from '../../state/session.js';
import { slots } from '../../state/slots.js';
import { useAction } from '../../state/use-action.js';
import { download } from '../common/download.js';
import { NameForm } from '../common/name-form.js';
import { Problem } from '../common/query-result.js';
import { lazy } from '../shell/lazy.js';
import { ChecklistSelect } from './checklist-select.js';

const NewChecklist = lazy(async () => (await import('./new-checklist.js')).NewChecklist);

/** What the open checklist keeps to, which its name need not say. */
function limitsText(): string {
  const { knownGame, game: typed, slotKind, dexId, onlyFormsOfItsGames } = checklist.value ?? {};
  const game = knownGame?.name ?? typed;
  const hasGames = dexId !== 'national' || knownGame;
  return [
    game && t`Only from ${game}`,
    onlyFormsOfItsGames &&
      slotKind !== 'SPECIES' &&
      hasGames &&
      t`Only the forms that its games have`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Of the slots that are on screen now. Only the boxes' filters count. */
function downloadCsv(name: string): Promise<void> {
  const filters = view.value === 'boxes' ? filterNames.value : [];
  const shown = new Set(shownSlots.value);
  const indexes = slots.value.flatMap((slot, index) => (shown.has(slot) ? index : []));
  const variables = { input: choices.value, indexes: filters.length > 0 ? indexes : null };
  return download(
    `${[name, ...filters].join(', ')}.csv`,
    async () => (await client.value.request(ChecklistCsvDocument, variables)).checklist?.csv ?? '',
  );
}

/** Chooses what the boxes, the plan and Progress show. */
export function ChecklistBar(): VNode {
  const { run, error } = useAction();
  const bar = useRef<HTMLDivElement>(null);
  const id = checklist.value?.id;
  const name = checklist.value?.name ?? '';
  /** "new", or the id of the one that is being renamed. */
  const [panel, setPanel] = useState<string | undefined>(undefined);

  function close(): void {
    setPanel(undefined);
    bar.current?.querySelector('select')?.focus();
  }
  const toggle = (text: string, which: string): VNode => (
    <button
      aria-expanded={panel === which}
      onClick={() => setPanel(panel === which ? undefined : which)}
    >
      {text}
    </button>
  );
  const rename = (id: string, given: string): Promise<unknown> =>
    step(t`Renamed ${name}.`, change('RenameChecklist', { id, name: given }, name)).then(close);
  function remove(id: string): void {
    if (!confirm(t`Delete the checklist “${name}”? Your Pokémon stay.`)) return;
    close();
    run(async () => {
      await step(t`Deleted ${name}. Your Pokémon stay.`, change('DeleteChecklist', { id }, name));
      if (checklistId.value === id) go({ checklist: undefined }, { replace: true });
    });
  }

  return (
    <div ref={bar} class="stack checklists">
      <div class="row small">
        <ChecklistSelect />
        {canEdit.value && toggle(t`New checklist`, 'new')}
        {canEdit.value && id && (
          <>
            {toggle(t`Rename`, id)}
            <button onClick={() => remove(id)}>{t`Delete`}</button>
            <button disabled={isListLoading.value} onClick={() => run(() => downloadCsv(name))}>
              CSV
            </button>
          </>
        )}
        {view.value !== 'progress' && (
          <button disabled={isListLoading.value} onClick={printPage}>{t`Print`}</button>
        )}
        <span class="hint">{limitsText()}</span>
      </div>
      {panel === 'new' && <NewChecklist onDone={close} />}
      {id && panel === id && (
        <NameForm
          label={t`Name of the checklist`}
          name={name}
          save={(given) => rename(id, given)}
        />
      )}
      <Problem
        error={
          error ??
          (checklist.value?.problem && t`This server’s catalog lacks the dex of this checklist.`)
        }
      />
      {checklistId.value && !checklist.value && !isListLoading.value && (
        <p class="hint" role="status">
          {t`That checklist is no longer here, so this is the national Pokédex.`}
        </p>
      )}
    </div>
  );
}
