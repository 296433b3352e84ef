// What a commit did, as codes and data that can be worded in any language.
import { recordOf, type Action, type Change } from './changes.js';
import { wishedForm, wishedSpecies } from './checklists/wishes.js';
import type { Draft } from './draft.js';
import { groupBy } from './group-by.js';
import { effectOf } from './importing/import-effects.js';
import { speciesAt, type Pokedex } from './pokedex.js';
import { FIELD_NAMES, type PokemonField } from './pokemon-fields.js';
import type { HistoryEntry, Pokemon, Wish } from './records.js';
import { sameRecord } from './same-record.js';
import type { Species } from './species.js';

export const MAX_NAMED = 3;

export type Verb =
  | 'SIGHTED'
  | 'CAPTURED'
  | 'UNMARKED'
  | 'EDITED'
  | 'TOOK_BACK_CATCH'
  | 'RELEASED'
  | 'EVOLVED'
  | 'ADDED'
  | 'CHANGED'
  | 'REMOVED'
  | 'SAW'
  | 'CORRECTED'
  | 'FORGOT'
  | 'WISHED'
  | 'UNWISHED'
  | 'TOOK_CAPTURES'
  | 'TOOK_SIGHTINGS'
  | 'SAVED_CHECKLIST'
  | 'RENAMED_CHECKLIST'
  | 'DELETED_CHECKLIST'
  | 'RENAMED_TRAINER'
  | 'OFFERED_TRADE'
  | 'WAS_OFFERED_TRADE'
  | 'TRADED'
  | 'CANCELLED_TRADE'
  | 'LOST_TRADE'
  | 'GIVING'
  | 'GETTING';

/** A copy, since what it names may be gone by the time that it is read. */
export interface Subject {
  /** A species', a checklist's or a trainer's. */
  readonly name: string;
  /** The number of an official species. */
  readonly species?: number | undefined;
  readonly form?: string | undefined;
  readonly nickname?: string | undefined;
  readonly shiny?: true | undefined;
  /** What it evolved into, or was renamed to. */
  readonly into?: Subject;
}

/** The journal stores these as JSON, so their shape may only be added to. */
export interface ActivityPart {
  readonly verb: Verb;
  readonly count: number;
  /** The first `MAX_NAMED`. */
  readonly subjects: readonly Subject[];
  /** Those that were edited. */
  readonly fields?: readonly PokemonField[];
  /** The trade that it tells of. */
  readonly tradeId?: string;
}

type ChangeOf<Kind extends Change['of']> = Extract<Change, { of: Kind }>;

const EFFECTS = { added: 'ADDED', changed: 'CHANGED', removed: 'REMOVED' } as const;

/** One part, or none if there are no items. */
export function part<Item>(
  verb: Verb,
  items: readonly Item[],
  subjectOf: (item: Item) => Subject,
): ActivityPart[] {
  const subjects = items.slice(0, MAX_NAMED).map(subjectOf);
  return items.length > 0 ? [{ verb, count: items.length, subjects }] : [];
}

function speciesSubject({ name, number, official }: Species): Subject {
  return { name, species: official ? number : undefined };
}

export function pokemonSubject(species: Species, { form, nickname, shiny }: Pokemon): Subject {
  return {
    ...speciesSubject(species),
    form: form ?? undefined,
    nickname: nickname ?? undefined,
    shiny: shiny || undefined,
  };
}

function subjectIn(pokedex: Pokedex, pokemon: Pokemon): Subject {
  return pokemonSubject(speciesAt(pokedex, pokemon.species), pokemon);
}

function entrySubject({ species, speciesName, official, nickname }: HistoryEntry): Subject {
  return {
    name: speciesName,
    species: official ? species : undefined,
    nickname: nickname === speciesName ? undefined : nickname,
  };
}

class Parts {
  constructor(
    private readonly draft: Draft,
    private readonly changes: readonly Change[],
  ) {}

  of<Kind extends Change['of']>(kind: Kind): ChangeOf<Kind>[] {
    return this.changes.filter((change): change is ChangeOf<Kind> => change.of === kind);
  }

  /** The Pokémon as they are now or, if they are gone, as they were. */
  byVerb(verbOf: (change: ChangeOf<'pokemon'>) => Verb | undefined): ActivityPart[] {
    const { original, pokedex } = this.draft;
    const subjectOf = (change: ChangeOf<'pokemon'>): Subject =>
      subjectIn(change.after ? pokedex : original, recordOf(change));
    const groups = groupBy(this.of('pokemon'), verbOf);
    return [...groups].flatMap(([verb, group]) => (verb ? part(verb, group, subjectOf) : []));
  }

  species(verb: Verb, changes: readonly ChangeOf<'species'>[]): ActivityPart[] {
    const { original, pokedex } = this.draft;
    return part(verb, changes, (change) =>
      speciesSubject(speciesAt(change.after ? pokedex : original, recordOf(change).number)),
    );
  }

  newSpecies(): ActivityPart[] {
    const added = this.of('species').filter(({ before }) => !before);
    return this.species('SAW', added);
  }

  forgottenSpecies(verb: Verb): ActivityPart[] {
    const removed = this.of('species').filter(({ after }) => !after);
    return this.species(verb, removed);
  }

