import { randomUUID } from 'node:crypto';

export const ADMIN_TOKEN = randomUUID();

/** With no rate limit, which is all that would be measured otherwise. */
export const WITH_TOKENS = {
  POKEDEX_ADMIN_TOKEN: ADMIN_TOKEN,
  POKEDEX_RATE_LIMIT: '0',
  POKEDEX_LOG_LEVEL: 'silent',
};
