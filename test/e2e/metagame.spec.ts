import { readFileSync } from 'node:fs';
import { ALL_RULES } from '../../src/games/headless';
import { unpack } from '../../src/sim/replay/codes/code2';
import { findCodes } from '../../src/sim/replay/findCodes';
import { toRecord } from '../../src/sim/replay/record';
import { botRun, service } from '../blunders';
import { expect, PHONE, skipDrawing, test } from './fixtures';
import { Player } from './Player';

const NAME = '<i>Ann</i> & 李';

async function friendOf(browser, { site }, options = {}) {
  const context = await browser.newContext({ ...options, serviceWorkers: 'block' });
  await skipDrawing(context);
  return new Player(await context.newPage(), site);
}

function recordIn(link) {
  const [{ version, data }] = findCodes(link);
  return unpack(Buffer.from(data, 'base64url'), version);
}

/** Signs the open share dialog, and returns its link's route. */
async function linkSignedBy({ page }, name) {
  await page.fill('#share-name', name);
  const link = () => page.inputValue('#share-link');
  await expect.poll(async () => (await link()) && recordIn(await link()).player).toBe(name);
  return (await link()).split('#/')[1];
}

/** For a control that has only just come up. */
async function click(player, selector) {
  await player.waitOutDoublePress();
  await player.page.click(selector);
  await player.ready();
}

/** A bot's moves, a tick late, as the player's own. */
function playLike(player, level, skill) {
  const { commands, checkpoints } = toRecord(botRun('magnet', level, skill, 1));
  const late = (item) => ({ ...item, tick: item.tick + 1 });
  return player.playAlong({ commands: commands.map(late), checkpoints: checkpoints.map(late) });
}

async function loseIdly(player) {
  await player.page.evaluate(() => {
    for (const { state } = pathguard; state.data.outcome === 'playing'; pathguard.advance(60))
      pathguard.send({ type: 'startWave' });
  });
}

test('a defeat is reviewed, sent as a rescue, saved on a phone and sent back', async ({
  page,
  player,
  browser,
}) => {
  await player.open('neon/docks-1');
  await page.keyboard.press('Escape');
  await loseIdly(player);
  const lost = await player.summary();

  // Back in the middle of a review stops its workers, and loses nothing.
  await player.waitOutDoublePress();
  await player.press('review');
  await expect(page.locator('#review')).toBeVisible();
  await page.goBack();
  await expect(page.locator('#review')).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await player.summary()).toEqual(lost);

  await player.waitOutDoublePress();
  await player.doubleClick(await player.centreOf('review'));
  await expect(page.locator('#review-verdict')).toHaveText(
    /^Wave \d: \d+ enemies got through \(.*You held \d+ credits/,
  );
  await expect(page.locator('#review-note')).toContainText('a bot’s estimate');
  await expect(page.locator('#review-graph i')).toHaveCount(lost.wave + 1);
  await click(player, '#review-watch');
  await expect(page.locator('#replay-title')).toHaveText('The solver’s run');
  await player.advance(3600);
  await player.expectSummary({ outcome: 'won' });
  await click(player, '#review-back');
  await click(player, '#review-rescue');
  const route = await linkSignedBy(player, NAME);
  await page.goBack();

  const friend = await friendOf(browser, player, PHONE);
  await friend.open(route);
  await expect(friend.page.locator('#replay-card')).toContainText(
    `Can you save this? ${NAME} lost from here`,
  );
  await friend.page.tap('#rescue-accept');
  await friend.ready();
  const puzzle = recordIn(route);
  await friend.reload();
  await friend.playAlong(service.winFrom('neon', puzzle, puzzle.rescue));
  await friend.expectText('ending note', 'You saved it!');
  await friend.waitOutDoublePress();
  await friend.tap('reply');
  const reply = await linkSignedBy(friend, 'Bo');
  expect(friend.faults).toEqual([]);
  await friend.page.close();

  await click(player, '#replay-take-over');
  await player.expectSummary({ outcome: 'playing', tick: puzzle.rescue.tick });
  await player.open(reply);
  await expect(page.locator('#replay-card')).toContainText('Bo saved it!');
});

