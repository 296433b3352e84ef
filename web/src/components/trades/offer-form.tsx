import { t } from '@lingui/core/macro';
import type { Connection } from '#connection';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  CollectionDocument,
  OnePokemonDocument,
  type ListedFragment,
} from '../../api/generated/graphql.js';
import { language } from '../../state/locale.js';
import { client, clientOfMember, revision } from '../../state/session.js';
import { usePages } from '../../state/use-pages.js';
import { useQuery } from '../../state/use-query.js';
import { useRecheck } from '../../state/use-recheck.js';
import { nameOf } from '../common/caption.js';
import { focusHeadingOf, useFocusOnShow } from '../common/focus.js';
import { ConnectionPager } from '../common/pager.js';
import { QueryResult } from '../common/query-result.js';
import {
  addToDraft,
  draft,
  removeFromDraft,
  replaceInDraft,
  sendDraft,
  type Draft,
  type Side,
} from './draft.js';
import { PokemonLine } from './pokemon-line.js';

const PAGE_SIZE = 5;

interface SideProps {
  readonly side: Side;
  /** Reads the Pokédex that this side's Pokémon are in. */
  readonly source: { readonly api: Connection; readonly version: string };
}

/** Read anew, since an offer of one that has changed would be refused. */
function Chosen({
  side,
  source,
  pokemon,
}: SideProps & { readonly pokemon: ListedFragment }): VNode {
  const { id } = pokemon;
  const { data } = useQuery(OnePokemonDocument, { id, language: language.value }, source);
  useEffect(() => {
    if (data?.pokemon) replaceInDraft(side, data.pokemon);
  }, [side, data]);
  const name = nameOf(pokemon);
  function takeOut(event: MouseEvent): void {
    focusHeadingOf(event);
    if (event.detail < 2) removeFromDraft(side, id);
  }
  return (
    <PokemonLine pokemon={pokemon}>
      <button aria-label={t`Take out ${name}`} onClick={takeOut}>{t`Take out`}</button>
      {data?.pokemon === null && <p class="problem">{t`That Pokémon is no longer here.`}</p>}
    </PokemonLine>
  );
}

function Picker({ side, source, onPick }: SideProps & { readonly onPick: () => void }): VNode {
  const [term, setTerm] = useState('');
  const [isOnlyForTrade, setOnlyForTrade] = useState(true);
  const filter = {
    captured: true,
    forTrade: isOnlyForTrade || undefined,
    text: { name: term.trim() || undefined, language: language.value },
  };
  const pages = usePages<string>(JSON.stringify(filter));
  const page = {
    orderBy: 'SPECIES',
    direction: 'ASC',
    first: PAGE_SIZE,
    after: pages.cursor,
  } as const;
  const answer = useQuery(
    CollectionDocument,
    { filter, ...page, language: language.value },
    source,
  );

  function row(pokemon: ListedFragment): VNode {
    const name = nameOf(pokemon);
    function pick(event: MouseEvent): void {
      if (event.detail > 1) return;
      focusHeadingOf(event);
      addToDraft(side, pokemon);
      onPick();
    }
    const isChosen = draft.value?.[side].some(({ id }) => id === pokemon.id);
    return (
      <PokemonLine key={pokemon.id} pokemon={pokemon}>
        <button
          aria-label={t`Choose ${name}`}
          disabled={isChosen}
          onClick={pick}
        >{t`Choose`}</button>
      </PokemonLine>
    );
  }
  return (
    <div class="fields picker">
      <input
        type="search"
        aria-label={t`Name`}
        placeholder={t`Name`}
        value={term}
        onInput={({ currentTarget }) => setTerm(currentTarget.value)}
      />
      <label class="tick">
        <input
          type="checkbox"
          checked={isOnlyForTrade}
          onChange={() => setOnlyForTrade(!isOnlyForTrade)}
        />
        {t`Only those for trade`}
      </label>
      <QueryResult answer={answer}>
        {({ allPokemon }) => (
          <>
            {allPokemon.totalCount === 0 && <p class="hint">{t`No Pokémon to show.`}</p>}
            <ul class="rows">{allPokemon.nodes.map(row)}</ul>
            <ConnectionPager pages={pages} of={allPokemon} />
          </>
        )}
      </QueryResult>
    </div>
  );
}

function SideOfOffer({ chosen, ...props }: SideProps & { readonly chosen: Draft[Side] }): VNode {
  const [isPicking, setPicking] = useState(false);
  return (
    <section class="stack small" data-side={props.side}>
      <div class="row spread">
        <h3>{props.side === 'give' ? t`You give` : t`You get`}</h3>
        <button
          aria-expanded={isPicking}
          onClick={() => setPicking(!isPicking)}
        >{t`Add a Pokémon`}</button>
      </div>
      {chosen.length === 0 && <p class="hint">{t`Nothing`}</p>}
      <ul class="rows chosen">
        {chosen.map((pokemon) => (
          <Chosen key={pokemon.id} pokemon={pokemon} {...props} />
        ))}
      </ul>
      {isPicking && <Picker {...props} onPick={() => setPicking(false)} />}
    </section>
  );
}

function Form({ to: { handle, name }, give, get }: Draft): VNode {
  const theirs = {
    api: useMemo(() => clientOfMember(handle), [handle]),
    version: String(useRecheck()),
  };
  const mine = { api: client.value, version: String(revision.value) };
  return (
    <section class="card stack wide offer-form">
      <h2 ref={useFocusOnShow()} tabIndex={-1}>
        {t`Offer a trade to ${name}`} <span class="hint">@{handle}</span>
      </h2>
      <div class="columns top">
        <SideOfOffer side="give" source={mine} chosen={give} />
        <SideOfOffer side="get" source={theirs} chosen={get} />
      </div>
      <p class="hint">{t`You can withdraw it until it is accepted. After that it cannot be undone.`}</p>
      <div class="row">
        <button
          class="primary"
          aria-disabled={give.length + get.length === 0}
          onClick={({ detail }) => detail < 2 && sendDraft()}
        >
          {t`Send the offer`}
        </button>
        <button onClick={() => (draft.value = undefined)}>{t`Cancel`}</button>
      </div>
    </section>
  );
}

export function OfferForm(): VNode | null {
  return draft.value ? <Form key={draft.value.to.handle} {...draft.value} /> : null;
}
