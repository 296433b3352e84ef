export interface Sprites {
  readonly front: string;
  readonly frontShiny: string;
  readonly back: string;
  readonly backShiny: string;
}

export const SPRITE_ORIGIN = 'https://play.pokemonshowdown.com';

/** Addresses on Pokémon Showdown's host. The server never fetches them. */
export function spritesOf(spriteId: string): Sprites {
  const address = (folder: string): string => `${SPRITE_ORIGIN}/sprites/${folder}/${spriteId}.png`;
  return {
    front: address('gen5'),
    frontShiny: address('gen5-shiny'),
    back: address('gen5-back'),
    backShiny: address('gen5-back-shiny'),
  };
}
