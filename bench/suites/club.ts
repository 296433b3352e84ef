// What do the leaderboard and `whoHas` cost among 10,000 trainers?
import assert from 'node:assert/strict';
import { ifPostgresql, runSql, withPostgresql, withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { percentile, timed } from '../harness/measure.js';
import { seedTrainers } from '../harness/seed-trainers.js';
import type { BenchServer } from '../harness/server.js';
import { ADMIN_TOKEN, AS_DEPLOYED } from '../harness/tokens.js';

const TRAINERS = 10_000;
const REQUESTS = 200;
const PAGE = 50;

/** Every other trainer is a member. Each has 30 species, and offers six, of which one is a Bulbasaur. */
const FILL = `
  INSERT INTO species (trainer_id, number, name, official, caught, position)
  SELECT id, CASE nth WHEN 1 THEN 1 ELSE 2 + (abs(hashtext(handle)) % 1000 + 31 * nth) % 1000 END,
    'Species', true, true, nth
  FROM trainer, generate_series(1, 30) AS nth;
  INSERT INTO pokemon (trainer_id, id, species, captured, shiny, position, for_trade)
  SELECT trainer_id, position, number, true, hashtext(trainer_id::text || number) % 100 = 0,
    30 + position, position <= 6
  FROM species;
  UPDATE trainer SET visible = hashtext(handle) % 2 = 0, last_pokemon_id = 30, last_position = 60,
    caught = abs(hashtext(id::text)) % 1026;
  ANALYZE`;

const MEMBERS = `query ($after: String) {
  members(first: ${PAGE}, after: $after) {
    totalCount nodes { handle name caught shiny } pageInfo { hasNextPage endCursor }
  }
}`;

const WHO_HAS = `query ($number: Int, $form: String, $shiny: Boolean) {
  whoHas(species: { number: $number }, form: $form, shiny: $shiny) {
    member { handle name } pokemon { id nickname level shiny game form { name } species { name } }
  }
}`;

interface MembersAnswer {
  readonly members: { nodes: unknown[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
}

async function hydrationsOf({ origin }: BenchServer): Promise<number> {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const text = await (await fetch(`${origin}/metrics`, { headers })).text();
  return Number(/^pokedex_hydrations_total (\d+)/m.exec(text)?.[1]);
}

async function p99Of(name: string, request: (index: number) => Promise<void>): Promise<Figure> {
  const times: number[] = [];
  while (times.length < REQUESTS)
    times.push(1000 * (await timed(() => request(times.length))).seconds);
  return { name, value: percentile(times, 99), unit: 'ms', target: { atMost: 50 } };
}

async function measure(server: BenchServer, databaseUrl: string): Promise<Figure[]> {
  const [asker] = await seedTrainers(databaseUrl, TRAINERS);
  assert.ok(asker);
  await runSql(databaseUrl, FILL);
  const ask = <Data>(query: string, variables?: object): Promise<Data> =>
    server.run<Data>(asker.handle, query, variables, asker.token);
  const whoHas = async (variables: object): Promise<number> =>
    (await ask<{ whoHas: unknown[] }>(WHO_HAS, variables)).whoHas.length;
  await ask('{ trainer { name } }');
  const hydrations = await hydrationsOf(server);

  let after: string | undefined;
  return [
    await p99Of('A page of the leaderboard', async () => {
      const { nodes, pageInfo } = (await ask<MembersAnswer>(MEMBERS, { after })).members;
      assert.ok(nodes.length === PAGE || !pageInfo.hasNextPage);
      after = pageInfo.hasNextPage ? pageInfo.endCursor : undefined;
    }),
    await p99Of('`whoHas`', async (index) => assert.ok(await whoHas({ number: 2 + 5 * index }))),
    await p99Of('Of a species that all offer', async () =>
      assert.equal(await whoHas({ number: 1 }), PAGE),
    ),
    await p99Of('Of its shiny, which 1% offer', async () =>
      assert.ok(await whoHas({ number: 1, form: 'bulbasaur', shiny: true })),
    ),
    {
      name: 'Other Pokédexes loaded',
      value: (await hydrationsOf(server)) - hydrations,
      unit: '',
      target: { atMost: 0 },
    },
  ];
}

export function run(): Promise<Figure[]> {
  return ifPostgresql((adminUrl) =>
    withPostgresql(adminUrl, (url) =>
      withServer(url, (server) => measure(server, url), AS_DEPLOYED),
    ),
  );
}
