/** A backup or a restore is refused. The message is one line for the operator. */
export class BackupError extends Error {
  override readonly name = 'BackupError';
}

export function noPokedexIn(place: string): BackupError {
  return new BackupError(
    `There is no Pokédex in ${place}, so there is nothing to back up. Check --data-dir or DATABASE_URL.`,
  );
}

export function damaged(cause: string): BackupError {
  return new BackupError(`The backup is damaged (${cause}). Use another copy.`);
}

export function fromNewerRelease(sign: string): BackupError {
  return new BackupError(
    `The backup is from a newer release: it has ${sign}. Upgrade this program.`,
  );
}
