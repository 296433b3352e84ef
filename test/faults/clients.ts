import assert from 'node:assert/strict';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchServer } from '../../bench/harness/server.js';
import type { Change, Ledger, Payload } from './ledger.js';
import type { Market } from './market.js';
import { Random } from './random.js';
import { until } from './until.js';

const CLIENTS = 6;
const TRADING_CLIENTS = 4;
const PAUSE_MS = 40;

interface Reply {
  data?: { change: Payload } | null;
  errors?: { extensions: { code: string; inDoubt?: boolean } }[];
}

/** Clients that change shared trainers through whichever instance, and keep the ledgers. */
export class Clients {
  readonly tally = { answered: 0, refused: 0, inDoubt: 0, unanswered: 0 };
  /** How many of the next answers are cut off on their way to the client. */
  repliesToCut = 0;
  #keys = 0;
  #changesUnderWay = 0;
  #isResting = false;
  readonly #randoms: Random[];

  constructor(
    seed: number,
    private readonly servers: BenchServer[],
    private readonly ledgers: Ledger[],
    private readonly market: Market,
  ) {
    this.#randoms = Array.from(
      { length: CLIENTS + TRADING_CLIENTS },
      (_, index) => new Random(`${seed}/${index}`),
    );
  }

  /** Once stopped, each client still sees its last change through. Half of them are impatient. */
  async work(stop: AbortSignal): Promise<void> {
    const working = this.#randoms.map(async (random, index) => {
      while (!stop.aborted) {
        if (this.#isResting) {
          await sleep(PAUSE_MS);
          continue;
        }
        const key = `k${this.#keys++}`;
        const [handle, change] =
          index < CLIENTS ? this.#choose(key, random) : this.market.choose(key, random);
        this.#changesUnderWay++;
        await this.#seeThrough(handle, change, random, index % 2 === 0).finally(
          () => this.#changesUnderWay--,
        );
      }
    });
    await Promise.all(working);
  }

  /** Runs `task` while no change is under way, so the ledgers say exactly what is stored. */
  async atRest<Result>(task: () => Promise<Result> | Result): Promise<Result> {
    this.#isResting = true;
    try {
      await until('the clients rest', () => this.#changesUnderWay === 0);
      return await task();
    } finally {
      this.#isResting = false;
    }
  }

  #choose(key: string, random: Random): [handle: string, Change] {
    const ledger = random.pick(this.ledgers);
    const choose = random.pick([
      () => ledger.sight(key, true),
      () => ledger.sight(key, false),
      () => ledger.importSightings(key),
      () => ledger.evolve(key),
      () => ledger.take(key, 'Sightings', 8),
      () => ledger.take(key, 'Captures', 7),
    ]);
    return [ledger.handle, choose()];
  }

  async #seeThrough(handle: string, change: Change, random: Random, isImpatient: boolean) {
    // A plain UNAVAILABLE speaks for its own attempt only, not for an earlier one that is in doubt.
    let mayHaveLanded = false;
    await until(`${change.field} is answered`, async () => {
      const { url } = random.pick(this.servers);
      if (!url) return false;
      const reply = await this.#post(url, handle, change).catch(() => undefined);
      if (reply?.data && !reply.errors) {
        change.onAnswer(reply.data.change);
        if (!change.isQuery) this.tally.answered++;
        return true;
      }
      const error = reply?.errors?.[0]?.extensions;
      if (error && change.refusals?.includes(error.code)) return true;
      if (reply)
        assert.equal(error?.code, 'UNAVAILABLE', `${change.field}: ${JSON.stringify(reply)}`);
      if (!reply) this.tally.unanswered++;
      if (error?.inDoubt) this.tally.inDoubt++;
      mayHaveLanded ||= !reply || error?.inDoubt === true;
      await sleep(PAUSE_MS);
      if (mayHaveLanded || !isImpatient) return false;
      this.tally.refused++;
      return true;
    });
  }

  async #post(url: string, handle: string, { field, isQuery }: Change): Promise<Reply> {
    const headers = { 'content-type': 'application/json', 'x-trainer': handle };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { method: 'POST', headers, signal: AbortSignal.timeout(30_000) }, resolve)
        .on('error', reject)
        .end(JSON.stringify({ query: `${isQuery ? 'query' : 'mutation'} { change: ${field} }` }));
    });
    if (this.repliesToCut === 0) return (await json(response)) as Reply;
    this.repliesToCut--;
    response.destroy();
    throw new Error('The connection was cut.');
  }
}
