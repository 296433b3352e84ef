import { createRequire } from 'node:module';
import { expect, test } from 'vitest';

const require = createRequire(import.meta.url);
const nodeRanges = (manifest: string) => require(manifest).engines.node.split(' || ');

// Prisma stops the whole install on a Node outside its range.
test.each(['prisma', '@prisma/client'])('%s supports every Node that we promise', (name) => {
  expect(nodeRanges(`${name}/package.json`)).toEqual(
    expect.arrayContaining(nodeRanges('../../package.json')),
  );
});
