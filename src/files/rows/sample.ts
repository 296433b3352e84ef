const SAMPLE_LINES = 200;
/** Above the longest line that valid fields can make. */
const SAMPLE_LINE_LENGTH = 10_000;

/** The first lines that hold something, which is enough to tell a file's format. */
export function sampleOf(lines: readonly string[]): string[] {
  const sample: string[] = [];
  for (const line of lines) {
    if (/[^\s;,"]/.test(line)) sample.push(line.slice(0, SAMPLE_LINE_LENGTH));
    if (sample.length === SAMPLE_LINES) break;
  }
  return sample;
}

/** How much of a sample fits a format: about the number of lines that do. */
export function scoreOf(
  sample: readonly string[],
  fits: (line: string, index: number) => boolean,
): number {
  let score = 0;
  sample.forEach((line, index) => {
    // A trainer's name can look like a line of any format, so it must lose to one real line.
    const mayBeName = index === 0 && !/[;\t]/.test(line);
    if (fits(line, index)) score += mayBeName ? 0.5 : 1;
  });
  return score;
}
