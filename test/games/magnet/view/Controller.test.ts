import { NO_RESULT } from '../../../../src/shell/campaign/results';
import { RESULT_TEXT, formatTime } from '../../../../src/games/magnet/view/resultText';
import { ORIGINAL_LEVELS as LEVELS } from '../../../../src/games/magnet/levels/original';
import { Controller } from '../../../../src/games/magnet/view/Controller';
import { Device } from '../../../device';

async function openMagnet(device = new Device()) {
  const tab = await device.open('#/magnet', 'seed=1');
  return { tab, controller: new Controller(tab.context) };
}

async function finish({ tab, controller }, number, skill = 'expert') {
  await tab.act(() => controller.play(LEVELS[number - 1]));
  tab.play(60_000, skill);
}

test("a player's result is kept, a worse run leaves it alone, and a bot's is not kept", async () => {
  const device = new Device();
  const bests = async () => (await openMagnet(device)).tab.resultsOf('magnet');
  const { tab } = await openMagnet(device);
  tab.game.autoplay('expert');
  tab.session.advance(60_000);
  expect([tab.session.state.summary().stars, await bests()]).toEqual([3, {}]);

  await finish(await openMagnet(device), 3);
  const best = await bests();
  expect(best[3].stars).toBe(3);
  await finish(await openMagnet(device), 3, 'novice');
  expect(await bests()).toEqual(best);
});

test('the launcher counts stars out of as many as there are', async () => {
  const { controller } = await openMagnet();
  const { most } = controller.campaign.stars('original');
  expect(RESULT_TEXT.describe({ 1: { ...NO_RESULT, stars: 2 } })).toBe(`2 of ${most} stars`);
});

test('the final screen needs a star on every level, and comes after whichever is finished last', async () => {
  const game = await openMagnet();
  const { tab, controller } = game;
  const whereNext = async (numbers) => {
    const places = [];
    for (const number of numbers) {
      await finish(game, number);
      await tab.act(() => controller.goOn());
      places.push(controller.menu ?? controller.level.number);
    }
    return places;
  };
  expect(await whereNext([10, 1, 2, 3, 5, 6, 7, 8, 9])).toEqual(['levels', 2, 3, 4, 6, 7, 8, 9, 10]);
  expect(controller.upNext.id).toBe('4');
  expect(await whereNext([4, 4, 10])).toEqual(['completed', 5, 'completed']);
});

test.each([
  ['HOME', (tab) => tab.act((game) => game.goTo('title'))],
  ['Back', (tab) => tab.travel(-1)],
])('%s after the last missing star shows the final screen, once', async (_, leave) => {
  const game = await openMagnet();
  const { tab, controller } = game;
  for (const { id } of LEVELS.slice(1))
    tab.services.progress.merge({ magnet: { [id]: { ...NO_RESULT, stars: 1 } } });
  await finish(game, 1);
  await leave(tab);
  expect([controller.menu, tab.hash]).toEqual(['completed', '#/magnet/completed']);
  await tab.act(() => controller.open('title'));
  expect(controller.menu).toBe('title');
});

test('the timer stops in a pause, and a retry is a fresh level', async () => {
  const { tab, controller } = await openMagnet();
  await tab.act(() => controller.play(LEVELS[4]));
  const fresh = controller.state.hash();
  tab.session.send({ type: 'press', x: 0, y: 1 });
  tab.session.runFrame(0.25);
  tab.session.pause();
  tab.session.runFrame(0.25);
  expect([controller.paused, controller.state.summary().seconds]).toEqual([true, 0.25]);
  await tab.act(() => controller.retry());
  expect([controller.paused, controller.state.hash()]).toEqual([false, fresh]);
});

test('Replays gives a time as the results do', () => {
  // 560 ticks are 9.333 s.
  expect([
    formatTime(560, 2),
    RESULT_TEXT.describeRun({ outcome: 'won', seconds: 560 / 60, stars: 2 }),
  ]).toEqual(['9.34s', '9.34s, 2 stars']);
});

test('a time one tick over par does not read as par', () => {
  expect([formatTime(480, 1), formatTime(481, 1), formatTime(481, 2)]).toEqual(['8.0s', '8.1s', '8.02s']);
});