  marks(): ActivityPart[] {
    const parts = this.byVerb(({ before, after }) => {
      if (!after) return 'UNMARKED';
      if (after.captured) return 'CAPTURED';
      return before?.captured ? 'TOOK_BACK_CATCH' : 'SIGHTED';
    });
    if (parts.length > 0) return parts;
    return [...this.newSpecies(), ...this.forgottenSpecies('UNMARKED')];
  }

  edits(): ActivityPart[] {
    const fields = FIELD_NAMES.filter((field) =>
      this.of('pokemon').some(
        ({ before, after }) =>
          before?.captured === after?.captured &&
          !sameRecord({ value: before?.[field] }, { value: after?.[field] }),
      ),
    );
    return this.byVerb(({ before, after }) => {
      if (before?.captured === after?.captured) return 'EDITED';
      return after?.captured ? 'CAPTURED' : 'TOOK_BACK_CATCH';
    }).map((one) => (one.verb === 'EDITED' ? { ...one, fields } : one));
  }

  releases(): ActivityPart[] {
    const isUncaught = this.of('species').some(
      ({ before, after }) => before?.caught !== after?.caught,
    );
    const tookBack = isUncaught || this.of('history').length > 0;
    return this.byVerb(() => (tookBack ? 'TOOK_BACK_CATCH' : 'RELEASED'));
  }

  evolution(): ActivityPart[] {
    const { original, pokedex } = this.draft;
    const { before, after } = this.of('pokemon')[0] ?? {};
    if (!before || !after) return [];
    const into = subjectIn(pokedex, { ...after, nickname: null, shiny: false });
    return part('EVOLVED', [before], (it) => ({ ...subjectIn(original, it), into }));
  }

  correction(): ActivityPart[] {
    const { original, pokedex } = this.draft;
    const { before, after } = this.of('species')[0] ?? {};
    const number = after?.number ?? this.of('pokemon')[0]?.after?.species;
    const species = number ? speciesAt(pokedex, number) : speciesAt(original, before?.number ?? 0);
    return part('CORRECTED', [species], speciesSubject);
  }

  taken(): ActivityPart[] {
    const entries = this.of('history').flatMap(({ before }) => before ?? []);
    return part(`TOOK_${entries[0]?.list ?? 'SIGHTINGS'}`, entries, entrySubject);
  }

  wishes(): ActivityPart[] {
    const { pokedex } = this.draft;
    const subjectOf = (wish: Wish): Subject => ({
      ...speciesSubject(wishedSpecies(pokedex, wish)),
      form: wishedForm(pokedex, wish)?.id,
      shiny: wish.shiny || undefined,
    });
    const wished = this.of('wish').flatMap(({ after }) => after ?? []);
    const unwished = this.of('wish').flatMap(({ before }) => before ?? []);
    return [...part('WISHED', wished, subjectOf), ...part('UNWISHED', unwished, subjectOf)];
  }

  checklists(): ActivityPart[] {
    const groups = groupBy(this.of('checklist'), ({ before, after }): Verb => {
      if (!after) return 'DELETED_CHECKLIST';
      return before && before.name !== after.name ? 'RENAMED_CHECKLIST' : 'SAVED_CHECKLIST';
    });
    return [...groups].flatMap(([verb, group]) =>
      part(verb, group, (change) => {
        const { name } = recordOf(change);
        const former = change.before?.name ?? name;
        return former === name ? { name } : { name: former, into: { name } };
      }),
    );
  }

  /** What a file changed. */
  effects(): ActivityPart[] {
    const parts = this.byVerb((change) => {
      const effect = effectOf(change);
      return effect && EFFECTS[effect];
    });
    return parts.length > 0 ? parts : this.newSpecies();
  }
}

export function partsOf(
  action: Exclude<Action, 'UNDO'>,
  draft: Draft,
  changes: readonly Change[],
): ActivityPart[] {
  const parts = new Parts(draft, changes);
  switch (action) {
    case 'SIGHT':
    case 'SIGHT_MANY':
      return parts.marks();
    case 'MARK_SLOTS':
      return [...parts.marks(), ...parts.wishes()];
    case 'CAPTURE':
    case 'EDIT_POKEMON':
    case 'EDIT_MANY':
      return parts.edits();
    case 'RELEASE':
    case 'RELEASE_MANY':
      return parts.releases();
    case 'EVOLVE':
      return parts.evolution();
    case 'EDIT_SPECIES':
      return parts.correction();
    case 'FORGET_SPECIES':
      return parts.forgottenSpecies('FORGOT');
    case 'RENAME_TRAINER':
      return part('RENAMED_TRAINER', [draft.pokedex.trainer], ({ name }) => ({ name }));
    case 'SAVE_CHECKLIST':
    case 'DELETE_CHECKLIST':
      return parts.checklists();
    case 'SET_WISH':
      return parts.wishes();
    case 'IMPORT':
    case 'POWER_ON':
      return [...parts.effects(), ...parts.wishes(), ...parts.checklists()];
    case 'TAKE_HISTORY':
      return parts.taken();
    // A trade's parts come from the trade, and not from its changes.
    case 'OFFER_TRADE':
    case 'ACCEPT_TRADE':
    case 'CANCEL_TRADE':
    case 'POWER_OFF':
      return [];
  }
}
