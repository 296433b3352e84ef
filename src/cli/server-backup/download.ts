import { writeFile, type FileHandle } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { endpointOf } from '../../client/send.js';
import { reasonOf } from '../../service/reason-of.js';
import { CommandFailure, EXIT } from '../failure.js';
import { requestWithoutTimeout } from '../fetch-without-timeout.js';

async function refusalOf(response: IncomingMessage): Promise<CommandFailure> {
  const { statusCode = 0 } = response;
  const body = (await json(response).catch(() => null)) as {
    errors?: { message?: string }[];
  } | null;
  const said = body?.errors?.[0]?.message ?? `The server answered with status ${statusCode}.`;
  if (statusCode === 401) {
    return new CommandFailure('A backup needs the admin token, in POKEDEX_ADMIN_TOKEN or --token.');
  }
  if (statusCode === 404) {
    return new CommandFailure(
      'That server makes no backups: it is an older release, or is mounted in an app. Give its DATABASE_URL, or stop it and give its --data-dir.',
    );
  }
  return new CommandFailure(said, statusCode >= 500 ? EXIT.unavailable : EXIT.failed);
}

/** Has a running server make the backup. */
export async function download(
  url: string,
  token: string | undefined,
  file: FileHandle,
): Promise<void> {
  const address = endpointOf(url).replace(/\/graphql(?=[?#]|$)/, '/backup');
  const headers = token === undefined ? undefined : { authorization: `Bearer ${token}` };
  const lost = (error: unknown): CommandFailure =>
    new CommandFailure(`The server did not send a backup: ${reasonOf(error)}.`, EXIT.unavailable);

  const response = await requestWithoutTimeout(address, { method: 'POST', headers }).catch(
    (error: unknown) => Promise.reject(lost(error)),
  );
  if (response.statusCode !== 200) throw await refusalOf(response);
  await writeFile(file, response).catch((error: unknown) => {
    const isOurDisk = (error as NodeJS.ErrnoException).syscall === 'write';
    throw isOurDisk ? error : lost(error);
  });
}
