import type { Command } from 'commander';
import { addServerOptions, type ConnectFlags } from './import-export-options.js';

export interface TrainerFlags extends ConnectFlags {
  readonly name?: string;
  readonly json?: true;
  readonly yes?: true;
}

/** Declares `pokedex trainer ...`, whose code is imported only when it runs. */
export function addTrainerCommands(trainer: Command): void {
  addServerOptions(
    trainer.command('create <handle>').option('--name <name>', 'default: the handle'),
  )
    .description('create a trainer, and print their token')
    .action(async (handle: string, flags: TrainerFlags) => {
      await (await import('./trainer.js')).createTrainer(handle, flags);
    });

  addServerOptions(trainer.command('list').option('--json', 'print JSON instead of a table'))
    .description('list every trainer')
    .action(async (flags: TrainerFlags) => (await import('./trainer.js')).listTrainers(flags));

  addServerOptions(trainer.command('rotate <handle>'))
    .description("revoke a trainer's token, and print a new one")
    .action(async (handle: string, flags: TrainerFlags) => {
      await (await import('./trainer.js')).rotateToken(handle, flags);
    });

  addServerOptions(trainer.command('delete <handle>').option('-y, --yes', 'do not ask first'))
    .description('delete a trainer with all that they recorded, for good')
    .action(async (handle: string, flags: TrainerFlags) => {
      await (await import('./trainer.js')).deleteTrainer(handle, flags);
    });
}
