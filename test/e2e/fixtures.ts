import { test as base, expect } from '@playwright/test';
import { serve } from '../serve';
import { Player } from './Player';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Drawing in software is most of a test's time. All else still happens: shaders compile, and buffers are filled. */
export function skipDrawing(context) {
  return context.addInitScript(() => {
    for (const name of [
      'drawArrays',
      'drawElements',
      'drawArraysInstanced',
      'drawElementsInstanced',
      'clear',
    ])
      WebGL2RenderingContext.prototype[name] = () => undefined;
  });
}

export const test = base.extend({
  /** Set this where a test looks at pixels. */
  draws: [false, { option: true }],
  context: async ({ context, draws }, use) => {
    if (!draws) await skipDrawing(context);
    await use(context);
  },

  /** The production build, on a free port. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve('dist/web');
      await use(server.url);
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
