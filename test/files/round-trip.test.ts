import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as fields from '../../src/domain/fields.js';
import type { ImportFormat } from '../../src/domain/importing/file-records.js';
import { FORMATS } from '../../src/files/formats.js';
import { writePokedexTxt } from '../../src/files/pokedex-txt/write.js';
import { readFile } from '../../src/files/read-file.js';
import { asCsv, asJson, fixture, read } from './helpers.js';
import { BACKUP } from './sample-backup.js';

const RUNS = { seed: 25, numRuns: 2_000 };

// Pieces that mean something to a reader, so that random text often looks like syntax.
const piece = fc.constantFrom(
  ...['"', '"', '""', ',', ',', ';', ' ', '-', '#', ':', '.', '\ufeff', '\ufffd', 'é', '🐉', 'a'],
  ...['E', 'P', 'S', '0', '30', '2.0', 'sep=', 'name', 'level', 'FIRE - KANTO', 'E,a,1', '1,a,2,b'],
);
const text = fc.oneof(
  { weight: 5, arbitrary: fc.string({ unit: piece, minLength: 1, maxLength: 6 }) },
  { weight: 2, arbitrary: fc.string({ unit: piece, maxLength: 3 }).map((inner) => `"${inner}"`) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

function valid(check) {
  const checked = (given) => {
    try {
      return check(given);
    } catch {
      return null;
    }
  };
  return text.map(checked).filter((value) => value !== null);
}

const pokemon = fc.record({
  nickname: valid(fields.checkNickname),
  level: fc.option(fc.integer({ min: 1, max: 1_000_000 })),
  captured: fc.boolean(),
});
const species = fc.record({
  number: fc.integer({ min: 1, max: 99_999 }),
  name: valid(fields.checkSpeciesName),
  description: fc.option(valid(fields.checkDescription)),
  pokemon: fc.array(pokemon, { maxLength: 2 }),
});
const snapshot = fc.record({
  trainerName: valid(fields.checkTrainerName),
  speciesLineOrder: fc.constantFrom('NAME_FIRST', 'NUMBER_FIRST'),
  species: fc.array(species, { minLength: 1, maxLength: 2 }),
});

describe('writing pokedex.txt', () => {
  it.each([
    fixture('pokedex.txt').toString(),
    fixture('pokedex-number-first.txt').toString(),
    '"Red", Jr.\nE;Mew;151;"Rare"; they say\nP;"Pink";0;N\nP;6" tall;5;S\nE;Ditto;132;-\n',
  ])('gives a clean file back byte for byte (%#)', (file) => {
    expect(writePokedexTxt(read(file).records)).toBe(file);
  });

  it('keeps every valid value', () => {
    const property = fc.property(snapshot, (given) => {
      const { records, errors } = read(Buffer.from(writePokedexTxt(given)));
      expect([records, errors]).toEqual([{ format: 'POKEDEX_TXT', ...given }, []]);
    });
    fc.assert(property, RUNS);
  });

  it('keeps the name of an empty Pokédex', () => {
    const property = fc.property(valid(fields.checkTrainerName), (trainerName) => {
      const file = writePokedexTxt({ trainerName, speciesLineOrder: 'NAME_FIRST', species: [] });
      const format = trainerName.split(/\s+/).length > 4 ? 'POKEDEX_TXT' : undefined;
      expect(read(Buffer.from(file), format)).toMatchObject({
        records: { trainerName, species: [] },
        errors: [],
      });
    });
    fc.assert(property, RUNS);
  });
});

describe('a damaged file', () => {
  const names = [
    'pokedex.txt',
    'avistamientos.txt',
    'evoluciones.txt',
    'pasted-list.txt',
    'living-dex.csv',
    'scanner.csv',
    'box-dump.csv',
    'team.txt',
  ];
  const exports = [asJson(BACKUP), asCsv(BACKUP)].map((file) => Buffer.from(file));
  const insert = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.oneof(piece, fc.constantFrom('\n', '\r', '\t')).map((each) => Buffer.from(each)),
  );
  const edits = fc.array(fc.tuple(fc.nat(1_500), fc.nat(40), insert), { maxLength: 12 });
  const format = fc.option(fc.constantFrom(...(Object.keys(FORMATS) as ImportFormat[])), {
    nil: undefined,
    freq: 2,
  });

  it(
    'gives records or an error, and its problems are on lines that exist',
    { tags: 'slow' },
    () => {
      const files = fc.constantFrom(...names.map(fixture), ...exports);
      const property = fc.property(files, edits, format, (file, changes, forced) => {
        const bytes = changes.reduce((all, [place, cut, added]) => {
          const at = place % (all.length + 1);
          return Buffer.concat([all.subarray(0, at), added, all.subarray(at + cut)]);
        }, file);
        const { records, problems } = readFile(bytes, forced);
        if (records === null) expect(problems.errors.count).toBeGreaterThan(0);
        const lineCount = bytes.toString('latin1').split(/\r\n?|\n/).length;
        for (const { line } of [
          ...problems.errors.inLineOrder(),
          ...problems.warnings.inLineOrder(),
        ]) {
          expect(line === null || (line >= 1 && line <= lineCount)).toBe(true);
        }
      });
      fc.assert(property, { ...RUNS, numRuns: 4_000 });
    },
  );
});
