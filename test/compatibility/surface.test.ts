import { beforeAll, describe, expect, test } from 'vitest';
import { freshDatabase } from '../support/database.js';
import { serve, THIS_BUILD } from './build.js';
import { releases } from './releases.js';
import { readSurface } from './surface.js';

let today: Record<string, string[]>;

beforeAll(async () => {
  const place = await freshDatabase();
  const server = await serve(THIS_BUILD, place);
  today = await readSurface(server).finally(server.stop).finally(place.remove);
});

describe.each(releases())('release $name', ({ read }) => {
  const released: Record<string, string[]> = JSON.parse(read('surface.json'));

  test.each(Object.entries(released))('keeps its %s', (part, lines) => {
    const lost = lines.filter((line) => !today[part]?.includes(line));
    expect(lost, 'What is released must stay: see docs/releasing.md').toEqual([]);
  });
});
