// `pokedex trade`.
import type { PokedexClient, TradeDetailsFragment as Trade } from '../../client/index.js';
import { LIMITS } from '../../domain/limits.js';
import type { ListFlags } from '../command-options.js';
import { checkTrainer, ifInDoubt } from '../connect.js';
import { CommandFailure, EXIT } from '../failure.js';
import { pokemonCells } from '../pokemon.js';
import { printJson, printLines, tableLines, timeText } from '../print.js';
import { withTrainer } from '../with-trainer.js';

/** Enough to see what came of one's latest offers. */
const CLOSED_SHOWN = 5;

interface OfferFlags extends ListFlags {
  readonly give?: string[];
  readonly get?: string[];
}

function sideRows(label: string, pokemon: Trade['give']): string[][] {
  if (pokemon.length === 0) return [['', label, 'nothing']];
  return pokemon.map((one) => ['', label, ...pokemonCells(one)]);
}

function evolutionHint({ pokemon, evolution }: Trade['evolutions'][number]): string {
  const { into, condition } = evolution;
  return `  ${JSON.stringify(pokemon.nickname)} can evolve into ${into.name} (${condition}): pokedex evolve ${pokemon.id} ${into.id}`;
}

/** From this trainer's side, whoever offered it. */
function tradeLines(trade: Trade): string[] {
  const { id, state, incoming, from, to, give, get, received, offeredAt, closedAt } = trade;
  const [mine, theirs] = incoming ? [get, give] : [give, get];
  const partner = incoming ? `from ${from.handle}` : `to ${to.handle}`;
  return [
    `${id}  ${state.toLowerCase()}, ${partner}, ${timeText(closedAt ?? offeredAt)}`,
    ...tableLines([
      ...sideRows('you give', mine),
      ...sideRows('you get', theirs),
      ...received.map((one) => ['', 'now yours', ...pokemonCells(one)]),
    ]),
    ...(trade.outdated ? ['  One of these has changed or gone, so it cannot be accepted.'] : []),
    ...trade.evolutions.map(evolutionHint),
  ];
}

export async function listTrades(flags: ListFlags & { readonly all?: true }): Promise<void> {
  const first = flags.all ? LIMITS.listedTrades : CLOSED_SHOWN;
  const trades = await withTrainer(flags, async (client) => [
    ...((await client.trades({ open: true })) ?? []),
    ...((await client.trades({ open: false, first })) ?? []),
  ]);
  if (flags.json) printJson(trades);
  else printLines(trades.flatMap(tradeLines));
  if (trades.length === 0) console.error('There are no trades. "pokedex trade offer" offers one.');
}

async function changeTrade(
  flags: ListFlags,
  change: (client: PokedexClient) => Promise<{ trade: Trade } | null>,
): Promise<void> {
  const advice = '"pokedex trade list" shows whether it was done.';
  const result = await withTrainer(flags, (client) => change(client).catch(ifInDoubt(advice)));
  if (flags.json) printJson(result?.trade ?? null);
  else if (result) printLines(tradeLines(result.trade));
}

function idsIn(words: readonly string[] = []): string[] {
  return words.flatMap((word) => word.split(',')).filter(Boolean);
}

export async function offerTrade(to: string, flags: OfferFlags): Promise<void> {
  checkTrainer(to);
  const [give, get] = [idsIn(flags.give), idsIn(flags.get)];
  if (give.length + get.length === 0) {
    const message = 'Name some Pokémon with --give or --get. "pokedex pokemon" shows their ids.';
    throw new CommandFailure(message, EXIT.usage);
  }
  await changeTrade(flags, (client) => client.offerTrade({ to, give, get }));
}

export function acceptTrade(id: string, flags: ListFlags): Promise<void> {
  return changeTrade(flags, (client) => client.acceptTrade({ id }));
}

export function cancelTrade(id: string, flags: ListFlags): Promise<void> {
  return changeTrade(flags, (client) => client.cancelTrade({ id }));
}
