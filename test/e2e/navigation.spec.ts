import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { Player } from './Player';

// The rules of which run opens are tested in jest. These check that the real controls and history follow them.

test.use({ viewport: { width: 844, height: 390 } });

const hash = (page) => page.evaluate(() => pathguard.state.hash());
const address = (page) => new URL(page.url()).hash;

async function goBack(player) {
  await player.page.goBack();
  await player.ready();
}

test('Back closes each dialog, in the canvas or in HTML, and then leaves; Forward resumes the run', async ({
  page,
  player,
}) => {
  await player.open('');
  await page.click('#play-pathguard');
  await player.press('mode challenge');
  await player.send({ type: 'startWave' });
  await player.advance(4);
  const own = await hash(page);

  for (const name of ['menu', 'menu settings']) await player.press(name);
  await goBack(player);
  expect([await player.rect('settings dialog'), await player.text('menu title')]).toEqual([
    undefined,
    'Menu',
  ]);
  await goBack(player);
  for (const [entry, shown] of [
    ['share', '#share'],
    ['runs', '#library'],
    ['rewind', '#replay'],
  ]) {
    for (const name of ['menu', `menu ${entry}`]) await player.press(name);
    await expect(page.locator(shown)).toBeVisible();
    await player.ready();
    await goBack(player);
    await expect(page.locator(shown)).toBeHidden();
    expect([address(page), await hash(page)]).toEqual(['#/pathguard/challenge', own]);
  }

  await goBack(player);
  await goBack(player);
  await expect(page.locator('#play-pathguard')).toContainText(/Challenge · Wave 1.*Continue/s);
  await page.goForward();
  await player.press('mode challenge');
  await expect.poll(() => hash(page)).toBe(own);

  for (const name of ['menu', 'menu share']) await player.press(name);
  await player.open('neon');
  await expect(page.locator('#share')).toBeHidden();
});

test("a game's pages have no run to act on, and choosing a level from them resumes it", async ({
  page,
  player,
}) => {
  await player.open('neon');
  await page.keyboard.press('Escape');
  await player.ready();
  expect([address(page), await player.text('missions title')]).toEqual(['#/neon', 'NEON SIEGE']);
  for (const name of ['track coil', 'deploy']) await player.press(name);
  await player.send({ type: 'startWave' });
  await player.advance(2);
  const neon = await hash(page);
  for (const name of ['menu', 'menu missions']) await player.press(name);
  await player.expectText('deploy text', 'Continue');
  await player.press('deploy');
  await expect.poll(() => hash(page)).toBe(neon);

  await player.open('magnet');
  await player.press('menu');
  await player.centreOf('menu runs');
  for (const name of ['restart', 'share', 'rewind'])
    expect(await player.rect(`menu ${name}`)).toBeUndefined();
  for (const name of ['close menu', 'levels', 'level 4']) await player.press(name);
  await player.send({ type: 'press', x: 0, y: 1 }, { type: 'release' });
  await player.advance(1);
  const magnet = await hash(page);
  for (const name of ['home', 'levels']) await player.press(name);
  await player.expectText('level 4 best', 'Continue');
  await player.press('level 4');
  await player.expectText('paused heading', 'PAUSED');
  expect(await hash(page)).toBe(magnet);
});

test("the replay's keys work after a click on its slider or its buttons", async ({ page, player }) => {
  await player.open('pathguard');
  await player.send({ type: 'startWave' });
  await player.advance(10);
  await page.keyboard.press('z');
  await page.click('#replay-slider');
  await page.keyboard.press('Space');
  await expect(page.locator('#replay-play')).toHaveText('Pause');
  await page.keyboard.press('Escape');
  await expect(page.locator('#replay')).toBeHidden();
  await player.ready();

  await page.keyboard.press('z');
  await page.click('#replay-slider');
  await page.click('#replay-play');
  await page.keyboard.press('Enter');
  await expect(page.locator('.notice')).toContainText('stars and unlocks still count');
});

test('a toast goes when the player seeks back to before it', async ({ page, player }) => {
  await player.open('pathguard');
  await player.advance(2);
  await player.send({ type: 'startWave' });
  await player.advance(1);
  await page.keyboard.press('z');
  await page.keyboard.press('ArrowLeft');
  await player.expectSummary({ tick: 0 });
  await player.advance(2.5);
  await player.expectText('toast title', 'Wave 1');
  await page.keyboard.press('ArrowLeft');
  await player.expectSummary({ tick: 0 });
  // Well within the toast's own time.
  await expect.poll(() => player.text('toast title'), { timeout: 900, intervals: [30] }).toBeUndefined();
});