test('a shared run joins the table, the ending compares with it, and a rival can be removed', async ({
  page,
  player,
  browser,
}) => {
  const friend = await friendOf(browser, player);
  await friend.open('magnet/2');
  await playLike(friend, '2', 'novice');
  await friend.page.keyboard.press('o');
  await friend.press('menu share');
  const route = await linkSignedBy(friend, NAME);
  await friend.page.close();

  await player.open(route);
  await expect(page.locator('#replay-card')).toContainText('added to this level’s table');
  await click(player, '#replay-again');
  await playLike(player, '2', 'expert');
  await player.expectText('results remark', `s faster than ${NAME}`);
  await player.waitOutDoublePress();
  await player.press('reply');
  await expect(page.locator('#share-title')).toHaveText('Send your reply');
  await page.goBack();

  await player.waitOutDoublePress();
  await player.press('review');
  await expect(page.locator('#review-verdict')).toHaveText(
    /^From 0:\d\d to 0:\d\d you lost [\d.]+ s to the author/,
  );

  await player.reload();
  await page.keyboard.press('o');
  await player.press('menu rivals');
  const names = page.locator('#rivals-table .name');
  await expect(names).toHaveText(['You', NAME]);
  await click(player, '#rivals [aria-label=Remove]');
  await expect(names).toHaveCount(0);
  await click(player, '#rivals-undo');
  await expect(names).toHaveText(['You', NAME]);

  const forged = JSON.parse(readFileSync('test/fixtures/released/runs/magnet-10.json', 'utf8'));
  forged.checkpoints.at(-1).seconds = 1;
  await page.setInputFiles('#library-picker', {
    name: 'run.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(forged)),
  });
  await expect(page.locator('#replay-card')).toContainText('it joins no table');
});

test.describe('the daily set', () => {
  test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });

  test('is reached from the launcher, keeps a medal, copies its result, and turns at local midnight', async ({
    page,
    player,
  }) => {
    await page.clock.setFixedTime('2027-02-03T10:59:00Z');
    await player.open('');
    await click(player, '#open-daily');
    await expect(page.locator('#daily-day')).toHaveText('Wednesday, February 3, 2027');
    const twist = await page.locator('#daily-magnet .twist').first().innerText();
    await click(player, '#daily-magnet');
    await player.expectText('toast title', twist);
    await player.send({ type: 'press', x: 0, y: 2 }, { type: 'cancel' });
    await player.advance(1);
    await player.open('');
    await expect(page.locator('#home-continue')).toContainText('The daily set · 2027-02-03');
    await click(player, '#home-continue');
    await page.keyboard.press('o');
    await player.press('menu restart');
    await player.ready();
    const { setup } = await page.evaluate(() => ({ setup: pathguard.state.setup }));
    await player.playAlong(service.recordExpert(ALL_RULES.at(-1).id, setup, 1e4, () => undefined));
    await player.expectText('results remark', 'medal');
    await player.waitOutDoublePress();
    await player.press('next');
    await player.ready();
    await expect(page.locator('#daily-2027-02-03 .medal')).toHaveCount(1);
    await click(player, '#daily-copy');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Pathguard daily set, 2027-02-03\n(▫️ .*\n){4}[🥇🥈🥉] Magnet Mayhem\nhttp.*#\/daily\/2027-02-03$/u,
    );

    await page.clock.setFixedTime('2027-02-03T11:00:01Z');
    await expect(page.locator('#daily-day')).toHaveText('Thursday, February 4, 2027');
    await expect(page.locator('#home-count')).toHaveText('1 day in a row');
    await expect(page.locator('#daily-2027-02-05')).toBeDisabled();
    await click(player, '#daily-2027-02-01');
    await player.reload();
    await expect(page.locator('#daily-day')).toHaveText('Monday, February 1, 2027');
  });

  test('each of its levels opens, and its ending leads back', async ({ page, player }) => {
    for (const [game, exit] of [
      ['pathguard', 'next island'],
      ['neon', 'choose track'],
      ['bastion', 'new siege'],
      ['lumen', 'next night'],
    ]) {
      await player.open(`${game}/daily-2026-12-20`);
      await page.keyboard.press('Escape');
      await player.playAlong(
        service.recordExpert(game, await page.evaluate(() => pathguard.state.setup), 1e5, () => undefined),
      );
      await player.expectText('ending note', 'medal');
      await player.waitOutDoublePress();
      await player.press(exit);
      await expect(page.locator(`#daily-${game}`)).toContainText('Again');
    }
  });
});

test('the launcher shows every game on a laptop’s screen, needs none of the engine, and then fetches it ahead', async ({
  page,
  player,
}) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  // The engine is asked for, and never comes.
  await page.route(/(engine|screen)\.\w+\.js$/, () => undefined);
  await page.setViewportSize({ width: 1280, height: 720 });
  await player.open('');
  for (const id of ['open-daily', 'open-workshop', ...ALL_RULES.map(({ id }) => `play-${id}`)])
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.card > a:first-child .pill')).toHaveText(ALL_RULES.map(() => 'Campaign'));
  await expect.poll(() => scripts.filter((url) => /engine|screen/.test(url))).toHaveLength(2);
  expect(scripts.filter((url) => /worker/.test(url))).toEqual([]);
});
