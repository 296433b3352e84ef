// A tick in the same cell as the name: "[x] Mew", "☐ Ditto", "Onix ✓", "Abra - missing".
import { tickIn } from './marks.js';

/** Not stars, which mean shiny, nor bullets, nor the X of a Mega. */
const SIGN = String.raw`\[[ x]?\]|[✓✔☑✅☒✗✘✖❌❎☐□⬜]\p{Variation_Selector}?`;
const WORD = '(?:not )?(?:caught|owned)|yes|no|missing|need(?:ed)?|s[ií]|capturad[oa]|falta';
const MARK = new RegExp(
  String.raw`^[-*•\s]*(${SIGN})|(${SIGN})$|(?: [-–—] |: ?|\()(${WORD})\)?$`,
  'iu',
);

/** The cell without its mark, and what the mark says. Undefined for a cell with none. */
export function splitMark(cell: string): { name: string; ticked: boolean | undefined } {
  const [written, before, after, word] = MARK.exec(cell) ?? [];
  if (written === undefined) return { name: cell, ticked: undefined };
  return { name: cell.replace(MARK, '').trim(), ticked: tickIn(before ?? after ?? word ?? '') };
}
