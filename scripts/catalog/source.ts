import { Dex, type Species } from '@pkmn/sim';
import names from 'pokemon';
import { typeNamed, type PokemonType } from '../../src/domain/vocabulary.js';

export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The catalog's sources have no ${what}.`);
  return value;
}

export function typeOf(name: string): PokemonType {
  return required(typeNamed(name), `type ${name}`);
}

/** Fan-made and placeholder entries have numbers of 0 and below. */
export const BASE_SPECIES: readonly Species[] = Dex.species
  .all()
  .filter(({ num, name, baseSpecies }) => num > 0 && name === baseSpecies)
  .sort((a, b) => a.num - b.num);

/** The default form first. `all()` leaves out some cosmetic forms, which only `get` makes. */
export function sourceFormsOf(base: Species): Species[] {
  const listed = Dex.species.all().filter((form) => form.num === base.num);
  const cosmetic = (base.cosmeticFormes ?? []).map((name) => Dex.species.get(plain(name)));
  return [...new Map([base, ...cosmetic, ...listed].map((form) => [form.name, form])).values()];
}

export const SOURCE_FORMS: readonly Species[] = BASE_SPECIES.flatMap(sourceFormsOf);

/** The source finds no form of Flabébé by a name with its accents. */
export function plain(name: string): string {
  return name.normalize('NFD').replace(/\p{M}/gu, '');
}

export function formName({ num, forme }: Species): string {
  return forme ? `${names.getName(num)}-${forme}` : names.getName(num);
}

export function formId({ name }: Pick<Species, 'name'>): string {
  return plain(name)
    .toLowerCase()
    .replace(/[’'.:%]/g, '')
    .replaceAll(' ', '-');
}

/** The form that a Pokémon takes this one from, and goes back to. */
export function changesFrom(form: Species): Species | undefined {
  // The source does not say so of every Mega.
  const ofMega = form.forme.startsWith('Mega') ? form.baseSpecies : undefined;
  const name = form.changesFrom ?? [form.battleOnly].flat()[0] ?? ofMega;
  return name && name !== form.name ? Dex.species.get(plain(name)) : undefined;
}
