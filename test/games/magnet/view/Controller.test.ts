import { LEVELS } from '../../../../src/games/magnet/levels/levels';
import { Controller } from '../../../../src/games/magnet/view/Controller';
import { BESTS, formatTime, totalStars, withResult } from '../../../../src/games/magnet/view/progress';
import { memoryStore } from '../../../memoryStorage';

const newController = (items = undefined) => new Controller(memoryStore(items).store.open(BESTS), 1);

/** Sends a bot's commands as a player's. */
function finish(controller, number, skill = 'expert') {
  const rehearsal = newController();
  rehearsal.play(LEVELS[number - 1]);
  rehearsal.session.run.handToBot(skill);
  rehearsal.session.advance(60_000);
  expect(rehearsal.bests.value.levels).toEqual({});

  controller.play(LEVELS[number - 1]);
  const { session } = controller;
  for (const { tick, command } of rehearsal.session.run.commands) {
    session.advance(tick - session.state.data.tick);
    session.run.send(command);
  }
  session.advance(60_000);
}

test("a player's result is kept, a worse run leaves it alone, and a bot's is not kept", () => {
  const items = new Map();
  finish(newController(items), 3);
  const best = newController(items).bests.value;
  expect(totalStars(best)).toBe(3);
  finish(newController(items), 3, 'novice');
  expect(newController(items).bests.value).toEqual(best);
});

test('stars, time and score are each the best of any run', () => {
  const first = withResult(BESTS.initial, 2, { stars: 3, ticks: 500, score: 900 });
  expect(withResult(first, 2, { stars: 2, ticks: 800, score: 950 }).levels).toEqual({
    2: { stars: 3, ticks: 500, score: 950 },
  });
});

test('the final screen needs a star on every level, and comes after whichever is finished last', () => {
  const controller = newController();
  const whereNext = (number) => {
    finish(controller, number);
    controller.goOn();
    return controller.menu ?? controller.level.number;
  };
  expect([10, 1, 2, 3, 5, 6, 7, 8, 9].map(whereNext)).toEqual(['levels', 2, 3, 4, 6, 7, 8, 9, 10]);
  expect(controller.upNext.number).toBe(4);
  expect([4, 4, 10].map(whereNext)).toEqual(['completed', 5, 'completed']);
});

test('the timer stops in a pause, and a retry is a fresh level', () => {
  const [controller, fresh] = [newController(), newController()];
  for (const each of [controller, fresh]) each.play(LEVELS[4]);
  controller.session.run.send({ type: 'press', x: 0, y: 1 });
  controller.session.play(0.25);
  controller.session.paused = true;
  controller.session.play(0.25);
  expect([controller.paused, controller.state.summary().seconds]).toEqual([true, 0.25]);
  controller.retry();
  expect([controller.paused, controller.state.hash()]).toEqual([false, fresh.state.hash()]);
});

test('a time one tick over par does not read as par', () => {
  expect([formatTime(480, 1), formatTime(481, 1), formatTime(481, 2)]).toEqual(['8.0s', '8.1s', '8.02s']);
});
