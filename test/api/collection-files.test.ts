import { describe, expect, it } from 'vitest';
import { Export } from '../support/operations.js';
import { fixture, places, useSharedServer } from '../support/pokedex.js';

const { newTrainer } = useSharedServer();
const SAMPLES = ['living-dex.csv', 'scanner.csv', 'box-dump.csv', 'team.txt'];

async function pokemonOf(trainer) {
  const { data } = await trainer.send(`{ allPokemon { nodes {
    nickname level captured gender shiny notes form { id } species { number }
  } } }`);
  return data.allPokemon.nodes.map(({ form, species, ...rest }) => ({
    ...rest,
    form: form?.id,
    number: species.number,
  }));
}

async function imported(name, options = {}) {
  const trainer = newTrainer();
  const report = await trainer.import(fixture(name), options);
  expect(report).toMatchObject({ committed: true, errors: [] });
  return { trainer, report, pokemon: await pokemonOf(trainer) };
}

const withNumber = (pokemon, number) => pokemon.filter((one) => one.number === number);

it('imports a living dex', async () => {
  const { report, pokemon } = await imported('living-dex.csv');
  expect(pokemon.map(({ number }) => number).sort((a, b) => a - b)).toEqual([
    1, 3, 19, 83, 169, 445, 669,
  ]);
  expect(places(report.warnings)).toEqual(
    expect.arrayContaining(['9 NUMBER_MISMATCH', '10 MISSPELT_SPECIES']),
  );
  expect(withNumber(pokemon, 669)).toMatchObject([{ notes: '=1+1', captured: true }]);
});

it("imports a scanner's export", async () => {
  expect((await imported('scanner.csv')).pokemon).toMatchObject([
    { number: 37, level: 20, captured: true, form: 'vulpix-alola' },
    { number: 66, level: 14, captured: true },
    { number: 66, level: 13, captured: true },
    { number: 77, level: 19, captured: true, form: 'ponyta-galar' },
  ]);
});

it.each(['MERGE', 'REPLACE'])('keeps what a sheet has no column for, on %s', async (mode) => {
  const trainer = newTrainer();
  await trainer.import('Species,Shiny,Notes\nAbra,yes,first catch\nOnix,yes,a gift');
  const sheet = 'Species,Level\nAbra,5\nShadow Onix,8\nShiny Mew,9';
  await trainer.import(sheet, { mode });
  expect(await pokemonOf(trainer)).toMatchObject([
    { level: 5, shiny: true, notes: 'first catch' },
    { level: 8, shiny: true, notes: 'a gift\nShadow' },
    { level: 9, shiny: true, notes: null },
  ]);
  expect(await trainer.import(sheet, { mode })).toMatchObject({ added: 0, changed: 0 });
});

it('imports a box dump', async () => {
  expect((await imported('box-dump.csv')).pokemon).toMatchObject([
    { number: 131, captured: true, shiny: false },
    { number: 820, captured: true, shiny: true, nickname: 'Migas' },
  ]);
});

it('imports a team', async () => {
  expect((await imported('team.txt')).pokemon).toMatchObject([
    { number: 279, captured: true, nickname: 'Nube', shiny: true, gender: 'FEMALE', level: 50 },
    { number: 503, captured: true, form: 'samurott-hisui', level: 100 },
  ]);
});

it.each(SAMPLES)('changes nothing when %s is imported again', async (name) => {
  const { trainer } = await imported(name);
  expect(await trainer.import(fixture(name))).toMatchObject({ errors: [], added: 0, changed: 0 });
});

it("follows the caller's columns", async () => {
  const columns = [{ field: 'LEVEL', column: 'Level Max' }];
  const { pokemon } = await imported('scanner.csv', { columns });
  expect(withNumber(pokemon, 37)).toMatchObject([{ level: 22 }]);
});

describe.each(['CSV', 'JSON'] as const)('an export as %s', (format) => {
  it('brings everything to another trainer, and nothing new to its own', async () => {
    const [first, second] = [newTrainer(), newTrainer()];
    for (const name of ['pokedex.txt', 'avistamientos.txt', 'evoluciones.txt', ...SAMPLES]) {
      await first.import(fixture(name), { skipInvalid: true });
    }
    const exportOf = async (trainer) => (await trainer.run(Export, { format })).exportFile;
    const file = await exportOf(first);
    expect(file).toContain(format === 'CSV' ? ",'=1+1," : '"=1+1"');
    expect(await second.import(file)).toMatchObject({ format, errors: [], warnings: [] });
    expect(await exportOf(second)).toBe(file);
    expect(await first.import(file)).toMatchObject({ errors: [], added: 0, changed: 0 });
  });
});
