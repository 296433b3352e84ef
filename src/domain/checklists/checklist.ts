// A way of looking at a collection. It reads each species' holdings, and never the Pokémon.
import type { GameDex } from '../game-dex.js';
import { gameKey } from '../game-key.js';
import type { Game } from '../game.js';
import type { Holding } from '../holdings.js';
import type { Evolution, Form, OfficialSpecies } from '../official-species.js';
import type { Pokedex } from '../pokedex.js';
import { evolutionPaths } from '../queries/progress.js';
import { registrationOf } from '../queries/species.js';
import type { ChecklistChoices, Pokemon, SavedChecklist } from '../records.js';
import { asOwned, ownedOf, type Owned } from './owned.js';
import { isSeen, wishesOn } from './slot-state.js';
import { presumedForm, slotListOf, type Slot, type SlotList } from './slots.js';

/** An empty slot, and the shortest way to fill it. */
export interface ReachableSlot {
  readonly slot: Slot;
  readonly from: OfficialSpecies;
  readonly steps: readonly Evolution[];
}

export class Checklist {
  /** The known game that `choices.game` names. */
  readonly game: Game | undefined;
  #slotList: SlotList | undefined;
  readonly #counts = new Map<number, number>();
  /** The species that are in `#counts`. A mark's answer needs only its own. */
  readonly #counted = new Set<OfficialSpecies>();
  #key: string | undefined;
  /** The species with any wish. Most have none, and this saves searching for each. */
  #wished: Set<number> | undefined;

  constructor(
    readonly pokedex: Pokedex,
    readonly choices: ChecklistChoices | SavedChecklist,
    /** Undefined if this instance's catalog lacks it. Then there are no slots. */
    readonly dex: GameDex | undefined,
  ) {
    this.game = choices.game === null ? undefined : pokedex.catalog.gameCalled(choices.game);
  }

  /** Found on first use, since a list of saved checklists needs only their names. */
  get #list(): SlotList | undefined {
    const { dex, game, choices } = this;
    if (!dex || this.#slotList) return this.#slotList;
    const games = dex.games.length === 0 && game ? [game] : dex.games;
    const keptTo = choices.onlyFormsOfItsGames ? games : [];
    return (this.#slotList = slotListOf(dex, choices.slots, choices.shiny, keptTo));
  }

  /** All of them, unless only those that are filled, or are not, are asked for. */
  slots(filled?: boolean | null): readonly Slot[] {
    const all = this.#list?.all ?? [];
    return filled == null ? all : all.filter((slot) => this.counts.has(slot.index) === filled);
  }

  /** Those of the official species with these numbers, in order. */
  slotsOf(numbers: readonly number[]): Slot[] {
    return [...new Set(numbers)]
      .flatMap((number) => this.pokedex.catalog.byNumber(number) ?? [])
      .flatMap((species) => this.#list?.bySpecies.get(species) ?? [])
      .sort((a, b) => a.index - b.index);
  }

  /** The same for choices that give the same slots, filled alike. */
  get key(): string {
    const { dex, slots, shiny, game, onlyFormsOfItsGames } = this.choices;
    return (this.#key ??= [
      dex,
      slots,
      (shiny ? 'shiny' : 'plain') + (onlyFormsOfItsGames ? '-of-its-games' : ''),
      ...(game === null ? [] : [gameKey(this.pokedex.catalog, game)]),
    ].join(':'));
  }

  /** Undefined if it has none for such a Pokémon. */
  slotOf({ form, gender }: Pick<Owned, 'form' | 'gender'>): Slot | undefined {
    return this.#list?.slotOf(form, gender);
  }

  /** None if the slot's Pokémon cannot be in the only game that counts. */
  formsThatFill(slot: Slot): readonly Form[] {
    const forms = this.#list?.formsThatFill(slot) ?? [];
    return forms.filter((form) => this.game?.availabilityOf(form) !== 'ABSENT');
  }

  /** The species' Pokémon that count here, by kind and game. */
  countedOf(species: OfficialSpecies): Owned[] {
    const { pokedex, choices, game } = this;
    if (choices.game !== null) {
      return this.#holdingsOf(species).map((it) => asOwned(pokedex.catalog, species, it, game));
    }
    return ownedOf(pokedex, species).filter(({ shiny }) => shiny || !choices.shiny);
  }

  /** How many Pokémon fit each slot that is filled, by its index. */
  get counts(): ReadonlyMap<number, number> {
    if (this.#list && this.#counted.size < this.#list.bySpecies.size) {
      for (const species of this.#list.bySpecies.keys()) this.#count(species);
    }
    return this.#counts;
  }

  owned({ species, index }: Slot): number {
    this.#count(species);
    return this.#counts.get(index) ?? 0;
  }

  /** Whether another trainer's Pokémon of that species would fill an empty slot. */
  lacks(species: OfficialSpecies, pokemon: Pokemon): boolean {
    const { catalog } = this.pokedex;
    const { shiny, game } = this.choices;
    if (shiny && !pokemon.shiny) return false;
    if (game !== null && gameKey(catalog, game) !== gameKey(catalog, pokemon.game ?? ''))
      return false;
    const slot = this.#list?.slotOf(presumedForm(catalog, species, pokemon), pokemon.gender);
    return slot !== undefined && this.owned(slot) === 0;
  }

  isSeen(slot: Slot): boolean {
    return isSeen(this.pokedex, slot, this.choices);
  }

  /** Whether a Pokémon that is for trade fits it. */
  isForTrade(slot: Slot): boolean {
    return this.#holdingsOf(slot.species).some((holding) => {
      if (!holding.forTrade) return false;
      const form = presumedForm(this.pokedex.catalog, slot.species, holding);
      return this.#list?.slotOf(form, holding.gender)?.index === slot.index;
    });
  }

