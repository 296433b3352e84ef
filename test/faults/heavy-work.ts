import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { importFile } from '../../bench/harness/operations.js';
import { PIKACHU, pokedexTxt } from '../../bench/harness/pokedex-txt.js';
import { Refusal, type BenchServer } from '../../bench/harness/server.js';
import { Random } from './random.js';

const TRAINERS = ['snorlax', 'wailord', 'groudon'];
const PAUSE_MS = 500;
const EXPECTED_CODES = ['UNAVAILABLE', 'LIMIT_EXCEEDED', 'POWERED_OFF'];
const POWER_ON = 'powerOn(ignoreFile: true) { __typename }';
/** Over 100 MB, if it were answered. */
const OVERSIZED = `{ allSpecies(first: 25) { nodes { learnset(first: 20, generation: 7, method: MACHINE) {
  nodes { move { learnedByForms(first: 1600) { nodes { sprites { front frontShiny back backShiny } } } } } } } } }`;

/** Callers that ask for more than the heap holds at once. Each replaces one large file by another. */
export class HeavyWork {
  readonly tally = { done: 0, refused: 0, unanswered: 0 };
  readonly #files: string[];
  readonly #callers: { handle: string; random: Random }[];

  constructor(
    seed: number,
    private readonly servers: BenchServer[],
    pokemon: number,
  ) {
    const file = pokedexTxt([PIKACHU], pokemon);
    this.#files = [file, file.replaceAll(';S\n', ';N\n')];
    this.#callers = TRAINERS.map((handle) => ({ handle, random: new Random(`${seed}/${handle}`) }));
  }

  async work(stop: AbortSignal): Promise<void> {
    const working = this.#callers.map(async ({ handle, random }) => {
      while (!stop.aborted) {
        const server = random.pick(this.servers);
        const replace = () => importFile(server, handle, random.pick(this.#files), 'REPLACE');
        const ask = random.pick<() => Promise<unknown>>([
          replace,
          replace,
          () => server.run(handle, '{ exportFile(format: JSON) }'),
          () => server.run(handle, 'mutation { undo { revision } }'),
          () => server.run(handle, `mutation { powerOff { __typename } ${POWER_ON} }`),
          () => server.run(handle, OVERSIZED),
        ]);
        if (server.url) this.tally[await outcomeOf(ask())]++;
        await sleep(PAUSE_MS);
      }
    });
    await Promise.all(working);
  }

  /** No import or undo may have been saved in part. */
  async audit(fresh: BenchServer): Promise<void> {
    for (const handle of TRAINERS) {
      await fresh.run(handle, `mutation { ${POWER_ON} }`);
      const { text } = await fresh.run<{ text: string }>(handle, '{ text: exportFile }');
      const isWhole = this.#files.includes(text) || text === `${handle}\n`;
      assert.ok(isWhole, `The Pokédex of ${handle} is none of the files that were imported.`);
    }
  }
}

async function outcomeOf(asked: Promise<unknown>): Promise<keyof HeavyWork['tally']> {
  try {
    await asked;
    return 'done';
  } catch (error) {
    if (error instanceof assert.AssertionError) throw error;
    if (!(error instanceof Refusal)) return 'unanswered';
    assert.ok(EXPECTED_CODES.includes(error.extensions.code ?? ''), error.message);
    return 'refused';
  }
}
