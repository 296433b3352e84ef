// What the activity log says of a commit in English, in a collector's words.
import { MAX_NAMED, type ActivityPart, type Subject, type Verb } from './activity-parts.js';
import type { Action } from './changes.js';
import type { Draft } from './draft.js';
import type { NationalDex } from './national-dex.js';
import { POKEMON_FIELDS } from './pokemon-fields.js';
import { shortList } from './short-list.js';

/** The words before the names, and after them. */
const WORDS: Readonly<Record<Verb, readonly [string, string?]>> = {
  SIGHTED: ['sighted'],
  CAPTURED: ['captured'],
  UNMARKED: ['unmarked'],
  EDITED: ['edited'],
  TOOK_BACK_CATCH: ['took back the catch of'],
  RELEASED: ['released'],
  EVOLVED: ['evolved'],
  ADDED: ['added'],
  CHANGED: ['changed'],
  REMOVED: ['removed'],
  SAW: ['saw'],
  CORRECTED: ['corrected'],
  FORGOT: ['forgot'],
  WISHED: ['wished for'],
  UNWISHED: ['stopped wishing for'],
  TOOK_CAPTURES: ['took', 'from the recent captures'],
  TOOK_SIGHTINGS: ['took', 'from the recent sightings'],
  SAVED_CHECKLIST: ['saved the checklist'],
  RENAMED_CHECKLIST: ['renamed the checklist'],
  DELETED_CHECKLIST: ['deleted the checklist'],
  RENAMED_TRAINER: ['renamed the trainer to'],
  OFFERED_TRADE: ['offered a trade to'],
  WAS_OFFERED_TRADE: ['got an offer from'],
  TRADED: ['traded with'],
  CANCELLED_TRADE: ['cancelled a trade with'],
  LOST_TRADE: ['a trade was cancelled by'],
  GIVING: ['giving'],
  GETTING: ['getting'],
};

/** "Snowy the shiny Vulpix-Alola" */
function nameOf(catalog: NationalDex, verb: Verb, subject: Subject): string {
  const { name, form, nickname, shiny, into } = subject;
  if (verb.endsWith('_CHECKLIST')) return into ? `"${name}" to "${into.name}"` : `"${name}"`;
  if (verb === 'TOOK_CAPTURES' || verb === 'TOOK_SIGHTINGS') return nickname ?? name;
  const words = [
    nickname && `${nickname} the`,
    shiny && 'shiny',
    (form && catalog.formById(form)?.name) ?? name,
    into && `into ${nameOf(catalog, verb, into)}`,
  ];
  return words.filter(Boolean).join(' ');
}

function clauseOf(catalog: NationalDex, { verb, count, subjects, fields }: ActivityPart): string {
  const [before, after] = WORDS[verb];
  const names = subjects.map((subject) => nameOf(catalog, verb, subject));
  const list = shortList(names, MAX_NAMED, { count, beforeLast: ' and ' });
  const headings = fields?.map((field) => POKEMON_FIELDS[field].heading.toLowerCase()).join(', ');
  return [before, list, after, headings && `(${headings})`].filter(Boolean).join(' ');
}

export function summarise(action: Action, draft: Draft, parts: readonly ActivityPart[]): string {
  const clauses = parts.map((part) => clauseOf(draft.pokedex.catalog, part));
  const done = clauses.join('; ') || 'no Pokémon changed';
  if (action === 'IMPORT') return `Imported a file: ${done}`;
  if (action === 'POWER_OFF') return 'Powered off';
  if (action === 'POWER_ON')
    return draft.size > 0 ? `Powered on with edits: ${done}` : 'Powered on';
  return done.charAt(0).toUpperCase() + done.slice(1);
}
