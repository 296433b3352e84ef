// @module-tag slow
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { TestClient } from '../support/client.js';
import { freshDatabase } from '../support/database.js';
import { spawnServer } from '../support/process.js';
import { EMPTY, evolve, importMany, inspect, sight, take, type State, type Step } from './model.js';

const KILL_DELAYS_MS = fc.sample(fc.noBias(fc.nat(400)), { seed: 25, numRuns: 3 });
const SMALL_STEPS = fc.constantFrom(sight, evolve, take);

/** Changes one trainer's Pokédex step by step, and knows what it should hold. */
class Writer {
  answered = EMPTY;
  unanswered = EMPTY;
  answers = 0;

  constructor(
    readonly handle: string,
    private readonly plan: ((state: State) => Step)[],
  ) {}

  async writeUntilCutOff(client: TestClient) {
    for (this.answers = 0; ; this.answers++) {
      const step = this.plan[this.answered.revision % this.plan.length]!(this.answered);
      this.unanswered = step.after;
      try {
        expect(await step.send(client)).toBe(step.after.revision);
      } catch (error) {
        // How fetch reports a lost connection.
        if (error instanceof TypeError) return;
        throw error;
      }
      this.answered = step.after;
    }
  }

  async check(client: TestClient) {
    const { found, left } = await inspect(client);
    const hasLanded = found.revision === this.unanswered.revision;
    expect(found).toEqual(hasLanded ? this.unanswered : this.answered);
    this.answered = left;
  }
}

test('after SIGKILL every answered change is there, and none by half', async () => {
  const database = await freshDatabase();
  onTestFinished(() => database.remove());
  const writers = [
    new Writer('importer', [importMany]),
    ...[1, 2, 3].map(
      (seed) => new Writer(`trainer-${seed}`, fc.sample(SMALL_STEPS, { seed, numRuns: 50 })),
    ),
  ];

  let server = await spawnServer(database);
  for (const delay of KILL_DELAYS_MS) {
    const writing = Promise.all(
      writers.map((writer) => writer.writeUntilCutOff(server.as(writer.handle))),
    );
    const allAnswered = () => writers.every(({ answers }) => answers >= 2);
    await Promise.race([writing, vi.waitUntil(allAnswered, { timeout: 60_000 })]);
    await sleep(delay);
    const { status } = await server.stop('SIGKILL');
    await writing;
    expect({ status, allAnswered: allAnswered() }).toEqual({ status: null, allAnswered: true });

    server = await spawnServer(database);
    for (const writer of writers) await writer.check(server.as(writer.handle));
  }
  await server.stop();
}, 180_000);
