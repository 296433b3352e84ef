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

type Turn = [handle: string, Change];
type Move = (key: string, random: Random) => Turn;

function turn(handle: string, field: string, onAnswer?: (payload: never) => unknown): Turn {
  return [handle, { field, refusals: LOST_RACE, onAnswer: (it) => onAnswer?.(it as never) }];
}

export class Market {
  readonly handles = ['red', 'blue', 'green'];
  /** By id. */
  accepted = new Map<string, Trade>();
  /** What follows from earlier answers. Several clients take from it at once, and so race. */
  readonly #due: Move[] = [];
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

  choose(key: string, random: Random): Turn {
    const [handle, other] = random.shuffled(this.handles) as [string, string];
    const offer = this.#offer(handle, other);
    const fresh = [offer, offer, offer, this.#look(handle), this.#edit(handle), this.#undo(handle)];
    const move =
      this.#due.shift() ?? (random.below(20) === 0 ? this.#powerOff(handle) : random.pick(fresh));
    return move(key, random);
  }

  #look(handle: string): Move {
    const onAnswer = ({ nodes }) =>
      this.#ids.set(
        handle,
        nodes.map(({ id }) => id),
      );
    const [, change] = turn(handle, 'allPokemon { nodes { id } }', onAnswer);
    return () => [handle, { ...change, isQuery: true }];
  }

  #offer(from: string, to: string): Move {
    return (key, random) => {
      const oneOf = (handle: string) =>
        JSON.stringify(random.shuffled(this.#ids.get(handle) ?? []).slice(0, 1));
      const terms = `to: "${to}", give: ${oneOf(from)}, get: ${oneOf(to)}, idempotencyKey: "${key}"`;
      return turn(from, `offerTrade(${terms}) { trade { ${TRADE} } }`, ({ trade }) => {
        const [accept, cancel] = [this.#accept(trade), this.#cancel(trade)];
        this.#due.push(accept, random.pick([accept, accept, cancel]), this.#undo(from), cancel);
      });
    };
  }

  #accept(trade: Trade): Move {
    const { id, from, to } = trade;
    return (key) =>
      turn(to.handle, `acceptTrade(id: "${id}", idempotencyKey: "${key}") { revision }`, () => {
        assert.ok(!this.accepted.has(id), 'A trade was accepted twice.');
        this.accepted.set(id, trade);
        this.#due.push(this.#look(from.handle), this.#look(to.handle));
      });
  }

  #cancel({ id, from }: Trade): Move {
    return (key) =>
      turn(from.handle, `cancelTrade(id: "${id}", idempotencyKey: "${key}") { revision }`);
  }

  #edit(handle: string): Move {
    return (key, random) => {
      const [id] = random.shuffled(this.#ids.get(handle) ?? []);
      const input = `id: "${id}", level: ${1 + random.below(99)}, idempotencyKey: "${key}"`;
      return turn(handle, `editPokemon(input: { ${input} }) { revision }`);
    };
  }

  #undo(handle: string): Move {
    return (key) => turn(handle, `undo(idempotencyKey: "${key}") { revision }`);
  }

  /** All are switched on again, in case an earlier attempt at that was given up. */
  #powerOff(handle: string): Move {
    const powerOn = this.handles.map(
      (one): Move =>
        () =>
          turn(one, 'powerOn { __typename }'),
    );
    return () => turn(handle, 'powerOff { __typename }', () => this.#due.push(...powerOn));
  }

  #caughtBy(handle: string): string[] {
    return Array.from({ length: POKEMON_EACH }, (_, index) => `${handle}-${index}`);
  }
}
