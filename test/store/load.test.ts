// @module-tag slow
import { expect, test } from 'vitest';
import { contentsOf, sharedDatabase } from '../support/service.js';

test('a Pokédex of several batches comes back whole, with its history and times', async () => {
  const { newInstance } = await sharedDatabase();
  const line = (_, index) => `25;Pikachu;Ratón;Pika"chu \\ ${index};5;${index % 7 ? 'S' : 'N'}\n`;
  const source = Array.from({ length: 6_000 }, line).join('');
  const options = { mode: 'MERGE', dryRun: false, skipInvalid: false } as const;
  const { result, version } = await newInstance().change('ash', 'IMPORT', { source, ...options });

  expect(result.added).toBe(6_000);
  const { pokedex } = await newInstance().read('ash');
  expect(contentsOf(pokedex)).toEqual(contentsOf(version.pokedex));
});
