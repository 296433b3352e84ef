import type { VNode } from 'preact';

interface Props {
  readonly value: number;
  /** Drawn fainter, behind the value. */
  readonly behind?: number;
  readonly total: number;
}

/** Always stands beside its figures, so it is hidden from screen readers. */
export function Bar({ value, behind = 0, total }: Props): VNode {
  const width = (part: number): string => `${Math.min(100, (100 * part) / total)}%`;
  return (
    <span class="bar" aria-hidden="true">
      <span class="behind" style={{ width: width(behind) }} />
      <span style={{ width: width(value) }} />
    </span>
  );
}
