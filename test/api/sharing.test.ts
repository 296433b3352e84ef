import { getNamedType, isIntrospectionType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { uncountedResolvers } from '../../src/api/answer/uncounted-resolvers.js';
import { canSeeTrainer } from '../../src/api/from-catalog.js';
import { schema } from '../../src/api/schema.js';
import { isShared, wordsOf } from '../../src/api/sharing/guard-fields.js';
import { CATALOG_TYPES, SHARED_FIELDS } from '../../src/api/sharing/shared-fields.js';
import { createClient } from '../../src/client/index.js';
import { watchChanges } from '../../src/client/live.js';
import { useServer } from '../support/pokedex.js';
import { collectorAt } from '../support/typed-client.js';

const adminToken = 'an-admin-token-that-is-long-enough';
const { server } = useServer({ adminToken, rateLimit: 0 });
const SECRET = 'hush-hush';
let trainers = 0;

async function newSharer() {
  const { url } = server();
  const handle = `sharer-${++trainers}`;
  const { token } = await createClient({ url, token: adminToken }).createTrainer({ handle });
  const owner = collectorAt(url, { trainer: handle, token });
  const { shareKey } = await owner.share();
  return { owner, token, shareKey, reader: collectorAt(url, { shareKey }) };
}

/** Each private thing holds the secret: a note, a description, a history entry and an activity entry. */
async function newSharerWithSecrets() {
  const sharer = await newSharer();
  const { owner } = sharer;
  const species = { name: 'Bulbasaur', description: SECRET };
  await owner.sight({ species, captured: true, notes: SECRET, forTrade: true });
  await owner.release({ id: (await owner.catch('Bulbasaur', { nickname: SECRET })).id });
  await owner.wish('Bulbasaur');
  await owner.saveChecklist({ name: 'All', input: {} });
  return sharer;
}

const objectTypes = Object.values(schema.getTypeMap())
  .filter(isObjectType)
  .filter((type) => !isIntrospectionType(type));
const fields = objectTypes.flatMap((type) =>
  Object.values(type.getFields()).map((field) => ({ type: type.name, field })),
);

test('every field that is not declared shared is withheld from a reader', () => {
  const context = { caller: { role: 'READER' } };
  const source = new Proxy({}, { get: () => SECRET });
  const hidden = fields.filter(
    ({ type, field }) => !isShared(type, field.name, uncountedResolvers.get(field)),
  );
  for (const { field } of hidden) {
    for (const resolve of [uncountedResolvers.get(field), field.subscribe].filter(Boolean)) {
      let outcome;
      try {
        outcome = resolve(source, {}, context, undefined);
      } catch (error) {
        outcome = error.code;
      }
      expect([null, 'FORBIDDEN'], field.name).toContain(outcome);
    }
  }
  const isHidden = (name) =>
    fields.every(
      ({ type, field }) =>
        type !== name || !isShared(type, field.name, uncountedResolvers.get(field)),
    );
  expect(['Mutation', 'Subscription', 'Activity', 'HistoryEntry'].every(isHidden)).toBe(true);
});

test('what is declared exists, and a reader has all of the catalog', () => {
  const names = fields.map(({ type, field }) => `${type}.${field.name}`);
  const declared = Object.entries(SHARED_FIELDS).flatMap(([type, list]) =>
    wordsOf(list).map((name) => `${type}.${name}`),
  );
  expect(names).toEqual(expect.arrayContaining(declared));
  expect(objectTypes.map(({ name }) => name)).toEqual(
    expect.arrayContaining(wordsOf(CATALOG_TYPES)),
  );
  const withheld = fields.filter(
    ({ type, field }) =>
      wordsOf(CATALOG_TYPES).includes(type) &&
      !isShared(type, field.name, uncountedResolvers.get(field)),
  );
  expect(withheld.map(({ type, field }) => `${type}.${field.name}`).sort()).toEqual([
    'Query.activity',
    'Query.allTrainers',
    'Query.devices',
    'Query.exportFile',
    'Query.invites',
    'Query.member',
    'Query.members',
    'Query.trade',
    'Query.trades',
    'Query.whoHas',
    'Species.description',
  ]);
});

const WITH_OPTIONS = ['species', 'compare'];
/** Each of their fields is another way to someone else's Pokémon. */
const BETWEEN_TRAINERS = ['Comparison', 'Trade'];

/** A query for each field of the schema that can be reached, by the shortest way from each root field. */
function everyQuery(values: Record<string, string>): string[] {
  const call = ({ name, args }) => {
    const given = args.filter(
      (arg) =>
        arg.name in values &&
        (arg.name === 'first' || String(arg.type).endsWith('!') || WITH_OPTIONS.includes(name)),
    );
    const text = given.map((arg) => `${arg.name}: ${values[arg.name]}`).join();
    return text ? `${name}(${text})` : name;
  };
  const isOwn = ({ name }) => name === 'Species' || !wordsOf(CATALOG_TYPES).includes(name);
  const selections = (field, seen: Set<unknown>): string[] => {
    const type = getNamedType(field.type);
    if (!isObjectType(type)) return [call(field)];
    if (seen.has(type) || !isOwn(type)) return [];
    seen.add(type);
    // What a species is in the catalog needs no asking, but all that sees the trainer does.
    const inner = Object.values(type.getFields()).filter(
      (one) => type.name !== 'Species' || canSeeTrainer(uncountedResolvers.get(one)),
    );
    const seenBy = () => (BETWEEN_TRAINERS.includes(type.name) ? new Set(seen) : seen);
    return inner
      .flatMap((one) => selections(one, seenBy()))
      .map((it) => `${call(field)} { ${it} }`);
  };
  return Object.values(schema.getQueryType().getFields())
    .flatMap((field) => selections(field, new Set()))
    .map((selection) => `{ ${selection} }`);
}

async function ask(query, headers) {
  const response = await fetch(`${server().url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ query }),
  });
  return response.text();
}

const VALUES = {
  first: '50',
  number: '1',
  species: '{ number: 1 }',
  term: '"1"',
  type: 'GRASS',
  region: 'KANTO',
  format: 'JSON',
};

test('no query gives a reader a secret, even once the owner’s answer is cached', async () => {
  const { token, shareKey } = await newSharerWithSecrets();
  const asOwner = { authorization: `Bearer ${token}` };
  const values = { ...VALUES, shareKey: `"${shareKey}"` };
  const telling = [];
  for (const query of everyQuery(values)) {
    if ((await ask(query, asOwner)).includes(SECRET)) {
      telling.push(query);
      for (let again = 0; again < 4; again++) await ask(query, asOwner);
    }
    expect(await ask(query, { 'x-share-key': shareKey }), query).not.toContain(SECRET);
  }
  for (const field of ['notes', 'description', 'summary', 'exportFile', 'recentCaptures'])
    expect(telling.join()).toContain(field);
});

test('no query gives a member the secrets of another, or anything of one who is invisible', async () => {
  const [{ owner: ash, token }, { owner: may }, { owner: hidden }] = [
    await newSharer(),
    await newSharerWithSecrets(),
    await newSharerWithSecrets(),
  ];
  const [shown, unseen] = ['shown-to-members', 'of-the-invisible'];
  await ash.wish('Bulbasaur');
  await may.catch('Bulbasaur', { nickname: shown, forTrade: true, notes: SECRET });
  await hidden.catch('Bulbasaur', { nickname: unseen, forTrade: true });
  await hidden.renameTrainer({ name: unseen });
  for (const trainer of [ash, may]) await trainer.setVisible({ visible: true });
  const madeUp = { number: 90, name: 'Gatobús', madeUp: true, description: SECRET };
  const { pokemon } = await may.sight({ species: madeUp, captured: true, notes: SECRET });
  const [own, member, invisible] = [ash, may, hidden].map(({ options }) => options.trainer);
  await ash.offerTrade({ to: member, give: [], get: [`${member}:3`] });
  const { trade } = await may.offerTrade({ to: own, give: [pokemon.id], get: [] });
  await ash.acceptTrade(trade);

  const asAsh = { authorization: `Bearer ${token}` };
  const about = (handle) => everyQuery({ ...VALUES, handle: `"${handle}"`, id: `"${trade.id}"` });
  const showing = [];
  for (const [queries, headers] of [
    [about(member), asAsh],
    [about(invisible).filter((query) => query.includes(invisible)), asAsh],
    [about(member), { ...asAsh, 'x-member': member }],
    [['{ trainer { name } }'], { ...asAsh, 'x-member': invisible }],
  ]) {
    for (const query of queries) {
      const answer = await ask(query, headers);
      expect(answer, query).not.toMatch(new RegExp(`${SECRET}|${unseen}`));
      if (answer.includes(shown)) showing.push(query);
    }
  }
  for (const field of ['whoHas', 'theyOffer', 'theyCanFill', 'trades', 'activity', 'allPokemon'])
    expect(showing.join()).toContain(field);
});

test('a reader sees the collection, and can change or follow nothing, even with a token', async () => {
  const { owner, reader, shareKey } = await newSharerWithSecrets();
  expect((await reader.allPokemon()).nodes).toMatchObject([{ forTrade: true, notes: null }]);
  expect(await reader.checklists()).toMatchObject([{ name: 'All', filled: 1 }]);
  expect((await reader.wishes()).totalCount).toBe(1);
  const { revision } = await owner.trainer();
  const withToken = collectorAt(server().url, { shareKey, token: adminToken });
  for (const attempt of [
    reader.catch('Mew'),
    reader.share(),
    reader.rotateToken(),
    reader.exportChecklist(),
    withToken.undo(),
    withToken.allTrainers(),
  ].map((it) => it.catch((error) => error)))
    expect(await attempt).toMatchObject({ code: 'FORBIDDEN' });
  await expect(watchChanges(reader).next()).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect(await owner.trainer()).toMatchObject({ revision });
});

test('a new key ends the one before, and neither kind of secret passes for the other', async () => {
  const { owner, reader, token, shareKey } = await newSharer();
  const { url } = server();
  const unknown = { code: 'UNAUTHENTICATED' };
  await reader.trainer();
  await expect(createClient({ url, token: shareKey }).trainer()).rejects.toMatchObject(unknown);
  await expect(createClient({ url, shareKey: token }).trainer()).rejects.toMatchObject(unknown);
  const next = createClient({ url, ...(await owner.share()) });
  await expect(reader.trainer()).rejects.toMatchObject(unknown);
  await next.trainer();
  expect(await owner.request('{ trainer { hasShareKey } }')).toEqual({
    trainer: { hasShareKey: true },
  });
  expect(await owner.share({ enabled: false })).toEqual({ shareKey: null });
  await expect(next.trainer()).rejects.toMatchObject(unknown);
});

test('a key has a public id, and stays unless it may be replaced', async () => {
  const { owner, reader } = await newSharer();
  const query = '{ trainer { shareKeyId } }';
  const first = await owner.request(query);
  expect(await owner.share({ replace: false })).toEqual({ shareKey: null });
  expect(await owner.request(query)).toEqual(first);
  expect(await reader.request(query)).toEqual({ trainer: { shareKeyId: null } });

  await owner.share({ enabled: false });
  expect(await owner.request(query)).toEqual({ trainer: { shareKeyId: null } });
  const { share } = await owner.request<{ share: object }>(
    'mutation { share(replace: false) { shareKeyId } }',
  );
  expect(share).toEqual({ shareKeyId: expect.any(String) });
  expect(await owner.request(query)).toEqual({ trainer: share });
  expect({ trainer: share }).not.toEqual(first);
});

test('compare gives what each has for trade that the other wants, without their notes', async () => {
  const [{ owner: ash }, { owner: may, shareKey }] = [await newSharer(), await newSharer()];
  await ash.sight({ species: { number: 37, name: 'Invented', madeUp: true } });
  await ash.wish('Alolan Vulpix');
  await ash.wish('Mew', { shiny: true });
  await may.wish('Onix');
  const forTrade = true;
  const theirs = await may.catch('Alolan Vulpix', { forTrade, notes: SECRET });
  await may.catch('Alolan Vulpix');
  await may.catch('Vulpix', { forTrade });
  await may.catch('Mew', { forTrade });
  await ash.catch('Onix', { forTrade, notes: 'mine' });
  await ash.catch('Onix', { forTrade, captured: false });
  expect(await ash.compare({ shareKey })).toMatchObject({
    theyOffer: { nodes: [{ id: theirs.id, nickname: 'Vulpix', notes: null }] },
    iOffer: { nodes: [{ nickname: 'Onix', notes: 'mine' }] },
  });
  await may.powerOff();
  await expect(ash.compare({ shareKey })).rejects.toThrow("The other trainer's Pokédex is off");
  await expect(ash.compare({ shareKey: 'pds_x' })).rejects.toMatchObject({
    code: 'BAD_USER_INPUT',
  });
});
