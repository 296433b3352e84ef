// `npm run bench [suite...]`. Progress goes to stderr, and the table for docs/performance.md to stdout.
import { cpus } from 'node:os';
import { describe, tableOf, verdictOf, type Section, type Suite } from './harness/figure.js';
import { medianOfRounds, timed } from './harness/measure.js';
import * as club from './suites/club.js';
import * as forms from './suites/forms.js';
import * as heavy from './suites/heavy.js';
import * as large from './suites/large.js';
import * as reads from './suites/reads.js';
import * as release from './suites/release.js';
import * as start from './suites/start.js';
import * as writes from './suites/writes.js';

const SUITES: Record<string, Suite> = { reads, writes, forms, club, large, heavy, start, release };

const known = Object.keys(SUITES);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`error: the suites are ${known.join(', ')}, but got "${unknown}".`);
  process.exit(2);
}

const sections: Section[] = [];
for (const [name, suite] of Object.entries(SUITES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.error(`Running ${name}.`);
  const { result: figures, seconds } = await timed(() => medianOfRounds(suite.run));
  for (const figure of figures) console.error(describe(figure));
  console.error(`That took ${seconds.toFixed(0)} s.\n`);
  sections.push({ name, figures });
}

const processors = cpus();
const hardware = `${processors.length} × ${processors[0]?.model ?? 'CPU'}`;
console.log(`Measured on ${hardware}, with Node ${process.versions.node}.\n`);
console.log(tableOf(sections));
const verdicts = sections.flatMap(({ figures }) => figures.map(verdictOf));
if (verdicts.includes('missed')) process.exitCode = 1;
