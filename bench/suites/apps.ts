// The queries of the tracker and of the Apollo Client example, against our own server with the
// shortcut off: that is Apollo, with the same resolvers and duties. No answer is reused.
import assert from 'node:assert/strict';
import { appQueries, type AppQuery } from '../harness/app-queries.js';
import type { Call, Caller } from '../harness/connection.js';
import { withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { isWanted } from '../harness/measure.js';
import { createTrainer, importFile, officialSpecies } from '../harness/operations.js';
import { pokedexTxt, sightingsTxt } from '../harness/pokedex-txt.js';
import { lead, race, tableOfRaces, type Race } from '../harness/race.js';
import type { BenchServer } from '../harness/server.js';
import { watchShortcut } from '../harness/shortcut-share.js';
import { ADMIN_TOKEN, FOR_RACES } from '../harness/tokens.js';

const RIVAL = 'Shortcut off';
const OWNED = 2_000;
/** Fields that wait for the database, which the shortcut cannot do. */
const WAITING = /\b(activity|allTrainers|compare|hasShareKey)\b/;

/** By the variable's name. */
const VALUES: Record<string, unknown> = {
  first: 50,
  number: 133,
  species: 133,
  name: 'Eevee',
  term: 'eeve',
  region: 'KANTO',
  form: 'Eevee',
  language: 'ES',
  list: 'SIGHTINGS',
  orderBy: 'LEVEL',
  direction: 'DESC',
  input: { slots: 'FORMS' },
};

async function populate(server: BenchServer): Promise<Caller> {
  const { handle } = await createTrainer(server, 'ash');
  const half = (await officialSpecies(server)).filter(({ number }) => number % 2 === 1);
  await importFile(server, handle, pokedexTxt(half, OWNED));
  await importFile(server, handle, sightingsTxt(20, true));
  // The one token that both servers take.
  return { handle, token: ADMIN_TOKEN };
}

function variablesOf({ name, variables, required }: AppQuery): object {
  for (const variable of required) assert.ok(variable in VALUES, `${name} needs $${variable}.`);
  return Object.fromEntries(variables.map((variable) => [variable, VALUES[variable]]));
}

async function compare(ours: BenchServer, rival: BenchServer): Promise<Figure[]> {
  const [caller] = await Promise.all([populate(ours), populate(rival)]);
  const races: Race[] = [];
  const figures: Figure[] = [];
  for (const app of appQueries().filter(isWanted)) {
    const { name, query } = app;
    const waiting = WAITING.exec(query)?.[0];
    if (waiting) {
      console.log(`${name} is Apollo's, since \`${waiting}\` reads the database.`);
      continue;
    }
    const given = variablesOf(app);
    const call = (nonce: number): Call => ({ caller, query, variables: { ...given, nonce } });
    // Apollo answers a new query twice, and again while the shortcut's first runs are too slow.
    for (let turn = 1; turn <= 10; turn++)
      await ours.run(caller.handle, query, call(-turn).variables);
    const shareOf = await watchShortcut(ours);
    // The two servers' Pokémon differ in their times, so their answers are not compared.
    const work = { name, call, clients: 1, compared: 0, length: 0.4 };
    const result = await race({ Ours: ours, [RIVAL]: rival }, work);
    races.push(result);
    figures.push({ name, ...lead(result, RIVAL) }, await shareOf(name, result.lanes.slice(0, 1)));
  }
  console.log(`\n${tableOfRaces(races)}\n`);
  return figures;
}

export function run(): Promise<Figure[]> {
  const off = { ...FOR_RACES, env: { ...FOR_RACES.env, POKEDEX_SHORTCUT: 'off' } };
  return withServer(
    undefined,
    (ours) => withServer(undefined, (rival) => compare(ours, rival), off),
    FOR_RACES,
  );
}
