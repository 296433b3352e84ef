import type { PokemonType, Region } from './vocabulary.js';

export interface OfficialSpecies {
  readonly official: true;
  readonly number: number;
  readonly name: string;
  readonly types: readonly PokemonType[];
  readonly region: Region;
  readonly evolvesFrom: OfficialSpecies | null;
  readonly evolvesInto: readonly OfficialSpecies[];
}

/** What the rules need to know of the catalog. Lists are in number order. */
export interface NationalDex {
  readonly all: readonly OfficialSpecies[];
  byNumber(number: number): OfficialSpecies | undefined;
  byName(name: string): OfficialSpecies | undefined;
  byType(type: PokemonType): readonly OfficialSpecies[];
  byRegion(region: Region): readonly OfficialSpecies[];
  /** Whether the name is at most two edits from the species', and no other species is closer. */
  isTypoOf(name: string, species: OfficialSpecies): boolean;
}
