import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { bundle } from '../bundle';
import { expect, test } from '../e2e/fixtures';
import { run } from '../installed';
import { BROWSERS } from './browsers';
import './verifyPage';

const RELEASED = 'test/fixtures/released/runs';
const RUNS = readdirSync(RELEASED).map((file) => readFileSync(`${RELEASED}/${file}`, 'utf8'));

/** A first move in each game by real clicks and keys, and what it should leave in the summary. */
const FIRST_MOVES = {
  pathguard: async ({ clickBoard, key, expectSummary }) => {
    await clickBoard(1, 1);
    await expectSummary({ towers: 1 });
    await key(' ');
    await expectSummary({ waveActive: true });
  },
  'neon/downtown-normal': async ({ press, clickBoard, key, expectSummary }) => {
    await press('card blaster');
    await clickBoard(3, 2);
    await key(' ');
    await expectSummary({ towers: 1, wave: 1 });
  },
  bastion: async ({ press, clickBoard, key, expectSummary }) => {
    await press('start');
    await key('3');
    await clickBoard(-3, 2);
    await expectSummary({ hand: 2 });
  },
  lumen: async ({ evaluate, clickBoard, expectSummary }) => {
    const { x, y } = await evaluate(() => ({ ...pathguard.state.setup.town.sockets[0] }));
    await clickBoard(x, y - 0.3);
    await expectSummary({ fixtures: 1 });
    await clickBoard(x, y - 0.3);
    await expectSummary({ spareSlots: 1 });
  },
  'magnet/10': async ({ evaluate, hold, release, expectSummary }) => {
    await hold(
      await evaluate(() => {
        const { x, y } = pathguard.state.rail.locate(1.5, {});
        return pathguard.screenPoint(x, y);
      }),
    );
    await expectSummary({ holding: true });
    await evaluate(() => pathguard.advance(0.5));
    await release();
    await expectSummary({ holding: false });
  },
};

function playerOf(browser) {
  const { evaluate } = browser;
  const ready = () => evaluate(() => pathguard.ready());
  const rectOf = (name) => evaluate((name) => pathguard.controlRect(name), name);
  return {
    ...browser,
    ready,
    expectSummary: (figures) =>
      expect.poll(() => evaluate(() => pathguard.state.summary())).toMatchObject(figures),
    clickBoard: async (x, y) => browser.click(await evaluate((x, y) => pathguard.screenPoint(x, y), x, y)),
    async press(name) {
      await expect.poll(() => rectOf(name), name).toBeTruthy();
      await ready();
      const { x, y, width, height } = await rectOf(name);
      await browser.click({ x: x + width / 2, y: y + height / 2 });
    },
  };
}

/** How many colours, at five bits a channel, the middle of the screen holds. The HUD stays out of it. */
function coloursInMiddle(screenshot) {
  const { width, height, data } = PNG.sync.read(screenshot);
  const colours = new Set();
  for (let y = Math.round(height * 0.3); y < height * 0.6; y++)
    for (let x = Math.round(width * 0.35); x < width * 0.65; x++)
      colours.add(data.readUInt32BE(4 * (y * width + x)) & 0xf8f8f800);
  return colours.size;
}

async function expectNodesHashes(evaluate) {
  const inNode = RUNS.map((text) => verifyRun(text));
  expect(new Set(RUNS.map((text) => JSON.parse(text).game)).size).toBe(5);
  expect(inNode.filter(({ ok }) => !ok)).toEqual([]);
  const inBrowser = await evaluate(
    ([script, runs]) => {
      new Function(script)();
      return JSON.stringify(runs.map((text) => verifyRun(text)));
    },
    [await bundle('test/engines/verifyPage.ts'), RUNS],
  );
  expect(JSON.parse(inBrowser)).toEqual(inNode);
}

test('Chromium: every released run ends on the same hash as in Node', ({ page }) =>
  expectNodesHashes(page.evaluate.bind(page)));

for (const [name, launch] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    let player;
    test.beforeAll(async () => (player = playerOf(await launch())));
    test.afterAll(() => player.close());

    test('every released run ends on the same hash as in Node', () => expectNodesHashes(player.evaluate));

    for (const [route, firstMove] of Object.entries(FIRST_MOVES)) {
      test(`${route} takes real input, draws, agrees with Node and resumes`, async ({ site }, info) => {
        const { evaluate } = player;
        const now = () => evaluate(() => ({ hash: pathguard.state.hash(), tick: pathguard.state.data.tick }));
        await player.goto('about:blank');
        await player.goto(`${site}?debug&clock=manual&quality=medium&seed=3#/${route}`);
        await player.ready();
        await firstMove(player);
        await evaluate(() => pathguard.advance(2));
        await player.ready();
        const played = await now();
        expect(played.tick).toBeGreaterThanOrEqual(120);

        const screenshot = await player.screenshot();
        writeFileSync(info.outputPath('screen.png'), screenshot);
        expect(coloursInMiddle(screenshot)).toBeGreaterThan(60);
        // A shader that failed would have left a notice.
        expect(await evaluate(() => document.querySelector('#notices').textContent)).toBe('');

        await player.key('o');
        await player.press('menu share');
        const link = () => evaluate(() => document.querySelector('#share-link').value);
        await expect.poll(link).toContain('#/');
        const verdict = JSON.parse(run('.', 'node', 'dist/cli.js', 'verify', await link(), '--json'));
        expect(verdict).toMatchObject({ ok: true, hash: played.hash });

        await player.reload();
        await player.ready();
        expect(await now()).toEqual(played);
      });
    }
  });
}
