// `pokedex invite` and `pokedex join`.
import { quote } from '../../domain/errors.js';
import type { ConnectFlags, LinkFlags, ListFlags } from '../command-options.js';
import { checkTrainer, ifInDoubt, withClient, withVisitor } from '../connect.js';
import { CommandFailure } from '../failure.js';
import { printList, timeText } from '../print.js';
import { printNewLink, printToken, readLink } from './links.js';
import { visibilityText } from './members.js';

interface JoinFlags {
  readonly name?: string;
  readonly device: string;
  readonly visible?: true;
}

export function createInvite(flags: LinkFlags & { readonly days?: number }): Promise<void> {
  return printNewLink(
    'invite',
    flags,
    (client) => client.createInvite({ days: flags.days }),
    'Anyone with this link can join',
  );
}

export async function listInvites(flags: ListFlags): Promise<void> {
  const invites = await withClient(flags, (client) => client.invites());
  printList(invites ?? [], flags, ['ID', 'CREATED', 'EXPIRES', 'JOINED'], (invite) => [
    invite.id,
    timeText(invite.createdAt),
    timeText(invite.expiresAt),
    String(invite.uses),
  ]);
}

export async function endInvite(id: string, flags: ConnectFlags): Promise<void> {
  const advice = '"pokedex invite list" shows whether it was ended.';
  const result = await withClient(flags, (client) =>
    client.endInvite({ id }).catch(ifInDoubt(advice)),
  );
  if (!result?.ended) {
    throw new CommandFailure(
      `No invite has the id ${quote(id)}. "pokedex invite list" shows them.`,
    );
  }
  console.error('Ended the invite. Those who joined with it stay.');
}

export async function join(link: string, handle: string, flags: JoinFlags): Promise<void> {
  const { url, secret } = readLink('invite', link);
  checkTrainer(handle);
  const advice = 'Try again. If the handle is then taken, ask the host for a sign-in link to it.';
  const joined = await withVisitor(url, (client) =>
    client.join({ ...flags, invite: secret, handle }).catch(ifInDoubt(advice)),
  );
  if (!joined) return;
  printToken(`Joined as ${joined.trainer.handle}.`, url, joined.token);
  console.error(visibilityText(joined.trainer));
}
