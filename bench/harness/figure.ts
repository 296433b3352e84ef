export interface Figure {
  readonly name: string;
  readonly value: number;
  /** Where the value would be in another run. */
  readonly range?: readonly [low: number, high: number];
  readonly unit: string;
  /** A figure with no target is only shown. */
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
}

export interface Suite {
  /** Throws if the server gives a wrong answer. */
  run(): Promise<Figure[]>;
}

/** A figure is level with a target that is within its range, so chance cannot turn a verdict round. */
export function verdictOf({ value, range, target }: Figure): 'met' | 'level' | 'missed' {
  if (!target) return 'met';
  const meets = (end: number): boolean =>
    'atMost' in target ? end <= target.atMost : end >= target.atLeast;
  const ends = range ?? [value];
  if (ends.every(meets)) return 'met';
  return ends.some(meets) ? 'level' : 'missed';
}

export function shorten(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

function rowOf(figure: Figure): string[] {
  const { name, value, range, unit, target } = figure;
  const shown = `${shorten(value)} ${unit}${range ? ` (${range.map(shorten).join('–')})` : ''}`;
  if (!target) return [name, '', shown, ''];
  const bound = 'atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  return [name, `${bound} ${unit}`, shown, verdictOf(figure)];
}

/** In Markdown, ready for docs/performance.md. */
export function tableOf(figures: readonly Figure[]): string {
  return markdownOf(['Work', 'Target', 'Figure', 'Result'], figures.map(rowOf));
}

export function markdownOf(heading: readonly string[], rows: readonly string[][]): string {
  const widths = heading.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}
