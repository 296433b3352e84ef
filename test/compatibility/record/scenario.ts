// What the recorder stores with a release, and then asks of it. Add each new kind of data here.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Caller, Step } from '../steps.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each release has its own types
type Run = (step: Step) => Promise<any>;

const EXPORTS = { JSON: 'export.json', CSV: 'export.csv', POKEDEX_TXT: 'pokedex.txt' };

/** Leaves a step of every kind in ash's journal. Returns the requests, each of which has a key. */
async function fillCollection(run: Run, ash: Caller) {
  const keyed: Step[] = [];
  async function change(operation: string, given: { input?: object; [name: string]: unknown }) {
    const key = { idempotencyKey: `key-${keyed.length + 1}` };
    const variables = given.input ? { input: { ...given.input, ...key } } : { ...given, ...key };
    keyed.push({ ...ash, operation, variables });
    return run({ ...ash, operation, variables });
  }
  const sight = async (input: object) => (await change('Sight', { input })).sight.pokemon.id;

  const sparky = await sight({ species: { number: 25 }, nickname: 'Sparky', level: 12 });
  const vulpix = await sight({
    species: { name: 'Vulpix' },
    form: 'Alola',
    nickname: '=Copo, "ñ" ❄',
    level: 20,
    captured: true,
    gender: 'FEMALE',
    shiny: true,
    game: 'Sun',
    notes: "It's on two\nlines, with a \\.",
    sightedAt: '2016-11-18T09:30:00.250Z',
    capturedAt: '2016-11-19T10:00:00Z',
    ball: 'Moon Ball',
    nature: 'Timid',
    ability: 'Snow Cloak',
    originalTrainer: 'Lillie',
    tags: ['bred', '5 IV'],
  });
  await sight({
    species: { number: 5000, name: 'Pebblit', description: 'A small stone.', madeUp: true },
    nickname: 'Rocky',
    level: 3,
    captured: true,
  });
  const { sightMany } = await change('SightMany', {
    inputs: [
      { species: { number: 133 }, nickname: 'Evie', captured: true, gender: 'MALE' },
      { species: { number: 16 }, level: 4, captured: true, notes: 'Route 1' },
      { species: { number: 19 }, nickname: 'Nibbles', level: 2 },
      { species: { number: 129 }, nickname: 'Splash', level: 5 },
    ],
  });
  await change('Capture', { id: sparky });
  await change('Evolve', { input: { id: vulpix } });
  await change('Evolve', {
    input: {
      species: 5000,
      nickname: 'Rocky',
      into: { number: 5001, name: 'Bouldit', description: 'A large stone.', madeUp: true },
    },
  });
  await change('EditPokemon', {
    input: { id: sparky, nickname: 'Volt', level: 30, game: 'Yellow' },
  });
  await change('EditPokemon', { input: { id: vulpix, notes: null, level: 21 } });
  await change('EditPokemon', { input: { id: vulpix, notes: 'Two\nlines, "quoted"' } });
  await change('Capture', { id: sparky }); // Changes nothing, yet its key is kept.
  await change('TakeCaptures', {});
  await change('Release', { id: sightMany.pokemon[1].id });
  // With no key: its answer would name a species whose number is about to change.
  const species = { number: 6000, name: 'Mossit', description: 'A soft stone.', madeUp: true };
  await run({ ...ash, operation: 'Sight', variables: { input: { species } } });
  await change('EditSpecies', {
    input: {
      species: 6000,
      number: 6001,
      name: 'Cragit',
      types: ['ROCK', 'FAIRY'],
      region: 'JOHTO',
    },
  });
  await change('EditSpecies', { input: { species: 25, description: 'Stores electricity.' } });
  await change('ForgetSpecies', { number: 19 });
  await change('RenameTrainer', { name: 'Ash Ketchum' });
  await change('TakeSightings', {});
  await change('Import', {
    input: {
      content: 'Species,Nickname,Level,Caught\nSquirtle,Shelly,9,yes\nNo such thing,,1,yes\n',
      skipInvalid: true,
    },
  });
  await change('EditMany', {
    inputs: [
      { id: vulpix, forTrade: true },
      { id: sparky, tags: ['starter'] },
    ],
  });
  await change('TakeBack', { ids: [await sight({ species: { number: 63 }, captured: true })] });

  const save = async (name: string, choices: object) =>
    (await change('SaveChecklist', { name, choices })).saveChecklist.checklist.id;
  const forms = await save('Forms', { slots: 'FORMS_AND_GENDERS', shiny: true, game: 'Sun' });
  await change('RenameChecklist', { id: forms, name: 'Shiny forms' });
  await save('Kanto', { dex: 'kanto' });
  await change('DeleteChecklist', { id: await save('Paldea', { dex: 'paldea' }) });
  await change('SetWish', { wish: { species: { number: 120 } } });
  await change('SetWish', { wish: { species: { number: 77 }, form: 'Galar', shiny: true } });
  for (const wanted of [true, false])
    await change('SetWish', { wish: { species: { number: 151 } }, wanted });

  await sight({ species: { number: 150 }, nickname: 'Mistake' });
  await change('Undo', {});

  const command = { ...ash, command: ['import', 'sheet.csv', '--key', 'nightly'] };
  await run(command);
  return [...keyed, command];
}

