import { LIMITS } from '../domain/limits.js';
import { isAsOffered, type Trade, type TradedPokemon, type Trader } from '../domain/trade.js';
import type { Prisma } from './generated/client.js';
import { pokemonIn } from './load.js';
import { JSON_VERSION, parseTerms } from './stored-json.js';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const TRADER = { select: { id: true, handle: true, name: true } } as const;

export interface TradeQuery {
  readonly id?: string;
  readonly open?: boolean | null | undefined;
  readonly take: number;
}

/** Those that the trainer offered or was offered, newest first. */
export async function readTrades(
  db: Prisma.TransactionClient,
  handle: string,
  { id, open, take }: TradeQuery,
): Promise<Trade[]> {
  const trainer = await db.trainer.findUnique({ where: { handle }, select: { id: true } });
  if (!trainer || (id !== undefined && !UUID.test(id))) return [];
  const rows = await db.trade.findMany({
    where: {
      id,
      OR: [{ fromId: trainer.id }, { toId: trainer.id }],
      ...(open != null && { state: open ? 'OPEN' : { not: 'OPEN' } }),
    },
    include: { from: TRADER, to: TRADER },
    orderBy: [{ offeredAt: 'desc' }, { id: 'asc' }],
    take,
  });
  // A trainer who is deleted between Prisma's queries comes as null, whatever the type says.
  return rows
    .filter(({ from, to }) => [from, to].every(Boolean))
    .map((row) => ({
      id: row.id,
      state: row.state,
      from: row.from,
      to: row.to,
      ...parseTerms(row),
      offeredAt: row.offeredAt.toISOString(),
      closedAt: row.closedAt?.toISOString() ?? null,
    }));
}

/** Whether any of its Pokémon has changed or gone. It loads neither Pokédex. */
export async function isOutdated(db: Prisma.TransactionClient, trade: Trade): Promise<boolean> {
  async function isIntact(
    { id: trainerId }: Trader,
    side: readonly TradedPokemon[],
  ): Promise<boolean> {
    const id = { in: side.map(({ pokemon }) => pokemon.id) };
    const stored = pokemonIn(await db.pokemon.findMany({ where: { trainerId, id } }));
    return side.every((offered) => stored.some((pokemon) => isAsOffered(pokemon, offered)));
  }
  return !((await isIntact(trade.from, trade.give)) && (await isIntact(trade.to, trade.get)));
}

export async function writeTrade(db: Prisma.TransactionClient, trade: Trade): Promise<void> {
  const { id, state, from, to, give, get, offeredAt, closedAt } = trade;
  const terms = JSON.stringify({ give, get });
  const update = { state, terms, jsonVersion: JSON_VERSION, closedAt };
  const create = { ...update, id, fromId: from.id, toId: to.id, offeredAt };
  await db.trade.upsert({ where: { id }, create, update, select: { id: true } });
  if (state === 'OPEN') return;

  const old = await db.trade.findMany({
    where: { fromId: from.id, state: { not: 'OPEN' } },
    orderBy: { closedAt: 'desc' },
    skip: LIMITS.closedOffers,
    select: { id: true },
  });
  if (old.length > 0) await db.trade.deleteMany({ where: { OR: old } });
}
