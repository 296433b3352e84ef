import type { PokedexClient } from '../client/index.js';
import type { ConnectFlags, ListFlags } from './command-options.js';
import { confirm } from './confirm.js';
import { checkTrainer, ifInDoubt, withClient } from './connect.js';
import { CommandFailure } from './failure.js';
import { readAllPages } from './pages.js';
import { printList, yesOrNo } from './print.js';

export interface TrainerFlags extends ConnectFlags {
  readonly name?: string;
  readonly yes?: true;
}

function change<Result>(
  handle: string,
  flags: TrainerFlags,
  advice: string,
  work: (client: PokedexClient) => Promise<Result>,
): Promise<Result> {
  checkTrainer(handle);
  return withClient(flags, (client) => work(client).catch(ifInDoubt(advice)));
}

export async function createTrainer(handle: string, flags: TrainerFlags): Promise<void> {
  const advice = 'If the trainer was created, "pokedex trainer rotate" gives them a token.';
  const { trainer, token } = await change(handle, flags, advice, (client) =>
    client.createTrainer({ handle, name: flags.name }),
  );
  console.error(`Created ${trainer.handle}. Their token is shown only this once.`);
  console.log(token);
}

export async function rotateToken(handle: string, flags: TrainerFlags): Promise<void> {
  const advice = 'The old token may be revoked. Rotate it again with the admin token.';
  const rotated = await change(handle, flags, advice, (client) => client.rotateToken({ handle }));
  console.error(`This is now the only token of ${rotated.handle}. It is shown only this once.`);
  console.log(rotated.token);
}

export async function deleteTrainer(handle: string, flags: TrainerFlags): Promise<void> {
  checkTrainer(handle);
  const question = `Delete ${handle} and all that they recorded, for good?`;
  if (!flags.yes && !(await confirm(question, 'Deleting'))) {
    throw new CommandFailure('Nothing was deleted.');
  }
  const advice = '"pokedex trainer list" shows whether the trainer was deleted.';
  const deleted = await change(handle, flags, advice, (client) => client.deleteTrainer({ handle }));
  console.error(`Deleted ${deleted.handle}.`);
}

export async function listTrainers(flags: ListFlags): Promise<void> {
  const accounts = await withClient(flags, (client) => readAllPages(client.allTrainers));
  printList(
    accounts,
    flags,
    ['HANDLE', 'REVISION', 'POWER', 'TOKEN', 'NAME'],
    ({ handle, revision, poweredOn, hasToken, name }) => [
      handle,
      String(revision),
      poweredOn ? 'on' : 'off',
      yesOrNo(hasToken),
      name,
    ],
  );
}
