import { createHash } from 'node:crypto';

/** Draws a whole number from `lowest` to `highest`, both included, each as likely. */
export type Dice = (lowest: number, highest: number) => number;

/** Hashes the seed with a counter, so a seed gives the same draws on every machine. */
export function seededDice(seed: string): Dice {
  let draws = 0;
  return (lowest, highest) => {
    const bits = createHash('sha256').update(`${seed}:${draws++}`).digest().readUIntBE(0, 6);
    return lowest + (bits % (highest - lowest + 1));
  };
}
