import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { reasonOf } from '../../api/errors.js';
import type { ListedFragment, TermsFragment } from '../../api/generated/graphql.js';
import { change } from '../../state/changes.js';
import { wordsFor } from '../../state/intents.js';
import { Discarded, waiting } from '../../state/outbox.js';
import { localName, nameWith } from '../../state/slots.js';
import { notice, showError } from '../../state/toasts.js';
import { useAction } from '../../state/use-action.js';
import { listOf, momentOf } from '../../words.js';
import { formNameOf, nameOf } from '../common/caption.js';
import { focusHeadingOf } from '../common/focus.js';
import { Problem } from '../common/query-result.js';
import { conditionText } from '../species/condition-text.js';
import { evolvePokemon } from '../species/evolve-pokemon.js';
import { PokemonLine } from './pokemon-line.js';

interface Props {
  readonly trade: TermsFragment;
}

/** As this trainer sees it. */
function sidesOf({ incoming, from, to, give, get }: TermsFragment): {
  name: string;
  mine: ListedFragment[];
  theirs: ListedFragment[];
} {
  return incoming
    ? { name: from.name, mine: get, theirs: give }
    : { name: to.name, mine: give, theirs: get };
}

function titleOf(trade: TermsFragment): string {
  const [{ name }, { incoming }] = [sidesOf(trade), trade];
  return {
    OPEN: incoming ? t`${name} offers you a trade.` : t`Waiting for ${name} to answer.`,
    ACCEPTED: t`You traded with ${name}.`,
    DECLINED: incoming ? t`You declined an offer from ${name}.` : t`${name} declined your offer.`,
    WITHDRAWN: incoming ? t`${name} withdrew an offer.` : t`You withdrew an offer to ${name}.`,
  }[trade.state];
}

/** By species and handle, since the other trainer chooses the nicknames and their own name. */
function questionOf({ from: { handle }, give, get }: TermsFragment): string {
  function describe(pokemon: ListedFragment): string {
    const name = formNameOf(pokemon);
    return pokemon.shiny ? t`shiny ${name}` : name;
  }
  const sideOf = (side: ListedFragment[]): string => listOf(side.map(describe)) || t`nothing`;
  const [given, got] = [sideOf(get), sideOf(give)];
  return t`Trade with @${handle}? You give ${given}, and get ${got}. This cannot be undone, and nor can anything that you did before it.`;
}

function Answers({ trade }: Props): VNode {
  const { id, incoming } = trade;
  const [hasChanged, setChanged] = useState(false);
  const outdated = trade.outdated || hasChanged;
  const { name } = sidesOf(trade);
  // The row is still open between the server's answer and the next reading.
  const [isAnswered, setAnswered] = useState(false);
  const isBusy = isAnswered || waiting.value.some(({ variables }) => variables.id === id);

  function send(event: MouseEvent, kind: 'AcceptTrade' | 'CancelTrade'): void {
    if (isBusy || event.detail > 1) return;
    if (kind === 'AcceptTrade' && !confirm(questionOf(trade))) return;
    focusHeadingOf(event);
    setAnswered(true);
    const state = kind === 'AcceptTrade' ? 'ACCEPTED' : incoming ? 'DECLINED' : 'WITHDRAWN';
    change(kind, { id }, name).made.then(
      () => (notice.value = { text: titleOf({ ...trade, state }) }),
      (error: unknown) => {
        setAnswered(false);
        setChanged(reasonOf(error)?.kind === 'TRADE_CHANGED');
        if (!(error instanceof Discarded)) showError(wordsFor({ kind, subject: name }), error);
      },
    );
  }
  return (
    <div class="row">
      {outdated && (
        <p class="problem">{t`One of these Pokémon has changed or gone since, so it cannot be accepted.`}</p>
      )}
      {incoming && !outdated && (
        <button
          class="primary"
          aria-disabled={isBusy}
          onClick={(event) => send(event, 'AcceptTrade')}
        >
          {t`Accept`}
        </button>
      )}
      <button aria-disabled={isBusy} onClick={(event) => send(event, 'CancelTrade')}>
        {incoming ? t`Decline` : t`Withdraw`}
      </button>
    </div>
  );
}

function Evolutions({ trade: { evolutions } }: Props): VNode | null {
  const { run, error, isBusy } = useAction();
  if (evolutions.length === 0) return null;
  function option({ pokemon, evolution }: TermsFragment['evolutions'][number]): VNode {
    const name = nameOf(pokemon);
    const into = nameWith(localName(evolution.into.species), evolution.into);
    function evolve(event: MouseEvent): void {
      focusHeadingOf(event);
      if (event.detail < 2) run(() => evolvePokemon(pokemon, { name: evolution.into.name }, into));
    }
    return (
      <button
        key={`${pokemon.id} ${evolution.into.id}`}
        class="option"
        aria-disabled={isBusy}
        onClick={evolve}
      >
        {t`Evolve ${name} into ${into}`} <span class="hint">{conditionText(evolution)}</span>
      </button>
    );
  }
  return (
    <div class="fields picker">
      <p class="hint">{t`The trade allows an evolution, if you want it.`}</p>
      {evolutions.map(option)}
      <Problem error={error} />
    </div>
  );
}

function side(title: string, pokemon: readonly ListedFragment[]): VNode {
  return (
    <div role="group" aria-label={title}>
      <p class="hint">{title}</p>
      {pokemon.length === 0 && t`Nothing`}
      <ul class="rows">
        {pokemon.map((one) => (
          <PokemonLine key={one.id} pokemon={one} />
        ))}
      </ul>
    </div>
  );
}

export function TradeRow({ trade }: Props): VNode {
  const { mine, theirs } = sidesOf(trade);
  const time = trade.closedAt ?? trade.offeredAt;
  return (
    <li class="stack trade" data-state={trade.state}>
      <p class="row spread">
        <b>{titleOf(trade)}</b>
        <span class="hint">
          @{(trade.incoming ? trade.from : trade.to).handle} ·{' '}
          <time dateTime={time}>{momentOf(time)}</time>
        </span>
      </p>
      <div class="sides">
        {side(t`You give`, mine)}
        {side(t`You get`, theirs)}
      </div>
      {trade.state === 'OPEN' ? <Answers trade={trade} /> : <Evolutions trade={trade} />}
    </li>
  );
}
