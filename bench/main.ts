// `npm run bench [suite...]`. A suite is a file in suites/ that exports `run`.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parse } from 'node:path';
import { tableOf, verdictOf, type Suite } from './harness/figure.js';
import { ROUNDS } from './harness/measure.js';

const SUITES = new URL('suites/', import.meta.url);

const known = readdirSync(SUITES).map((file) => parse(file).name);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`error: the suites are ${known.join(', ')}, but got "${unknown}".`);
  process.exit(2);
}

const processors = cpus();
console.log(
  `Node ${process.versions.node}, ${processors.length} × ${processors[0]?.model ?? 'CPU'}, median of ${ROUNDS}`,
);
for (const name of asked.length > 0 ? asked : known) {
  const suite = (await import(new URL(`${name}.js`, SUITES).href)) as Suite;
  console.log(`\n${name}\n`);
  const figures = await suite.run();
  if (figures.length > 0) console.log(tableOf(figures));
  if (figures.map(verdictOf).includes('missed')) process.exitCode = 1;
}
