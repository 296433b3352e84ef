// Each test copies a real cluster, changes the original, and then puts the copy in its place.
import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../src/api/server.js';
import { loadCatalog } from '../../src/catalog/catalog.js';
import { createClient } from '../../src/client/index.js';
import { watchChanges } from '../../src/client/live.js';
import { CatalogUpdater } from '../../src/service/catalog-update/catalog-updater.js';
import { PokedexService } from '../../src/service/pokedex-service.js';
import { SavedFiles } from '../../src/service/saved-files.js';
import { openDatabase } from '../../src/store/database/open-database.js';
import { Store } from '../../src/store/store.js';
import { createCluster, type Cluster } from '../faults/cluster.js';
import { forThisTest } from '../support/database-helpers.js';
import { emptyDataDir, TEST_DATABASE_URL } from '../support/database.js';
import { contentsOf } from '../support/service.js';
import { startFaultyProxy } from './faulty-proxy.js';
import { ADMIN_TOKEN, as, bearer, clientOf, eventually, REVISION } from './two-instances.js';

const [PIKACHU, ONIX, EEVEE] = [25, 95, 133];
const AS_IS = { ignoreFile: false, allowRemovals: true };
const LOST = /^The database has lost revision \d+ of/;

let primary: Cluster;
let trainers = 0;

/** Instances on the primary, and a trainer of this test's own. */
async function setUp() {
  const handle = `trainer-${++trainers}`;
  const proxy = await startFaultyProxy(primary.url);
  onTestFinished(() => proxy.close());
  const logged: string[] = [];
  const onError = (error: unknown) => logged.push((error as Error).message);
  let replica: Cluster;

  return {
    handle,
    proxy,
    losses: () => logged.filter((message) => LOST.test(message)),
    async copy() {
      replica = await primary.copy();
      onTestFinished(() => replica.remove());
      return replica;
    },
    /** The replica is running already, so no poll need fail. */
    failOver: () => proxy.redirect(replica.url),
    async newServer() {
      const { dataDir } = await forThisTest(emptyDataDir());
      const address = { port: 0, host: '127.0.0.1', databaseUrl: proxy.url };
      const settings = { ...address, dataDir, adminToken: ADMIN_TOKEN, rateLimit: 0, onError };
      const server = await startServer(settings);
      onTestFinished(() => server.close());
      return clientOf(server.url);
    },
    /** One that is deaf does not poll, so only its own commits can tell it. */
    async newService({ isDeaf = false, databaseUrl = proxy.url } = {}) {
      const { dataDir } = await forThisTest(emptyDataDir());
      const database = await openDatabase({ dataDir, databaseUrl, onError });
      const store = new Store(isDeaf ? { ...database, peers: undefined } : database);
      const files = new SavedFiles(dataDir);
      const catalogUpdater = new CatalogUpdater({ dataDir, onError });
      const service = new PokedexService({
        store,
        catalog: loadCatalog(),
        files,
        catalogUpdater,
        onError,
      });
      onTestFinished(() => service.close());
      return Object.assign(service, {
        file: join(dataDir, 'trainers', handle, 'pokedex.txt'),
        sight: (number: number) =>
          service.change(handle, 'SIGHT', { species: { number }, captured: true }),
        species: async () =>
          contentsOf((await service.read(handle)).pokedex).pokemon.map(({ species }) => species),
      });
    },
  };
}

/** `stale` has saved a Pikachu as revision 2, where the replica has an Onix. The failover is to come. */
async function fork({ isDeaf }: { isDeaf: boolean }) {
  const place = await setUp();
  const stale = await place.newService({ isDeaf });
  await stale.sight(EEVEE);
  const other = await place.newService({ databaseUrl: (await place.copy()).url });
  await stale.sight(PIKACHU);
  await other.sight(ONIX);
  return { ...place, stale, other };
}

