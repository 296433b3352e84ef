export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** A figure with no target is only shown. */
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
}

export interface Suite {
  /** Throws if the server gives a wrong answer. */
  run(): Promise<Figure[]>;
}

export function isMet({ value, target }: Figure): boolean {
  if (!target) return true;
  return 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
}

export function shorten(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

function rowOf(figure: Figure): string[] {
  const { name, value, unit, target } = figure;
  const shown = `${shorten(value)} ${unit}`;
  if (!target) return [name, '', shown, ''];
  const bound = 'atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  return [name, `${bound} ${unit}`, shown, isMet(figure) ? 'met' : 'missed'];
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
