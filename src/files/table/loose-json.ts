const STRING_OR_SPARE_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[\]}])/g;

/** JSON with commas before its brackets, or with a record on each line. Undefined for other text. */
export function parseLooseJson(text: string): unknown {
  const tidy = text.replace(STRING_OR_SPARE_COMMA, '$1');
  for (const attempt of [tidy, `[${tidy.trim().replace(/\}\s*\n\s*\{/g, '},{')}]`]) {
    try {
      return JSON.parse(attempt);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}
