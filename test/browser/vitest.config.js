import base from '../../vitest.config.js';

// These files do not end in .test.ts, so that `npm test` needs no browser.
export default {
  ...base,
  test: {
    ...base.test,
    include: ['test/browser/*.browser.ts'],
    fileParallelism: false,
    testTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
};
