import { LEVELS } from '../../../../src/games/magnet/levels/levels';
import { Controller } from '../../../../src/games/magnet/view/Controller';
import {
  BESTS,
  formatTime,
  PROGRESS,
  totalStars,
  withResult,
} from '../../../../src/games/magnet/view/progress';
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
  const bests = async () => (await openMagnet(device)).controller.bests.value;
  const { tab } = await openMagnet(device);
  tab.game.autoplay('expert');
  tab.session.advance(60_000);
  expect([tab.session.state.summary().stars, await bests()]).toEqual([3, BESTS.initial]);

  await finish(await openMagnet(device), 3);
  const best = await bests();
  expect(totalStars(best)).toBe(3);
  await finish(await openMagnet(device), 3, 'novice');
  expect(await bests()).toEqual(best);
});

test('stars, time and score are each the best of any run', () => {
  const first = withResult(BESTS.initial, 2, { stars: 3, ticks: 500, score: 900 });
  expect(withResult(first, 2, { stars: 2, ticks: 800, score: 950 }).levels).toEqual({
    2: { stars: 3, ticks: 500, score: 950 },
  });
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
  expect(controller.upNext.number).toBe(4);
  expect(await whereNext([4, 4, 10])).toEqual(['completed', 5, 'completed']);
});

test.each([
  ['HOME', (tab) => tab.act((game) => game.goTo('title'))],
  ['Back', (tab) => tab.travel(-1)],
])('%s after the last missing star shows the final screen, once', async (_, leave) => {
  const game = await openMagnet();
  const { tab, controller } = game;
  for (const { number } of LEVELS.slice(1))
    controller.bests.update((bests) => withResult(bests, number, { stars: 1, ticks: 9000, score: 100 }));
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
  expect([formatTime(560, 2), PROGRESS.describeRun({ outcome: 'won', seconds: 560 / 60, stars: 2 })]).toEqual(
    ['9.34s', '9.34s, 2 stars'],
  );
});

test('a time one tick over par does not read as par', () => {
  expect([formatTime(480, 1), formatTime(481, 1), formatTime(481, 2)]).toEqual(['8.0s', '8.1s', '8.02s']);
});
