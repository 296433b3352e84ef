import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useServer } from '../support/pokedex.js';

const { newTrainer } = useServer();

const root = new URL('../../', import.meta.url);
const examplesIn = (page) =>
  [...readFileSync(new URL(page, root), 'utf8').matchAll(/^```graphql\n(.*?)^```$/gms)].map(
    (match) => match[1]!,
  );
const docs = readdirSync(new URL('docs', root))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

test.each(['README.md', ...docs.filter((page) => examplesIn(page).length > 0)])(
  'every operation in %s runs, in order',
  async (page) => {
    const reader = newTrainer();
    expect(examplesIn(page)).not.toEqual([]);
    for (const example of examplesIn(page)) {
      const { data, errors } = await reader.send(example);
      expect(errors, example).toBeUndefined();
      expect(Object.values(data), example).not.toContain(null);
      expect(data.importFile?.errors ?? [], example).toEqual([]);
    }
  },
);
