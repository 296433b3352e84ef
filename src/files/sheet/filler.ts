// Rows that are part of a sheet's layout, and hold no Pokémon.
import { nameKey, regionNamed } from '../../domain/vocabulary.js';
import { senseOf } from './layout/headings.js';

const LONGEST_LABEL = 60;
const SECTION =
  /^\W*((\d\w* |\p{L}+ )?(gen(eration|eraci[oó]n)?|box|caja|page|p[aá]gina|region|regi[oó]n)(?!\p{L})|\(?(empty|vac[ií]o|blank)\W*$)/iu;
const EGGS = new Set(['egg', 'badegg', 'huevo', 'oeuf', 'ei', 'uovo', 'たまご'].map(nameKey));

/** "Generation 2", "Box 3", "Johto". */
export function isSection(cell: string): boolean {
  return cell.length <= LONGEST_LABEL && (SECTION.test(cell) || regionNamed(cell) !== undefined);
}

/** A section, or a heading that is repeated. */
export function isLabel(cell: string): boolean {
  return isSection(cell) || (cell.length <= LONGEST_LABEL && senseOf(cell) !== undefined);
}

/** The title of a list of what its owner does not have. */
export function isWishTitle(cell: string): boolean {
  return /^\W*(want|wish|need|missing|looking|lf\b|falta|busco)/i.test(cell);
}

export function isEgg(cell: string): boolean {
  return cell.length <= LONGEST_LABEL && EGGS.has(nameKey(cell));
}
