import type { Figure } from './figure.js';
import type { Lane } from './race.js';
import type { BenchServer } from './server.js';
import { ADMIN_TOKEN } from './tokens.js';

async function shortcutAnswers({ origin }: BenchServer): Promise<number> {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const metrics = await (await fetch(`${origin}/metrics`, { headers })).text();
  return Number(/^pokedex_shortcut_answers_total (\d+)/m.exec(metrics)?.[1]);
}

/** Call the result after a race, with the server's lanes, for how much of it the shortcut took. */
export async function watchShortcut(
  server: BenchServer,
): Promise<(name: string, lanes: readonly Lane[]) => Promise<Figure>> {
  const before = await shortcutAnswers(server);
  return async (name, lanes) => {
    const turns = lanes.reduce((sum, lane) => sum + lane.turns, 0);
    const value = (100 * ((await shortcutAnswers(server)) - before)) / turns;
    return { name: `${name}, by the shortcut`, value, unit: '%', target: { atLeast: 95 } };
  };
}