// TEST_DATABASE_URL only says that this is the PostgreSQL pass.
describe.runIf(TEST_DATABASE_URL)('a failover to a replica that is behind', () => {
  beforeAll(async () => {
    primary = await createCluster();
    await primary.start();
  });
  afterAll(() => primary.remove());

  test('the Onix that took the revision and id of a lost Pikachu stays an Onix', async () => {
    const { handle, copy, failOver, newServer, losses } = await setUp();
    const [a, b, trainer] = [await newServer(), await newServer(), as(handle)];
    const sight = (number: number) =>
      `mutation { sight(input: { species: { number: ${number} } }) { revision pokemon { id } } }`;
    const SPECIES = '{ allPokemon { nodes { species { number } } } }';
    const holding = (number: number) => ({ nodes: [{ species: { number } }] });
    await a.ask(`mutation { createTrainer(handle: "${handle}") { token } }`, trainer);

    await copy();
    const lost = await b.ask(sight(PIKACHU), trainer);
    // Often enough for the shortcut to keep the answer.
    for (let times = 0; times < 5; times++)
      expect(await b.ask(SPECIES, trainer)).toEqual(holding(PIKACHU));
    failOver();
    expect(await a.ask(sight(ONIX), trainer)).toEqual(lost);

    await eventually(() => b.ask(SPECIES, trainer)).toEqual(holding(ONIX));
    const edit = `mutation { editPokemon(input: { id: "${lost.pokemon.id}", level: 7 }) { revision } }`;
    expect(await b.ask(edit, trainer)).toEqual({ revision: 2 });
    expect(await (await newServer()).ask(SPECIES, trainer)).toEqual(holding(ONIX));
    expect(losses()).toContain(
      `The database has lost revision 1 of ${handle}, as after a failover or a restore. Loading that Pokédex again.`,
    );
  });

  test.each([0, 2])('a commit notices it, with %i more revisions to catch up on', async (more) => {
    const { handle, stale, other, failOver, newService, losses } = await fork({ isDeaf: true });
    const others = Array.from({ length: more }, () => EEVEE);
    for (const number of others) await other.sight(number);
    failOver();

    await stale.change(handle, 'EDIT_POKEMON', { id: 2, level: 7 });
    expect(await stale.species()).toEqual([EEVEE, ONIX, ...others]);
    expect(await (await newService()).species()).toEqual([EEVEE, ONIX, ...others]);
    expect(losses()).toHaveLength(1);
  });

  test('so does a commit that only stores an idempotency key', async () => {
    const { handle, stale, failOver } = await fork({ isDeaf: true });
    failOver();
    const options = { idempotencyKey: 'key' };
    const { result, madeRevision } = await stale.change(handle, 'CAPTURE', { id: 2 }, options);
    expect([madeRevision, result.pokemon.species]).toEqual([false, ONIX]);
  });

  test('a poll notices though nothing is changed, and a lost revision is loaded for once', async () => {
    const { handle, copy, failOver, newService, losses } = await setUp();
    const service = await newService();
    await service.sight(EEVEE);
    const kept = await service.devices.rotateToken({ handle });
    await copy();
    await service.sight(PIKACHU);
    const lost = await service.devices.rotateToken({ handle });
    expect(await service.tokens.holderOf(lost)).toMatchObject({ handle });
    expect(await service.species()).toEqual([EEVEE, PIKACHU]);
    failOver();

    await eventually(() => service.species().catch(String)).toEqual([EEVEE]);
    expect(await service.tokens.holderOf(lost)).toBeUndefined();
    expect(await service.tokens.holderOf(kept)).toMatchObject({ handle });
    const { hydrations } = service.stats();
    expect((await service.read(handle, { minRevision: 2 })).revision).toBe(1);
    expect([service.stats().hydrations, losses().length]).toEqual([hydrations, 1]);
  });

  test('an instance that was cut off does not replay the new history onto its own', async () => {
    const { stale, other, proxy, failOver } = await fork({ isDeaf: false });
    await other.sight(EEVEE);
    proxy.setReachable(false);
    await expect(stale.sight(EEVEE)).rejects.toThrow('not answering');
    failOver();
    proxy.setReachable(true);
    await eventually(() => stale.species().catch(String)).toEqual([EEVEE, ONIX, EEVEE]);
  });

  test.each([0, 2])('a subscription past the fork ends, with %i more revisions', async (more) => {
    const { handle, stale, other, failOver } = await fork({ isDeaf: false });
    for (let count = 0; count < more; count++) await other.sight(EEVEE);
    const next = stale.subscribe(await stale.read(handle)).next();
    failOver();
    await expect(next).rejects.toThrow('The database has lost revision 2');
  });

  test('one that is before the fork gets the surviving change, not one read ahead', async () => {
    const { handle, stale, failOver } = await fork({ isDeaf: false });
    const feed = stale.subscribe(await stale.read(handle), 0);
    onTestFinished(() => void feed.return());
    const nextSpecies = async () => (await feed.next()).value.pokemon[0].after.species;
    expect(await nextSpecies()).toBe(EEVEE);
    failOver();
    await eventually(() => stale.species().catch(String)).toEqual([EEVEE, ONIX]);
    expect(await nextSpecies()).toBe(ONIX);
  });

  test("the client's watch ends rather than resumes, and the client reads on", async () => {
    const { handle, copy, failOver, newServer } = await setUp();
    const server = await newServer();
    const { token } = await server.ask(`mutation { createTrainer(handle: "${handle}") { token } }`);
    const client = createClient({ url: server.url, token });
    await copy();
    await client.sight({ species: { number: PIKACHU } });
    const changes = watchChanges(client, { after: 0 });
    expect((await changes.next()).value).toMatchObject({ revision: 1 });
    failOver();

    await expect(changes.next()).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect(await client.trainer()).toMatchObject({ revision: 0 });
    expect(await server.ask(REVISION, bearer(token))).toEqual({ revision: 0 });
  });

  test('the pokedex.txt of a lost power-off is no edit of the one that took its revision', async () => {
    const { handle, stale, other, failOver } = await fork({ isDeaf: true });
    for (const service of [stale, other]) await service.change(handle, 'POWER_OFF', null);
    await appendFile(stale.file, 'P;Sparky;5;S\n');
    failOver();

    expect((await stale.change(handle, 'POWER_ON', AS_IS)).result.edits).toBeNull();
    expect(await stale.species()).toEqual([EEVEE, ONIX]);
    expect(await readFile(stale.file, 'utf8')).toContain('Sparky');
  });

  test('the edits that a lost power-on read are read again', async () => {
    const { handle, copy, failOver, newService } = await setUp();
    const service = await newService({ isDeaf: true });
    await service.sight(EEVEE);
    await service.change(handle, 'POWER_OFF', null);
    await appendFile(service.file, 'P;Second;5;S\n');
    await copy();
    await service.change(handle, 'POWER_ON', AS_IS);
    failOver();

    await service.change(handle, 'POWER_ON', AS_IS);
    expect(await service.species()).toEqual([EEVEE, EEVEE]);
  });
});
