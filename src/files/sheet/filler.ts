// Rows that are part of a sheet's layout, and hold no Pokémon.
import { nameKey, regionNamed } from '../../domain/vocabulary.js';
import { senseOf } from './layout/headings.js';

const LONGEST_LABEL = 60;
const SECTION =
  /^\W*((\d\w* |\p{L}+ )?(gen(eration|eraci[oó]n)?|box|caja|page|p[aá]gina|region|regi[oó]n)(?!\p{L})|\(?(empty|vac[ií]o|blank)\W*$)/iu;
const EGGS = new Set(['egg', 'badegg', 'huevo', 'oeuf', 'ei', 'uovo', 'たまご'].map(nameKey));

/** "Generation 2", "Box 3", "Johto", or a heading that is repeated. */
export function isLabel(cell: string): boolean {
  if (cell.length > LONGEST_LABEL) return false;
  return SECTION.test(cell) || regionNamed(cell) !== undefined || senseOf(cell) !== undefined;
}

export function isEgg(cell: string): boolean {
  return cell.length <= LONGEST_LABEL && EGGS.has(nameKey(cell));
}
