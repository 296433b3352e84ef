// The journal's changes, idempotency results and trades are stored as JSON, which migrations do not reach.
// So each row says which version it is of, and is brought up to date as it is read.
import type { Change } from '../domain/changes.js';
import { PokedexError } from '../domain/errors.js';
import { newPokemon } from '../domain/new-pokemon.js';
import { FIELD_NAMES, isInVersion, isSet, type PokemonField } from '../domain/pokemon-fields.js';
import type { Pokemon } from '../domain/records.js';
import type { Terms, Trade, TradedPokemon } from '../domain/trade.js';

type Json = Readonly<Record<string, unknown>>;

/** Version 1's flags are stored even when false, since a server of that release may be reading. */
const OPTIONAL = new Set<string>(FIELD_NAMES.filter((field) => !isInVersion(field, 1)));

/**
 * Raise it when a record or a command's result changes its shape, and convert the older shape in
 * `parseChanges` or `parseResult`. A new field needs neither, if it is filled in as not known.
 */
export const JSON_VERSION = 2;

/** In version 1, an import's report had only counts. What it did not record is left empty. */
function withFullReport(result: Json): Json {
  if (!('applied' in result)) return result;
  const badLines = (result.errors as readonly Json[]).flatMap(({ line }) => line ?? []);
  return {
    leftOut: new Set(badLines).size,
    sheets: [],
    table: null,
    question: null,
    addedPokemon: [],
    changedPokemon: [],
    removedPokemon: [],
    speciesRemoved: 0,
    speciesUncaught: 0,
    wishesAdded: 0,
    wishesRemoved: 0,
    checklistsAdded: 0,
    checklistsRemoved: 0,
    trainerRenamed: null,
    ...result,
  };
}

/** Reports from before a reading covered the whole file lack its fields. */
function withReading(report: Json): Json {
  const { table, question } = report as { table: Json | null; question: Json | null };
  const columns = (table?.columns as Json[] | undefined)?.map((it) => ({ values: null, ...it }));
  const answers = (question?.answers as Json[] | undefined)?.map((it) => ({
    leavesOut: false,
    ...it,
  }));
  const shown = table && { rows: [], everyRow: {}, droppedValues: [], ...table, columns };
  return {
    doubts: [],
    tables: shown ? [shown] : [],
    alreadyHere: 0,
    alreadyHerePokemon: [],
    ...report,
    table: shown,
    question: question && { sheets: [], ...question, answers },
  };
}

function parseJson(text: string, version: number): unknown {
  if (version <= JSON_VERSION) return JSON.parse(text);
  const message = 'A newer release has written to the database. Upgrade this server too.';
  throw new PokedexError('UNAVAILABLE', message, { outdated: true });
}

function withEveryField(pokemon: Pokemon | null): Pokemon | null {
  return pokemon && newPokemon(pokemon);
}

const ANY_FORMS = { onlyFormsOfItsGames: false };
const UNKNOWN_PAST = { caughtBy: null, seenOnlyAsListed: false };

/** Gives its records the fields that earlier releases did not store. */
function withDefaults<Kind extends Change>(change: Kind, defaults: Json): Kind {
  for (const record of [change.before, change.after] as (Record<string, unknown> | null)[]) {
    if (record) for (const field in defaults) record[field] ??= defaults[field];
  }
  return change;
}

function withoutDefaults(pokemon: Pokemon | null): Json | null {
  if (!pokemon) return null;
  const stored: Record<string, unknown> = {};
  for (const field in pokemon) {
    const value = pokemon[field as PokemonField];
    if (value !== null && (isSet(value) || !OPTIONAL.has(field))) stored[field] = value;
  }
  return stored;
}

/** Leaves out what `parseChanges` fills in, which is over half of a plain Pokémon. */
export function forJournal(change: Change): object {
  if (change.of !== 'pokemon') return change;
  return {
    of: change.of,
    before: withoutDefaults(change.before),
    after: withoutDefaults(change.after),
  };
}

export function parseChanges(row: { changes: string; jsonVersion: number }): Change[] {
  return (parseJson(row.changes, row.jsonVersion) as Change[]).map((change) => {
    if (change.of === 'species') return withDefaults(change, UNKNOWN_PAST);
    if (change.of === 'history') return withDefaults(change, { pokemonId: null, form: null });
    if (change.of === 'checklist') return withDefaults(change, ANY_FORMS);
    if (change.of !== 'pokemon') return change;
    return {
      ...change,
      before: withEveryField(change.before),
      after: withEveryField(change.after),
    };
  });
}

function withWholePokemon<Stored extends Terms>(terms: Stored): Stored {
  const whole = (it: TradedPokemon): TradedPokemon => ({ ...it, pokemon: newPokemon(it.pokemon) });
  return { ...terms, give: terms.give.map(whole), get: terms.get.map(whole) };
}

export function parseTerms(row: { terms: string; jsonVersion: number }): Terms {
  return withWholePokemon(parseJson(row.terms, row.jsonVersion) as Trade);
}

export function parseResult(row: { result: string; jsonVersion: number }): Json {
  const stored = parseJson(row.result, row.jsonVersion) as Json;
  const result = row.jsonVersion === 1 ? withFullReport(stored) : stored;
  if ('applied' in result) return withReading(result);
  if (result.edits) return { ...result, edits: withReading(result.edits as Json) };
  if (result.checklist) return { ...result, checklist: { ...ANY_FORMS, ...result.checklist } };
  if (result.trade) return { ...result, trade: withWholePokemon(result.trade as Trade) };
  const pokemon = result.pokemon as Pokemon | Pokemon[] | undefined;
  if (!pokemon) return result;
  return {
    ...result,
    pokemon: Array.isArray(pokemon) ? pokemon.map(withEveryField) : withEveryField(pokemon),
  };
}
