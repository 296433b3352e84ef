// Which columns tell what is caught. Where that is in doubt, the caller is asked.
import type { Answer } from '../../../domain/importing/table-report.js';
import { saidBy } from '../cells/labels.js';
import { isCheckBox, isNothing, saysMissing, shinyIn, statusIn, tickIn } from '../cells/marks.js';
import type { Said, TickField } from '../layout.js';
import { memoise } from '../memoise.js';
import { labelOf, shareOf, type Column } from './column.js';
import type { Details } from './detail-columns.js';
import { mentionsCaught, saysCaught, type Meaning } from './headings.js';
import { choice, listed, MOST_ANSWERS, type Chosen, type Proposal } from './proposal.js';

/** A list of so many species with hardly a gap may be a dex to fill in, and not a collection. */
const SMALLEST_DEX = 50;

export interface Ticks {
  readonly field: TickField;
  readonly column: Column;
  readonly says: Said;
}

/** A block's columns, and those of its rows that name a species. */
export interface Rows {
  readonly columns: readonly Column[];
  readonly details: Details;
  readonly named: readonly number[];
  readonly isWorkbook: boolean;
  readonly isJson: boolean;
}

/** Stricter than ticks, which may be levels, years or balls. */
function holdsCheckBoxes(column: Column): boolean {
  return shareOf(column, isCheckBox) >= 0.8 || shareOf(column, (cell) => /^[01]$/.test(cell)) === 1;
}

function holdsTicks(column: Column): boolean {
  return shareOf(column, (cell) => statusIn(cell) !== undefined && !/^\d{2,4}$/.test(cell)) >= 0.6;
}

export class TickFinder {
  readonly #isTick = memoise((cell: string | undefined) => statusIn(cell ?? '') === 'CAUGHT');
  readonly #free: readonly Column[];
  readonly #says = new Map<Column, Said>();
  /** The rows that have a level, a nickname or the like, and so are Pokémon. */
  readonly #individuals: readonly number[];

  constructor(
    private readonly rows: Rows,
    private readonly chosen: Chosen,
    private readonly proposal: Proposal,
  ) {
    const { columns, details, named } = rows;
    const taken = new Set([...details.values(), ...chosen.values()].flat());
    this.#free = columns.filter((column) => !taken.has(column));
    const telling = [
      ...(['LEVEL', 'NICKNAME', 'CAPTURED_AT'] as const).flatMap(
        (field) => details.get(field) ?? [],
      ),
      ...this.#headed('INDIVIDUAL').filter((column) => !holdsCheckBoxes(column)),
    ];
    this.#individuals = named.filter((at) =>
      telling.some(({ cells }) => !isNothing(cells[at] ?? '')),
    );
    const namesAt = (details.get('SPECIES') ?? details.get('NUMBER'))?.[0]?.index ?? 0;
    let covering: Said | undefined;
    for (const column of [...columns, ...(chosen.get('CAUGHT') ?? [])]) {
      if (this.#says.has(column)) continue;
      if (column.title !== '' && column.index > namesAt) covering = saidBy(column.title);
      this.#says.set(column, { ...covering, ...saidBy(column.heading ?? '') });
    }
  }

