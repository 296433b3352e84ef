import { expect, test } from 'vitest';
import { canSeeTrainer, fromCatalog } from '../../src/api/from-catalog.js';

test('a resolver that is declared to be the catalog’s is never handed the context', () => {
  const name = fromCatalog({ name: (...given) => given }).name.resolve;
  expect(name('source', 'args', 'context', 'info')).toEqual(['source', 'args']);
  expect(canSeeTrainer(name)).toBe(false);
});

test('any other counts as the trainer’s, even a wrapper of a declared one', () => {
  const name = fromCatalog({ name: () => 'Mew' }).name.resolve;
  expect(canSeeTrainer(() => 'Mew')).toBe(true);
  expect(canSeeTrainer((...given) => name(...given))).toBe(true);
});
