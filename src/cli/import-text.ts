// Text from a file, made harmless for a terminal and for a shell.

/** What could move the cursor, start an escape sequence, or reorder a line. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export function printable(text: string): string {
  return text.replace(CONTROLS, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** One argument, to paste into a shell. Double quotes come first, since Windows has no others. */
export function shellWord(text: string): string {
  if (/^\w[\w=.-]*$/.test(text)) return text;
  if (/^[\p{L}\p{N} _=.,:+#/()'-]*$/u.test(text)) return `"${text}"`;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  const asBytes = (one: string): string => Buffer.from(one).toString('hex').replace(/../g, '\\x$&');
  return `$'${text.replace(/['\\!]/g, asBytes).replace(CONTROLS, asBytes)}'`;
}
