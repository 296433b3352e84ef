import { PokedexError } from '../domain/errors.js';
import { Prisma } from './generated/client.js';

/** Bad data, a broken constraint, bad SQL: trying again would not help, so these are our bugs. */
const OUR_FAULT = /^(22|23|42)/;

function sqlStateOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return '';
  if ('originalCode' in error) return String(error.originalCode);
  if ('driverAdapterError' in error) return sqlStateOf(error.driverAdapterError);
  if ('meta' in error) return sqlStateOf(error.meta);
  return 'cause' in error ? sqlStateOf(error.cause) : '';
}

/** Runs database work, and turns the many ways of losing the database into UNAVAILABLE. */
export async function translatingErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof PokedexError) throw cause;
    if (cause instanceof Prisma.PrismaClientValidationError) throw cause;
    if (OUR_FAULT.test(sqlStateOf(cause))) throw cause;
    const message = 'The database is not answering. Try again shortly.';
    throw new PokedexError('UNAVAILABLE', message, {}, { cause });
  }
}
