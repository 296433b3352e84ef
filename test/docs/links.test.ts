import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('../../', import.meta.url);
const docs = readdirSync(new URL('docs', root))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const proseOf = (page: URL) => readFileSync(page, 'utf8').replace(/^```.*?^```$/gms, '');

const relativeLinksIn = (page: URL) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map((match) => match[1]!);

/** As GitHub makes them: lower case, no punctuation, and a hyphen for each space. */
const anchorsIn = (page: URL) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map((match) =>
    match[1]!
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(link: string, page: URL) {
  const target = new URL(link, page);
  const anchor = decodeURIComponent(target.hash.slice(1));
  return existsSync(target) && (anchor === '' || anchorsIn(target).includes(anchor));
}

test.each(['README.md', ...docs])('every relative link in %s resolves', (name) => {
  const page = new URL(name, root);
  expect(relativeLinksIn(page).filter((link) => !resolves(link, page))).toEqual([]);
});

test('the README links to every page', () => {
  expect(relativeLinksIn(new URL('README.md', root))).toEqual(expect.arrayContaining(docs));
});
