import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundle } from '../bundle';
import { PIECES, SCORES } from '../scores';
import { expect, test } from './fixtures';

test.describe('rendered offline', () => {
  let script;
  test.beforeAll(async () => (script = await bundle('test/e2e/musicPage.ts')));
  test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

  test('no piece clips, or clicks where it loops, and all are within 3 dB of each other', async ({
    page,
  }) => {
    const levels = [];
    for (const [name, , loops] of PIECES) {
      const { loudness, peak, seam, afterEnd } = await page.evaluate(
        async (name) => music.measure(await music.render(name)),
        name,
      );
      levels.push(loudness);
      expect.soft(peak, name).toBeLessThan(0.8);
      expect.soft(seam, name).toBeLessThan(1.5);
      expect.soft(afterEnd > -50, `${name} goes on`).toBe(loops);
    }
    expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(3);
  });

  test('a page that stalls for a second at a time makes the same music', async ({ page }) => {
    const difference = await page.evaluate(async () => {
      const [steady, stalled] = await Promise.all(
        [0.1, 1].map((stepSeconds) => music.render('neon play 1', { stepSeconds, seconds: 12 })),
      );
      return music.decibels(steady.channels[0].map((sample, index) => sample - stalled.channels[0][index]));
    });
    expect(difference).toBeLessThan(-80);
  });

  test('it ducks under a cue and comes back, and a stop silences what was already scheduled', async ({
    page,
  }) => {
    const [ducked, later, stopped] = await page.evaluate(async () => {
      const levelsWith = async (meanwhile) => {
        const { channels } = await music.render('lumen map', { seconds: 8, meanwhile });
        return [3.5, 7].map((from) => music.decibels(music.cut(channels[0], from, from + 0.3)));
      };
      const at3 = (seconds) => Math.abs(seconds - 3) < 0.1;
      const plain = await levelsWith();
      const cued = await levelsWith(
        ({ mixer }, seconds) => at3(seconds) && !mixer.play({ tones: [], weight: 'cue' }),
      );
      const [, afterStop] = await levelsWith((sequencer, seconds) => seconds > 3.4 && !sequencer.stop());
      return [cued[0] - plain[0], Math.abs(cued[1] - plain[1]), afterStop];
    });
    expect(ducked).toBeLessThan(-4);
    expect(later).toBeLessThan(2);
    expect(stopped).toBeLessThan(-80);
  });
});

test('each game’s music is under 25 KB of gzip', () => {
  const sizeOf = (name) =>
    gzipSync(readFileSync(`dist/web/${readdirSync('dist/web').find((file) => file.startsWith(`${name}.`))}`))
      .length;
  for (const game of Object.keys(SCORES))
    expect(sizeOf('music') + sizeOf(`${game}-music`)).toBeLessThan(25_000);
});

test('music loads at the first press, has a volume of its own and stops for a pause, and effects are panned', async ({
  page,
  player,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => {
    Object.assign(window, { notes: 0, pans: [] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(context, options) {
        super(context, options);
        window.pans.push(options.pan);
      }
    };
  });
  const isPlaying = async () => {
    await page.waitForTimeout(400);
    const before = await page.evaluate(() => window.notes);
    await page.waitForTimeout(3000);
    return (await page.evaluate(() => window.notes)) > before;
  };
  await player.open('pathguard');
  expect(requests.filter((url) => url.includes('music'))).toEqual([]);
  await page.keyboard.press('ArrowUp');
  await expect.poll(isPlaying).toBe(true);
  await page.keyboard.press('p');
  expect(await isPlaying()).toBe(false);
  await page.keyboard.press('p');

  await page.keyboard.press('o');
  await player.press('menu settings');
  await player.waitOutDoublePress();
  await player.drag(await player.centreOf('music volume'), -200, 0);
  expect(await page.evaluate(() => JSON.parse(localStorage['pathguard.settings']))).toMatchObject({
    volume: 0.8,
    musicVolume: 0,
  });
  expect(await isPlaying()).toBe(false);

  await page.evaluate(() => (window.pans = []));
  await player.send({ type: 'build', x: 0, y: 0 }, { type: 'build', x: 9, y: 0 });
  await player.ready();
  expect((await page.evaluate(() => window.pans)).map(Math.sign)).toEqual([-1, 1]);
});
