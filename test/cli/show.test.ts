import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/console.js';
import { runPokedex } from '../support/process.js';

const show = (args: string, dataDir = folderWith({})) =>
  runPokedex(['show', ...args.split(' ')], { POKEDEX_DATA_DIR: dataDir });

test('prints an entry, and opens no database', async () => {
  const dataDir = folderWith({});
  const { status, stdout } = await show('alolan vulpix', dataDir);
  expect(stdout).toMatch(/^#37 Vulpix \(Alola\), Fox Pokémon\nICE - KANTO\n\n.{40,}\n\nSize/);
  expect(stdout).toContain('Evolves into  Ninetales-Alola: Use Ice Stone\n');
  expect([status, readdirSync(dataDir)]).toEqual([0, []]);
});

test('takes a number and a language', async () => {
  expect((await show('6 --language de')).stdout).toMatch(/^#6 Glurak, Flamme/);
});

test.each([
  ['charzard', 1, 'No species is known as "charzard". Did you mean Charizard?'],
  ['mega charizard', 1, 'fits several forms: Charizard-Mega-X, Charizard-Mega-Y.'],
  ['mew --language tlh', 2, '--language must be one of en, es,'],
])('refuses %s', async (args, status, message) => {
  expect(await show(args)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
