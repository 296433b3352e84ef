// Trainers who trade a few Pokémon round and round, while they edit, undo and power off.
import assert from 'node:assert/strict';
import type { BenchServer } from '../../bench/harness/server.js';
import type { Change } from './ledger.js';
import type { Random } from './random.js';

const POKEMON_EACH = 3;
const TRADE = 'id from { handle } to { handle } give { nickname } get { nickname }';
/** What a client that acts on an old look may be told. */
const LOST_RACE = ['BAD_USER_INPUT', 'UNKNOWN_POKEMON', 'POWERED_OFF', 'LIMIT_EXCEEDED'];

interface Trade {
  id: string;
  from: { handle: string };
  to: { handle: string };
  give: { nickname: string }[];
  get: { nickname: string }[];
}

export class Market {
  readonly handles = ['red', 'blue', 'green'];
  /** By id. */
  accepted = new Map<string, Trade>();
  /** The latest offers. They stay when closed, so that clients race for them. */
  #offers: Trade[] = [];
  /** Each trainer's Pokémon at the last look. */
  readonly #ids = new Map<string, string[]>();

  /** Each catches some and gives them on, so that an undo which passes a trade would show. */
  async open(server: BenchServer) {
    const change = async (handle: string, field: string) =>
      (await server.run<{ it: { trade: Trade } }>(handle, `mutation { it: ${field} }`)).it;
    for (const handle of this.handles) {
      await change(handle, 'setVisible(visible: true) { revision }');
      for (const nickname of this.#caughtBy(handle)) {
        const input = `species: { number: 64 }, nickname: "${nickname}", captured: true`;
        await change(handle, `sight(input: { ${input} }) { revision }`);
      }
    }
    for (const [index, handle] of this.handles.entries()) {
      const to = this.handles.at(index - 1)!;
      const offer = `offerTrade(to: "${to}", give: ["${handle}:1"], get: []) { trade { ${TRADE} } }`;
      const { trade } = await change(handle, offer);
      await change(to, `acceptTrade(id: "${trade.id}") { revision }`);
      this.accepted.set(trade.id, trade);
    }
  }

  /** Returns the way to forget every answer that comes after this. */
  checkpoint(): () => void {
    const saved = new Map(this.accepted);
    return () => (this.accepted = saved);
  }

  /** It counts arrivals and departures, so the order of the answers does not matter. */
  pokemonOf(handle: string): string[] {
    const counts = new Map(this.#caughtBy(handle).map((nickname) => [nickname, 1]));
    for (const { from, to, give, get } of this.accepted.values()) {
      const sign = Number(to.handle === handle) - Number(from.handle === handle);
      for (const [side, step] of [
        [give, sign],
        [get, -sign],
      ] as const)
        for (const { nickname } of side) counts.set(nickname, (counts.get(nickname) ?? 0) + step);
    }
    // A count below 0 or above 1, which a doubled trade would leave, matches no Pokédex.
    return [...counts].flatMap(([nickname, count]) =>
      count === 0 ? [] : count === 1 ? nickname : `${count} × ${nickname}`,
    );
  }

  choose(key: string, random: Random): [handle: string, Change] {
    const [handle, other] = random.shuffled(this.handles) as [string, string];
    const offer = this.#offers[random.below(2)];
    const keyed = `idempotencyKey: "${key}"`;
    const someOf = (owner: string) =>
      JSON.stringify(random.shuffled(this.#ids.get(owner) ?? []).slice(0, 1));
    const as = (
      who: string,
      field: string,
      onAnswer = (_: never): unknown => _,
    ): [string, Change] => [
      who,
      { field, onAnswer: onAnswer as Change['onAnswer'], refusals: LOST_RACE },
    ];

    const look = (): [string, Change] => {
      const onAnswer = ({ nodes }) =>
        this.#ids.set(
          handle,
          nodes.map(({ id }) => id),
        );
      return [handle, { ...as(handle, 'allPokemon { nodes { id } }', onAnswer)[1], isQuery: true }];
    };
    const makeOffer = () =>
      as(
        handle,
        `offerTrade(to: "${other}", give: ${someOf(handle)}, get: ${someOf(other)}, ${keyed}) { trade { ${TRADE} } }`,
        ({ trade }) => this.#offers.unshift(trade),
      );
    const accept = () =>
      offer
        ? as(offer.to.handle, `acceptTrade(id: "${offer.id}", ${keyed}) { revision }`, () => {
            assert.ok(!this.accepted.has(offer.id), 'A trade was accepted twice.');
            this.accepted.set(offer.id, offer);
          })
        : look();
    // Mostly the oldest, to stay within the bound on open offers.
    const cancel = () => {
      const old = this.#offers.length > 6 ? this.#offers.pop() : offer;
      return old
        ? as(old.from.handle, `cancelTrade(id: "${old.id}", ${keyed}) { revision }`)
        : look();
    };
    const edit = () =>
      as(
        handle,
        `editPokemon(input: { id: "${random.pick(this.#ids.get(handle) ?? [''])}", level: ${1 + random.below(99)}, ${keyed} }) { revision }`,
      );
    const undo = () => as(handle, `undo(${keyed}) { revision }`);
    const power = () =>
      as(handle, `${random.below(6) === 0 ? 'powerOff' : 'powerOn'} { __typename }`);
    return random.pick([
      look,
      look,
      look,
      makeOffer,
      makeOffer,
      accept,
      accept,
      accept,
      cancel,
      cancel,
      edit,
      undo,
      power,
      power,
    ])();
  }

  #caughtBy(handle: string): string[] {
    return Array.from({ length: POKEMON_EACH }, (_, index) => `${handle}-${index}`);
  }
}