  find(): Ticks[] {
    const given = (field: TickField): Ticks[] | undefined =>
      this.chosen.get(field)?.map((column) => this.#ticks(field, column));
    if (given('CAUGHT')?.length === 0) return [...(given('MISSING') ?? [])];
    const others = (['SEEN', 'WANTED'] as const).flatMap(
      (field) =>
        given(field) ??
        this.#headed(field)
          .filter((one) => one.sample.length === 0 || holdsTicks(one))
          .slice(0, 1)
          .map((one) => this.#ticks(field, one)),
    );
    const owning = [...(given('CAUGHT') ?? []), ...(given('MISSING') ?? [])];
    if (owning.length > 0 || (this.chosen.get('QUANTITY')?.length && !this.#headed('CAUGHT')[0]))
      return [...owning, ...others];
    const found = this.#plain() ?? this.#perVariant() ?? this.#withoutHeading();
    if (found) return [...this.#withShiny(found), ...others];
    if (this.rows.details.has('QUANTITY')) return others;
    if (!given('SEEN')?.length && !given('WANTED')?.length) this.#askIfInDoubt(others);
    return others;
  }

  #ticks(field: TickField, column: Column): Ticks {
    return { field, column, says: this.#says.get(column) ?? {} };
  }

  #headed(...meanings: (Meaning | undefined)[]): Column[] {
    return this.#free.filter(({ meaning }) => meanings.includes(meaning));
  }

  #ticked({ cells }: Column, among = this.rows.named): number[] {
    return among.filter((at) => this.#isTick(cells[at]));
  }

  #variants(): Column[] {
    const fitting = this.#headed('VARIANT', 'CAUGHT', 'SHINY').filter(
      (column) =>
        Object.keys(this.#says.get(column) ?? {}).length > 0 &&
        (column.sample.length === 0 || holdsTicks(column)),
    );
    return fitting.some(({ sample, meaning }) => sample.length > 0 || meaning === 'CAUGHT')
      ? fitting
      : [];
  }

  /** One column for all: "Caught", "Missing", "Status". */
  #plain(): Ticks[] | undefined {
    const isPlain = (column: Column): boolean =>
      Object.keys(this.#says.get(column) ?? {}).length === 0;
    const caught = this.#headed('CAUGHT').filter(isPlain);
    const surest = Math.min(...caught.map(({ rank }) => rank));
    const marksMissing = [...this.#free, ...(this.rows.details.get('NOTES') ?? [])].filter(
      (column) =>
        column.meaning !== 'MISSING' &&
        shareOf(column, saysMissing) === 1 &&
        this.rows.named.some((at) => isNothing(column.cells[at] ?? '')),
    );
    const candidates =
      caught.length > 0
        ? caught.filter(({ rank }) => rank === surest)
        : [
            ...new Set([
              ...this.#headed('MISSING', 'TICK', 'STATUS').filter(holdsTicks),
              ...marksMissing,
            ]),
          ];
    const ticks = candidates.map((column) => ({
      field:
        column.meaning === 'MISSING' || (caught.length === 0 && marksMissing.includes(column))
          ? ('MISSING' as const)
          : ('CAUGHT' as const),
      column,
      says: {},
    }));
    const readings = new Set(
      ticks.map(({ field, column }) =>
        this.rows.named
          .filter(
            (at) =>
              (field === 'CAUGHT') ===
              (this.#isTick(column.cells[at]) ||
                (field === 'MISSING' && saysMissing(column.cells[at] ?? ''))),
          )
          .join(),
      ),
    );
    if (readings.size > 1) this.#ask(candidates, 'do not agree on what is caught');
    return ticks.length > 0 ? ticks.slice(0, 1) : undefined;
  }

  /** A column for each game, for each gender, or for plain and shiny. */
  #perVariant(): Ticks[] | undefined {
    const columns = this.#variants();
    if (columns.length === 0) return undefined;
    const known = new Set(
      [...columns, ...(this.rows.details.get('SHINY') ?? [])].flatMap((column) =>
        this.#ticked(column),
      ),
    );
    const unknown = this.#unknown().filter((column) =>
      this.#ticked(column).some((at) => !known.has(at)),
    );
    if (unknown.length > 0 || this.#individuals.some((at) => !known.has(at)))
      this.#ask([...columns, ...unknown], 'may each tell what is caught');
    // "HOME" or "X" alone heads the ticks, and names no game.
    const isAlone =
      columns.length === 1 && /^((pok[eé]mon )?home|x)\W*$/i.test(columns[0]?.heading ?? '');
    return columns.map((column) =>
      isAlone ? { field: 'CAUGHT', column, says: {} } : this.#ticks('CAUGHT', column),
    );
  }

  #unknown(): Column[] {
    return this.#headed(undefined, 'ID').filter(holdsCheckBoxes);
  }

  /** The only ticks in the table, under no heading or under one like "Caught in Gen 3?". */
  #withoutHeading(): Ticks[] | undefined {
    const [shiny] = this.rows.details.get('SHINY') ?? [];
    const unknown = this.#unknown();
    const isShinyDex =
      shiny &&
      saysCaught(shiny.heading ?? '') &&
      this.#ticked(shiny).length < this.rows.named.length &&
      this.#ticked(shiny, this.#individuals).length === this.#individuals.length;
    const [column, other] =
      unknown.length === 0 && isShinyDex
        ? [shiny]
        : unknown.filter((one) =>
            one.heading === null
              ? shareOf(one, isCheckBox) > 0
              : [one.heading, ...one.sample].some(mentionsCaught),
          );
    if (!column || other) return undefined;
    if (column.heading !== null)
      this.proposal.warn(
        `Column ${labelOf(column)} was taken to tell which are caught. If it does not, choose another for CAUGHT, or none.`,
      );
    return [this.#ticks('CAUGHT', column)];
  }

  /** A tick under "Shiny" may describe the row's Pokémon, or be a Pokémon of its own. */
  #withShiny(ticks: Ticks[]): Ticks[] {
    const [shiny] = this.rows.details.get('SHINY') ?? [];
    const owning = ticks.map(({ column }) => column);
    if (
      !shiny ||
      this.chosen.has('SHINY') ||
      owning.includes(shiny) ||
      ticks[0]?.field !== 'CAUGHT'
    )
      return ticks;
    const separate = [...ticks, this.#ticks('CAUGHT', shiny)];
    if (ticks.some(({ says }) => says.SHINY)) return separate;
    const ticked = this.#ticked(shiny);
    const ticksIn = (at: number): number =>
      owning.filter(({ cells }) => this.#isTick(cells[at])).length;
    if (ticked.every((at) => ticksIn(at) === 1) || this.#hasShinyRows(ticked)) return ticks;
    if (saysCaught(shiny.heading ?? '')) return separate;
    const choices = owning.map((column) => choice('CAUGHT', column));
    if (!this.rows.isJson)
      this.proposal.ask({
        message: `Column ${labelOf(shiny)} may count shiny Pokémon of their own, or say that the one ticked in ${listed(owning.map(labelOf))} is shiny. Choose all of them for CAUGHT, or choose it for SHINY.`,
        answers: [
          { label: 'Each tick is a Pokémon', columns: [...choices, choice('CAUGHT', shiny)] },
          {
            label: 'It only says which of the caught ones are shiny',
            columns: [choice('SHINY', shiny)],
          },
        ],
      });
    return ticks;
  }

  /** Whether shiny Pokémon have rows of their own. */
  #hasShinyRows(ticked: readonly number[]): boolean {
    const parts = (['SPECIES', 'NUMBER', 'FORM', 'GENDER'] as const).flatMap(
      (field) => this.rows.details.get(field) ?? [],
    );
    const keyOf = (at: number): string => parts.map(({ cells }) => cells[at]).join();
    const isShiny = new Set(ticked);
    const plain = new Set(this.rows.named.filter((at) => !isShiny.has(at)).map(keyOf));
    return (
      plain.size === 0 || 2 * ticked.filter((at) => plain.has(keyOf(at))).length > ticked.length
    );
  }

  /** No column is known to tell, so every row would be caught, or with "Seen" none. */
  #askIfInDoubt(others: readonly Ticks[]): void {
    const { named, details } = this.rows;
    const isFlag = (column: Column): boolean => {
      const ticked = this.#ticked(column).length;
      // Scanners and box dumps have many flags, and a level on the rows where one is off.
      return (
        ticked === named.length ||
        this.#ticked(column, this.#individuals).length < this.#individuals.length
      );
    };
    const doubtful = [
      ...this.#unknown().filter((column) => !isFlag(column)),
      ...this.#headed('STATUS', 'TICK', 'MISSING', 'COUNT').filter(({ cells, meaning, sample }) => {
        const values = new Set(named.map((at) => cells[at]));
        if (meaning === 'COUNT')
          return values.size > 1 && sample.every((cell) => tickIn(cell) !== undefined);
        return values.size > 1 && (meaning === 'STATUS' || values.has(''));
      }),
      ...others.flatMap(({ field, column }) =>
        (
          field === 'SEEN'
            ? this.#individuals.length > 0
            : others.length === 1 && this.#ticked(column).length < named.length
        )
          ? column
          : [],
      ),
    ];
    // "To hunt" under "Shiny" is no word for a Pokémon that is owned.
    const [marked] =
      this.#individuals.length > 0 || this.chosen.has('SHINY') ? [] : (details.get('SHINY') ?? []);
    if (marked && marked.sample.filter((cell) => shinyIn(cell) === undefined).length > 1)
      doubtful.push(marked);
    if (doubtful.length > 0) {
      this.#ask(doubtful, 'may tell which are caught');
      return;
    }
    const shiny = (details.get('SHINY') ?? []).filter(
      (one) => !isFlag(one) && !this.chosen.has('SHINY'),
    );
    const isBare =
      shiny.length === 0 &&
      !this.rows.isWorkbook &&
      this.#free.filter(({ heading }) => heading !== null).length < 2;
    if (isBare || others.length > 0 || this.#individuals.length > 0 || !this.#isWholeDex()) return;
    this.proposal.ask({
      message:
        'The table lists one species after another like a Pokédex, and no column says which are caught. Colours cannot be read. Choose a column for CAUGHT, or none if all are caught.',
      answers: this.#answers(shiny),
    });
  }

