import { expect, PHONE, test } from './fixtures';

const PHONES = [
  [390, 844],
  [360, 640],
  [844, 390],
];

const dataOf = (page, field) => page.evaluate((field) => pathguard.state.data[field], field);

for (const [width, height] of PHONES) {
  test.describe(`on a ${width}×${height} phone`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('Pathguard TD builds on a tap, and on nothing else that fingers do', async ({ page, player }) => {
      await player.open('pathguard');
      const [cell, stats] = [await player.point(6, 7), await player.centreOf('stats')];
      const apart = { x: cell.x + 30, y: cell.y + 30 };
      const slowFrames = (ms) =>
        page.evaluate((ms) => {
          window.frameMs = ms;
          const stall = () => {
            for (const end = performance.now() + window.frameMs; performance.now() < end;);
            if (window.frameMs) requestAnimationFrame(stall);
          };
          requestAnimationFrame(stall);
        }, ms);
      const gestures = {
        'an unhurried double-tap': () => player.doubleTap(cell, { contact: 100, gap: 220 }),
        'a double-tap 20 px apart': () => player.doubleTap(cell, { apart: 20 }),
        'a pinch from the panel': () =>
          player.timedTouches([
            [0, 'touchStart', [stats]],
            [20, 'touchStart', [stats, cell]],
            [100, 'touchMove', [apart, cell]],
            [180, 'touchEnd'],
          ]),
        'a rested finger': () =>
          player.timedTouches([
            [0, 'touchStart', [cell]],
            [1500, 'touchEnd'],
          ]),
        'a cancelled touch': () => player.touch([[cell]], 'touchCancel'),
        'a double-tap in slow frames': async () => {
          await slowFrames(350);
          await player.doubleTap(cell);
          await player.framesDrawnIn(4);
          await slowFrames(0);
        },
      };
      for (const [name, gesture] of Object.entries(gestures)) {
        await gesture();
        await player.waitOutDoublePress();
        expect(await player.summary(), name).toMatchObject({ towers: 0, coins: 50 });
      }
      await page.touchscreen.tap(cell.x, cell.y);
      await player.expectSummary({ towers: 1 });

      // Neither a system swipe nor a resting finger presses the button that it began on.
      const start = await player.centreOf('start wave');
      await player.touch([[start]], 'touchCancel');
      await player.timedTouches([
        [0, 'touchStart', [start]],
        [1500, 'touchEnd'],
      ]);
      expect((await player.summary()).waveActive).toBe(false);

      // Neither the tap's trailing click nor a second tap lands on the launcher.
      await player.tap('menu');
      await player.doubleTap(await player.centreOf('menu home'));
      await page.waitForTimeout(420);
      await expect(page.locator('#launcher')).toBeVisible();
      expect(new URL(page.url()).hash).toBe('#/');
    });

    test('in Last Bastion a second tap never takes what the first revealed', async ({ page, player }) => {
      await player.open('bastion', 'clock=manual&quality=low&seed=3');
      await player.tap('start');
      await player.advance(9);
      const card = await player.centreOf('card 1');
      await player.timedTouches([
        [0, 'touchStart', [card]],
        [1500, 'touchEnd'],
      ]);
      expect(await dataOf(page, 'cardsPlayed')).toBe(0);
      await player.waitOutDoublePress();
      await player.doubleTap({ x: card.x + 20, y: card.y });
      expect(await dataOf(page, 'cardsPlayed')).toBe(1);

      await player.advance(60);
      await player.doubleTap(await player.centreOf('remove card'));
      await player.expectText('deck title', 'Remove which card?');
      await player.expectSummary({ wave: 1, deck: 7 });
      await player.tap('close deck');

      await page.evaluate(() => (pathguard.state.data.phase = 'upgrade'));
      await player.expectText('reward title', 'Champion slain');
      await player.doubleTap(await player.centreOf('reward 2'));
      await player.expectSummary({ phase: 'reward', deck: 7 });
      expect(await dataOf(page, 'upgrades')).toEqual([1]);
    });

    test('Lumen places a fixture on a tap, even beside a resting thumb, and not on a pinch or a rested finger', async ({
      page,
      player,
    }) => {
      await player.open('lumen');
      const [socket, thumb] = await page.evaluate(() =>
        [4, 8]
          .map((index) => pathguard.state.setup.town.sockets[index])
          .map(({ x, y }) => pathguard.screenPoint(x, y - 0.3)),
      );
      await player.timedTouches([
        [0, 'touchStart', [socket]],
        [30, 'touchStart', [socket, thumb]],
        [150, 'touchEnd'],
      ]);
      await player.timedTouches([
        [0, 'touchStart', [socket]],
        [1200, 'touchEnd'],
      ]);
      expect((await player.summary()).fixtures).toBe(0);
      await player.timedTouches([
        [0, 'touchStart', [thumb]],
        [1200, 'touchStart', [thumb, socket]],
        [1260, 'touchEnd'],
      ]);
      expect(await dataOf(page, 'fixtures')).toMatchObject([{ socket: 4 }]);
    });

    test("a double-tap on Magnet Mayhem's NEXT or RESTART leaves the timer at 0, and on Neon Siege's Sell arms no card", async ({
      page,
      player,
    }) => {
      await player.open('magnet/1');
      await page.evaluate(() => pathguard.autoplay('expert'));
      await player.advance(30);
      await player.doubleTap(await player.centreOf('next'));
      await player.expectSummary({ level: 2 });
      expect(await dataOf(page, 'started')).toBe(false);
      await player.tap('pause');
      await player.doubleTap(await player.centreOf('restart'));
      expect([await player.rect('paused'), await dataOf(page, 'started')]).toEqual([undefined, false]);

      await player.open('neon/downtown-normal');
      await player.send({ type: 'build', kind: 'blaster', x: 3, y: 2 });
      const tower = await player.point(3, 2);
      await page.touchscreen.tap(tower.x, tower.y);
      await player.doubleTap(await player.centreOf('sell'));
      await player.expectSummary({ towers: 0 });
      // A card in hand lights every free plot.
      expect(await player.instances('cursor')).toEqual([]);
      await player.waitOutDoublePress();
      await player.tap('card ice');
      expect((await player.instances('cursor')).length).toBeGreaterThan(10);
    });
  });
}

test.describe('in the editor', () => {
  test.use(PHONE);

  test('a double tap on Test does not open the menu that comes up under it', async ({ page, player }) => {
    await player.open('editor/neon');
    const { x, y, width, height } = await page.locator('#editor-test').boundingBox();
    await player.doubleTap({ x: x + width - 24, y: y + height / 2 });
    await expect(page.locator('#editor-stop')).toBeVisible();
    await player.waitOutDoublePress();
    expect([await player.rect('menu'), await player.rect('close menu')]).toEqual([
      expect.anything(),
      undefined,
    ]);
  });
});
