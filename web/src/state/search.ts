// Part of an English name, a number, a type or a region is matched here, at once. The server adds
// other languages, forms and near misses.
import { computed, effect, signal } from '@preact/signals';
import { FindDocument, type FindQuery } from '../api/generated/graphql.js';
import { fold, labelOf } from '../words.js';
import { REGIONS, term, TYPES } from './route.js';
import { client } from './session.js';
import { slots, type SlotSpecies } from './slots.js';

const TYPING_MILLISECONDS = 150;
const MOST_SUGGESTIONS = 7;

export interface Suggestion {
  readonly text: string;
  readonly kind: 'Species' | 'Type' | 'Region' | 'Did you mean?';
}

const answer = signal<FindQuery['search'] | undefined>(undefined);
export const isSearching = signal(false);

effect(() => {
  const [api, text] = [client.value, term.value];
  answer.value = undefined;
  isSearching.value = text !== '';
  if (!text) return undefined;
  const request = new AbortController();
  const ask = async (): Promise<void> => {
    // Without the server, what is matched here still stands.
    const data = await api.request(FindDocument, { term: text }, request).catch(() => undefined);
    if (request.signal.aborted) return;
    answer.value = data?.search;
    isSearching.value = false;
  };
  const timer = setTimeout(() => void ask(), TYPING_MILLISECONDS);
  return () => {
    clearTimeout(timer);
    request.abort();
  };
});

export const matchesTerm = computed((): ((species: SlotSpecies) => boolean) => {
  if (!term.value) return () => true;
  const text = fold(term.value);
  const type = TYPES.find((name) => fold(name) === text);
  if (type) return ({ types }) => types.includes(type);
  const found = new Set(answer.value?.species.map(({ id }) => id));
  return ({ id, number, name, region }) =>
    found.has(id) ||
    (text !== '' &&
      (number === Number(text) || fold(name).includes(text) || region?.toLowerCase() === text));
});

export const nearMisses = computed(() => answer.value?.suggestions.map(({ name }) => name) ?? []);

export const suggestions = computed((): Suggestion[] => {
  const text = fold(term.value);
  if (!text) return [];
  const begins = (name: string): boolean => fold(name).startsWith(text);
  const as = (kind: Suggestion['kind'], names: readonly string[]): Suggestion[] =>
    names.map((name) => ({ text: name, kind }));
  const named = answer.value?.kind === 'SPECIES' ? answer.value.species : [];
  const all = [
    ...as('Type', TYPES.filter(begins).map(labelOf)),
    ...as('Region', REGIONS.filter(begins).map(labelOf)),
    ...as(
      'Species',
      named.map(({ name }) => name),
    ),
    ...as('Species', slots.value.map(({ species }) => species.name).filter(begins)),
    ...as('Did you mean?', nearMisses.value),
  ];
  return all
    .filter((one, index) => all.findIndex((other) => other.text === one.text) === index)
    .slice(0, MOST_SUGGESTIONS);
});
