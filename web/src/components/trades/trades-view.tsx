import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WishesDocument, type WishesQuery } from '../../api/generated/graphql.js';
import { speciesInput } from '../../api/species-input.js';
import { change, step } from '../../state/changes.js';
import { shareKeyIn } from '../../state/route.js';
import { caller, canEdit } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { language } from '../../state/locale.js';
import { usePages } from '../../state/use-pages.js';
import { useQuery } from '../../state/use-query.js';
import { figure } from '../../words.js';
import { QueryResult, Problem } from '../common/query-result.js';
import { SpeciesLink } from '../common/badges.js';
import { formNameOf } from '../common/caption.js';
import { focusHeadingOf } from '../common/focus.js';
import { onSubmit } from '../common/forms.js';
import { ConnectionPager } from '../common/pager.js';
import { Comparison } from './comparison.js';
import { OfferForm } from './offer-form.js';
import { TradeLists } from './trade-lists.js';
import { ShareLink } from './share-link.js';

const PAGE_SIZE = 20;

type Wish = NonNullable<WishesQuery['wishes']>['nodes'][number];

function dropWish(wish: Wish): Promise<unknown> {
  const input = { species: speciesInput(wish.species), form: wish.form?.id, shiny: wish.shiny };
  const name = formNameOf(wish);
  return step(t`No longer wishing for ${name}.`, change('DropWish', { input }, name));
}

function Wishes(): VNode {
  const pages = usePages<string>();
  const answer = useQuery(WishesDocument, {
    first: PAGE_SIZE,
    after: pages.cursor,
    language: language.value,
  });
  const { run, error } = useAction();
  const wishes = answer.data?.wishes;
  function drop(event: MouseEvent, wish: Wish): void {
    focusHeadingOf(event);
    if (event.detail < 2) run(() => dropWish(wish));
  }
  return (
    <section class="card stack">
      <h2>
        {t`Wishes`} <span class="hint">{wishes && figure(wishes.totalCount)}</span>
      </h2>
      {wishes?.totalCount === 0 && (
        <p class="hint">
          {t`None yet.`} {canEdit.value && t`In the boxes, mark slots as Wanted.`}
        </p>
      )}
      <QueryResult answer={answer}>
        {() => (
          <ul class="rows small">
            {wishes?.nodes.map((wish) => (
              <li key={[wish.species.id, wish.form?.id, wish.shiny].join()}>
                <SpeciesLink species={wish.species} form={wish.form} status={null} />
                <span class="grow hint">
                  {[wish.shiny && t`Shiny`, wish.met && t({ message: 'Met', context: 'wish' })]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
                {canEdit.value && <button onClick={(event) => drop(event, wish)}>{t`Drop`}</button>}
              </li>
            ))}
          </ul>
        )}
      </QueryResult>
      {wishes && <ConnectionPager pages={pages} of={wishes} />}
      <Problem error={error} />
    </section>
  );
}

function Friend(): VNode {
  const [asked, setAsked] = useState({ link: '', times: 0 });
  const shareKey = shareKeyIn(asked.link);
  const handle = /^@?([\w-]{1,64})$/.exec(asked.link)?.[1];
  return (
    <section class="card stack wide">
      <h2>{t`Compare with a friend`}</h2>
      <form
        class="row end"
        onSubmit={onSubmit((field) => setAsked({ link: field('link'), times: asked.times + 1 }))}
      >
        <label class="grow field">
          {t`Their share link or handle`}
          <input name="link" required autocomplete="off" autocapitalize="none" />
        </label>
        <button>{t`Compare`}</button>
      </form>
      {(shareKey ?? handle) ? (
        <Comparison key={asked.times} other={shareKey ? { shareKey } : { handle }} />
      ) : (
        <Problem
          error={
            asked.times > 0 && t`That is no handle and no share link. A link ends in #share=pds_…`
          }
        />
      )}
    </section>
  );
}

export function TradesView(): VNode {
  return (
    <div class="columns top">
      {canEdit.value && <OfferForm />}
      {canEdit.value && <TradeLists />}
      <Wishes />
      {canEdit.value && caller.value?.role !== 'APP_USER' && <ShareLink />}
      {canEdit.value && <Friend />}
    </div>
  );
}
