import { expect, test } from './fixtures';

test('settings apply at once and are kept across visits', async ({ page, player }) => {
  await player.open('pathguard', 'clock=manual');
  const effects = () =>
    page.evaluate(() => ({
      shadows: Boolean(pathguard.scene.getLightByName('sunlight').getShadowGenerator()),
      glow: pathguard.scene.effectLayers?.length > 0,
    }));
  expect(await effects()).toEqual({ shadows: false, glow: false });
  for (const name of ['menu', 'menu settings']) await player.press(name);
  for (const name of ['volume', 'settings mute', 'motion reduced', 'quality medium'])
    await player.press(name);
  await expect.poll(effects).toEqual({ shadows: true, glow: false });

  await player.reload();
  expect(await effects()).toEqual({ shadows: true, glow: false });
  for (const name of ['menu', 'menu settings']) await player.press(name);
  await player.press('quality high');
  await expect.poll(effects).toEqual({ shadows: true, glow: true });
  await player.press('quality low');
  await expect.poll(effects).toEqual({ shadows: false, glow: false });
  expect(await page.evaluate(() => JSON.parse(localStorage['pathguard.settings']))).toEqual({
    version: 1,
    volume: 0.5,
    muted: true,
    quality: 'low',
    motion: 'reduced',
    scale: 100,
  });
});

test('without debug there is no console handle, and the game opens', async ({ page, player }) => {
  await page.goto(`${player.site}#/pathguard`);
  await expect(page.locator('canvas')).toBeVisible();
  expect(await page.evaluate(() => 'pathguard' in window)).toBe(false);
});

test('a wrong link says what is wrong with it, as text', async ({ page, player }) => {
  await player.open('chess', 'seed=<b>7</b>');
  await expect(page.getByText('There is no game called “chess”.')).toBeVisible();
  await expect(page.getByText('seed, “<b>7</b>”, was ignored')).toBeVisible();
  await expect(page.getByRole('link', { name: /Pathguard TD/ })).toBeVisible();
});

for (const key of ['pathguard.progress', 'pathguard.best.pathguard'])
  test(`with ${key} damaged the game starts, says so and keeps the data`, async ({ page, player }) => {
    await page.addInitScript((key) => (localStorage[key] = '{"version":1,"clas'), key);
    await player.open('pathguard');
    await expect(page.getByText('results are damaged')).toBeVisible();
    expect(await page.evaluate((key) => localStorage[`${key}.damaged.1`], key)).toBe('{"version":1,"clas');
  });

test('with storage blocked the game plays, and says so once', async ({ page, player }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await player.open('pathguard');
  await page.keyboard.press('Space');
  await player.advance(30);
  await player.expectSummary({ wave: 2 });
  await expect(page.getByText('cannot be saved')).toHaveCount(1);
});

test('without WebGL the page says so', async ({ page, player }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`${player.site}#/pathguard`);
  await expect(page.getByRole('alert')).toContainText('WebGL 2');
});

for (const chunk of ['engine', 'screen', 'pathguard']) {
  test(`when the ${chunk} script fails to load the page says so, and Reload recovers`, async ({
    page,
    player,
  }) => {
    await page.route(`**/${chunk}.*.js`, (route) => route.abort(), { times: 1 });
    await page.goto(`${player.site}#/pathguard`);
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');
    expect(player.faults.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect(page.locator('canvas')).toBeVisible();
  });
}

test('when the shadows fail to load the game plays without them', async ({ page, player }) => {
  await page.route('**/shadows.*.js', (route) => route.abort());
  await player.open('pathguard', 'clock=manual&quality=medium');
  await expect(page.getByText('Playing without shadows')).toBeVisible();
  await expect(page.locator('canvas')).toBeVisible();
  expect(player.faults.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('a resting mouse names an icon button, until it leaves', async ({ page, player }) => {
  await player.open('pathguard');
  const { x, y } = await player.centreOf('frame');
  await page.mouse.move(x, y);
  await player.expectText('tooltip text', 'Frame the board (F)');
  await player.hover(6, 7);
  await expect.poll(() => player.rect('tooltip')).toBeUndefined();
});

test('a lost life reddens the edges of the screen, unless motion is reduced', async ({ page, player }) => {
  await player.open('pathguard');
  await player.send({ type: 'startWave' });
  await player.advanceUntil(({ lives }) => lives === 19);
  const reddenings = () =>
    page.evaluate(() => {
      const edges = document.querySelector('#alarm');
      for (const animation of edges.getAnimations()) animation.cancel();
      pathguard.advance(0.6);
      return edges.getAnimations().length;
    });
  expect(await reddenings()).toBe(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await reddenings()).toBe(0);
});

test('a game opens even if the window is resized while its shaders compile', async ({ page, player }) => {
  await page.addInitScript(() => {
    const { compileShader } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.compileShader = function (shader) {
      document.querySelector('#game').style.bottom = '40px';
      compileShader.call(this, shader);
    };
  });
  await player.open('pathguard');
  expect(await player.instances('route markers')).toHaveLength(2);
});

test('B opens and closes each briefing, and the same place in every menu leads to the campaign', async ({
  page,
  player,
}) => {
  const places = new Set();
  for (const route of ['pathguard/meadow-1', 'neon/docks-1', 'lumen/quay-1', 'bastion', 'magnet/1']) {
    await player.open(route);
    if (route.includes('-')) {
      await player.press('close briefing');
      await expect.poll(() => player.rect('close briefing')).toBeUndefined();
      await page.keyboard.press('b');
      await player.centreOf('close briefing');
      await page.keyboard.press('b');
      await expect.poll(() => player.rect('close briefing')).toBeUndefined();
    }
    await page.keyboard.press('o');
    await player.waitOutDoublePress();
    const [first, entry] = [await player.centreOf('menu rewind'), await player.centreOf('menu campaign')];
    places.add(`${Math.sign(Math.round((entry.x - first.x) / 20))} ${Math.round((entry.y - first.y) / 72)}`);
    await player.press('menu campaign');
    await expect(page).toHaveURL(new RegExp(`#/${route.split('/')[0]}/campaign$`));
  }
  expect(places.size).toBe(1);
});

test('a notice wears the open game’s colours', async ({ page, player }) => {
  const looks = [];
  for (const game of ['bastion', 'magnet']) {
    await player.open(game, `clock=manual&quality=low&seed=${game}`);
    looks.push(await page.locator('.notice').evaluate((notice) => getComputedStyle(notice).backgroundImage));
  }
  expect(looks[0]).not.toBe(looks[1]);
});
