import type { Prisma } from './generated/client.js';

export interface TrainerKey {
  readonly handle: string;
  /** If it is given, the handle must still belong to this trainer. */
  readonly id?: string | undefined;
}

/** Until the transaction ends. Returns the trainer's id, or undefined if there is no row to lock. */
export async function lockTrainer(
  db: Prisma.TransactionClient,
  where: TrainerKey,
): Promise<string | undefined> {
  const data = { revision: { increment: 0 } };
  const [locked] = await db.trainer.updateManyAndReturn({ where, data, select: { id: true } });
  return locked?.id;
}
