// Catalog reads, against stock Apollo Server, Mercurius with JIT, and node:http with ready bytes.
import { withBaseline } from '../harness/baselines.js';
import type { Call, Caller } from '../harness/connection.js';
import { withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { createTrainer, readCatalog, SPECIES_FIELDS } from '../harness/operations.js';
import { lead, race, tableOfRaces, type Contender, type Race } from '../harness/race.js';
import { AS_DEPLOYED } from '../harness/tokens.js';

const CLIENTS = 16;
const SPECIES_ASKED = 151;
const ONE_SPECIES = `($number: Int) { species(number: $number) { ${SPECIES_FIELDS} } }`;
const BY_TYPE = `($type: PokemonType!) { byType(type: $type) { ${SPECIES_FIELDS} } }`;

interface Row {
  readonly name: string;
  readonly compared: number;
  readonly call: (turn: number) => Call;
  /** How many times less CPU than each rival ours must take. */
  readonly targets: Record<string, number>;
}

function rowsOf(caller: Caller, types: readonly string[]): Row[] {
  const species = (turn: number, operation = 'Species'): Call => ({
    caller,
    query: `query ${operation}${ONE_SPECIES}`,
    variables: { number: (turn % SPECIES_ASKED) + 1 },
  });
  const byType = (turn: number): Call => ({
    caller,
    query: `query ByType${BY_TYPE}`,
    variables: { type: types[turn % types.length] },
  });
  // Every server ignores an undeclared variable, but it is part of the key of our cached answers.
  const unseen = (call: Call, nonce: number): Call => ({
    ...call,
    variables: { ...call.variables, nonce },
  });
  return [
    {
      name: 'uncached: one species',
      compared: SPECIES_ASKED,
      call: (turn) => unseen(species(turn), turn),
      targets: { Apollo: 3.3, Mercurius: 1 },
    },
    {
      name: 'uncached: `byType`',
      compared: types.length,
      call: (turn) => unseen(byType(turn), turn),
      targets: { Apollo: 6, Mercurius: 1 },
    },
    {
      name: 'cached: one species',
      compared: 2 * SPECIES_ASKED,
      call: (turn) => species(turn),
      targets: { Apollo: 4 },
    },
    { name: 'cached: `byType`', compared: 2 * types.length, call: byType, targets: { Apollo: 15 } },
    {
      name: 'new query text',
      compared: SPECIES_ASKED,
      call: (turn) => species(turn, `Species${turn}`),
      targets: { Apollo: 1 },
    },
  ];
}

async function compare(servers: Record<string, Contender>, rows: Row[]): Promise<Figure[]> {
  const races: Race[] = [];
  const figures: Figure[] = [];
  for (const row of rows) {
    const result = await race(servers, { ...row, clients: CLIENTS });
    races.push(result);
    for (const [rival, atLeast] of Object.entries(row.targets)) {
      const value = lead(result, rival, 'cpuMicroseconds');
      figures.push({
        name: `${row.name}, against ${rival}`,
        value,
        unit: '×',
        target: { atLeast },
      });
    }
  }
  console.log(`${tableOfRaces(races)}\n`);
  return figures;
}

export function run(): Promise<Figure[]> {
  return withServer(
    undefined,
    async (Ours) => {
      const catalog = await readCatalog(Ours);
      const types = [...new Set(catalog.flatMap((species) => species.types))];
      const rows = rowsOf(await createTrainer(Ours, 'ash'), types);
      return withBaseline('apollo', { catalog }, (Apollo) =>
        withBaseline('mercurius', { catalog }, (Mercurius) =>
          withBaseline('ready-bytes', { catalog }, (ceiling) =>
            compare({ Ours, Apollo, Mercurius, 'Ready bytes': ceiling }, rows),
          ),
        ),
      );
    },
    AS_DEPLOYED,
  );
}
