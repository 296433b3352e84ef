// Words the server's reasons. These can be met anywhere, and `file-reasons.ts` has the rest.
import { t } from '@lingui/core/macro';
import type { Outcome, ReasonKind } from 'pokedex-server/client';
import { locale } from '../state/locale.js';
import { catalog } from '../state/session.js';
import { figure } from '../words.js';
import { fieldName } from './field-names.js';
import type { WhyFragment } from './generated/graphql.js';

/** In an error's extensions, what is not given is left out and not null. */
export type Reason = Pick<WhyFragment, 'kind'> & Partial<WhyFragment>;

/** A reason's values, ready for a sentence. What it does not give is empty, or 0. */
interface Values {
  readonly given: string;
  readonly limit: string;
  readonly line: number;
  readonly count: number;
  readonly species: string;
  readonly others: readonly string[];
  readonly texts: readonly string[];
}

/** Each kind's sentences. One that is empty is left out. */
export type Wording<Kind extends ReasonKind> = Record<
  Kind,
  (values: Values, reason: Reason) => string | readonly (string | false)[]
>;

/** Control characters would not be seen, so they are spelt out. */
export function quoted(text: string): string {
  return `“${text.replace(/\p{Cc}/gu, (one) => JSON.stringify(one).slice(1, -1))}”`;
}

export function anyOf(items: readonly string[]): string {
  return new Intl.ListFormat(locale.value, { type: 'disjunction' }).format(items);
}

export function found(given: string): string {
  return given ? t`Found ${given}.` : t`Found nothing.`;
}

function expected(texts: readonly string[]): string {
  const examples = anyOf(texts);
  return examples && t`Expected something like ${examples}.`;
}

export const GENERAL_WORDING = {
  TOO_LONG: ({ given, limit }) => t`${given} is longer than ${limit} characters.`,
  BAD_CHARACTER({ given, texts: [text] }) {
    if (!text) return t`${given} holds a line break, or another character that is not allowed.`;
    const character = quoted(text);
    return t`${given} must not hold ${character}.`;
  },
  EMPTY_NAME: () => t`It must not be empty.`,
  OUT_OF_RANGE: ({ given, limit }) => [
    t`Expected a whole number from 1 to ${limit}.`,
    found(given),
  ],
  BAD_VALUE: ({ given, texts }) => [
    given ? t`${given} cannot be read.` : found(given),
    expected(texts),
  ],
  BAD_HANDLE: () => t`A handle has 1 to 64 letters, digits, “_” or “-”.`,
  TOO_MANY: ({ limit }) => t`The limit is ${limit}.`,
  UNKNOWN_SPECIES({ given, species, others }) {
    const names = anyOf([species, ...others].slice(0, 3));
    return [t`${given} is no known species.`, species && t`Did you mean ${names}?`];
  },
  AMBIGUOUS_NAME({ given, species, others, texts }) {
    const names = anyOf(species ? [species, ...others] : texts);
    return t`${given} could be ${names}. Write it in full.`;
  },
  UNKNOWN_FORM: ({ given, species, texts }) => [
    t`${given} names no single form of ${species}.`,
    expected(texts),
  ],
  SPECIES_CONFLICT: ({ species, others: [other = ''] }) =>
    t`${species} already has the number of ${other}.`,
  NO_SUCH_EVOLUTION: ({ species, others: [other = '', ...choices] }) => [
    t`${species} does not evolve into ${other}.`,
    expected(choices),
  ],
  UNKNOWN_CHECKLIST: () => t`That checklist is no longer here.`,
  UNKNOWN_DEX: ({ given }) => t`This server’s catalog has no dex ${given}.`,
  UNKNOWN_SHARE_KEY: () => t`That link is not known, or has been ended.`,
  UNKNOWN_INVITE: () => t`This invite has expired or was ended. Ask your host for a new one.`,
  UNKNOWN_SIGN_IN_LINK: () =>
    t`This link has expired or was used. Make another under “Add a device” where you are signed in, or ask your host for one.`,
  HANDLE_TAKEN: ({ given }) =>
    t`The handle ${given} is taken. Choose another or, if it is yours, ask your host for a recovery link.`,
  TOO_MANY_DEVICES: ({ limit }) => t`You have ${limit} devices, which is the most. End one first.`,
  UNKNOWN_MEMBER: ({ given }) => t`No visible member has the handle ${given}.`,
  OTHER_POWERED_OFF: ({ given }) => t`The Pokédex of ${given} is off for now.`,
  UNKNOWN_TRADE: () => t`That offer is no longer here.`,
  TRADE_CLOSED: () => t`That offer has already been accepted, declined or withdrawn.`,
  TRADE_CHANGED: ({ given }) => t`${given} has changed or gone meanwhile. It takes a new offer.`,
  TOO_MANY_OFFERS: ({ given, limit }) =>
    given
      ? t`${given} has ${limit} offers waiting, which is the most.`
      : t`You have ${limit} open offers, which is the most. Withdraw one first.`,
  NOT_CAPTURED: ({ given }) => t`${given} was only sighted, so it cannot evolve or be traded.`,
  NOT_OFFICIAL: () => t`Only an official species can be wished or searched for.`,
  DATA_DIRECTORY: ({ given }) =>
    t`The server cannot use pokedex.txt in its data directory: ${given}. Nothing has changed.`,
} satisfies Partial<Wording<ReasonKind>>;

function outcomeText(outcome: Outcome): string {
  return {
    LEFT_OUT: t`The line was left out.`,
    VALUE_LEFT_OUT: t`That value was left out.`,
    KEPT_AS_NOTE: t`It was kept as a note.`,
    KEPT: t`It was taken as written.`,
  }[outcome];
}

/** Undefined if there is no reason, or the wording lacks its kind. */
export function reasonText(
  reason: Reason | null | undefined,
  wording: Partial<Wording<ReasonKind>>,
): string | undefined {
  const word = reason && wording[reason.kind];
  if (!word) return undefined;
  const { given, limit, texts, place, field, outcome } = reason;
  const [species = '', ...others] = (reason.species ?? []).map(
    ({ official, number, name }) =>
      `${(official && catalog.value[number - 1]?.localName) || name} (#${number})`,
  );
  const values = {
    given: given == null ? '' : quoted(given),
    limit: limit == null ? '' : figure(limit),
    line: reason.line ?? 0,
    count: reason.count ?? 0,
    species,
    others,
    texts: texts ?? [],
  };
  const text = [word(values, reason), outcome && outcomeText(outcome)].flat().filter(Boolean);
  // That question names its field itself.
  const about = field && reason.kind !== 'WHICH_COLUMN' && fieldName(field);
  return [place, about, text.join(' ')].filter(Boolean).join(': ');
}
