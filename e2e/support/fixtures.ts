import { test as base, expect } from '@playwright/test';
import { startSiteServer } from '../../scripts/site-server.ts';

export { expect };

/** Tests against the built site. Any uncaught error in a page fails its test. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const server = await startSiteServer();
      await use(server);
      server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.address),
  /** A part of the message of an error that the test causes on purpose. */
  expectedError: [undefined, { option: true }],
  context: async ({ context, expectedError }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    await use(context);
    expect(errors.filter((stack) => !expectedError || !stack.includes(expectedError))).toEqual([]);
  },
});
