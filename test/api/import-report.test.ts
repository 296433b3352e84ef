// What a report says, read through the typed client, which selects all of it.
import { describe, expect, it } from 'vitest';
import { createClient, withAnswer } from '../../src/client/index.js';
import { workbook } from '../files/tables.js';
import { fixture, lines, places, useSharedServer } from '../support/pokedex.js';

const shared = useSharedServer();
const REPLACE = { mode: 'REPLACE' } as const;

const sourceOf = (file: string | Buffer) => ({ base64: Buffer.from(file).toString('base64') });

function newTrainer() {
  const trainer = shared.newTrainer();
  const api = createClient({ url: shared.server().url, trainer: trainer.handle });
  const importFile = (file, options = {}) => api.importFile({ ...sourceOf(file), ...options });
  return { ...trainer, api, import: importFile };
}

describe('the Pokémon of a report', () => {
  const BEFORE = lines('Ash', 'E;Pikachu;25;-', 'P;Volt;5;S', 'E;Eevee;133;-', 'P;;7;S');
  const AFTER = lines('Red', 'E;Pikachu;25;-', 'P;Volt;6;S', 'E;Mew;151;-', 'P;;9;S');

  it('are the same in a dry run, the import and its retry, ids apart', async () => {
    const ash = newTrainer();
    await ash.import(BEFORE);
    const dry = await ash.import(AFTER, { ...REPLACE, dryRun: true });
    const real = await ash.import(AFTER, { ...REPLACE, idempotencyKey: 'once' });
    const expected = (id) => ({
      addedPokemon: [{ id: id(3), speciesName: 'Mew', nickname: null, level: 9, changes: [] }],
      changedPokemon: [
        { id: id(1), nickname: 'Volt', changes: [{ field: 'level', from: '5', to: '6' }] },
      ],
      removedPokemon: [{ id: id(2), speciesNumber: 133, speciesName: 'Eevee', level: 7 }],
      speciesRemoved: 1,
      speciesUncaught: 0,
      trainerRenamed: { from: 'Ash', to: 'Red' },
    });
    expect(dry).toMatchObject(expected(() => null));
    expect(real).toMatchObject(expected((serial) => `${ash.handle}:${serial}`));
    expect(await ash.import(AFTER, { ...REPLACE, idempotencyKey: 'once' })).toEqual(real);
  });

  it('are none when the file is refused', async () => {
    const report = await newTrainer().import(`${AFTER}P;Bad;five;S\n`);
    expect(report).toMatchObject({ committed: false, addedPokemon: [], trainerRenamed: null });
  });

  it('are bounded in number and length', async () => {
    const ash = newTrainer();
    const sheet = (notes) => `Species,Notes\n${`Mew,${notes}\n`.repeat(60)}`;
    await ash.import(sheet('short'));
    const { changed, changedPokemon } = await ash.import(sheet('long '.repeat(300)));
    expect([changed, changedPokemon.length]).toEqual([60, 50]);
    expect(changedPokemon[0]?.changes).toEqual([
      { field: 'notes', from: 'short', to: `${'long '.repeat(20)}…` },
    ]);
  });
});

describe('species', () => {
  it("are counted with their Pokémon when another trainer's backup replaces them", async () => {
    const [ash, misty] = [newTrainer(), newTrainer()];
    await ash.import(
      lines('Ash', 'E;Gatobús;90;-', 'P;;5;S', 'E;Onix;95;-', 'E;Mew;151;-', 'P;M;7;S') +
        lines('E;Mossit;2000;-', 'P;;1;S'),
    );
    await misty.import(
      lines('Misty', 'E;Shellder;90;-', 'P;;5;S', 'E;Mew;151;-', 'E;Cragit;2000;-', 'P;;1;S'),
    );
    expect(await ash.import(await misty.api.exportFile({ format: 'JSON' }), REPLACE)).toMatchObject(
      { added: 2, changed: 0, removed: 3, speciesRemoved: 3, speciesUncaught: 1 },
    );
  });

  it.each(['E;Cragit;2000;-', 'E;Mossit;2001;-'])(
    'are not removed by the edit %s',
    async (line) => {
      const ash = newTrainer();
      await ash.import(lines('Ash', 'E;Mossit;2000;-', 'P;Moss;1;S'));
      const report = await ash.import(lines('Ash', line, 'P;Moss;1;S'), REPLACE);
      expect(report).toMatchObject({ committed: true, speciesRemoved: 0, speciesUncaught: 0 });
    },
  );
});