test('a right-click cancels a dragged card, and a closed ending can be opened again for a new siege', async ({
  page,
  player,
}) => {
  await player.open('bastion', 'clock=manual&quality=low&seed=3');
  await player.press('start');
  await player.advance(9);
  const [card, field] = [await player.centreOf('card 4'), await player.point(2, 2)];
  await page.mouse.move(card.x, card.y);
  await page.mouse.down();
  await page.mouse.move(field.x, field.y, { steps: 2 });
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  await player.click(2, 2);
  await player.expectSummary({ hand: 4 });

  await player.advanceUntil(({ phase }) => (phase === 'reward' && pathguard.send({ type: 'skip' }), false));
  for (const name of ['close ending', 'show ending', 'new siege']) await player.press(name);
  await player.expectSummary({ phase: 'ready', tick: 0 });
});

for (const [route, build, height, arm] of [
  ['neon/downtown-normal', { type: 'build', kind: 'shock', x: 3, y: 3 }, 0.85, 'Digit1'],
  ['pathguard', { type: 'build', x: 3, y: 1 }, 0.5, 'KeyQ'],
]) {
  test(`${route}: a click on the top of a tower picks that tower, and not the cell behind it`, async ({
    page,
    player,
  }) => {
    await player.open(route);
    await player.send(build);
    await page.keyboard.press(arm);
    const { top, pickedGround } = await page.evaluate(
      ([{ x, y }, height]) => {
        const { scene, state } = pathguard;
        const { columns, rows } = state.setup.track ?? state.setup.board;
        const point = scene.activeCamera.target
          .clone()
          .set(x - (columns - 1) / 2, height, (rows - 1) / 2 - y + 0.15);
        const seen = point.constructor.TransformCoordinates(point, scene.getTransformMatrix());
        const top = { x: ((1 + seen.x) / 2) * innerWidth, y: ((1 - seen.y) / 2) * innerHeight };
        const ground = scene.pick(top.x, top.y, ({ name }) => name === 'ground').pickedPoint;
        return { top, pickedGround: Math.floor(rows / 2 - ground.z) };
      },
      [build, height],
    );
    expect(pickedGround).toBe(build.y - 1);
    await page.mouse.click(top.x, top.y);
    if (route === 'pathguard') await player.expectText('toast title', 'occupied');
    else await player.expectText('tower name', 'Shock I');
    await player.expectSummary({ towers: 1 });
  });
}

test("the player's choice of quality outlasts the link's, and mute reaches a second tab", async ({
  page,
  player,
  context,
  site,
}) => {
  const other = new Player(await context.newPage(), site);
  await other.open('lumen');
  for (const name of ['menu', 'menu settings']) await other.press(name);
  await player.open('pathguard');
  for (const name of ['mute', 'menu', 'menu settings', 'quality medium']) await player.press(name);
  await other.expectText('volume level', 'Muted');
  await player.open('');
  await player.open('pathguard');
  expect(
    await page.evaluate(() => Boolean(pathguard.scene.getLightByName('sunlight').getShadowGenerator())),
  ).toBe(true);
});

test('a released profile opens: its runs resume, and its stars show beside Continue and on every difficulty', async ({
  page,
  player,
}) => {
  const profile = JSON.parse(readFileSync('test/fixtures/released/profile-1.json', 'utf8'));
  await player.open('');
  await page.evaluate(async ({ localStorage: items, runs }) => {
    Object.assign(localStorage, items);
    const results = JSON.parse(items['pathguard.best.neon']);
    results.missions['coil-hard'] = { wavesCleared: 20, lives: 12 };
    localStorage['pathguard.best.neon'] = JSON.stringify(results);
    const opening = indexedDB.open('pathguard');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('runs', 'readwrite');
    for (const [key, value] of Object.entries(runs)) writing.objectStore('runs').put(value, key);
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, profile);
  await player.reload();
  await expect(page.locator('[id^=play-] .pill')).toHaveText(Array(5).fill('Continue'));
  await expect(page.locator('#play-neon').getByText('1 mission won, 2 stars')).toBeVisible();

  await player.open('neon');
  const starColors = await page.evaluate(() =>
    [1, 2, 3].map(
      (star) => pathguard.scene.getTextureByName('HUD').getControlByName(`coil-hard star ${star}`).color,
    ),
  );
  expect([await player.rect('coil-hard star 1'), starColors[1], starColors[2] === starColors[0]]).toEqual([
    expect.anything(),
    starColors[0],
    false,
  ]);
  for (const { address, hash: expected } of profile.unfinished) {
    await player.open(address.slice(2));
    expect([address, await hash(page)]).toEqual([address, expected]);
  }
  await expect(page.locator('.notice')).toHaveCount(0);
});
