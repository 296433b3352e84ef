import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // graphql ships two builds, and refuses a schema that was made by the other one.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    // A worker loads Apollo, Prisma and the catalog once. So a test must put back any global it changes.
    isolate: false,
    // Tests mostly wait for a disk or another process, so one more than the default pays.
    maxWorkers: Math.min(availableParallelism(), 6),
    tags: [
      {
        name: 'slow',
        description: 'Kills processes, fills memory or a disk, builds huge inputs or fuzzes files',
        timeout: 180_000,
      },
    ],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
