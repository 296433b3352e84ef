import { SearchTree } from './search-tree.js';
import type { MadeUpSpecies } from './species.js';
import { nameKey, type PokemonType, type Region } from './vocabulary.js';

type Heading = 'all' | `name:${string}` | `type:${PokemonType}` | `region:${Region}`;
type Groups = SearchTree<Heading, SearchTree<number, MadeUpSpecies>>;

function headingsOf({ name, types, region }: MadeUpSpecies): Heading[] {
  return [
    'all',
    `name:${nameKey(name)}`,
    ...types.map((type): Heading => `type:${type}`),
    ...(region ? [`region:${region}` as const] : []),
  ];
}

/** A trainer's made-up species by name, type and region, as the catalog has the official ones. */
export class MadeUpIndex {
  static readonly EMPTY = new MadeUpIndex(SearchTree.empty());

  private constructor(private readonly groups: Groups) {}

  /** In number order. */
  under(heading: Heading): MadeUpSpecies[] {
    return [...(this.groups.get(heading)?.values() ?? [])];
  }

  with(species: MadeUpSpecies): MadeUpIndex {
    let groups = this.groups;
    for (const heading of headingsOf(species)) {
      const group = groups.get(heading) ?? SearchTree.empty();
      groups = groups.set(heading, group.set(species.number, species));
    }
    return new MadeUpIndex(groups);
  }

  without(species: MadeUpSpecies): MadeUpIndex {
    let groups = this.groups;
    for (const heading of headingsOf(species)) {
      const group = groups.get(heading)?.delete(species.number);
      groups = group?.size ? groups.set(heading, group) : groups.delete(heading);
    }
    return new MadeUpIndex(groups);
  }
}
