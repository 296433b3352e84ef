// Whether a row is ticked as caught.
import { quote } from '../../domain/errors.js';
import type { Problems } from '../../domain/importing/problems.js';
import { splitMark } from './cells/checklist.js';
import { shinyIn, statusIn } from './cells/marks.js';
import type { Mapping } from './layout/map-columns.js';
import { holdsName, type NameReader } from './layout/survey.js';
import { memoise } from './memoise.js';
import type { Cell, Warn } from './row-species.js';

const CHECK_MARK = /^[✓✔☑✅√]\p{Variation_Selector}?$/u;
const X = /^[x×]$/i;

type CaughtTest = (cell: Cell, warn: Warn) => boolean;

/** A mark's sense may depend on the others, so this takes all the rows. */
export function caughtTest(
  rows: readonly Cell[],
  mapping: Mapping,
  readName: NameReader,
  problems: Problems,
): CaughtTest {
  if (!mapping.has('CAUGHT')) return checklistTest(rows, readName, problems);
  const named = mapping.has('SPECIES')
    ? rows.filter((cell) => holdsName(cell('SPECIES'), readName))
    : rows;
  const isXCross = readsXAsCross([...new Set(named.map((cell) => cell('CAUGHT')))], problems);
  const tickOf = memoise((mark: string) => (isXCross && X.test(mark) ? false : statusIn(mark)));
  const ticksTheMissing = mapping.get('CAUGHT')?.meaning === 'MISSING';
  return (cell, warn) => {
    const mark = cell('CAUGHT');
    const ticked = tickOf(mark);
    if (ticked === undefined) {
      warn(
        'LINE_IGNORED',
        `Left out: expected a tick (x, TRUE, yes) or its opposite, but got ${quote(mark)}.`,
      );
      return false;
    }
    // Under "Missing", the word "missing" is a tick.
    const caught = ticksTheMissing ? !ticked && !/miss|need|falta/i.test(mark) : ticked;
    if (!caught && cell('SHINY') !== '' && shinyIn(cell('SHINY')) === true) {
      warn('LINE_IGNORED', 'Left out: it is ticked as shiny, but not as caught.');
    }
    return caught;
  };
}

/** Where some names are ticked, a bare one is not caught. Where some are only crossed out, it is. */
function checklistTest(
  rows: readonly Cell[],
  readName: NameReader,
  problems: Problems,
): CaughtTest {
  const tickOf = memoise((name: string) => splitMark(name).ticked);
  const hasTicks = rows.some((cell) => tickOf(cell('SPECIES')));
  const isBare = (name: string): boolean => tickOf(name) === undefined && holdsName(name, readName);
  if (hasTicks && rows.some((cell) => isBare(cell('SPECIES')))) {
    const message =
      'Some names are ticked, so those with no mark were left out. If all are caught, remove the ticks.';
    problems.warnings.add(null, 'AMBIGUOUS_FILE', message);
  }
  return (cell) => tickOf(cell('SPECIES')) ?? !hasTicks;
}

/** An x is a tick, unless the column's only other mark is ✓. With blanks too, it could be either. */
function readsXAsCross(marks: readonly string[], problems: Problems): boolean {
  const filled = marks.filter((mark) => mark !== '');
  const others = filled.filter((mark) => !X.test(mark));
  if (others.length === 0 || others.length === filled.length) return false;
  if (!others.every((mark) => CHECK_MARK.test(mark))) return false;
  const isCross = !marks.includes('');
  const message = `The caught column holds both ✓ and x, and x was read as ${isCross ? 'not caught' : 'caught'}. If that is wrong, write ${isCross ? '✓' : '"no"'} for it.`;
  problems.warnings.add(null, 'AMBIGUOUS_FILE', message);
  return isCross;
}
