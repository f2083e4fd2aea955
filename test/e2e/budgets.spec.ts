import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures';
import { haveWon } from './progress';

/** Puts towers and enemies straight into the state: no honest game has 2,000 enemies. */
function crowd(page, towers, enemies) {
  return page.evaluate(
    ([towers, enemies]) => {
      const { data } = pathguard.state;
      data.coins = 25 * towers;
      for (let cell = 0; cell < 140; cell++)
        pathguard.send({ type: 'build', x: cell % 14, y: Math.floor(cell / 14) });
      pathguard.send({ type: 'startWave' });
      while (data.enemies.length < enemies) {
        data.enemies.push({
          ...data.enemies[0],
          id: data.nextId++,
          distance: (data.enemies.length * 7.3) % 17,
          hitPoints: 999,
        });
      }
      pathguard.advance(0.5);
    },
    [towers, enemies],
  );
}

test.describe('draw calls', () => {
  // Large enough for low quality to add its upscaling pass.
  test.use({ viewport: { width: 1400, height: 760 } });

  test('at most 16 on low, with one call for each kind of thing however many there are', async ({
    page,
    player,
  }) => {
    await player.open('pathguard');
    await player.hover(6, 8);
    const idle = await player.drawCalls();
    const kinds = await page.evaluate(() => pathguard.scene.meshes.length);
    // Every mesh but one of the two hover tiles, then the upscaling pass and the HUD.
    expect(kinds - 1 + 2).toBeLessThanOrEqual(16);

    for (const [towers, enemies] of [
      [40, 200],
      [400, 2000],
    ]) {
      await crowd(page, towers, enemies);
      const calls = await player.drawCalls();
      console.log(`${calls} draw calls with ${enemies} enemies`);
      expect(calls).toBeGreaterThan(idle);
      expect(calls).toBeLessThanOrEqual(16);
      expect((await player.instances('enemies')).length).toBe((await player.summary()).alive);
    }
    expect((await player.summary()).alive).toBeGreaterThan(1990);
  });
});

test('high quality adds shadows and glow within 100 draw calls', async ({ page, player }) => {
  await player.open('pathguard', 'clock=manual&quality=high');
  await crowd(page, 40, 200);
  const calls = await player.drawCalls();
  console.log(`${calls} draw calls on high`);
  expect(calls).toBeGreaterThan(16);
  expect(calls).toBeLessThanOrEqual(100);
});

for (const [route, budget] of [
  ['pathguard', 480],
  ['pathguard/endless', 650],
  ['neon', 580],
  ['bastion', 580],
  ['bastion/greywall-1', 650],
  ['lumen', 580],
  ['lumen/quay-1', 650],
  ['magnet/10', 580],
  ['magnet/garden-1', 650],
]) {
  test(`at most ${budget} KB of gzip is fetched to play ${route} on low`, async ({ page, player }) => {
    const sizes = [];
    // Read from the disk, since Playwright has no body for a response that became a Blob.
    page.on('request', (request) => {
      const file = new URL(request.url()).pathname.replace(/\/$/, '/index.html');
      sizes.push(gzipSync(readFileSync(`dist/web${file}`)).length);
    });
    await player.open(route);
    await page.evaluate(() => pathguard.autoplay('expert'));
    await player.advance(5);
    await player.ready();
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`${Math.round(total / 1000)} KB in ${sizes.length} requests`);
    expect(total).toBeLessThanOrEqual(budget * 1000);
  });
}

for (const [quality, budget] of [
  ['low', 50],
  ['high', 100],
]) {
  test(`Magnet Mayhem's last level takes at most ${budget} draw calls on ${quality}`, async ({ player }) => {
    await player.open('magnet/10', `clock=manual&quality=${quality}`);
    await player.send({ type: 'press', x: 0, y: -1 }, { type: 'release' }, { type: 'press', x: 0, y: 3 });
    await player.advance(0.1);
    const calls = await player.drawCalls();
    console.log(`${calls} draw calls on ${quality}`);
    expect(calls).toBeGreaterThan(10);
    expect(calls).toBeLessThanOrEqual(budget);
  });
}

for (const [quality, budget] of [
  ['low', 50],
  ['high', 100],
]) {
  test(`its busiest puzzle takes at most ${budget} draw calls on ${quality}`, async ({ page, player }) => {
    await haveWon(page, 'magnet', 'works-8');
    await player.open('magnet/works-8', `clock=manual&quality=${quality}`);
    await player.send({ type: 'press', x: 0, y: -1 }, { type: 'release' }, { type: 'press', x: 1, y: 2 });
    await player.advance(0.2);
    const calls = await player.drawCalls();
    console.log(`${calls} draw calls on ${quality}`);
    expect(calls).toBeGreaterThan(15);
    expect(calls).toBeLessThanOrEqual(budget);
  });
}

test('a paused game draws no frames until something changes', async ({ page, player }) => {
  await player.open('pathguard', 'quality=low');
  await player.send({ type: 'build', x: 1, y: 1 }, { type: 'startWave' });
  expect(await player.framesDrawnIn(4)).toBeGreaterThanOrEqual(3);
  await page.keyboard.press('p');
  await player.settle();
  expect(await player.framesDrawnIn(120)).toBe(0);
  const frame = () => page.evaluate(() => pathguard.scene.getFrameId());
  const before = await frame();
  await player.hover(6, 7);
  await expect.poll(frame).toBeGreaterThan(before);
});

test.describe('at a pixel ratio that is not whole', () => {
  test.use({ viewport: { width: 390, height: 700 }, deviceScaleFactor: 1.5, draws: true });

  for (const [route, command, panel] of [
    ['magnet/2', { type: 'press', x: 0, y: -2 }, 'top bar'],
    ['bastion', { type: 'start' }, 'energy gauge'],
  ]) {
    test(`a running figure in ${route} is patched into the HUD, just as a whole repaint would draw it`, async ({
      page,
      player,
    }) => {
      await player.open(route, 'clock=manual&quality=low&seed=1');
      await player.send(command);
      await player.advance(0.1);
      await player.settle();
      const seen = await page.evaluate((panel) => {
        const gl = document.querySelector('canvas').getContext('webgl2');
        const hud = pathguard.scene.getTextureByName('HUD');
        const { x, y, width, height } = pathguard.controlRect(panel);
        const box = [x, innerHeight - y - height, width, height].map((length) => Math.round(length * 1.5));
        let repaints = 0;
        hud.onEndRenderObservable.add(() => repaints++);
        function pixelsAfter(seconds) {
          const pixels = new Uint8Array(4 * box[2] * box[3]);
          pathguard.advance(seconds);
          gl.readPixels(...box, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
          return pixels;
        }
        const [before, patched] = [pixelsAfter(0), pixelsAfter(0.9)];
        const wholeRepaints = repaints;
        hud.markAsDirty();
        const whole = pixelsAfter(0);
        const unlike = (a, b) => a.filter((value, at) => Math.abs(value - b[at]) > 100).length;
        return { wholeRepaints, changed: unlike(before, patched), wrong: unlike(patched, whole) };
      }, panel);
      expect(seen.changed).toBeGreaterThan(50);
      expect(seen.wholeRepaints).toBe(0);
      // The graphics card and the processor smooth an edge a little differently.
      expect(seen.wrong).toBeLessThan(seen.changed / 50);
    });
  }
});
