import { expect, test } from 'vitest';
import { seededDice } from '../../src/extras/dice.js';
import { race } from '../../src/extras/race.js';

const [MECHANICAL, FUEL, WEATHER] = [0, 1, 2];

function raceWith(events: number[], points: number[]) {
  const draws = events.flatMap((event, lap) => [event, points[lap]]);
  return race(() => draws.shift() ?? expect.unreachable());
}

const energies = (lines: string[]) =>
  lines.flatMap((line) => /Energia: (\d+)/.exec(line)?.[1] ?? []).map(Number);

test('the worked example', () => {
  const round = [MECHANICAL, FUEL, WEATHER];
  const lines = raceWith([...round, ...round, ...round], [15, 20, 10, 20, 25, 15, 30, 20, 10]);
  expect(energies(lines)).toEqual([100, 85, 100, 90, 70, 95, 80, 50, 70, 60]);
  expect(lines.slice(1, 7)).toEqual([
    'Volta 1: Energia: 100',
    '⚙️ Problemes mecànics.',
    "  Perds 15 punts d'energia.",
    'Volta 2: Energia: 85',
    '⛽ Posar combustible.',
    "  Ganes 20 punts d'energia.",
  ]);
  expect(lines.at(-1)).toBe(
    '🎉 Has completat les 10 voltes i has creuat la línia de meta amb energia restant! Enhorabona!',
  );
});

test('the race is lost at exactly 0', () => {
  const lines = raceWith(Array(4).fill(MECHANICAL), [30, 30, 30, 10]);
  expect(energies(lines)).toEqual([100, 70, 40, 10]);
  expect(lines.at(-1)).toContain('Has perdut');
});

test.each([
  ['⚙️ Problemes mecànics.', 10, 30],
  ['⛽ Posar combustible.', 10, 25],
  ['🌧️ Condicions meteorològiques adverses.', 5, 20],
])('%s is a third of the events, and worth %i to %i', (event, least, most) => {
  const lines = Array.from({ length: 1_000 }, (_, seed) => race(seededDice(`${seed}`))).flat();
  const points = lines
    .filter((_, index) => lines[index - 1] === event)
    .map((line) => Number(/\d+/.exec(line)?.[0]));
  expect([Math.min(...points), Math.max(...points)]).toEqual([least, most]);
  expect(points.length / lines.filter((line) => line.includes('punts')).length).toBeCloseTo(
    1 / 3,
    1,
  );
});
