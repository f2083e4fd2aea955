import { mkdirSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { takeOverFrames } from '../bench/frameTiming';
import { test } from '../e2e/fixtures';
import { Player } from '../e2e/Player';
import { haveWon } from '../e2e/progress';

// Each is a bot's run on a fixed seed, stopped at a busy moment. `crop` is the part for the launcher, in a 1600 by 900
// picture, and `orbit` a drag that turns the camera first.
const MOMENTS = {
  pathguard: {
    route: 'pathguard/meadow-6',
    won: 'meadow-5',
    seed: 3,
    skill: 'expert',
    when: ({ wave, waveActive }) => wave === 10 && waveActive && pathguard.state.data.waveTicks > 1590,
    orbit: [-40, -25],
    crop: [130, 110, 1340],
  },
  neon: {
    route: 'neon/downtown-normal',
    seed: 3,
    skill: 'casual',
    when: ({ wave }) =>
      wave === 20 &&
      pathguard.state.data.enemies.some(({ kind, distance }) => kind === 'boss' && distance > 15),
    crop: [30, 90, 1290],
  },
  bastion: {
    route: 'bastion',
    seed: 3,
    skill: 'casual',
    when: ({ tick }) => tick === 23_160,
    crop: [330, 10, 1000],
  },
  lumen: {
    route: 'lumen',
    seed: 5,
    skill: 'casual',
    when: ({ tick, alive, fixtures }) =>
      tick > 7500 &&
      fixtures > 5 &&
      alive > 4 &&
      pathguard.state.lights.length > 2 &&
      pathguard.state.data.shadows.some(({ distance }) => distance > 6 && distance < 8),
    crop: [30, 70, 1430],
  },
  magnet: {
    route: 'magnet/10',
    seed: 1,
    skill: 'expert',
    when: ({ seconds, holding }) => seconds > 9 && holding,
    crop: [40, 45, 1520],
  },
  // These are not on the launcher.
  'neon-campaign': {
    route: 'neon/docks-4',
    won: 'docks-3',
    seed: 2,
    skill: 'skilled',
    when: () => pathguard.state.data.enemies.some(({ boss }) => boss?.stage === 'warning'),
  },
  'bastion-long': {
    route: 'bastion/greywall-1',
    seed: 5,
    skill: 'casual',
    when: ({ act, alive, structures }) => act === 2 && alive > 14 && structures > 4,
  },
  'magnet-puzzle': {
    route: 'magnet/works-8',
    won: 'works-7',
    seed: 1,
    skill: 'expert',
    when: ({ seconds, holding }) => seconds > 2.5 && holding,
  },
};
const SIZES = [
  [1920, 1080],
  [1280, 720],
  [844, 390],
  [390, 844],
];

async function stage(player, { route, won, seed, skill, when }, quality) {
  if (won) await haveWon(player.page, route.split('/')[0], won);
  await player.open(route, `clock=manual&quality=${quality}&seed=${seed}`);
  for (const briefing of ['to the island', 'to the roof'])
    if (await player.rect(briefing)) await player.page.keyboard.press('Escape');
  await player.page.evaluate((skill) => pathguard.autoplay(skill), skill);
  await player.advanceUntil(when);
  await player.expectSummary({ outcome: 'playing' });
  // The effects and toasts of all that was skipped have to fade first. Drawing would only slow that.
  await player.page.evaluate(async () => {
    pathguard.scene.render = () => undefined;
    await new Promise((resolve) => setTimeout(resolve, 6500));
    delete pathguard.scene.render;
  });
  await player.ready();
}

/** Plays a moment, so that shots are in the air, and returns that frame. */
async function capture(page, { type, crop = undefined, hud = true, seconds = 0.1 }) {
  const url = await page.evaluate(
    ([type, crop, hud, seconds]) => {
      const canvas = document.querySelector('#canvas');
      const [x, y, width] = crop ?? [0, 0, canvas.width];
      const height = crop ? (width * 9) / 16 : canvas.height;
      const copy = Object.assign(
        document.createElement('canvas'),
        crop ? { width: 960, height: 540 } : { width, height },
      );
      pathguard.scene.layers[0].isEnabled = hud;
      pathguard.advance(seconds);
      copy.getContext('2d').drawImage(canvas, x, y, width, height, 0, 0, copy.width, copy.height);
      return copy.toDataURL(type, 0.86);
    },
    [type, crop, hud, seconds],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

for (const [game, moment] of Object.entries(MOMENTS)) {
  test(`${game}, for the manual and the launcher`, async ({ page, player }) => {
    await page.setViewportSize({ width: 1600, height: 900 });
    await stage(player, moment, 'high');
    if (moment.orbit) {
      await player.drag({ x: 800, y: 120 }, ...moment.orbit);
      await page.mouse.move(20, 20);
      await player.settle();
    }
    writeFileSync(`docs/pictures/${game}.webp`, await capture(page, { type: 'image/webp' }));
    if (!moment.crop) return;
    writeFileSync(
      `public/pictures/${game}.webp`,
      await capture(page, { type: 'image/webp', crop: moment.crop, hud: false }),
    );
  });

  test(`${game}, at every size, for review`, async ({ page, player }) => {
    mkdirSync('screenshots', { recursive: true });
    for (const quality of ['low', 'high']) {
      await stage(player, moment, quality);
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await player.framesDrawnIn(2);
        writeFileSync(
          `screenshots/${game}-${width}x${height}-${quality}.png`,
          await capture(page, { type: 'image/png' }),
        );
      }
    }
  });
}

test('workshop, for the manual', async ({ page, player }) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  await player.open('workshop', 'quality=high');
  await page.locator('#workshop-shelf a').first().click();
  await page.click('#level-remix');
  await player.waitOutDoublePress();
  await page.click('#editor-rate');
  await page.locator('#editor-watch-solver').waitFor({ timeout: 120_000 });
  await sharp(await page.screenshot())
    .webp({ quality: 86 })
    .toFile('docs/pictures/workshop.webp');
});

test('two seconds of each game, for the README', async ({ browser, site }) => {
  const frames = [];
  for (const game of ['pathguard', 'neon-campaign', 'bastion-long', 'lumen', 'magnet-puzzle']) {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 }, serviceWorkers: 'block' });
    await stage(new Player(page, site), MOMENTS[game], 'medium');
    // Only the frames that are kept are drawn.
    await page.evaluate(takeOverFrames);
    for (let frame = 0; frame < 24; frame++) {
      const picture = await capture(page, { type: 'image/png', seconds: 5 / 60 });
      // Effects go by the page's clock.
      await page.evaluate(() => {
        pathguard.scene.render = () => undefined;
        for (let skipped = 0; skipped < 5; skipped++) window.frame();
        delete pathguard.scene.render;
      });
      frames.push(await sharp(picture).resize(720).toBuffer());
    }
    await page.close();
  }
  await sharp(frames, { join: { animated: true } })
    .webp({ quality: 55, delay: frames.map(() => 83) })
    .toFile('docs/pictures/five-games.webp');
});
