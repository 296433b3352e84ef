import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/database/open-database.js';
import { DatabaseOpenError } from '../../src/store/database/open-error.js';
import type { TestDatabase } from './database.js';

type Place = Pick<TestDatabase, 'dataDir' | 'databaseUrl'>;

/** Removes the database when the running test ends. */
export async function forThisTest(created: Promise<TestDatabase>) {
  const place = await created;
  onTestFinished(() => place.remove());
  return place;
}

/** Closes the database when the running test ends. `faults` collects its background errors. */
export async function open(place: Place) {
  const faults: Error[] = [];
  const database = await openDatabase({ ...place, onError: (error) => faults.push(error) });
  onTestFinished(() => database.close());
  return { ...database, faults };
}

/** The refusal to open, as "REASON: message". */
export async function refusal(place: Place) {
  const error = await open(place).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DatabaseOpenError);
  expect(error.message).not.toContain('\n');
  return `${error.reason}: ${error.message}`;
}

export function trainerRow(handle: string) {
  return {
    id: randomUUID(),
    handle,
    revision: 1,
    name: 'Ash',
    poweredOn: true,
    speciesLineOrder: 'NAME_FIRST' as const,
    lastPokemonId: 0,
    lastPosition: 0,
  };
}
