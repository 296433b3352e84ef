import type { Figure } from './figure.js';

export const ROUNDS = Number(process.env.BENCH_ROUNDS || 3);
if (!Number.isInteger(ROUNDS) || ROUNDS < 1) {
  throw new Error(`BENCH_ROUNDS must be 1 or more, but got "${process.env.BENCH_ROUNDS ?? ''}".`);
}

/** How long one server is loaded for in one round of a comparison. */
export const ROUND_SECONDS = Number(process.env.BENCH_SECONDS || 1.5);
if (!(ROUND_SECONDS >= 0.05 && ROUND_SECONDS <= 10)) {
  throw new Error(
    `BENCH_SECONDS must be 0.05 to 10, but got "${process.env.BENCH_SECONDS ?? ''}".`,
  );
}

export interface Timed<Result> {
  readonly result: Result;
  readonly seconds: number;
}

export async function timed<Result>(work: () => Promise<Result>): Promise<Timed<Result>> {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** Runs the round `ROUNDS` times, and gives each of its figures its median. */
export async function medianOfRounds(round: () => Promise<Figure[]>): Promise<Figure[]> {
  const rounds: Figure[][] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  return (rounds[0] ?? []).map((figure, index) => ({
    ...figure,
    value: median(rounds.map((figures) => figures[index]?.value ?? NaN)),
  }));
}
