import type { Pokedex } from '../domain/pokedex.js';
import { snapshotOf } from '../domain/queries/snapshot.js';
import { writePokedexTxt } from '../files/pokedex-txt/write.js';

export function exportFile(pokedex: Pokedex): string {
  return writePokedexTxt(snapshotOf(pokedex));
}
