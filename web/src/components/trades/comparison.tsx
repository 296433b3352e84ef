import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { CompareDocument, type OffersFragment } from '../../api/generated/graphql.js';
import { language } from '../../state/locale.js';
import { checklist, isReader, ownClient, revision } from '../../state/session.js';
import { usePages, type Pages } from '../../state/use-pages.js';
import { useQuery } from '../../state/use-query.js';
import { useRecheck } from '../../state/use-recheck.js';
import { figure } from '../../words.js';
import { ChecklistSelect } from '../checklists/checklist-select.js';
import { QueryResult } from '../common/query-result.js';
import { ConnectionPager } from '../common/pager.js';
import type { Side } from './draft.js';
import { OfferButton } from './offer-button.js';
import { PokemonLine } from './pokemon-line.js';

const PAGE_SIZE = 20;

interface Props {
  readonly other: { readonly shareKey?: string | undefined; readonly handle?: string | undefined };
}

export function Comparison({ other }: Props): VNode {
  // In another's Pokédex, the chosen checklist is theirs.
  const list = isReader.value ? undefined : checklist.value;
  const key = JSON.stringify(other);
  const [theirs, mine] = [usePages<string>(key), usePages<string>(key)];
  const fills = usePages<string>([key, list?.id].join());
  const top = useRef<HTMLDivElement>(null);
  const answer = useQuery(
    CompareDocument,
    {
      ...other,
      checklist: list?.id,
      first: PAGE_SIZE,
      theirsAfter: theirs.cursor,
      mineAfter: mine.cursor,
      fillAfter: fills.cursor,
      language: language.value,
    },
    { api: ownClient.value, version: `${revision.value} ${useRecheck()}` },
  );

  function matches(
    title: string,
    none: string,
    side: Side,
    offers: OffersFragment,
    pages: Pages<string>,
  ): VNode {
    return (
      <section class="stack">
        <h3>
          {title} <span class="hint">{figure(offers.totalCount)}</span>
        </h3>
        {offers.totalCount === 0 && <p class="hint">{none}</p>}
        <ul class="rows small">
          {offers.nodes.map((pokemon) => (
            <PokemonLine key={pokemon.id} pokemon={pokemon}>
              <OfferButton to={answer.data?.compare?.member} pokemon={pokemon} side={side} />
            </PokemonLine>
          ))}
        </ul>
        <ConnectionPager pages={pages} of={offers} top={top} />
      </section>
    );
  }

  return (
    <div class="grow stack" ref={top} tabIndex={-1} role="group" aria-label={t`The comparison`}>
      {!isReader.value && (
        <div class="row">
          <ChecklistSelect />
        </div>
      )}
      <QueryResult answer={answer}>
        {({ compare }) => {
          if (!compare) return null;
          const [name, listName] = [compare.trainerName, list?.name ?? t`National Pokédex`];
          const noWish = t`Nothing that is for trade meets a wish.`;
          const noSlot = t`Nothing that is for trade fills an empty slot.`;
          return (
            <div class="columns top comparison">
              {matches(t`${name} has for you`, noWish, 'get', compare.theyOffer, theirs)}
              {matches(t`You have for them`, noWish, 'give', compare.iOffer, mine)}
              {matches(t`Would fill “${listName}”`, noSlot, 'get', compare.theyCanFill, fills)}
            </div>
          );
        }}
      </QueryResult>
    </div>
  );
}
