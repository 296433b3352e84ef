import { PokedexError } from '../domain/errors.js';
import type { Prisma } from './generated/client.js';

export interface TrainerKey {
  readonly handle: string;
  /** If it is given, the handle must still belong to this trainer. */
  readonly id?: string | undefined;
  /** If it is given, this must still be one of their tokens. */
  readonly tokenHash?: string | undefined;
}

/** Until the transaction ends. Returns the trainer's id, or undefined if there is no row to lock. */
export async function lockTrainer(
  db: Prisma.TransactionClient,
  { handle, id, tokenHash: hash }: TrainerKey,
): Promise<string | undefined> {
  const [locked] = await db.trainer.updateManyAndReturn({
    where: { handle, id },
    data: { revision: { increment: 0 } },
    select: { id: true, tokenHash: true },
  });
  if (!locked || hash === undefined || hash === locked.tokenHash) return locked?.id;
  // A device that is ended while its request waits must not get a new secret.
  if ((await db.device.count({ where: { hash } })) > 0) return locked.id;
  throw new PokedexError('UNAUTHENTICATED', 'The token has been revoked.');
}
