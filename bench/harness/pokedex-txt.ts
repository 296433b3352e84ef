export interface SpeciesName {
  readonly number: number;
  readonly name: string;
}

export const PIKACHU: SpeciesName = { number: 25, name: 'Pikachu' };

/** A clean pokedex.txt of `count` Pokémon, dealt evenly among the species. */
export function pokedexTxt(species: readonly SpeciesName[], count: number): string {
  const lines = ['Ash'];
  species.forEach(({ number, name }, first) => {
    lines.push(`E;${name};${number};Notes on ${name}`);
    for (let index = first; index < count; index += species.length) {
      lines.push(`P;Mote ${index};${(index % 100) + 1};${index % 3 === 0 ? 'N' : 'S'}`);
    }
  });
  return `${lines.join('\n')}\n`;
}

export function sightingsTxt(count: number, areCaptured: boolean): string {
  const line = (_: unknown, index: number): string =>
    `25;Pikachu;Mouse;Mote ${index};5;${areCaptured ? 'S' : 'N'}\n`;
  return Array.from({ length: count }, line).join('');
}
