// Words an entry of the activity log from its codes and data.
import { t } from '@lingui/core/macro';
import { pokemonFieldName } from '../../api/field-names.js';
import type { Action, ActivityVerb, DoneFragment } from '../../api/generated/graphql.js';
import { locale } from '../../state/locale.js';
import { localName, nameWith } from '../../state/slots.js';
import { figure, listOf } from '../../words.js';

type Part = NonNullable<DoneFragment['parts']>[number];
type Subject = Omit<Part['subjects'][number], 'into'>;

/** What a release logged has only its action and counts. */
const VERB_OF_ACTION: Partial<Record<Action, ActivityVerb>> = {
  SIGHT: 'ADDED',
  SIGHT_MANY: 'ADDED',
  CAPTURE: 'CAPTURED',
  EDIT_POKEMON: 'EDITED',
  EDIT_MANY: 'EDITED',
  RELEASE: 'RELEASED',
  RELEASE_MANY: 'RELEASED',
};

function nameOf({ name: given, species, form, nickname, shiny }: Subject): string {
  let name = nameWith(
    species ? localName({ ...species, name: given, official: true }) : given,
    form,
  );
  if (shiny) name = t`shiny ${name}`;
  return nickname ? t`${nickname} the ${name}` : name;
}

function namesOf({ verb, count, subjects }: Part): string {
  const names = subjects.map(({ into: after, ...subject }) => {
    const named = (one: Subject): string =>
      verb.endsWith('_CHECKLIST') ? `"${one.name}"` : nameOf(one);
    const name = named(subject);
    if (!after) return name;
    const into = named(after);
    return verb === 'EVOLVED' ? t`${name} into ${into}` : t`${name} to ${into}`;
  });
  const more = figure(count - names.length);
  return listOf(count > names.length ? [...names, t`${more} more`] : names);
}

function clauseOf(verb: ActivityVerb, names: string): string {
  return {
    SIGHTED: t`sighted ${names}`,
    CAPTURED: t`captured ${names}`,
    UNMARKED: t`unmarked ${names}`,
    EDITED: t`edited ${names}`,
    TOOK_BACK_CATCH: t`took back the catch of ${names}`,
    RELEASED: t`released ${names}`,
    EVOLVED: t`evolved ${names}`,
    ADDED: t`added ${names}`,
    CHANGED: t`changed ${names}`,
    REMOVED: t`removed ${names}`,
    SAW: t`saw ${names}`,
    CORRECTED: t`corrected ${names}`,
    FORGOT: t`forgot ${names}`,
    WISHED: t`wished for ${names}`,
    UNWISHED: t`stopped wishing for ${names}`,
    TOOK_CAPTURES: t`took ${names} from the recent captures`,
    TOOK_SIGHTINGS: t`took ${names} from the recent sightings`,
    SAVED_CHECKLIST: t`saved the checklist ${names}`,
    RENAMED_CHECKLIST: t`renamed the checklist ${names}`,
    DELETED_CHECKLIST: t`deleted the checklist ${names}`,
    RENAMED_TRAINER: t`renamed the trainer to ${names}`,
    OFFERED_TRADE: t`offered a trade to ${names}`,
    WAS_OFFERED_TRADE: t`got an offer from ${names}`,
    TRADED: t`traded with ${names}`,
    CANCELLED_TRADE: t`cancelled a trade with ${names}`,
    LOST_TRADE: t`a trade was cancelled by ${names}`,
    GIVING: t`giving ${names}`,
    GETTING: t`getting ${names}`,
  }[verb];
}

function partText(part: Part): string {
  const clause = clauseOf(part.verb, namesOf(part));
  const fields = part.fields.map((field) =>
    pokemonFieldName(field).toLocaleLowerCase(locale.value),
  );
  return fields.length > 0 ? `${clause} (${fields.join(', ')})` : clause;
}

function olderClauses(action: Action, activity: DoneFragment): string[] {
  const named: Partial<Record<Action, string>> = {
    EVOLVE: t`evolved a Pokémon`,
    EDIT_SPECIES: t`corrected a species`,
    FORGET_SPECIES: t`forgot a species`,
    RENAME_TRAINER: t`renamed the trainer`,
    SAVE_CHECKLIST: t`saved a checklist`,
    DELETE_CHECKLIST: t`deleted a checklist`,
    SET_WISH: t`changed a wish`,
    TAKE_HISTORY: t`cleared a recent list`,
  };
  if (named[action]) return [named[action]];
  // An undo's counts are the reverse of its step's.
  const { added, changed, removed } = activity.undid
    ? { ...activity, added: activity.removed, removed: activity.added }
    : activity;
  const counts = { ADDED: added, CHANGED: changed, REMOVED: removed };
  return (['ADDED', 'CHANGED', 'REMOVED'] as const)
    .filter((verb) => counts[verb] > 0)
    .map((verb) => {
      const count = figure(counts[verb]);
      return clauseOf(VERB_OF_ACTION[action] ?? verb, t`${count} Pokémon`);
    });
}

function stepText(action: Action, activity: DoneFragment): string {
  const clauses = activity.parts?.map(partText) ?? olderClauses(action, activity);
  const done = clauses.join(action.endsWith('_TRADE') ? ', ' : '; ') || t`no Pokémon changed`;
  if (action === 'IMPORT') return t`Imported a file: ${done}`;
  if (action === 'POWER_OFF') return t`Powered off`;
  if (action === 'POWER_ON')
    return clauses.length > 0 ? t`Powered on with edits: ${done}` : t`Powered on`;
  return done.charAt(0).toLocaleUpperCase(locale.value) + done.slice(1);
}

/** As in "Captured Sparky the Pikachu", with no full stop. */
export function activityText(activity: DoneFragment): string {
  if (activity.action !== 'UNDO') return stepText(activity.action, activity);
  if (!activity.undid) return t`Undid a step`;
  const step = stepText(activity.undid, activity);
  return t`Undid: ${step}`;
}
