// What the catalog costs: at start-up, for a search that finds nothing, and for autocomplete.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { medianOfRounds } from '../harness/measure.js';
import { officialSpecies } from '../harness/operations.js';
import type { BenchServer } from '../harness/server.js';

const SEARCHES = 6_000;
const CLIENTS = 8;
const SEARCH =
  'query ($term: String!) { search(term: $term) { kind suggestions { number name } } }';
const SUGGEST = 'query ($term: String!) { suggest(term: $term) { kind name } }';
const NAMES = `{
  allMoves(first: 2000) { nodes { name } }
  allAbilities(first: 2000) { nodes { name } }
  allItems(first: 2000) { nodes { name } }
}`;

interface Found {
  readonly search?: { readonly suggestions: readonly unknown[] };
  readonly suggest?: readonly unknown[];
}

type Names = Record<string, { readonly nodes: readonly { readonly name: string }[] }>;

interface Load {
  readonly name: string;
  readonly query: string;
  readonly terms: Iterator<string, never>;
}

/**
 * In a new process: what a server loads as it starts, with the indexes that the first look-ups
 * build, and then the tables that a first whole entry needs.
 */
function startUp(): Figure[] {
  const load = (name: string): string =>
    `(await import(${JSON.stringify(new URL(`../../dist/catalog/${name}.js`, import.meta.url))}))`;
  const script = `
    const cpu = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
    const [start, rss] = [cpu(), process.memoryUsage.rss()];
    const [pikachu] = ${load('catalog')}.loadCatalog().suggest('pikachoo');
    ${load('battle-data')}.loadBattleData();
    const details = ${load('tables/species-details')};
    const { encountersOf } = ${load('tables/encounters')};
    const [loaded, grown] = [cpu(), process.memoryUsage.rss() - rss];
    for (const read of [details.genusOf, details.flavorTextsOf]) read(pikachu, 'EN');
    for (const read of [details.detailsOf, details.dexNumbersOf, encountersOf]) read(pikachu);
    if (encountersOf(pikachu).length === 0) throw new Error('The tables were not read.');
    console.log(loaded - start, grown / 2 ** 20, cpu() - loaded);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    env: {},
  });
  const [loading = NaN, megabytes = NaN, entry = NaN] = output.toString().split(' ').map(Number);
  return [
    { name: 'CPU to load the catalog', value: loading, unit: 'ms', target: { atMost: 300 } },
    { name: 'its memory', value: megabytes, unit: 'MB', target: { atMost: 60 } },
    { name: 'CPU for the first whole entry', value: entry, unit: 'ms', target: { atMost: 100 } },
  ];
}

/** Every term is new to the server: a name with one of its letters replaced. */
function* typos(names: readonly string[]): Generator<string, never> {
  for (let turn = 0; ; turn++) {
    const [at, letter] = [1 + (turn % 3), String.fromCharCode(97 + Math.floor(turn / 3))];
    for (const name of names) {
      if (name.length > 5 && name[at] !== letter)
        yield name.slice(0, at) + letter + name.slice(at + 1);
    }
  }
}

/** As if typed key by key. No term comes twice before thousands of others, so none is cached. */
function* starts(names: readonly string[]): Generator<string, never> {
  const terms = new Set(
    names.flatMap((name) => Array.from(name, (_, at) => name.slice(0, at + 1))),
  );
  for (;;) yield* terms;
}

async function searchRound(server: BenchServer, { name, query, terms }: Load): Promise<Figure[]> {
  let [sent, suggested] = [0, 0];
  const before = await server.usage();
  const client = async (): Promise<void> => {
    while (sent++ < SEARCHES) {
      const { search, suggest } = await server.run<Found>('ash', query, {
        term: terms.next().value,
      });
      if ((search?.suggestions ?? suggest)?.length) suggested++;
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  assert.ok(suggested > 0.98 * SEARCHES);
  const value = ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / SEARCHES / 1000;
  return [{ name: `server CPU for ${name}`, value, unit: 'ms', target: { atMost: 0.5 } }];
}

export async function run(): Promise<Figure[]> {
  const loading = await medianOfRounds(() => Promise.resolve(startUp()));
  const searching = await withServer(undefined, async (server) => {
    const species = (await officialSpecies(server)).map(({ name }) => name);
    const others = Object.values(await server.run<Names>('ash', NAMES)).flatMap(({ nodes }) =>
      nodes.map(({ name }) => name),
    );
    const figures: Figure[] = [];
    for (const load of [
      { name: 'a fuzzy search', query: SEARCH, terms: typos(species) },
      {
        name: "suggest, by a name's start",
        query: SUGGEST,
        terms: starts([...species, ...others]),
      },
      { name: 'suggest, by a typo', query: SUGGEST, terms: typos([...species, ...others]) },
    ]) {
      await searchRound(server, load);
      figures.push(...(await medianOfRounds(() => searchRound(server, load))));
    }
    return figures;
  });
  return [...loading, ...searching];
}
