// Spends an invite or a sign-in link, and makes this browser the device that it gives.
import { t } from '@lingui/core/macro';
import { Connection } from '#connection';
import { codeOf } from '../../api/errors.js';
import { JoinDocument, SignInDocument } from '../../api/generated/graphql.js';
import { closeEntryLink } from '../../state/route.js';
import { clientFor } from '../../state/session.js';
import {
  devicesOf,
  discardChangesOf,
  endForgottenDevice,
  ownDeviceIn,
  replaceToken,
} from '../../state/sign-out.js';
import { deviceName } from './device-name.js';

/** It has no token, since the browser's may be one that was ended. */
const stranger = new Connection({ url: '/graphql', retry: { attempts: 1 } });

function reword(error: unknown): never {
  const code = codeOf(error);
  if (code === 'FORBIDDEN') throw new Error(t`This server has tokens off, and needs no link.`);
  const { retryAfter } = error as { retryAfter?: number };
  if (code !== 'LIMIT_EXCEEDED' || !retryAfter) throw error;
  const seconds = Math.ceil(retryAfter / 1000);
  throw new Error(t`There have been too many tries. Try again in ${seconds} s.`);
}

/** The device that this browser was until now is ended, since its token is lost. */
function enter(token: string | undefined): void {
  if (!token) return;
  const previous = clientFor(undefined);
  const devices = devicesOf(previous);
  replaceToken(token);
  closeEntryLink();
  void devices.then(ownDeviceIn).then((own) => own && endForgottenDevice(previous, own.id));
}

interface Newcomer {
  readonly name: string;
  readonly handle: string;
  readonly visible: boolean;
}

export async function join(invite: string, newcomer: Newcomer): Promise<void> {
  const variables = { invite, ...newcomer, device: deviceName() };
  const { join: joined } = await stranger.request(JoinDocument, variables).catch(reword);
  if (joined) discardChangesOf(joined.trainer.handle);
  enter(joined?.token);
}

export async function addThisDevice(secret: string): Promise<void> {
  const variables = { secret, device: deviceName() };
  enter((await stranger.request(SignInDocument, variables).catch(reword)).signIn?.token);
}