/** Stores the data, and writes the exports into `folder`. */
export async function store(run: Run, folder: string, dataDir: string) {
  async function create(handle: string, name: string): Promise<Caller> {
    return (await run({ operation: 'CreateTrainer', variables: { handle, name } })).createTrainer;
  }
  const revoked = await create('ash', 'Ash');
  const ash: Caller = (await run({ ...revoked, operation: 'RotateToken' })).rotateToken;
  await writeFile(join(folder, 'sheet.csv'), 'Species,Nickname,Level,Caught\nOnix,Tunnel,14,yes\n');
  const keyed = await fillCollection(run, ash);
  for (const [format, file] of Object.entries(EXPORTS)) {
    const { exportFile } = await run({ ...ash, operation: 'Export', variables: { format } });
    await writeFile(join(folder, file), exportFile);
  }

  const share = async (): Promise<Caller> => (await run({ ...ash, operation: 'Share' })).share;
  const [formerReader, reader] = [await share(), await share()];

  const misty = await create('misty', 'Misty');
  const input = {
    species: { number: 120 },
    nickname: 'Star',
    level: 18,
    captured: true,
    shiny: true,
  };
  await run({ ...misty, operation: 'Sight', variables: { input } });
  await run({ ...misty, operation: 'SetWish', variables: { wish: { species: { number: 38 } } } });
  await run({ ...misty, operation: 'PowerOff' });
  const file = join(dataDir, 'trainers/misty/pokedex.txt');
  await writeFile(file, (await readFile(file, 'utf8')).replace(/\b18\b/, '19'));

  return { ash, misty, revoked, reader, formerReader, keyed };
}

type Stored = Awaited<ReturnType<typeof store>>;

/** Each becomes a test of that name. They run in this order, on one server. */
export function checks({
  ash,
  misty,
  revoked,
  reader,
  formerReader,
  keyed,
}: Stored): Record<string, (run: Run) => Promise<void>> {
  const state = (caller: Caller) => ({ ...caller, operation: 'State' });
  const inOrder = (steps: Step[]) => async (run: Run) => {
    for (const step of steps) await run(step);
  };
  const undoAll = (caller: Caller) => async (run: Run) => {
    while ((await run({ ...caller, operation: 'Undo' })).undo.undone) await run(state(caller));
  };
  const withInput = (operation: string, input: object) => ({
    ...ash,
    operation,
    variables: { input },
  });

  return {
    'the old tokens read what was stored': inOrder([
      { operation: 'Accounts' },
      state(ash),
      { ...ash, operation: 'Activity' },
      state(revoked),
    ]),
    'a repeated idempotency key gets its answer and adds nothing': inOrder([
      ...keyed,
      withInput('Sight', { species: { number: 1 }, idempotencyKey: 'key-1' }),
      state(ash),
    ]),
    'a subscription resumes from an old revision': async (run) => {
      const until = (await run(state(ash))).trainer.revision;
      await run({ ...ash, operation: 'Changes', variables: { after: 1 }, until });
    },
    'refusals keep their codes': inOrder([
      { ...ash, operation: 'Accounts' },
      { ...ash, operation: 'Page', variables: { first: 1_000_000 } },
      { ...ash, operation: 'Release', variables: { id: '999' } },
      { trainer: 'nobody', operation: 'RotateToken' },
      withInput('Sight', { species: { name: 'No such thing' } }),
      withInput('Sight', { species: { number: 5000, name: 'Other', madeUp: true } }),
      withInput('Evolve', { species: 133, nickname: 'Evie' }),
      withInput('Evolve', { species: 133, nickname: 'Evie', into: { number: 6 } }),
      withInput('Evolve', { species: 129, nickname: 'Splash' }),
    ]),
    'a trainer who was off powers on with their edited file': inOrder([
      state(misty),
      { ...misty, operation: 'PowerOn' },
      state(misty),
    ]),
    'the old share key reads what is shared, and no more': inOrder([
      { ...reader, operation: 'Shared' },
      { ...reader, operation: 'Activity' },
      { ...formerReader, operation: 'Shared' },
      { ...misty, operation: 'Compare', variables: reader },
    ]),
    'undo goes back through every old step': undoAll(ash),
    ...Object.fromEntries(
      Object.values(EXPORTS).map((file) => {
        const trainer = file.replace('.', '-');
        const steps = [
          { operation: 'CreateEmptyTrainer', variables: { handle: trainer } },
          { trainer, command: ['import', file, '--replace'] },
          state({ trainer }),
        ];
        return [`${file} imports whole`, inOrder(steps)];
      }),
    ),
  };
}
