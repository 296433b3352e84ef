// A plain list may have a part headed "Caught", and one headed "Missing".
import type { Problems } from '../../domain/importing/problems.js';
import { isSection } from './filler.js';
import { senseOf } from './layout/headings.js';
import { holdsName, holdsSomeName, type NameReader } from './layout/survey.js';
import { memoise } from './memoise.js';
import type { SheetRow } from './table.js';

/** Not "Need: Mew", which is a remark, nor "missing" or "(Missing)", which keep a slot free. */
const LABEL = /^[^\p{L}([]*(\p{Lu}[\p{L} ]*|[\p{L} ]+(?=:))[^\p{L}]*$/u;

type Label = 'CAUGHT' | 'MISSING' | 'SECTION';

/** The rows under a label such as "Missing:", with a warning at each such label. */
export function rowsUnderMissing(
  body: readonly SheetRow[],
  readName: NameReader,
  problems: Problems,
): Set<SheetRow> {
  const labelOf = memoise(labelIn);
  const firstName = body.findIndex((row) => holdsSomeName(row, readName));
  const labels = body.map(({ cells }, at) => {
    const [text = '', other] = cells.filter(Boolean);
    if (other !== undefined || holdsName(text, readName)) return undefined;
    // Above the list, or next to "Caught: 3", "Missing: 148" is a total.
    const isCount =
      /\d/.test(text) &&
      (at < firstName || labelOf(body[at - 1]?.cells.find(Boolean) ?? '') === 'CAUGHT');
    return isCount && labelOf(text) === 'MISSING' ? undefined : labelOf(text);
  });
  const isInEachSection = labels.filter((label) => label === 'MISSING').length > 1;
  const missing = new Set<SheetRow>();
  let isMissing = false;
  for (const [at, row] of body.entries()) {
    const label = labels[at];
    const isNextBlock = row.line <= (body[at - 1]?.line ?? 0);
    if (label === 'CAUGHT' || isNextBlock || (label === 'SECTION' && isInEachSection))
      isMissing = false;
    if (label === 'MISSING') {
      problems.warnings.add(row.line, 'LINE_IGNORED', 'Left out: the rows under this label.');
      isMissing = true;
    }
    if (isMissing) missing.add(row);
  }
  return missing;
}

function labelIn(text: string): Label | undefined {
  const meaning = senseOf(text)?.meaning;
  if (meaning === 'CAUGHT' || (meaning === 'MISSING' && LABEL.test(text))) return meaning;
  return isSection(text) ? 'SECTION' : undefined;
}
