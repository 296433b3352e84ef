import type { Evolution, Form } from '../domain/national-dex.js';
import { nameKey } from '../domain/vocabulary.js';
import {
  readCatalogFile,
  type Ability,
  type Item,
  type Move,
  type Nature,
} from './catalog-data.js';
import { loadCatalog } from './catalog.js';
import { once } from './once.js';

/** Things of one kind, in the order of their names. */
export class Glossary<Entry extends { readonly name: string }> {
  readonly #byKey: ReadonlyMap<string, Entry>;

  constructor(readonly all: readonly Entry[]) {
    this.#byKey = new Map(all.map((entry) => [nameKey(entry.name), entry]));
  }

  byName(name: string): Entry | undefined {
    return this.#byKey.get(nameKey(name));
  }

  /** For a name that the catalog itself gave. */
  get(name: string): Entry {
    const entry = this.byName(name);
    if (!entry) throw new Error(`The catalog refers to ${name}, but lacks it.`);
    return entry;
  }
}

export const loadBattleData = once(() => {
  const { typeChart, moves, abilities, items, natures } = readCatalogFile('battle');
  return {
    typeChart,
    moves: new Glossary<Move>(moves),
    abilities: new Glossary<Ability>(abilities),
    items: new Glossary<Item>(items),
    natures: new Glossary<Nature>(natures),
  };
});

export function formsWithAbility(ability: Ability): Form[] {
  return loadCatalog().forms.filter(({ abilities }) =>
    abilities.some(({ name }) => name === ability.name),
  );
}

const allEvolutions = once(() => loadCatalog().forms.flatMap(({ evolvesInto }) => evolvesInto));

export function evolutionsNeeding(need: 'item' | 'move', { name }: Item | Move): Evolution[] {
  return allEvolutions().filter((evolution) => evolution[need] === name);
}
