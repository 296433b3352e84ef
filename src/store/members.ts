// What is read across trainers. It comes from indexes, and loads no Pokédex.
import { groupBy } from '../domain/group-by.js';
import type { Pokemon } from '../domain/records.js';
import type { Standing } from '../domain/standing.js';
import type { Prisma } from './generated/client.js';
import type { Health } from './health.js';
import { pokemonIn } from './load.js';

export interface Member extends Standing {
  readonly id: string;
  readonly handle: string;
  readonly name: string;
  readonly poweredOn: boolean;
}

export interface Offered {
  readonly member: Member;
  readonly pokemon: Pokemon;
}

export interface OfferQuery {
  /** The number of an official one. */
  readonly species: number;
  readonly shiny: boolean | undefined;
  /** A Pokémon must be one of these. */
  readonly appearances: readonly Pick<Pokemon, 'form' | 'gender'>[] | undefined;
  readonly take: number;
}

const MEMBER = {
  select: { id: true, handle: true, name: true, poweredOn: true, caught: true, shiny: true },
} as const;

function rankedAfter(last: Standing & Pick<Member, 'handle'>): Prisma.TrainerWhereInput {
  const { caught, shiny, handle } = last;
  return {
    // The index can start from this bound, though not from the alternatives.
    caught: { lte: caught },
    OR: [{ caught: { lt: caught } }, { shiny: { lt: shiny } }, { shiny, handle: { gt: handle } }],
  };
}

/** The visible trainers. */
export class Members {
  constructor(
    private readonly db: Prisma.TransactionClient,
    private readonly health: Health,
  ) {}

  find(handle: string): Promise<Member | null> {
    const where = { handle, visible: true };
    return this.health.guard(() => this.db.trainer.findUnique({ where, ...MEMBER }));
  }

  count(): Promise<number> {
    return this.health.guard(() => this.db.trainer.count({ where: { visible: true } }));
  }

  leaderboard(
    after: Parameters<typeof rankedAfter>[0] | undefined,
    take: number,
  ): Promise<Member[]> {
    return this.health.guard(() =>
      this.db.trainer.findMany({
        where: { visible: true, ...(after && rankedAfter(after)) },
        orderBy: [{ caught: 'desc' }, { shiny: 'desc' }, { handle: 'asc' }],
        take,
        ...MEMBER,
      }),
    );
  }

  /** A Pokédex that is off shows nothing, as to a share key. */
  whoHas({ species, shiny, appearances, take }: OfferQuery): Promise<Offered[]> {
    return this.health.guard(async () => {
      const trainer = { visible: true, poweredOn: true };
      const rows = await this.db.pokemon.findMany({
        where: {
          species,
          shiny,
          forTrade: true,
          captured: true,
          OR: appearances && [...appearances],
          speciesRow: { official: true, trainer },
        },
        // The order of the index, so that it stops at the last that is asked for.
        orderBy: [{ shiny: 'asc' }, { trainerId: 'asc' }, { id: 'asc' }],
        omit: { notes: true },
        take,
      });
      const id = { in: [...new Set(rows.map(({ trainerId }) => trainerId))] };
      const members = await this.db.trainer.findMany({ where: { id, ...trainer }, ...MEMBER });
      const rowsOf = groupBy(rows, ({ trainerId }) => trainerId);
      return members
        .sort((a, b) => (a.handle < b.handle ? -1 : 1))
        .flatMap((member) =>
          pokemonIn(rowsOf.get(member.id) ?? []).map((pokemon) => ({ member, pokemon })),
        );
    });
  }
}
