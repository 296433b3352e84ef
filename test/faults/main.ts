// `npm run faults -- --seed 7 --count 20`
import { Command, InvalidArgumentError } from 'commander';
import { runFaults } from './run-faults.js';

function positive(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number, 1 or more.');
}

const { seed, count, pokemon } = new Command('npm run faults --')
  .option('--seed <number>', 'picks the faults and the changes', positive, 1)
  .option('--count <number>', 'how many faults', positive, 100)
  .option('--pokemon <number>', 'how many each large import holds', positive, 100_000)
  .parse()
  .opts<{ seed: number; count: number; pokemon: number }>();

const { answered, refused, inDoubt, unanswered, trades, heavy } = await runFaults({
  seed,
  count,
  pokemon,
  log: console.log,
});
console.log(`
Seed ${seed}, ${count} faults: every audit passed.
${answered} changes were answered, and each is there once, unless a failover lost it. ${refused} were refused, and none is there.
${trades} trades were accepted, and each Pokémon is with the one trainer that they leave it with.
Attempts repeated with the same key: ${unanswered} with no reply, ${inDoubt} in doubt.
Heavy requests: ${heavy.done} done, ${heavy.refused} refused with a code, ${heavy.unanswered} cut off. No server ended by itself.`);
