// Text from a file or from another trainer, made harmless for a terminal and for a shell.

/** What could move the cursor, start an escape sequence, or reorder a line. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** What sh, cmd.exe or PowerShell acts on between double quotes. PowerShell takes curly ones too. */
const ACTIVE_IN_QUOTES = /["“”„$`\\%!]/g;

/** PowerShell passes a word without spaces on unquoted, and `pokedex.cmd` would act on these. */
const ACTIVE_IN_CMD = /[&|<>^]/g;

function escapeCharacter(one: string): string {
  return `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function printable(text: string): string {
  return text.replace(CONTROLS, escapeCharacter);
}

/** Those shells share no way to quote such characters, so `--escaped` reads them as `\u0024`. */
export function escapeForShell(text: string): string {
  const escaped = printable(text.replace(ACTIVE_IN_QUOTES, escapeCharacter));
  return text.includes(' ') ? escaped : escaped.replace(ACTIVE_IN_CMD, escapeCharacter);
}

export function unescapeText(text: string): string {
  return text.replace(/\\u([\da-f]{4})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** A flag with its value, to paste into any of those shells. */
export function shellFlag(flag: string, value: string): string {
  // Windows PowerShell drops an empty argument.
  if (value === '') return `--${flag}=`;
  return /^\w[\w=.-]*$/.test(value) ? `--${flag} ${value}` : `--${flag} "${escapeForShell(value)}"`;
}
