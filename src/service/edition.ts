import { randomUUID } from 'node:crypto';
import { PokedexError } from '../domain/errors.js';
import type { NationalDex } from '../domain/national-dex.js';
import { emptyPokedex, withoutContents, type Pokedex } from '../domain/pokedex.js';

/** A trainer's Pokédex at one revision. A trainer who has made no change yet is at revision 0. */
export interface Edition {
  readonly trainerId: string;
  readonly handle: string;
  /** False until the trainer comes into being. */
  readonly isStored: boolean;
  readonly revision: number;
  readonly pokedex: Pokedex;
}

export function blankEdition(catalog: NationalDex, handle: string): Edition {
  const pokedex = emptyPokedex(catalog, handle);
  return { trainerId: randomUUID(), handle, isStored: false, revision: 0, pokedex };
}

export function unloadedIfOff(edition: Edition): Edition {
  const { pokedex } = edition;
  return pokedex.trainer.poweredOn ? edition : { ...edition, pokedex: withoutContents(pokedex) };
}

/** A token is bound to a trainer, not to a handle, which may have been deleted and used again. */
export function requireTrainer(edition: Edition, trainerId: string | undefined): Edition {
  if (trainerId === undefined || trainerId === edition.trainerId) return edition;
  throw new PokedexError('UNAUTHENTICATED', "This token's trainer has been deleted.");
}