  #isWholeDex(): boolean {
    const { named, details } = this.rows;
    const cells = details.get('SPECIES')?.[0]?.cells ?? [];
    const numbers = [
      ...new Set(
        named.map((at) => this.proposal.names.read(cells[at] ?? '')?.candidates[0]?.number),
      ),
    ];
    const known = new Set(numbers);
    const following = numbers.filter((number = 0) => known.has(number + 1)).length;
    return (
      numbers.length >= Math.max(SMALLEST_DEX, named.length / 2) &&
      following >= 0.95 * numbers.length
    );
  }

  #ask(columns: readonly Column[], doubt: string): void {
    this.proposal.ask({
      message: `${columns.length > 1 ? 'Columns' : 'Column'} ${listed(columns.map(labelOf))} ${doubt}. Choose ${columns.length > 1 ? 'one or several' : 'it'} for CAUGHT, or no column if every row is caught.`,
      answers: this.#answers(columns),
    });
  }

  #answers(columns: readonly Column[]): Answer[] {
    const each = columns.slice(0, MOST_ANSWERS).flatMap((column): Answer[] => {
      const as = (field: TickField | 'QUANTITY', says: string): Answer => ({
        label: `Column ${labelOf(column)} says ${says}`,
        columns: [choice(field, column)],
      });
      if (column.meaning === 'SEEN') return [as('SEEN', 'which are seen, and none is caught')];
      if (column.meaning === 'WANTED')
        return [
          as('MISSING', 'which are not caught'),
          as('WANTED', 'which are wanted, and none is caught'),
        ];
      if (column.meaning === 'MISSING') return [as('MISSING', 'which are not caught')];
      return [
        as('CAUGHT', 'which are caught'),
        ...(column.meaning === 'COUNT' ? [as('QUANTITY', 'how many are caught')] : []),
      ];
    });
    const all = {
      label: 'Each tick in them is a Pokémon',
      columns: columns.map((column) => choice('CAUGHT', column)),
    };
    return [
      ...each,
      ...(columns.length > 1 ? [all] : []),
      { label: 'Every row is caught', columns: [choice('CAUGHT')] },
    ];
  }
}
