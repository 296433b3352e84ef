import { expect, test } from 'vitest';
import { runCommand } from '../support/command.js';
import { useSharedServer } from '../support/pokedex.js';
import { collectorAt } from '../support/typed-client.js';

const { server } = useSharedServer();

test('saves a checklist, shows what is missing, and exports it', async () => {
  const ash = collectorAt(server().url);
  const { trainer } = ash.options;
  const run = (...args) =>
    runCommand(['checklist', ...args, '--url', server().url, '--trainer', trainer]);
  await ash.catch('Sprigatito');
  await ash.wish('Fuecoco');

  expect((await run('save', 'My Paldea', '--dex', 'paldea')).stderr).toContain('1 of 400');
  expect((await run('my paldea', '--missing')).stdout.split('\n').slice(0, 5)).toEqual([
    'My Paldea (Paldea, by species): 1 of 400',
    'Box 1',
    '  [ ] 1.2    2 Floragato (evolve Sprigatito)',
    '  [ ] 1.3    3 Meowscarada (evolve Sprigatito)',
    '  [ ] 1.4    4 Fuecoco (wanted)',
  ]);
  const { csv } = await ash.exportChecklist({ input: { slots: 'FORMS' } });
  expect((await run('--slots', 'forms', '--csv')).stdout).toBe(csv);
  expect(await run('delete', 'Kanto')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No checklist'),
  });
});
