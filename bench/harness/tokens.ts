import { randomUUID } from 'node:crypto';
import type { Launch } from './server.js';

export const ADMIN_TOKEN = randomUUID();

/** With no rate limit, which is all that would be measured otherwise. */
export const WITH_TOKENS = {
  POKEDEX_ADMIN_TOKEN: ADMIN_TOKEN,
  POKEDEX_RATE_LIMIT: '0',
  POKEDEX_LOG_LEVEL: 'silent',
};

/** Tokens, a rate limit that is counted but never reached, and the default log of every request. */
export const AS_DEPLOYED: Launch = {
  env: { POKEDEX_ADMIN_TOKEN: ADMIN_TOKEN, POKEDEX_RATE_LIMIT: '1000000' },
  isQuiet: true,
};

/** V8 shrinks a heap on a timer, which would slow whichever row of a race is under way. */
export const RACE_FLAGS = ['--no-memory-reducer'];

export const FOR_RACES: Launch = { ...AS_DEPLOYED, nodeFlags: RACE_FLAGS };
