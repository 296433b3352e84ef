// A spreadsheet runs a cell that looks like a formula, and rewrites one that looks like a number, a
// date or a truth value. An apostrophe in front keeps it text.

const FORMULA_OR_APOSTROPHE = /^[=+\-@'＝＋－＠]/;
const NUMBER_OR_DATE = /^[$€£(.,]?\d[\d\s.,:/%$€£)e+-]*([ap]m)?$/i;
const TRUTH_VALUE = /^(true|false|verdadero|falso)$/i;

function needsEscape(text: string): boolean {
  return FORMULA_OR_APOSTROPHE.test(text) || NUMBER_OR_DATE.test(text) || TRUTH_VALUE.test(text);
}

export function escapeText(text: string): string {
  return needsEscape(text) ? `'${text}` : text;
}

/** An apostrophe that `escapeText` would not have written is part of the text. */
export function unescapeText(cell: string): string {
  return cell.startsWith("'") && needsEscape(cell.slice(1)) ? cell.slice(1) : cell;
}