describe('leftOut', () => {
  it.each([
    ['a sheet', 'Species,Caught\nMew,x\nAbra,\nQwertyuiop,x\nOnix,x\n', 2, 4],
    ['a row of three', 'Species,Quantity\nMew,2\nShellder,3\n', 1, 2],
    ['names on a line', 'mew,shellder,abra,shellder', 2, 4],
    ['pokedex.txt', lines('Ash', 'E;Mew;151;-', 'P;A;5;S', 'P;B;five;S'), 1, 3],
    ['sightings', lines('151;Mew;-;A;5;S', '151;Mew;-;B;five;S'), 1, 2],
    ['evolutions', fixture('evoluciones.txt'), 6, 6],
    ['an entry with two errors', `2\nMEW\nPSYCHIC - KANTO\n${'X'.repeat(101)}\nICE - MARS\n`, 1, 2],
    [
      'a team',
      'Mew @ Leftovers\nLevel: 5\n\nAbra @ Leftovers\nLevel: five\nShiny: perhaps\n',
      1,
      2,
    ],
  ])('of %s counts the bad rows, or all if they stop it', async (_, file, skipped, all) => {
    const ash = newTrainer();
    await ash.sight({ number: 90, name: 'Gatobús', madeUp: true });
    expect(await ash.import(file)).toMatchObject({ committed: false, leftOut: all });
    const report = await ash.import(file, { skipInvalid: true });
    expect(report).toMatchObject({ committed: true, leftOut: skipped });
  });
});

it.each([
  ['workbook.xlsx', { format: 'WORKBOOK', added: 2, leftOut: 1 }],
  ['workbook.ods', { format: 'WORKBOOK', added: 2, leftOut: 1 }],
  ['flat-list.json', { format: 'JSON_LIST', added: 2 }],
  ['tracker-boxes.json', { format: 'JSON_LIST', added: 2 }],
  ['one-line.txt', { added: 8 }],
  ['one-long-line.txt', { added: 260 }],
  ['form-ids.txt', { added: 5, warnings: [{ code: 'UNKNOWN_FORM' }] }],
  ['marks-only-missing.csv', { added: 5, leftOut: 2 }],
  ['ticks-by-gender.csv', { added: 2 }],
  ['ticks-by-game.csv', { added: 5 }],
  ['normal-and-shiny.csv', { added: 4 }],
  ['seen-and-caught.csv', { added: 1, leftOut: 1, table: { caught: 1, seen: 1 } }],
  ['seen-only.csv', { added: 0, table: { caught: 0, seen: 1 } }],
  ['wish-list.csv', { added: 0, leftOut: 0, wishesAdded: 2, table: { wanted: 2 } }],
  ['ability-names-a-species.txt', { addedPokemon: [{ speciesName: 'Calyrex', shiny: true }] }],
  ['editor-lines.txt', { addedPokemon: [{ speciesName: 'Lapras' }] }],
  ['bare-gigantamax.txt', { addedPokemon: [{ speciesName: 'Lapras' }] }],
  ['nidoran-set.txt', { addedPokemon: [{ speciesNumber: 29 }] }],
  ['female-form.txt', { addedPokemon: [{ formId: 'meowstic-f' }] }],
  ['french-set.txt', { addedPokemon: [{ speciesName: 'Lapras', level: 50, shiny: true }] }],
])('imports %s, and a second time changes nothing', async (name, expected) => {
  const [ash, file] = [newTrainer(), fixture(`imports/${name}`)];
  const report = await ash.import(file);
  expect(report).toMatchObject({ committed: true, ...expected });
  expect(await ash.pokemon()).toHaveLength(report.added);
  expect(await ash.import(file)).toMatchObject({ committed: true, madeRevision: false });
});

