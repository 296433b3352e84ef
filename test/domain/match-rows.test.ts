import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/catalog.js';
import { evolved } from '../../src/domain/commands/evolve.js';
import { registerSpecies, savePokemon } from '../../src/domain/commands/register.js';
import { Draft } from '../../src/domain/draft.js';
import { importCollection } from '../../src/domain/importing/collection.js';
import { Problems } from '../../src/domain/importing/problems.js';
import { withoutPausing } from '../../src/domain/pausable.js';
import { emptyPokedex } from '../../src/domain/pokedex.js';

const catalog = loadCatalog();
const maybe = (...values) => fc.constantFrom(undefined, ...values);
const row = fc.record({
  line: fc.constant(1),
  species: fc
    .constantFrom(25, 25, 25, 26)
    .map((number) => ({ number, name: catalog.byNumber(number)!.name, official: true })),
  pokemon: fc.record({
    nickname: fc.constantFrom(null, null, null, null, 'Volt'),
    captured: fc.constant(true),
    level: maybe(null, 1, 2),
    gender: maybe(null, 'MALE', 'FEMALE'),
    game: maybe(null, 'Sword', 'Scarlet'),
    shiny: maybe(false, false, true),
  }),
  hinted: maybe(['shiny']),
});
const rows = fc.array(row, { maxLength: 12, size: 'max' });
const twoOrders = rows.chain((some) =>
  fc.tuple(fc.constant(some), fc.shuffledSubarray(some, { minLength: some.length })),
);

function imported(pokedex, file, mode) {
  const draft = new Draft(pokedex);
  withoutPausing(importCollection(draft, file, mode, new Problems()));
  return draft;
}

/** A Pokédex with the rows' Pokémon, of which the first few Pikachu have evolved. */
function pokedexOf(file, evolutions) {
  const draft = imported(emptyPokedex(catalog, 'Ash'), file, 'MERGE');
  const raichu = { species: catalog.byNumber(26)!, name: 'Raichu', description: null };
  registerSpecies(draft, raichu);
  const pikachu = [...(draft.pokedex.species.get(25)?.pokemon.values() ?? [])];
  for (const one of pikachu.slice(0, evolutions)) savePokemon(draft, evolved(draft, one, raichu));
  return draft.pokedex;
}

const mode = fc.constantFrom('MERGE', 'REPLACE');
const idsIn = ({ pokedex }) => [...pokedex.pokemon.values()].map(({ id }) => id);

test('a file imported again, in any order, adds and removes nothing', () => {
  fc.assert(
    fc.property(rows, fc.nat(4), twoOrders, mode, (before, evolutions, [file, shuffled], mode) => {
      const first = imported(pokedexOf(before, evolutions), file, mode);
      const second = imported(first.pokedex, shuffled, mode);
      expect(idsIn(second)).toEqual(idsIn(first));
      if (mode === 'MERGE' && evolutions === 0) expect(second.changes()).toEqual([]);
    }),
    { seed: 12, numRuns: 500 },
  );
});

test('no merge changes a known shininess, gender or game of a Pokémon with no nickname', () => {
  fc.assert(
    fc.property(rows, fc.nat(4), rows, (before, evolutions, file) => {
      const { original, pokedex } = imported(pokedexOf(before, evolutions), file, 'MERGE');
      for (const { id, nickname, shiny, gender, game } of original.pokemon.values()) {
        if (nickname !== null) continue;
        const known = { shiny, ...(gender && { gender }), ...(game && { game }) };
        expect(pokedex.pokemon.get(id)).toMatchObject(known);
      }
    }),
    { seed: 13, numRuns: 200 },
  );
});
