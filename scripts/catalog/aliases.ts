// PokéAPI's identifiers for what the catalog has no form of its own for: a hidden value, a way of
// riding, a core under its shell. Its other identifiers are read word by word, as any name is.
import { Dex } from '@pkmn/sim';
import { formId, sourceFormsOf } from './source.js';

/** What follows the species' name in the ids of all its forms, the default one's too. */
function looksOf(name: string): string[] {
  return sourceFormsOf(Dex.species.get(name))
    .filter(({ battleOnly }) => !battleOnly)
    .map(({ forme, baseForme }) => formId({ name: forme || baseForme }))
    .map((look) => look.replace('pokeball', 'poke-ball'));
}

const ALIASES: Partial<Record<string, readonly string[]>> = {
  mothim: looksOf('Burmy').map((cloak) => `mothim-${cloak}`),
  scatterbug: looksOf('Vivillon').map((pattern) => `scatterbug-${pattern}`),
  spewpa: looksOf('Vivillon').map((pattern) => `spewpa-${pattern}`),
  'minior-meteor': looksOf('Minior').map((core) => `minior-${core}-meteor`),
  // The "???" type of the fourth generation, which no plate gives.
  arceus: ['arceus-unknown'],
  koraidon: ['apex', 'limited', 'sprinting', 'swimming', 'gliding'].map(
    (build) => `koraidon-${build}-build`,
  ),
  miraidon: ['ultimate', 'low-power', 'drive', 'aquatic', 'glide'].map(
    (mode) => `miraidon-${mode}-mode`,
  ),
};

export function aliasesOf(id: string): readonly string[] | undefined {
  return ALIASES[id];
}
