// What can be said of a Pokémon. The API's checks, the store, the journal, matching, the backup and
// our CSV all follow this one table. docs/architecture.md has the steps to add a field.
import {
  checkGame,
  checkLabel,
  checkLevel,
  checkNickname,
  checkNotes,
  checkTags,
  checkTime,
  NO_TAGS,
} from './fields.js';
import type { Gender } from './national-dex.js';

interface ValueOfType {
  text: string | null;
  /** As `Date.toISOString` writes it. */
  time: string | null;
  number: number | null;
  flag: boolean;
  gender: Gender | null;
  /** The id of one of its species' forms. */
  form: string | null;
  tags: readonly string[];
}

export type FieldType = keyof ValueOfType;

type Declaration = {
  [Type in FieldType]: {
    readonly type: Type;
    /** Of its column in our CSV. */
    readonly heading: string;
    readonly check?: (value: NonNullable<ValueOfType[Type]>) => ValueOfType[Type];
  };
}[FieldType];

export const POKEMON_FIELDS = {
  /** Null when it goes by its species' name. */
  nickname: { type: 'text', heading: 'Nickname', check: checkNickname },
  level: { type: 'number', heading: 'Level', check: checkLevel },
  captured: { type: 'flag', heading: 'Captured' },
  form: { type: 'form', heading: 'Form' },
  gender: { type: 'gender', heading: 'Gender' },
  shiny: { type: 'flag', heading: 'Shiny' },
  game: { type: 'text', heading: 'Game', check: checkGame },
  notes: { type: 'text', heading: 'Notes', check: checkNotes },
  sightedAt: { type: 'time', heading: 'Sighted at', check: checkTime },
  capturedAt: { type: 'time', heading: 'Captured at', check: checkTime },
  ball: { type: 'text', heading: 'Ball', check: checkLabel("A ball's name") },
  nature: { type: 'text', heading: 'Nature', check: checkLabel('A nature') },
  ability: { type: 'text', heading: 'Ability', check: checkLabel('An ability') },
  originalTrainer: {
    type: 'text',
    heading: 'Original trainer',
    check: checkLabel("An original trainer's name"),
  },
  tags: { type: 'tags', heading: 'Tags', check: checkTags },
  forTrade: { type: 'flag', heading: 'For trade' },
} as const satisfies Record<string, Declaration>;

/** Null is "not known". */
export type PokemonFacts = {
  readonly [
    Field in keyof typeof POKEMON_FIELDS
  ]: ValueOfType[(typeof POKEMON_FIELDS)[Field]['type']];
};

export type PokemonField = keyof PokemonFacts;
export type FieldValue = PokemonFacts[PokemonField];

export const FIELD_NAMES = Object.keys(POKEMON_FIELDS) as readonly PokemonField[];

/** Those that the first versions of the backup and of our CSV lack. */
export const LATER_FIELDS = FIELD_NAMES.slice(FIELD_NAMES.indexOf('ball'));

export function fieldsOfType(type: FieldType): PokemonField[] {
  return FIELD_NAMES.filter((field) => POKEMON_FIELDS[field].type === type);
}

const NO_VALUE: Partial<Record<FieldType, FieldValue>> = { flag: false, tags: NO_TAGS };

export function isKnown(value: FieldValue | undefined): boolean {
  return value != null && (typeof value !== 'object' || value.length > 0);
}

/** Whether it is more than what a Pokémon has when nothing is told. */
export function saysSomething(value: FieldValue | undefined): boolean {
  return value !== false && isKnown(value);
}

/** The facts that `valueOf` gives for some fields. A field with no value is null, false or empty. */
export function factsOf<Field extends PokemonField>(
  fields: readonly Field[],
  valueOf: (field: Field, type: FieldType) => FieldValue | undefined,
): Pick<PokemonFacts, Field> {
  const facts: Partial<Record<Field, FieldValue>> = {};
  for (const field of fields) {
    const { type } = POKEMON_FIELDS[field];
    facts[field] = valueOf(field, type) ?? NO_VALUE[type] ?? null;
  }
  return facts as Pick<PokemonFacts, Field>;
}

export const NOTHING_KNOWN: PokemonFacts = factsOf(FIELD_NAMES, () => null);

/** Takes a value of the field's type. Returns it tidied, or throws. */
export function checkField(field: PokemonField, value: FieldValue | undefined): FieldValue {
  const { check } = POKEMON_FIELDS[field] as { check?: (value: FieldValue) => FieldValue };
  return value != null && check ? check(value) : (value ?? null);
}
