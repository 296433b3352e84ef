// The server words a refused pokedex.txt for programmers. This words it for a collector.
import { PokedexClientError } from 'pokedex-server/client';
import { figure } from '../words.js';

export interface Refusal {
  readonly text: string;
  /** Whether the file can be taken as it is. */
  readonly canAccept: boolean;
}

interface Details {
  readonly needs?: string;
  readonly removedPokemon?: number;
  readonly removedSpecies?: number;
  readonly errors?: readonly { readonly line: number | null; readonly message: string }[];
}

function lossOf({ removedPokemon, removedSpecies }: Details): string {
  const lost = [
    removedPokemon && `${figure(removedPokemon)} Pokémon`,
    removedSpecies && `${figure(removedSpecies)} species`,
  ].filter(Boolean);
  return lost.length > 0
    ? `The file has lost the lines of ${lost.join(' and ')}.`
    : 'The file stops in the middle of its last line.';
}

export function refusalOf(error: unknown): Refusal | undefined {
  if (!(error instanceof PokedexClientError) || error.code !== 'BAD_USER_INPUT') return undefined;
  const details: Details = error.extensions;
  if (details.needs === 'allowRemovals') {
    const text = `${lossOf(details)} If you meant that, accept it. If not, power on without it to keep all that you had.`;
    return { text, canAccept: true };
  }
  const [problem] = details.errors ?? [];
  if (!problem) return { text: error.message, canAccept: false };
  const place = problem.line === null ? 'The file' : `Line ${figure(problem.line)} of the file`;
  const text = `${place} cannot be read. ${problem.message} Mend it and power on again, or power on without it to keep all that you had.`;
  return { text, canAccept: false };
}
