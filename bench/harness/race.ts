// Gives several servers the same work in turns, so that a busy machine slows them all alike.
import assert from 'node:assert/strict';
import { withClients, type Call } from './connection.js';
import { markdownOf, shorten } from './figure.js';
import { median, percentile, ROUND_SECONDS, ROUNDS, timed } from './measure.js';
import type { Usage } from './probe.js';

const WARM_UP = { turns: 5_000, mostRounds: 3 };

export interface Contender {
  readonly url: string;
  usage(): Promise<Usage>;
}

export interface Work {
  readonly name: string;
  readonly clients: number;
  /** For this many first turns, every server's answer must equal ours. */
  readonly compared: number;
  /** No server is given a turn twice. */
  call(turn: number, client: number): Call;
}

interface Round {
  readonly cpuMicroseconds: number;
  readonly perSecond: number;
  readonly p99Milliseconds: number;
}

export interface Lane {
  readonly name: string;
  readonly server: Contender;
  readonly rounds: Round[];
  /** Turns taken so far. Once the race is over, each has been answered without an error. */
  turns: number;
}

export interface Race {
  readonly work: Work;
  /** Ours is the first. */
  readonly lanes: readonly Lane[];
}

async function firstAnswers(lane: Lane, work: Work): Promise<unknown[]> {
  const answers: unknown[] = [];
  await withClients(lane.server.url, 1, async (connection) => {
    while (lane.turns < work.compared) {
      answers.push(JSON.parse((await connection.send(work.call(lane.turns++, 0))).toString()));
    }
  });
  return answers;
}

async function runRound(lane: Lane, work: Work): Promise<Round> {
  const latencies: number[] = [];
  const before = await lane.server.usage();
  const end = performance.now() + ROUND_SECONDS * 1000;
  const { seconds } = await timed(() =>
    withClients(lane.server.url, work.clients, async (connection, client) => {
      for (let sent = performance.now(); sent < end; sent = performance.now()) {
        await connection.send(work.call(lane.turns++, client));
        latencies.push(performance.now() - sent);
      }
    }),
  );
  const after = await lane.server.usage();
  return {
    cpuMicroseconds: (after.cpuMicroseconds - before.cpuMicroseconds) / latencies.length,
    perSecond: latencies.length / seconds,
    p99Milliseconds: percentile(latencies, 99),
  };
}

/** V8 optimises by the count of calls, so a slower server needs longer. */
async function warmUp(lane: Lane, work: Work): Promise<void> {
  for (let round = 0; round < WARM_UP.mostRounds && lane.turns < WARM_UP.turns; round++) {
    await runRound(lane, work);
  }
}

/** Ours comes first among the servers. */
export async function race(servers: Record<string, Contender>, work: Work): Promise<Race> {
  const lanes = Object.entries(servers).map(([name, server]): Lane => ({
    name,
    server,
    rounds: [],
    turns: 0,
  }));
  let expected: unknown[] | undefined;
  for (const lane of lanes) {
    const answers = await firstAnswers(lane, work);
    assert.deepEqual(answers, (expected ??= answers), `${work.name}: ${lane.name} disagrees.`);
    await warmUp(lane, work);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const lane of round % 2 === 0 ? lanes : lanes.toReversed()) {
      lane.rounds.push(await runRound(lane, work));
    }
  }
  return { work, lanes };
}

/** How many times better ours is than the rival: the median of the rounds' ratios. */
export function lead({ lanes }: Race, rival: string, by: 'cpuMicroseconds' | 'perSecond'): number {
  const theirs = lanes.find(({ name }) => name === rival)?.rounds ?? [];
  const ratios = theirs.map((round, index) => round[by] / (lanes[0]?.rounds[index]?.[by] ?? NaN));
  return by === 'perSecond' ? 1 / median(ratios) : median(ratios);
}

export function tableOfRaces(races: readonly Race[]): string {
  const cellOf = ({ rounds }: Lane): string =>
    (['cpuMicroseconds', 'perSecond', 'p99Milliseconds'] as const)
      .map((measure) => shorten(median(rounds.map((round) => round[measure]))))
      .join(' / ');
  return markdownOf(
    ['CPU µs / requests a second / p99 ms', ...(races[0]?.lanes ?? []).map(({ name }) => name)],
    races.map(({ work, lanes }) => [work.name, ...lanes.map(cellOf)]),
  );
}
