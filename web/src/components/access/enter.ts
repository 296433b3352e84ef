// Spends an invite or a sign-in link, and makes this browser the device that it gives.
import { t } from '@lingui/core/macro';
import { Connection } from '#connection';
import { codeOf } from '../../api/errors.js';
import {
  CreateTrainerDocument,
  JoinDocument,
  SetVisibleDocument,
  SignInDocument,
} from '../../api/generated/graphql.js';
import { closeEntryLink, go } from '../../state/route.js';
import { caller, clientFor } from '../../state/session.js';
import {
  devicesOf,
  discardChangesOf,
  endForgottenDevice,
  forgetChoices,
  lockOutWarning,
  ownDeviceIn,
  replaceToken,
} from '../../state/sign-out.js';
import { notice } from '../../state/toasts.js';
import { deviceName } from './device-name.js';
import { withOwnToken } from './own-token.js';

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

/** Spends the link, unless that would lock out who is signed in and they think better of it. */
async function enter(...attempt: Parameters<typeof withOwnToken>): Promise<void> {
  const previous = clientFor(undefined);
  const devices = await devicesOf(previous);
  // It is ended, since its token is lost.
  const ended = ownDeviceIn(devices);
  const warning = lockOutWarning(devices, ended);
  if (warning && !confirm(`${warning} ${t`Sign out?`}`)) return;
  const entered = await withOwnToken(...attempt).catch(reword);
  if (!entered) return;
  const { handle } = entered;
  if (caller.value && caller.value.handle !== handle) forgetChoices();
  replaceToken(entered.token);
  closeEntryLink();
  notice.value = { text: t`Signed in as @${handle}.` };
  if (ended) endForgottenDevice(previous, ended.id);
}

interface Newcomer {
  readonly name: string;
  readonly handle: string;
  readonly visible: boolean;
}

/** The admin's token opens their own Pokédex too, so they keep it, and with it their Members page. */
async function joinAsAdmin({ handle, name, visible }: Newcomer): Promise<void> {
  const { createTrainer } = await clientFor(undefined).request(CreateTrainerDocument, {
    handle,
    name,
  });
  const trainer = createTrainer.trainer.handle;
  if (visible) await clientFor(trainer).request(SetVisibleDocument, { visible });
  closeEntryLink();
  go({ trainer, view: 'boxes', checklist: undefined });
}

export function join(invite: string, newcomer: Newcomer): Promise<void> {
  if (caller.value?.role === 'ADMIN') return joinAsAdmin(newcomer);
  return enter(invite, async (token) => {
    const variables = { invite, ...newcomer, device: deviceName(), token };
    const handle = (await stranger.request(JoinDocument, variables)).join?.trainer.handle;
    if (handle) discardChangesOf(handle);
    return handle;
  });
}

export function addThisDevice(secret: string): Promise<void> {
  return enter(secret, async (token) => {
    const variables = { secret, device: deviceName(), token };
    return (await stranger.request(SignInDocument, variables)).signIn?.handle;
  });
}
