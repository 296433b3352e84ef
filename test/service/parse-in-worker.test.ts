import { expect, test } from 'vitest';
import { PokedexError } from '../../src/domain/errors.js';
import { readFile } from '../../src/files/read-file.js';
import { parseInWorker } from '../../src/service/reading/parse-in-worker.js';

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('');
const block = (index) =>
  `E;Fakemon ${index};${2000 + index};-\n${times(index % 20, (level) => `P;Número ${level};${level};S\n`)}`;
const POKEDEX = `Ash\n${times(1200, block)}${times(1100, (index) => `P;Last ${index};5;N\n`)}`;
const SHEET = `Species,Nickname,Level\n${times(5000, (index) => `Shiny Vulpix,Fox ${index},5\n`)}`;

test.each([
  ['a pokedex.txt with bad lines', POKEDEX],
  ['the same as bytes', Buffer.from(POKEDEX, 'latin1')],
  ['a sheet', SHEET],
  ['no known format', '\u0001'.repeat(100_000)],
])('a large file reads the same in a thread: %s', async (_, source) => {
  const [aside, direct] = [await parseInWorker(source), readFile(source)];
  expect(aside.records).toEqual(direct.records);
  expect(aside.problems.contents).toEqual(direct.problems.contents);
});

test('a refusal keeps its code', async () => {
  const refusal = await parseInWorker(SHEET, 'SHOWDOWN', { columns: [{ field: 'LEVEL' }] }).catch(
    (error) => error,
  );
  expect(refusal).toBeInstanceOf(PokedexError);
  expect(refusal.code).toBe('BAD_USER_INPUT');
});
