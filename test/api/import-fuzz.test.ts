// @module-tag slow
// Damaged files of every format, through the real server and database.
import { CFB } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { Random } from '../faults/random.js';
import { workbook } from '../files/tables.js';
import { Export } from '../support/operations.js';
import { fixture, useSharedServer } from '../support/pokedex.js';

const { newTrainer, server } = useSharedServer();

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 6);
const FIXTURES = [
  'pokedex.txt',
  'avistamientos.txt',
  'evoluciones.txt',
  'example.in',
  'box-dump.csv',
  'living-dex.csv',
  'scanner.csv',
  'team.txt',
  'imports/flat-list.json',
  'imports/tracker-boxes.json',
  'imports/one-line.txt',
  'imports/ticks-by-game.csv',
  'imports/editor-lines.txt',
  'imports/french-set.txt',
  'imports/alpha.txt',
];
const JUNK = [...';,"\n\r\t\0\xff{]', '-1', '1e99', '99999999999', '\\ud800', 'x'.repeat(2_001)];

function damage(file: Buffer, random: Random): Buffer {
  let text = file.toString('latin1');
  for (let blows = 1 + random.below(3); blows > 0; blows--) {
    const at = random.below(text.length + 1);
    const [before, after] = [text.slice(0, at), text.slice(at)];
    text = random.pick([
      before,
      before + after.slice(1 + random.below(20)),
      before + after.slice(0, random.below(80)) + after,
      before + random.pick(JUNK) + after,
      before + String.fromCharCode(random.below(256)) + after.slice(1),
    ]);
  }
  return Buffer.from(text, 'latin1');
}

/** Damages the cells' XML and packs it again, so that the archive itself is sound. */
function damageInside(file: Buffer, random: Random): Buffer {
  const archive = CFB.read(file, { type: 'buffer' });
  const parts = archive.FileIndex.filter(({ name }) => /^(sheet1|content)\.xml$/.test(name));
  expect(parts).toHaveLength(1);
  parts[0].content = damage(Buffer.from(parts[0].content), random);
  parts[0].size = parts[0].content.length;
  return CFB.write(archive, { type: 'buffer', fileType: 'zip', compression: true });
}

const SHEET = [
  ['No', 'Pokemon', 'Level', 'Caught', 'Catch date'],
  ...['Bulbasaur', 'Ivysaur', 'Venusaur', 'Charmander', 'Charmeleon', 'Charizard'].map(
    (name, at) => [at + 1, name, 5 * at + 5, at !== 2, new Date(Date.UTC(2024, at, 20))],
  ),
];

type Trainer = ReturnType<typeof newTrainer>;

const exported = async (trainer: Trainer, format: 'JSON' | 'CSV' = 'JSON') =>
  (await trainer.run(Export, { format })).exportFile;

test('a damaged file is committed whole, or changes nothing and says why', async () => {
  const source = newTrainer();
  await source.import(fixture('pokedex.txt'));
  const own = [await exported(source), await exported(source, 'CSV')];
  const [xlsx, ods, xls] = ['xlsx', 'ods', 'xls'].map((type) => workbook({ Dex: SHEET }, type));
  const texts = [...FIXTURES.map(fixture), ...own.map((text) => Buffer.from(text))];
  const cases = [
    ...texts.map((file) => ({ file, harm: damage, isText: true })),
    ...[xlsx, ods, xls].map((file) => ({ file, harm: damage, isText: false })),
    ...[xlsx, ods].map((file) => ({ file, harm: damageInside, isText: false })),
  ];
  const outcomes = new Set<boolean>();
  const ends = new Map<Trainer, string>();

  for (const [index, { file, harm, isText }] of cases.entries()) {
    const random = new Random(`file ${index}`);
    const trainer = newTrainer();
    let { revision } = await trainer.import(fixture('pokedex.txt'));
    let before = await exported(trainer);
    for (let round = 0; round < ROUNDS; round++) {
      const where = `file ${index}, round ${round}`;
      const damaged = harm(file, random);
      const count = (await trainer.pokemon()).length;
      const report = await trainer.import(damaged);
      const after = await exported(trainer);
      outcomes.add(report.committed);
      expect(report.errors.length === 0, where).toBe(report.committed);
      if (report.committed) {
        expect(report.revision - revision, where).toBeLessThanOrEqual(1);
        expect(await trainer.pokemon(), where).toHaveLength(count + report.added - report.removed);
      } else {
        expect([after, (await trainer.state()).revision], where).toEqual([before, revision]);
        // Only a fault of the whole file has no line.
        const lineCount = damaged.toString('latin1').split(/\r\n?|\n/).length;
        for (const { line } of isText ? report.errors : [])
          expect(line ?? 1, where).toBeLessThanOrEqual(lineCount);
      }
      [before, revision] = [after, report.revision];
    }
    ends.set(trainer, before);
  }

  expect(outcomes.size).toBe(2);
  await server().restart();
  for (const [trainer, end] of ends) expect(await exported(trainer)).toBe(end);
}, 120_000);
