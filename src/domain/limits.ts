export const LIMITS = {
  nameLength: 100,
  descriptionLength: 2_000,
  idempotencyKeyLength: 255,
  speciesNumber: 99_999,
  level: 1_000_000,
  pokemonPerTrainer: 250_000,
  tags: 20,
  checklists: 100,
  devices: 50,
  /** A trainer's unused ones. A further one ends the oldest. */
  signInLinks: 10,
  inviteDays: 90,
  /** On each side. */
  pokemonInTrade: 30,
  offersOut: 20,
  offersWaiting: 100,
  /** How many are kept, of those that one trainer made. */
  closedOffers: 100,
  listedTrades: 200,
  fileBytes: 64 * 1024 * 1024,
  /** Our own JSON and CSV exports. */
  backupBytes: 256 * 1024 * 1024,
  fileLines: 1_000_000,
  /** As many as Excel has. */
  tableColumns: 16_384,
  tableCells: 10_000_000,
  /** What a workbook's cells unpack to, pictures apart. */
  workbookBytes: 64 * 1024 * 1024,
  /** Errors, and as many warnings, that one import lists before it only counts them. */
  listedProblems: 1_000,
  /** Pokémon that a report lists as added, and as many as changed and as removed. */
  listedPokemon: 50,
  /** Tables that one import reads. */
  tables: 200,
  /** Of a reading as JSON. Every answer to a question repeats it. */
  readingLength: 64_000,
  rehearsedImports: 100,
  pageSize: 2_000,
} as const;

/** A figure as messages write it: 250,000. */
export function figure(value: number): string {
  return value.toLocaleString('en-US');
}
