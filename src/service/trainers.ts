import { quote, refusal } from '../domain/errors.js';
import { checkTrainerName } from '../domain/fields.js';
import type { NewAccount } from '../store/accounts.js';
import type { TrainerKey } from '../store/lock-trainer.js';
import { changeAccount, unknownTrainer } from './change-account.js';
import { blankVersion, type PokedexVersion } from './pokedex-version.js';
import { hashOf, newSecret } from './secrets.js';
import type { PartsWithSync } from './sync.js';

export interface NewTrainer {
  readonly trainer: PokedexVersion;
  readonly token: string;
}

/** Call it within `changeAccount`. Undefined if `insert` says that it stored nothing. */
export async function addTrainer(
  { catalog, loaded }: PartsWithSync,
  { handle, name }: { readonly handle: string; readonly name: string },
  insert: (account: NewAccount) => Promise<boolean>,
): Promise<PokedexVersion | undefined> {
  const blank = blankVersion(catalog, handle);
  const trainer = { ...blank.pokedex.trainer, name: checkTrainerName(name) };
  const { counters } = blank.pokedex;
  if (!(await insert({ ...trainer, ...counters, id: blank.trainerId, handle, revision: 0 })))
    return undefined;
  return loaded.keep({ ...blank, isStored: true, pokedex: { ...blank.pokedex, trainer } });
}

/** Creating and deleting trainers, and who else may read their Pokédexes. */
export class Trainers {
  constructor(private readonly parts: PartsWithSync) {}

  create(handle: string, name: string): Promise<NewTrainer> {
    return changeAccount(this.parts, handle, async () => {
      const token = newSecret('token');
      const trainer = await addTrainer(this.parts, { handle, name }, (account) =>
        this.parts.store.accounts.create({ ...account, tokenHash: hashOf(token) }),
      );
      if (trainer) return { trainer, token };
      const message = `The trainer ${quote(handle)} already exists. Use rotateToken to give them a token.`;
      throw refusal('BAD_USER_INPUT', message, { kind: 'HANDLE_TAKEN', given: handle });
    });
  }

  /** Like a first change, becoming visible brings a trainer into being. */
  setVisible(trainer: TrainerKey, visible: boolean): Promise<void> {
    const { handle, id } = trainer;
    const { accounts } = this.parts.store;
    return changeAccount(this.parts, handle, async () => {
      if (visible && id === undefined)
        await addTrainer(this.parts, { handle, name: handle }, (it) => accounts.create(it));
      await accounts.update(trainer, { visible });
    });
  }

  /** Ends the key before, whether or not it gives a new one. */
  share(trainer: TrainerKey, enabled: boolean): Promise<string | null> {
    const shareKey = enabled ? newSecret('shareKey') : null;
    const data = { shareKeyHash: shareKey && hashOf(shareKey) };
    return changeAccount(this.parts, trainer.handle, async () => {
      if (await this.parts.store.accounts.update(trainer, data)) return shareKey;
      throw unknownTrainer(trainer.handle);
    });
  }

  /** Null if a key is in force, which then stays. */
  shareIfUnshared(trainer: TrainerKey): Promise<string | null> {
    const shareKey = newSecret('shareKey');
    return changeAccount(this.parts, trainer.handle, async () => {
      const { accounts } = this.parts.store;
      const data = { shareKeyHash: hashOf(shareKey) };
      if (await accounts.update(trainer, data, { shareKeyHash: null })) return shareKey;
      if (await accounts.exists(trainer)) return null;
      throw unknownTrainer(trainer.handle);
    });
  }

  delete(handle: string): Promise<void> {
    return changeAccount(this.parts, handle, async () => {
      if (!(await this.parts.store.accounts.delete(handle))) throw unknownTrainer(handle);
      this.parts.loaded.forget(handle);
    });
  }
}