it('asks about unknown ticks, even with skipInvalid, and follows each answer', async () => {
  const [ash, file] = [newTrainer(), fixture('imports/unknown-ticks.csv')];
  const asked = await ash.import(file, { skipInvalid: true });
  expect(asked).toMatchObject({
    committed: false,
    leftOut: 4,
    errors: [{ code: 'AMBIGUOUS_FILE' }],
  });
  expect(asked.question?.message).toContain('Lucky');
  const added: number[] = [];
  for (const answer of asked.question?.answers ?? [])
    added.push((await ash.import(file, withAnswer({ dryRun: true, sheet: null }, answer))).added);
  expect(added).toEqual(expect.arrayContaining([2, 4]));
  expect(await ash.pokemon()).toEqual([]);
});

it('leaves out the rows of every sheet while it asks which to read', async () => {
  const book = workbook({ A: [['Name'], ['Mew'], ['Abra']], B: [['Onix'], ['Muk']] });
  expect(await newTrainer().import(book)).toMatchObject({ committed: false, leftOut: 4 });
});

describe('rehearseImports', () => {
  const FILES = ['pokedex.txt', 'avistamientos.txt', 'evoluciones.txt', 'pokedex.txt'];
  const inputsWith = (options) => FILES.map((name) => ({ ...sourceOf(fixture(name)), ...options }));

  it('reports what the imports then do, and changes nothing', async () => {
    const ash = newTrainer();
    const inputs = inputsWith({ skipInvalid: true });
    const rehearsed = await ash.api.rehearseImports({ inputs });
    expect([await ash.pokemon(), (await ash.state()).revision]).toEqual([[], 0]);
    const real: object[] = [];
    for (const input of inputs) real.push(await ash.api.importFile(input));
    const essence = (reports) =>
      JSON.stringify(reports, (key, value) =>
        ['id', 'committed', 'revision', 'madeRevision'].includes(key) ? undefined : value,
      );
    expect(essence(rehearsed)).toBe(essence(real));
    expect(rehearsed?.map(({ committed }) => committed)).toEqual([false, false, false, false]);
  });

  it('ends with the import that would be refused', async () => {
    const { api } = newTrainer();
    const errorsOf = async (inputs) =>
      (await api.rehearseImports({ inputs }))?.map(({ errors }) => places(errors));
    expect(await errorsOf(inputsWith({}))).toEqual([
      [],
      [],
      ['3 NOT_CAPTURED', '4 UNKNOWN_POKEMON'],
    ]);
    expect(await errorsOf(inputsWith(REPLACE))).toEqual([[], ['null BAD_USER_INPUT']]);
  });

  it("reads a file's sheets from one copy of it, up to a limit", async () => {
    const { api } = newTrainer();
    const book = workbook({ A: [['Mew'], ['Abra']], B: [['Abra'], ['Onix']] });
    const inputs = [{ ...sourceOf(book), sheet: 'A' }, { sheet: 'B' }];
    expect(await api.rehearseImports({ inputs })).toMatchObject([{ added: 2 }, { added: 1 }]);
    await expect(api.rehearseImports({ inputs: [{}] })).rejects.toThrow('but got neither');
    const many = Array(101).fill({ content: 'Ash\n', format: 'POKEDEX_TXT' });
    await expect(api.rehearseImports({ inputs: many })).rejects.toThrow('At most 100');
    expect(await api.rehearseImports({ inputs: many.slice(1) })).toHaveLength(100);
  });
});
