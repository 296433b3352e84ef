import { nameKey, regionNamed, typeNamed } from '../../domain/vocabulary.js';
import { columnNamed } from '../rows/headings.js';
import { isFlag, isLevel, isNumber } from '../rows/values.js';
import { readName } from './cells/name-cell.js';
import { mapColumns, type Mapping } from './layout/map-columns.js';
import { survey, type Survey } from './layout/survey.js';
import { memoise } from './memoise.js';
import { firstLines, readSheetTable, type SheetRow } from './table.js';

/** A file of an older format is still one when most of its lines are damaged. */
const TELLING_SHARE = 0.25;
const POKEDEX_LINE = /^\W*[EP]"?\s*[;,\t|]/i;
const JSON_OR_TEAM_LINE =
  /^\s*(\{|\[\s*(\{|$)|(Ability|EVs|IVs|Level|Shiny|Tera Type): |=== |[^,;\t|]+ @ [^,;\t|]+$|\w+ Nature\s*$)/;

/** Whether a file begins as a table or a list of species, and as no format with a shape of its own. */
export function looksLikeSheet(lines: readonly string[]): boolean {
  const sample = firstLines(lines);
  const names = memoise(readName);
  const { rows } = readSheetTable(sample);
  const sheet = survey(rows, names);
  const mapping = mapColumns(sheet.columns, new Map(), names);
  if (!mapping.has('SPECIES') && !mapping.has('NUMBER')) return false;
  // One line alone is a trainer's name.
  if (rows.length < 2 && rows.every(({ cells }) => cells.filter(Boolean).length < 2)) return false;
  const filled = sample.filter((line) => line.trim() !== '');
  if (filled.filter((line) => POKEDEX_LINE.test(line)).length >= filled.length * TELLING_SHARE)
    return false;
  const isTable = sheet.columns.filter(({ meaning }) => meaning).length > 1;
  if (!isTable && filled.some((line) => JSON_OR_TEAM_LINE.test(line))) return false;
  return !isEntryList(sheet, mapping) && !isEvents(sheet, mapping);
}

function many({ body }: Survey, fits: (row: SheetRow) => boolean): boolean {
  return body.length > 0 && body.filter(fits).length >= body.length * TELLING_SHARE;
}

function hasOwnFields(mapping: Mapping): boolean {
  return (['FORM', 'GENDER', 'SHINY', 'GAME', 'CAPTURED_AT'] as const).some(
    (field) => mapping.get(field)?.heading != null,
  );
}

/** "FIRE/FLYING - KANTO", under or beside each name. */
function isEntryList(sheet: Survey, mapping: Mapping): boolean {
  if (
    hasOwnFields(mapping) ||
    (['CAUGHT', 'NUMBER', 'LEVEL'] as const).some(
      (field) => mapping.has(field) && mapping.has('SPECIES'),
    )
  )
    return false;
  return many(sheet, ({ cells }) => {
    const words = cells.join(' ').split(/[^\p{L}\p{M}]+/u);
    return words.some(typeNamed) && (cells.length === 1 || words.some(regionNamed));
  });
}

function isEvents(sheet: Survey, mapping: Mapping): boolean {
  if (hasOwnFields(mapping)) return false;
  const headings = sheet.columns.flatMap(({ heading }) => heading ?? []);
  if (headings.some((heading) => /^(box|caja|slot|cp|index)$/.test(nameKey(heading)))) return false;
  const named = headings.map(columnNamed);
  const isDescribed = headings.some((heading) => /^descr/i.test(heading));
  if (isDescribed && named.includes('nickname') && named.includes('number')) return true;
  // Two blocks side by side.
  if (named.join() === 'number,name,number,name') return false;
  // Headings that are known say more than the shape of the rows.
  const isHeaded = named.filter(Boolean).length > 1;
  const [mayBeSightings, mayBeEvolutions] = [
    named[3] === 'nickname' || (named[4] === 'level' && named[5] === 'captured' && isDescribed),
    (named[1] === 'nickname' || named[2] === 'number') &&
      !named.includes('level') &&
      !named.includes('captured'),
  ];
  return (
    ((!isHeaded || mayBeSightings) && many(sheet, isSighting)) ||
    ((!isHeaded || mayBeEvolutions) && many(sheet, isEvolution))
  );
}

/** Number, name, description, nickname, level, captured. */
function isSighting(row: SheetRow): boolean {
  const cells = row.cells.slice(0, row.cells.findLastIndex(Boolean) + 1);
  if (isNumber(cells[0]) === isNumber(cells[1])) return false;
  if (cells.length >= 4 && /\S+ \S+ \S+/.test(cells[2] ?? '')) return true;
  return cells.length >= 6 && !isNumber(cells[2]) && isFlag(cells.at(-1)) && isLevel(cells.at(-2));
}

/** Number, nickname, new number, new name. */
function isEvolution({ cells: [from, nickname = '', into, name = ''] }: SheetRow): boolean {
  return (
    isNumber(from) &&
    !isNumber(nickname) &&
    isNumber(into) &&
    /\p{L}{2}/u.test(name) &&
    !isFlag(name)
  );
}
