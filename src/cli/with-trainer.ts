// A server reads any handle as an empty Pokédex, so a command has to look out for a mistyped one.
import {
  PokedexClientError,
  type PokedexClient,
  type TrainerDetailsFragment as Trainer,
} from '../client/index.js';
import { quote } from '../domain/errors.js';
import type { ConnectFlags } from './command-options.js';
import { withClient } from './connect.js';
import { readAllPages } from './pages.js';

/** Asks only what every released server can answer. */
async function trainerExists(client: PokedexClient, trainer: Trainer): Promise<boolean> {
  if (trainer.revision !== 0) return true;
  try {
    return (await readAllPages(client.allTrainers)).some(({ handle }) => handle === trainer.handle);
  } catch (error) {
    // Only a trainer's own token or a member's reader may not list them, and either shows that they exist.
    if (error instanceof PokedexClientError && error.code === 'FORBIDDEN') return true;
    throw error;
  }
}

/** `withClient`, for a command that works on one trainer's Pokédex. */
export function withTrainer<Result>(
  flags: ConnectFlags,
  work: (client: PokedexClient, exists: boolean) => Promise<Result>,
  ifInterrupted?: () => void,
): Promise<Result> {
  async function checkThenWork(client: PokedexClient, trainer: Trainer): Promise<Result> {
    const exists = await trainerExists(client, trainer);
    if (!exists && flags.trainer !== undefined) {
      console.error(
        `note: There is no trainer ${quote(trainer.handle)} yet, so this Pokédex starts empty. "pokedex trainer list" shows the others.`,
      );
    }
    return work(client, exists);
  }
  return withClient(flags, checkThenWork, ifInterrupted);
}
