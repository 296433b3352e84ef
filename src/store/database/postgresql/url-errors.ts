// The URL is never echoed: in a malformed one, any part may be the password.
import { DatabaseOpenError } from '../open-error.js';

export type UrlParameters = Readonly<Partial<Record<string, string>>>;

export function refuseUrl(expected: string): never {
  throw new DatabaseOpenError('UNUSABLE', `DATABASE_URL must ${expected}.`);
}

export function unusableUrl(cause: string): DatabaseOpenError {
  return new DatabaseOpenError(
    'UNUSABLE',
    `DATABASE_URL cannot be used (${cause}). Check its percent-encoding and the files it names.`,
  );
}

/** The value of a parameter, which must be one of the choices if it is given. */
export function chooseFrom<const Choice extends string>(
  given: UrlParameters,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((it) => it === given[name]);
  if (choice !== undefined || given[name] === undefined) return choice;
  refuseUrl(`have ${name.startsWith('ssl') ? 'an' : 'a'} ${name} of ${choices.join(', ')}`);
}
