// `pokedex device` and `pokedex sign-in`.
import { quote } from '../../domain/errors.js';
import type { ConnectFlags, LinkFlags, ListFlags } from '../command-options.js';
import { confirm } from '../confirm.js';
import { ifInDoubt, withClient, withVisitor } from '../connect.js';
import { CommandFailure } from '../failure.js';
import { printList, timeText, yesOrNo } from '../print.js';
import { withTrainer } from '../with-trainer.js';
import { printNewLink, printToken, readLink } from './links.js';

export function addDevice(flags: LinkFlags): Promise<void> {
  return printNewLink(
    'signin',
    flags,
    (client) => client.createSignInLink(),
    `This link signs one device in as ${flags.trainer ?? 'you'},`,
  );
}

export async function signIn(link: string, { device }: { readonly device: string }): Promise<void> {
  const { url, secret } = readLink('signin', link);
  const advice = 'The link may be used up. If so, make another, and end the device that it added.';
  const signedIn = await withVisitor(url, (client) =>
    client.signIn({ secret, device }).catch(ifInDoubt(advice)),
  );
  if (signedIn) printToken(`Signed in as ${signedIn.handle}.`, url, signedIn.token);
}

export async function listDevices(flags: ListFlags): Promise<void> {
  const devices = await withTrainer(flags, (client) => client.devices());
  printList(devices ?? [], flags, ['ID', 'ADDED', 'THIS ONE', 'NAME'], (device) => [
    device.id,
    device.addedAt ? timeText(device.addedAt) : '-',
    yesOrNo(device.current),
    device.name ?? '-',
  ]);
}

async function confirmIfLast(id: string, flags: ConnectFlags): Promise<void> {
  const devices = await withClient(flags, (client) => client.devices());
  if (devices?.length !== 1 || devices[0]?.id !== id) return;
  console.error(
    'warning: This is the last device. Without it, only a sign-in link from the admin opens this Pokédex.',
  );
  if (!(await confirm('End it?', 'Ending the last device'))) {
    throw new CommandFailure('No device was ended.');
  }
}

export async function endDevice(
  id: string,
  flags: ConnectFlags & { readonly yes?: true },
): Promise<void> {
  if (!flags.yes) await confirmIfLast(id, flags);
  const advice = '"pokedex device list" shows whether it was ended.';
  const result = await withClient(flags, (client) =>
    client.endDevice({ id }).catch(ifInDoubt(advice)),
  );
  if (!result?.ended) {
    throw new CommandFailure(
      `No device has the id ${quote(id)}. "pokedex device list" shows them.`,
    );
  }
  console.error('Ended the device. Its token no longer works.');
}
