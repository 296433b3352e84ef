// What is read across trainers. It comes from indexes, and loads no Pokédex.
import { groupBy } from '../domain/group-by.js';
import type { Appearance } from '../domain/pokemon-list.js';
import type { Pokemon } from '../domain/records.js';
import type { Standing } from '../domain/standing.js';
import type { Pokemon as PokemonRow, Prisma } from './generated/client.js';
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
  readonly appearances: readonly Appearance[] | undefined;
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
      const where = {
        species,
        shiny,
        forTrade: true,
        captured: true,
        OR: appearances && [...appearances],
        speciesRow: { official: true, trainer },
      };
      const rows = await this.#pokemonOfMany(where, take);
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

  /** If not all fit, each trainer's first comes before anyone's second, or one's spares would hide the rest. */
  async #pokemonOfMany(where: Prisma.PokemonWhereInput, take: number): Promise<PokemonRow[]> {
    // The order of the index, so that reading stops at the last that is asked for.
    const byTrainer = [{ shiny: 'asc' as const }, { trainerId: 'asc' as const }];
    const { pokemon } = this.db;
    const rows = await pokemon.findMany({ where, orderBy: [...byTrainer, { id: 'asc' }], take });
    if (rows.length < take || new Set(rows.map((row) => row.trainerId)).size === take) return rows;

    const by: ['shiny', 'trainerId'] = ['shiny', 'trainerId'];
    const groups = await pokemon.groupBy({
      by,
      where,
      _min: { id: true },
      orderBy: byTrainer,
      take,
    });
    const keys = groups.map(({ trainerId, _min }) => ({ trainerId, id: _min.id ?? 0 }));
    const firsts = await pokemon.findMany({ where: { ...where, AND: { OR: keys } } });
    const byKey = new Map([...firsts, ...rows].map((row) => [`${row.trainerId} ${row.id}`, row]));
    return [...byKey.values()].slice(0, take);
  }
}
