import { PokedexError } from '../domain/errors.js';
import { Prisma } from './generated/client.js';

/** Bad data, a broken constraint, bad SQL: trying again would not help, so these are our bugs. */
const OUR_SQL_STATES = /^(21|22|23|42|54)/;
/** Prisma's own finding, with no SQL state behind it. */
const ROW_NOT_FOUND = 'P2025';
const OUR_ERRORS = [
  PokedexError,
  Prisma.PrismaClientValidationError,
  TypeError,
  RangeError,
  SyntaxError,
];

function sqlStateOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return '';
  if ('originalCode' in error) return String(error.originalCode);
  if ('driverAdapterError' in error) return sqlStateOf(error.driverAdapterError);
  if ('meta' in error) return sqlStateOf(error.meta);
  return 'cause' in error ? sqlStateOf(error.cause) : '';
}

function isOurs(error: unknown): boolean {
  return (
    OUR_ERRORS.some((kind) => error instanceof kind) ||
    OUR_SQL_STATES.test(sqlStateOf(error)) ||
    (error instanceof Prisma.PrismaClientKnownRequestError && error.code === ROW_NOT_FOUND)
  );
}

/** Runs database work, and turns the many ways of losing the database into UNAVAILABLE. */
export async function translatingErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (isOurs(cause)) throw cause;
    const message = 'The database is not answering. Try again shortly.';
    throw new PokedexError('UNAVAILABLE', message, {}, { cause });
  }
}
