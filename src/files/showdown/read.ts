import { loadCatalog } from '../../catalog/catalog.js';
import { quote } from '../../domain/errors.js';
import type { CollectionRow } from '../../domain/importing/collection-records.js';
import type { Problems } from '../../domain/importing/problems.js';
import type { FormatReader } from '../format-reader.js';
import { readPasteLine } from './lines.js';
import { packedSets } from './packed.js';
import { readSet, type PastedSet } from './read-set.js';

const isSpecies = (name: string): boolean => loadCatalog().byName(name) !== undefined;

/** A list of names, with or without dashes, is no team: it takes a line that only a team has. */
function score(sample: readonly string[]): number {
  const packed = sample.filter((line) =>
    packedSets(line, 0).some(({ species }) => loadCatalog().identify(species)),
  );
  // The empty rows of a table separated by "|" fit too, but its headings do not.
  const isHeaded = packedSets(sample.find((line) => line.includes('|')) ?? '', 0).length === 0;
  if (!isHeaded && 2 * packed.length > sample.length) return packed.length;
  const lines = sample.map((line) => readPasteLine(line, isSpecies));
  const isTelling = lines.some((line, index) => {
    if (line.kind !== 'set') return line.kind === 'attribute' && sample.length > 1;
    const next = sample[index + 1]?.replace(/^\W+/, '') ?? '';
    const hasMove = lines[index + 1]?.kind === 'move' && !isSpecies(next);
    const isUnderTeam = lines[index - 1]?.kind === 'team';
    return (line.hasItem || hasMove || isUnderTeam) && isSpecies(line.species);
  });
  if (!isTelling) return 0;
  const fitting = lines.filter(
    (line, index) =>
      line.kind !== 'set' || isSpecies(line.species) || lines[index + 1]?.kind === 'attribute',
  ).length;
  return 2 * fitting > lines.length ? fitting : 0;
}

/** A set ends where the next begins, since copying a paste may drop or double its blank lines. */
function* setsIn(lines: readonly string[], problems: Problems): Iterable<PastedSet> {
  let set: PastedSet | undefined;
  let isAfterBlank = true;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const packed = packedSets(text, line);
    if (packed.length > 0) {
      yield* packed;
      continue;
    }
    const read = readPasteLine(text, isSpecies);
    // Other tools add lines such as "OT: Ash" to a set.
    const isExtra =
      read.kind === 'set' && !isAfterBlank && /^[^:(@]+:/.test(text) && !isSpecies(read.species);
    isAfterBlank = read.kind === 'blank';
    if (read.kind === 'blank' || (isExtra && set)) continue;
    if (read.kind === 'set' || read.kind === 'team') {
      if (set) yield set;
      set =
        read.kind === 'set'
          ? { ...read, line, attributes: new Map(), hasDetails: false }
          : undefined;
    } else if (!set) {
      const message = `Expected a species, as in "Pikachu @ Light Ball", before ${quote(text.trim())}.`;
      problems.errors.add(line, 'BAD_LINE', message);
    } else if (read.kind === 'attribute' && set.attributes.has(read.key)) {
      const message = `The set of line ${set.line} already has its ${read.key}. Is a species missing above ${quote(text.trim())}?`;
      problems.errors.add(line, 'BAD_LINE', message);
    } else {
      set.hasDetails = true;
      if (read.kind === 'attribute') set.attributes.set(read.key, { line, value: read.value });
    }
  }
  if (set) yield set;
}

export const showdownPaste: FormatReader = {
  title: 'a Showdown team',
  looksLike: 'sets that begin like "Pikachu @ Light Ball"',
  score,
  read(lines, problems) {
    const rows: CollectionRow[] = [];
    for (const set of setsIn(lines, problems)) {
      const row = readSet(set, problems);
      if (row) rows.push(row);
    }
    if (rows.length === 0 && problems.errors.count === 0) {
      problems.errors.add(null, 'EMPTY_FILE', 'The team holds no Pokémon.');
      return null;
    }
    return { format: 'SHOWDOWN', rows, columns: [] };
  },
};
