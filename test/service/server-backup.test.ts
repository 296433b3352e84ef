import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../src/api/server.js';
import { createClient } from '../../src/client/index.js';
import { migrate, readMigrations } from '../../src/store/database/migrate.js';
import { connect } from '../../src/store/database/open-database.js';
import { inTransaction } from '../../src/store/server-backup/in-transaction.js';
import { inSnapshot, type Snapshot } from '../../src/store/server-backup/snapshot.js';
import {
  emptyDataDir,
  freshDatabase,
  freshEmbedded,
  freshPostgresql,
  TEST_DATABASE_URL,
} from '../support/database.js';
import { forThisTest, open } from '../support/database-helpers.js';
import {
  backUp,
  CLUB_FIXTURE,
  CLUB_FIXTURE_TOKEN,
  editedFixture,
  filesIn,
  FIXTURE,
  newFile,
  restore,
  textOf,
  type Place,
} from '../support/server-backup.js';

const ADMIN_TOKEN = 'admin-token-of-the-backup-tests';
const NOTES = 'Ünï 🐉 "quoted" back\\slash \u2028 NULL {a,b}\nsecond line';

async function serve(place: Place) {
  const server = await startServer({
    ...place,
    port: 0,
    host: '127.0.0.1',
    adminToken: ADMIN_TOKEN,
    rateLimit: 0,
  });
  onTestFinished(() => server.close());
  const as = (token?: string, rest = {}) => createClient({ url: server.url, token, ...rest });
  return { ...server, as, admin: as(ADMIN_TOKEN) };
}

async function query(place: Place, ...statements: string[]) {
  const database = await connect({ ...place, onError: () => undefined });
  const results = [];
  await inTransaction(database, async (client) => {
    for (const sql of statements) results.push((await client.query(sql)).rows);
  }).finally(() => database.close());
  return results;
}

