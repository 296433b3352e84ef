// Random collections, in random layouts and containers: the same collection comes back, or a question.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/catalog.js';
import { summary, workbook } from './tables.js';

const NAMES = loadCatalog().all.filter(
  ({ genderRatio, forms }) => genderRatio?.male && genderRatio.female && forms.length === 1,
);

const anyEntry = fc.record({
  species: fc.constantFrom(...NAMES),
  first: fc.boolean(),
  second: fc.boolean(),
  level: fc.integer({ min: 1, max: 100 }),
});
const anyStyle = fc.record({
  marks: fc.constantFrom(
    ['x', ''],
    ['TRUE', 'FALSE'],
    ['yes', 'no'],
    ['✓', ''],
    ['✓', '✗'],
    ['1', '0'],
    ['Sí', 'No'],
  ),
  name: fc.constantFrom('Name', 'Pokémon', 'Species', 'Nombre'),
  caught: fc.constantFrom('Caught', 'Owned?', 'Capturado', 'In HOME', 'Mine!', 'Ok'),
  hasNumbers: fc.boolean(),
  hasTypes: fc.boolean(),
  isReversed: fc.boolean(),
  hasTitle: fc.boolean(),
  blocks: fc.constantFrom(1, 1, 2, 3),
  container: fc.constantFrom(',', ';', '\t', 'markdown', 'json', 'xlsx', 'xls', 'ods'),
});

const when = (condition, ...items) => (condition ? items : []);

/** Each gives its columns for a row, and what the row's Pokémon have beside their name. */
const LAYOUTS = {
  list: ({ level }) => [{ Level: level }, [`${level}`]],
  caught: ({ first }, mark, { caught }) => [{ [caught]: mark(first) }, when(first, '')],
  missing: ({ first }, mark) => [{ Missing: mark(!first) }, when(first, '')],
  marksOnlyMissing: ({ first }) => [{ State: first ? '' : 'MISSING' }, when(first, '')],
  flag: ({ first, second }, mark) => [
    { Caught: mark(first), Shiny: mark(first && second) },
    when(first, second ? 'shiny' : ''),
  ],
  plainAndShiny: ({ first, second }, mark) => [
    { Normal: mark(first), Shiny: mark(second) },
    [...when(first, ''), ...when(second, 'shiny')],
  ],
  games: ({ first, second }, mark) => [
    { Sword: mark(first), Violet: mark(second) },
    [...when(first, 'Sword'), ...when(second, 'Violet')],
  ],
  genders: ({ first, second }, mark) => [
    { Male: mark(first), Female: mark(second) },
    [...when(first, 'MALE'), ...when(second, 'FEMALE')],
  ],
  seen: ({ first, second }, mark) => [
    { Seen: mark(first || second), Caught: mark(first) },
    first ? [''] : when(second, 'seen'),
  ],
  status: ({ first, second }) => [
    { Status: first ? 'Caught' : second ? 'Seen' : 'Missing' },
    first ? [''] : when(second, 'seen'),
  ],
};

function written(records, { container, blocks, isReversed, hasTitle }) {
  if (container === 'json')
    return JSON.stringify(hasTitle ? { app: 'dex', data: records } : records);
  const keys = isReversed ? Object.keys(records[0]).reverse() : Object.keys(records[0]);
  const height = Math.ceil(records.length / blocks);
  const across = (cellOf) =>
    Array.from({ length: Math.ceil(records.length / height) }, (_, block) => [
      ...keys.map((key) => cellOf(block, key)),
      '',
    ])
      .flat()
      .slice(0, -1);
  const rows = [
    across((_, key) => key),
    ...Array.from({ length: height }, (_, at) =>
      across((block, key) => records[block * height + at]?.[key] ?? ''),
    ),
  ];
  const title = when(hasTitle, ['My Pokédex'], []);
  if (container === 'markdown')
    return rows
      .toSpliced(
        1,
        0,
        rows[0].map(() => '---'),
      )
      .map((row) => `| ${row.join(' | ')} |`)
      .join('\n');
  if (container.length === 1)
    return [...title, ...rows].map((row) => row.join(container)).join('\r\n');
  const typed = (cell) => ({ TRUE: true, FALSE: false, '': null })[cell] ?? (cell || null);
  return workbook({ Sheet1: [...title, ...rows].map((row) => row.map(typed)) }, container);
}

it('gives the collection that was written, or asks', () => {
  let [read, asked] = [0, 0];
  const entries = fc.uniqueArray(anyEntry, {
    minLength: 4,
    maxLength: 25,
    selector: ({ species }) => species.number,
  });
  const property = fc.property(
    entries,
    fc.constantFrom(...Object.keys(LAYOUTS)),
    anyStyle,
    (all, layout, style) => {
      // With no tick at all, a column of ticks cannot be told from an empty one.
      const [one, two, ...rest] = all;
      const expected = [];
      const records = [{ ...one, first: true }, { ...two, first: false }, ...rest].map((entry) => {
        const { name, number, types } = entry.species;
        const [cells, pokemon] = LAYOUTS[layout](entry, (is) => style.marks[is ? 0 : 1], style);
        expected.push(...pokemon.map((details) => `${name} ${details}`.trim()));
        return {
          ...(style.hasNumbers && { 'Dex #': number }),
          [style.name]: name,
          ...(style.hasTypes && { Type: types[0] }),
          ...cells,
        };
      });
      const { pokemon, table, errors } = summary(written(records, style));
      if (table?.question) {
        asked++;
        expect(pokemon).toBeUndefined();
      } else {
        read++;
        expect([pokemon?.toSorted(), errors]).toEqual([expected.sort(), []]);
        expect(
          table.leftOut.reduce((sum, { count }) => sum + count, table.caught + table.seen),
        ).toBe(all.length);
      }
    },
  );
  fc.assert(property, { seed: 12, numRuns: 600 });
  expect(asked).toBeGreaterThan(0);
  expect(read).toBeGreaterThan(10 * asked);
});

it('gives every name of a grid, or the ticked ones', () => {
  const slots = fc.array(anyEntry, { minLength: 8, maxLength: 60 });
  const property = fc.property(
    slots,
    fc.integer({ min: 2, max: 6 }),
    fc.constantFrom('none', 'below', 'above'),
    fc.boolean(),
    (all, width, ticks, hasNumbers) => {
      const lines = Array.from({ length: Math.ceil(all.length / width) }, (_, at) =>
        all.slice(at * width, (at + 1) * width),
      ).flatMap((row) => {
        const boxes = row.map(({ first }) => String(first).toUpperCase()).join();
        return [
          ...when(ticks === 'above', boxes),
          ...when(hasNumbers, row.map(({ species }) => `#${species.number}`).join()),
          row.map(({ species }) => species.name).join(),
          ...when(ticks === 'below', boxes),
        ];
      });
      const expected = all
        .filter(({ first }) => first || ticks === 'none')
        .map(({ species }) => species.name);
      expect(summary(lines.join('\n')).pokemon?.toSorted()).toEqual(expected.sort());
    },
  );
  fc.assert(property, { seed: 12, numRuns: 200 });
});
