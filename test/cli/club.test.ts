import { afterAll, beforeAll, expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/catalog.js';
import { runCommand } from '../support/command.js';
import { startTestServer, type TestServer } from '../support/server.js';
import { collectorAt } from '../support/typed-client.js';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

/** A trainer's client, which can also run a command as them. */
function trainer(handle: string) {
  const run = (...args: string[]) =>
    runCommand([...args, '--url', server.url, '--trainer', handle]);
  return Object.assign(collectorAt(server.url, { trainer: handle }), {
    run,
    lines: async (...args: string[]) => (await run(...args)).stdout.split('\n').slice(0, -1),
  });
}

const club = (...args: string[]) => runCommand(['club', ...args, '--url', server.url]);

it('shows a member, their Pokémon and their checklists until they hide', async () => {
  const [ash, misty] = [trainer('ash'), trainer('misty')];
  await ash.catch('Pikachu');
  await misty.catch('Alolan Vulpix', {
    nickname: 'Snowy',
    gender: 'FEMALE',
    level: 9,
    shiny: true,
    forTrade: true,
  });
  await misty.catch('Staryu', { notes: 'Private' });
  await misty.sight({ species: { name: 'Mew' } });
  await misty.saveChecklist({ name: 'First', input: { dex: 'kanto' } });
  for (const one of [ash, misty])
    expect((await one.run('club', 'visible')).stderr).toContain('is visible');

  expect((await club('members')).stdout.split('\n')).toEqual([
    '#  HANDLE  CAUGHT  SHINY  POWER  NAME',
    '1  misty   2       1      on     misty',
    '2  ash     1       0      on     ash',
    '',
  ]);
  const snowy = 'misty:1  Vulpix-Alola ♀ "Snowy" (shiny, level 9, for trade)';
  const pokemonOfMisty = async (...args) =>
    (await ash.lines('pokemon', ...args, '--member', 'misty')).slice(1);
  expect(await pokemonOfMisty()).toEqual([snowy, 'misty:2  Staryu']);
  expect(await pokemonOfMisty('--for-trade')).toEqual([snowy]);
  expect(await pokemonOfMisty('staryu')).toEqual(['misty:2  Staryu']);
  expect((await pokemonOfMisty('--json')).join()).not.toContain('Private');
  const headline = 'First (Kanto, by species): 2 of 151';
  expect(await ash.lines('checklist', 'list', '--member', 'misty')).toEqual([headline]);
  expect((await ash.lines('checklist', 'first', '--member', 'misty'))[0]).toBe(headline);
  for (const name of [
    ['alolan', 'vulpix'],
    ['37', '--shiny'],
  ])
    expect((await club('who-has', ...name)).stdout).toContain(`misty   ${snowy}`);

  expect((await misty.run('club', 'hidden')).stderr).toContain('is hidden');
  expect(await ash.run('pokemon', '--member', 'misty')).toMatchObject({ status: 1, stdout: '' });
  expect(await club('who-has', 'vulpix')).toMatchObject({
    status: 0,
    stderr: 'No member has one for trade.\n',
  });
});

it('compares, offers, accepts, and evolves as the hint says', async () => {
  const [red, blue] = [trainer('red'), trainer('blue')];
  await red.catch('Kadabra', { forTrade: true });
  await blue.catch('Onix', { forTrade: true });
  await blue.wish('Kadabra');
  await blue.setVisible({ visible: true });
  expect(await red.lines('club', 'compare', 'blue')).toEqual([
    'blue offers, and you wish for (0)',
    'blue offers, and your checklist lacks (1)',
    '  blue:1  Onix (for trade)',
    'You offer, and blue wishes for (1)',
    '  red:1  Kadabra (for trade)',
  ]);
  expect(await red.lines('club', 'compare', 'blue', '--shiny')).toContain(
    'blue offers, and your checklist lacks (0)',
  );

  const [offered] = await red.lines('trade', 'offer', 'blue', '--give', 'red:1', '--get', 'blue:1');
  const [id] = offered.split(' ');
  expect(await blue.lines('trade', 'list')).toEqual([
    expect.stringContaining(`${id}  open, from red, `),
    '  you give  blue:1  Onix (for trade)',
    '  you get   red:1   Kadabra (for trade)',
  ]);
  expect((await blue.lines('trade', 'accept', id)).slice(3)).toEqual([
    '  now yours  blue:2  Kadabra',
    '  "Kadabra" can evolve into Alakazam (Trade): pokedex evolve blue:2 alakazam',
  ]);
  expect((await blue.run('trade', 'accept', id)).status).toBe(1);

  const [, hint] = (await red.lines('trade', 'list')).at(-1).split(': pokedex ');
  expect((await red.run(...hint.split(' '))).stderr).toBe('Onix evolved into Steelix.\n');
  expect((await red.run('trade', 'list')).stdout).not.toContain('can evolve');
});

it("can name every trade evolution by its form's id, as the hint does", () => {
  const catalog = loadCatalog();
  const steps = catalog.all.flatMap(({ forms }) => forms).flatMap(({ evolvesInto }) => evolvesInto);
  const targets = steps.filter(({ condition }) => /trade/i.test(condition)).map(({ into }) => into);
  expect(targets.length).toBeGreaterThan(20);
  expect(targets.filter(({ id, species }) => catalog.identify(id)?.species !== species)).toEqual(
    [],
  );
});

it('says when an offer is out of date, and cancels offers', async () => {
  const [may, max] = [trainer('may'), trainer('max')];
  const { id: torchic } = await may.catch('Torchic');
  await max.catch('Ralts');
  await max.setVisible({ visible: true });
  expect((await may.run('trade', 'offer', 'max')).status).toBe(2);
  const offer = async () =>
    JSON.parse((await may.run('trade', 'offer', 'max', '--give', torchic, '--json')).stdout).id;
  for (let count = 0; count < 6; count++)
    expect((await max.lines('trade', 'cancel', await offer()))[0]).toContain('declined, from may');

  const id = await offer();
  await may.editPokemon({ id: torchic, level: 6 });
  expect((await may.lines('trade', 'list')).slice(1, 4)).toEqual([
    '  you give  may:1    Torchic',
    '  you get   nothing',
    '  One of these has changed or gone, so it cannot be accepted.',
  ]);
  expect((await max.run('trade', 'accept', id)).status).toBe(1);
  expect((await may.lines('trade', 'cancel', id))[0]).toContain('withdrawn, to max');
  expect(JSON.parse((await may.run('trade', 'list', '--json')).stdout)).toHaveLength(5);
  expect(JSON.parse((await may.run('trade', 'list', '--json', '--all')).stdout)).toHaveLength(7);
});

it("escapes what would reorder a line in another trainer's text", async () => {
  const [jessie, james] = [trainer('jessie'), trainer('james')];
  const text = 'Rocket\u202e';
  await jessie.renameTrainer({ name: text });
  await jessie.saveChecklist({ name: text, input: {} });
  const { id } = await jessie.catch('Haunter', { nickname: text, game: text, forTrade: true });
  await james.catch('Koffing');
  for (const one of [jessie, james]) await one.setVisible({ visible: true });
  const { trade } = await jessie.offerTrade({ to: 'james', give: [id], get: [] });

  const exits = [
    await club('members'),
    await club('members', '--json'),
    await club('who-has', 'haunter'),
    await runCommand(['trainer', 'list', '--url', server.url]),
    await james.run('pokemon', '--member', 'jessie'),
    await james.run('checklist', 'list', '--member', 'jessie'),
    await james.run('club', 'compare', 'jessie'),
    await james.run('trade', 'list'),
  ];
  await jessie.release({ id });
  exits.push(await james.run('trade', 'accept', trade.id));
  for (const { stdout, stderr } of exits) {
    expect(stdout + stderr).toContain('Rocket\\u202e');
    expect(stdout + stderr).not.toContain(text);
  }
  expect(JSON.parse(exits[1].stdout)).toContainEqual(expect.objectContaining({ name: text }));
});
