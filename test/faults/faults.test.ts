import { expect, test } from 'vitest';
import { TEST_DATABASE_URL } from '../support/database.js';
import { FAULTS } from './faults.js';
import { runFaults } from './run-faults.js';

// It crashes a cluster of its own. TEST_DATABASE_URL only says that this is the PostgreSQL pass.
test.runIf(TEST_DATABASE_URL)(
  'one fault of each kind loses nothing and doubles nothing',
  async () => {
    const { refused, unanswered, inDoubt, trades } = await runFaults({
      seed: 25,
      pokemon: 3_000,
      count: Object.keys(FAULTS).length,
    });
    expect(trades).toBeGreaterThan(0);
    expect(inDoubt).toBeGreaterThan(0);
    expect(refused).toBeGreaterThan(0);
    expect(unanswered).toBeGreaterThan(0);
  },
  300_000,
);