  isWanted(slot: Slot): boolean {
    this.#wished ??= new Set(Array.from(this.pokedex.wishes.values(), (wish) => wish.species));
    if (!this.#wished.has(slot.species.number)) return false;
    return wishesOn(this.pokedex, slot, this.choices).length > 0;
  }

  /** Whether the slot is just as it is in this other Pokédex's checklist of the same choices. */
  agreesWith(other: Checklist, slot: Slot): boolean {
    const shown = ['isSeen', 'owned', 'isWanted', 'isForTrade'] as const;
    return shown.every((method) => this[method](slot) === other[method](slot));
  }

  reachable(): ReachableSlot[] {
    const found = new Map<Slot, ReachableSlot>();
    for (const from of this.pokedex.catalog.all) {
      for (const { form, gender, game } of from.evolvesInto.length > 0
        ? this.countedOf(from)
        : []) {
        for (const { steps, last } of evolutionPaths(form.evolvesInto, gender, game)) {
          const slot = this.#list?.slotOf(last.into, last.gender ?? gender);
          if (!slot || this.counts.has(slot.index)) continue;
          const isShorter = steps.length < (found.get(slot)?.steps.length ?? Infinity);
          if (isShorter) found.set(slot, { slot, from, steps });
        }
      }
    }
    return [...found.values()].sort((a, b) => a.slot.index - b.slot.index);
  }

  #count(species: OfficialSpecies): void {
    if (this.#counted.has(species)) return;
    this.#counted.add(species);
    for (const holding of this.#holdingsOf(species)) {
      const form = presumedForm(this.pokedex.catalog, species, holding);
      const slot = this.#list?.slotOf(form, holding.gender);
      if (slot) this.#counts.set(slot.index, (this.#counts.get(slot.index) ?? 0) + holding.count);
    }
  }

  /** Those that count here. A plain checklist takes shiny ones too. */
  #holdingsOf(species: OfficialSpecies): readonly Holding[] {
    const { game, shiny } = this.choices;
    const list = registrationOf(this.pokedex, species)?.pokemon;
    if (!list) return [];
    const { kinds } = game === null ? list.holdings : list.holdingsIn(this.pokedex.catalog, game);
    return shiny ? kinds.filter((holding) => holding.shiny) : kinds;
  }
}
