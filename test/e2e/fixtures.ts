import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { Player } from './Player';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** The production build, on a free port. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = createServer(sirv('dist/web', { dev: true })).listen(0, '127.0.0.1');
      await once(server, 'listening');
      await use(`http://127.0.0.1:${server.address().port}/`);
      server.close();
    },
    { scope: 'worker' },
  ],

  /** Any test fails on a console error or a request to another origin, unless it empties `player.faults`. */
  player: async ({ page, site }, use) => {
    const player = new Player(page, site);
    await use(player);
    expect(player.faults).toEqual([]);
  },
});
