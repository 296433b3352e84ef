import { plural, t } from '@lingui/core/macro';
import { batch } from '@preact/signals';
import type { Connection } from '#connection';
import { codeOf } from '../api/errors.js';
import {
  DevicesDocument,
  EndDeviceDocument,
  type OwnDeviceFragment,
} from '../api/generated/graphql.js';
import { forgetGames } from './my-games.js';
import { catchUp, discard, everyChange } from './outbox.js';
import { token } from './preferences.js';
import { forgetReadings } from './remembered-readings.js';
import { go } from './route.js';
import { caller, clientFor } from './session.js';
import { forgetSteps } from './steps.js';
import { forgetIdeTokens } from './storage.js';
import { warn } from './toasts.js';

/** Signing out must not hang on a poor link. */
const PATIENCE_MS = 5000;

/** What waits is sent once its trainer is back. */
export function replaceToken(next: string): void {
  batch(() => {
    token.value = next;
    // The new token may not open what the address names.
    go({ trainer: undefined, member: undefined, checklist: undefined });
  });
  forgetIdeTokens();
  forgetSteps();
}

export function forgetChoices(): void {
  forgetGames();
  forgetReadings();
}

/** For a trainer who is gone, so that a later one with that handle is not sent them. */
export function discardChangesOf(handle: string): void {
  catchUp();
  for (const change of everyChange.value) if (change.handle === handle) discard(change);
}

/** Empty if the token is no device's. Undefined if the server does not say. */
export async function devicesOf(api: Connection): Promise<OwnDeviceFragment[] | undefined> {
  if (!api.options.token || caller.value?.role === 'ADMIN') return [];
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return (await api.request(DevicesDocument, {}, { signal })).devices ?? [];
  } catch (error) {
    return codeOf(error) === 'UNAUTHENTICATED' ? [] : undefined;
  }
}

/** This one, unless its token was pasted in. Such a token may be in use elsewhere. */
export function ownDeviceIn(
  devices: readonly OwnDeviceFragment[] = [],
): OwnDeviceFragment | undefined {
  return devices.find(({ current, addedAt }) => current && addedAt);
}

/** If forgetting this browser's token, and ending that device, may leave its trainer no way in. */
export function lockOutWarning(
  devices: readonly OwnDeviceFragment[] | undefined,
  ended: OwnDeviceFragment | undefined,
): string | undefined {
  if (!devices)
    return t`The server does not answer, so this device stays listed. It may be your last.`;
  if (devices.length !== 1) return undefined;
  return ended
    ? t`This is your last device. To get back in, you will need a recovery link from your host.`
    : t`This is your last device. To get back in, you will need a copy of its token, or a recovery link from your host.`;
}

/** After the browser has forgotten its token. */
export function endForgottenDevice(api: Connection, id: string): void {
  api.request(EndDeviceDocument, { id }).catch((error: unknown) => {
    if (codeOf(error) !== 'UNAUTHENTICATED')
      warn(t`This browser is signed out, but is still listed as a device. End it from another.`);
  });
}

/** Leaves nothing of any trainer's in the browser. Returns whether it was done. */
export async function signOut({ endsPastedToken = false } = {}): Promise<boolean> {
  const api = clientFor(undefined);
  const devices = await devicesOf(api);
  // Another tab has signed in or out meanwhile.
  if (token.value !== api.options.token) return false;
  const ended = endsPastedToken ? devices?.find(({ current }) => current) : ownDeviceIn(devices);
  catchUp();
  const count = everyChange.value.length;
  const warnings = [
    lockOutWarning(devices, ended),
    ended && !ended.addedAt && t`Its token will stop working wherever it is used.`,
    count > 0 &&
      plural(count, {
        one: '# change is not saved yet, and will be lost.',
        other: '# changes are not saved yet, and will be lost.',
      }),
  ].filter((text) => typeof text === 'string');
  if (warnings.length > 0 && !confirm([...warnings, t`Sign out?`].join(' '))) return false;
  for (const change of everyChange.value) discard(change);
  forgetChoices();
  replaceToken('');
  if (ended) endForgottenDevice(api, ended.id);
  return true;
}