/** Asks the database for its tables, so that one which the backup overlooks is noticed. */
async function everyRow(place: Place) {
  const [tables] = await query(
    place,
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()
     AND tablename NOT IN ('_prisma_migrations', 'trainer_change')`,
  );
  const rows = await query(place, ...tables.map(({ name }) => `SELECT * FROM ${name}`));
  return Object.fromEntries(
    tables.map(({ name }, index) => [name, rows[index].map((row) => JSON.stringify(row)).sort()]),
  );
}

/** Puts a row in every table. */
async function runClub({ admin, as }: Awaited<ReturnType<typeof serve>>, { dataDir }: Place) {
  const { secret: invite } = await admin.createInvite();
  const ashToken = (await admin.createTrainer({ handle: 'ash' })).token;
  const mistyToken = (await as().join({ invite, handle: 'misty', visible: true })).token;
  const [ash, misty] = [as(ashToken), as(mistyToken)];
  const kadabra = await ash.sight({ species: { name: 'Kadabra' }, captured: true });
  const offer = await ash.offerTrade({ to: 'misty', give: [kadabra.pokemon.id], get: [] });
  await misty.acceptTrade({ id: offer.trade.id });
  await misty.sight({ species: { name: 'Staryu' }, nickname: 'Star', level: 18, captured: true });
  await misty.powerOff();
  const saved = join(dataDir, 'trainers/misty/pokedex.txt');
  writeFileSync(saved, readFileSync(saved, 'utf8').replace(';18;', ';19;'));

  await ash.setWish({ input: { species: { name: 'Mew' } } });
  await ash.saveChecklist({ name: 'Living dex', input: {} });
  const keyed = {
    species: { name: 'Eevee' },
    notes: NOTES,
    tags: ['NULL', 'a"b'],
    idempotencyKey: 'k',
  };
  const sighted = await ash.sight(keyed);
  const { shareKey } = await ash.share();
  const { secret: link } = await ash.createSignInLink();
  return { invite, ashToken, mistyToken, keyed, sighted, shareKey, link };
}

async function inSchema() {
  const place = await freshPostgresql();
  return { ...place, databaseUrl: `${place.databaseUrl}?schema=My%20dex&connection_limit=1` };
}

const MOVES = TEST_DATABASE_URL
  ? ([
      ['the embedded database to PostgreSQL', freshEmbedded, freshPostgresql],
      ['PostgreSQL to a new embedded database', inSchema, emptyDataDir],
      ['PostgreSQL to another schema', freshPostgresql, inSchema],
    ] as const)
  : ([['one embedded database to a new one', freshEmbedded, emptyDataDir]] as const);

test.each(MOVES)('a running club moves whole from %s', async (_, source, target) => {
  const [from, to] = [await forThisTest(source()), await forThisTest(target())];
  const file = await newFile();
  const old = await serve(from);
  const club = await runClub(old, from);
  const how = from.databaseUrl ? [] : ['--url', old.url, '--token', ADMIN_TOKEN];
  expect(await backUp(from, file, ...how)).toEqual({
    status: 0,
    stdout: '',
    stderr: `Backed up 2 trainers and 1 saved file from ${from.databaseUrl ? 'PostgreSQL' : old.url}.\n`,
  });
  await old.close();
  expect((await restore(to, file)).stderr).toMatch(/^Restored 2 trainers and 1 saved file, as of/);

  const rows = await everyRow(from);
  const untested = Object.keys(rows).filter((table) => rows[table].length === 0);
  expect(untested, 'Give these tables a row in runClub').toEqual([]);
  expect(await everyRow(to)).toEqual(rows);

  const { as } = await serve(to);
  const [ash, misty] = [as(club.ashToken), as(club.mistyToken)];
  expect(await ash.sight(club.keyed)).toEqual(club.sighted);
  expect((await ash.undo()).undone).toMatchObject({ action: 'SIGHT' });
  expect(await ash.trades({ open: false })).toMatchObject([{ state: 'ACCEPTED' }]);
  expect((await misty.powerOn()).edits).toMatchObject({ changed: 1 });
  expect(await as(undefined, { shareKey: club.shareKey }).trainer()).toMatchObject({ name: 'ash' });
  expect(await as().signIn({ secret: club.link })).toMatchObject({ handle: 'ash' });
  expect((await as().join({ invite: club.invite, handle: 'brock' })).token).toMatch(/^pdx_/);
});

test("a club's backup of format version 1 opens with its devices and its open offer", async () => {
  const place = await forThisTest(freshDatabase());
  expect((await restore(place, CLUB_FIXTURE)).status).toBe(0);
  const misty = (await serve(place)).as(CLUB_FIXTURE_TOKEN);
  expect(await misty.devices()).toMatchObject([{ name: 'Phone', current: true }]);
  const [offer] = await misty.trades({ open: true });
  expect((await misty.acceptTrade(offer)).trade).toMatchObject({
    received: [{ nickname: 'Spoon', shiny: true, notes: null, originalTrainer: 'Ash' }],
  });
  expect(await misty.member({ handle: 'misty' })).toMatchObject({ caught: 2, shiny: 1 });
});

test('no migration makes a sequence, whose value a backup would lose', async () => {
  const place = await forThisTest(freshDatabase());
  await (await open(place)).close();
  expect(await query(place, 'SELECT sequencename FROM pg_sequences')).toEqual([[]]);
});

test('a backup that is made among trades has each wholly in or out', async () => {
  const place = await forThisTest(freshDatabase());
  const { admin, url } = await serve(place);
  let [giver, taker] = ['ash', 'misty'];
  for (const handle of [giver, taker]) {
    await admin.createTrainer({ handle });
    await admin.as(handle).setVisible({ visible: true });
  }
  await admin.as(giver).sight({ species: { name: 'Kadabra' }, captured: true });
  let isDone = false;
  const trading = (async () => {
    for (; !isDone; [giver, taker] = [taker, giver]) {
      const give = (await admin.as(giver).allPokemon()).nodes.map(({ id }) => id);
      const { trade } = await admin.as(giver).offerTrade({ to: taker, give, get: [] });
      await admin.as(taker).acceptTrade({ id: trade.id });
    }
  })();

  const file = await newFile();
  for (let round = 0; round < 8; round++) {
    expect((await backUp(place, file, '--url', url, '--token', ADMIN_TOKEN)).status).toBe(0);
    const lines = textOf(file)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const rowsOf = (name) => lines.filter(({ table }) => table === name).map(({ row }) => row);
    const accepted = rowsOf('trade').filter(({ state }) => state === 'ACCEPTED').length;
    const holder = rowsOf('trainer').find(
      ({ handle }) => handle === ['ash', 'misty'][accepted % 2],
    );
    expect(rowsOf('pokemon')).toMatchObject([{ trainer_id: holder.id }]);
    expect(rowsOf('journal_entry').filter(({ action }) => action === 'ACCEPT_TRADE')).toHaveLength(
      2 * accepted,
    );
  }
  isDone = true;
  await trading;
});

test('an older database is backed up as it is, and not migrated', async () => {
  const place = await forThisTest(TEST_DATABASE_URL ? freshPostgresql() : emptyDataDir());
  const [first] = readMigrations();
  const database = await connect({ ...place, onError: () => undefined });
  await migrate(database, [first]).finally(() => database.close());
  const file = await newFile();
  expect((await backUp(place, file)).status).toBe(0);
  expect(JSON.parse(textOf(file).split('\n')[0]).migrations).toEqual([first.name]);
  expect(await query(place, 'SELECT FROM _prisma_migrations')).toEqual([[{}]]);
  expect((await restore(place, FIXTURE)).status).toBe(0);
  expect(await query(place, 'SELECT count(*)::int FROM _prisma_migrations')).toEqual([
    [{ count: readMigrations().length }],
  ]);
});

test("another program's table is neither backed up, nor in the way, nor dropped", async () => {
  const place = await forThisTest(freshDatabase());
  await (await open(place)).close();
  await query(place, `CREATE TABLE app_user AS SELECT 'not ours' AS name`);
  expect((await restore(place, FIXTURE)).status).toBe(0);
  const file = await newFile();
  await backUp(place, file);
  expect(textOf(file)).not.toContain('not ours');
  expect(await query(place, 'TABLE app_user')).toEqual([[{ name: 'not ours' }]]);
});

test('a database that is not empty is refused', async () => {
  const place = await forThisTest(freshDatabase());
  const server = await serve(place);
  await server.admin.createInvite();
  await server.close();
  const before = await everyRow(place);
  const { status, stderr } = await restore(place, FIXTURE);
  expect(stderr).toMatch(/^error: The database is not empty: its table "invite" has rows\./);
  expect([status, await everyRow(place), filesIn(place.dataDir)]).toEqual([1, before, []]);
});

test('a row or table that does not fit changes nothing', async () => {
  const place = await forThisTest(freshDatabase());
  await (await open(place)).close();
  const before = await everyRow(place);
  for (const [from, to, message] of [
    ['"species":38,"form"', '"species":-1,"form"', 'a row does not fit table "wish"'],
    ['"species":38,"form"', '"species":"many","form"', 'a row does not fit table "wish"'],
    [/"notes":/g, '"note":', 'a row does not fit table "pokemon": it lacks "notes"'],
    ['"table":"wish"', '"table":"wish; DROP TABLE trainer"', 'there is no table "wish; DROP'],
    ['"table":"wish"', '"table":"_prisma_migrations"', 'there is no table "_prisma'],
  ]) {
    const { stderr } = await restore(
      place,
      editedFixture((text) => text.replace(from, to)),
    );
    expect(stderr).toContain(`error: The backup is damaged (${message}`);
  }
  expect([await everyRow(place), filesIn(place.dataDir)]).toEqual([before, []]);
});

test('a saved file is never overwritten, but the same one may be there', async () => {
  const place = await forThisTest(freshDatabase());
  const saved = join(place.dataDir, 'trainers/misty/pokedex.txt');
  mkdirSync(join(saved, '..'), { recursive: true });
  writeFileSync(saved, 'Newer edits');
  expect((await restore(place, FIXTURE)).stderr).toContain(`${saved} differs from the backup's`);
  expect(readFileSync(saved, 'utf8')).toBe('Newer edits');
  expect(filesIn(place.dataDir)).toEqual(['trainers']);

  writeFileSync(saved, 'Misty\nE;Staryu;120;WATER - KANTO\nP;Star;19;S\n');
  expect((await restore(place, FIXTURE)).status).toBe(0);
});

describe.runIf(TEST_DATABASE_URL)('on PostgreSQL', () => {
  async function restored() {
    const place = await forThisTest(freshPostgresql());
    await restore(place, FIXTURE);
    const other = new pg.Client(place.databaseUrl);
    await other.connect();
    onTestFinished(() => other.end());
    return { place, other, database: await open(place) };
  }

  const rowsOf = async (snapshot: Snapshot) => String(await buffer(snapshot.rows()));

  test('a server that is running on the empty database serves what is restored', async () => {
    const place = await forThisTest(freshPostgresql());
    const ash = (await serve(place)).admin.as('ash');
    expect(await ash.trainer()).toMatchObject({ revision: 0 });
    expect((await restore(place, FIXTURE)).status).toBe(0);
    await expect.poll(() => ash.trainer(), { timeout: 10_000 }).toMatchObject({ revision: 34 });
    expect((await ash.sight({ species: { name: 'Mew' } })).revision).toBe(35);
  });

  test('only a Pokédex that is off waits for a snapshot, until the saved files are read', async () => {
    const { other, database } = await restored();
    const unlocked = async () =>
      (await other.query('SELECT handle FROM trainer ORDER BY 1 FOR UPDATE SKIP LOCKED')).rows;
    await inSnapshot(database, async (snapshot) => {
      expect(await unlocked()).toEqual([{ handle: 'ash' }]);
      await other.query(`UPDATE pokemon SET nickname = 'Too late'`);
      expect(await rowsOf(snapshot)).not.toContain('Too late');
      expect(await unlocked()).toEqual([{ handle: 'ash' }, { handle: 'misty' }]);
    });
  });

  test('a snapshot that meets a power-on is taken again', async () => {
    const { place, other, database } = await restored();
    await other.query('BEGIN; UPDATE trainer SET powered_on = true');
    let rows = '';
    const reading = inSnapshot(database, async (snapshot) => void (rows = await rowsOf(snapshot)));
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await vi.waitUntil(async () => (await query(place, waiting))[0].length > 0, 30_000);
    await other.query('COMMIT');
    await reading;
    expect(rows.match(/"powered_on":true/g)).toHaveLength(2);
  });

  test('a schema with no Pokédex is not backed up', async () => {
    const { stderr } = await backUp(await forThisTest(inSchema()), await newFile());
    expect(stderr).toMatch(/^error: There is no Pokédex in schema "My dex"/);
  });
});
