import fc from 'fast-check';
import { decodeCommands } from '../../../../src/games/magnet/levels/authorRuns/format';
import { puzzleRules } from '../../../../src/games/magnet/puzzleRules';
import { Course } from '../../../../src/games/magnet/rules/puzzle/Course';
import { layOutHud } from '../../../../src/games/magnet/view/hud/layout';
import { Controller } from '../../../../src/games/magnet/view/puzzle/Controller';
import { lessonsFor } from '../../../../src/games/magnet/view/puzzle/hud/tips';
import { LESSONS } from '../../../../src/games/magnet/view/puzzle/pieces';
import { Space } from '../../../../src/games/magnet/view/puzzle/scene/Space';
import { RESULT_TEXT } from '../../../../src/games/magnet/view/resultText';
import { project } from '../../../../src/render/camera/framing';
import { contains } from '../../../../src/render/rect';
import { mergeResults, NO_RESULT } from '../../../../src/shell/campaign/results';
import { interfaceScale } from '../../../../src/ui/interfaceScale';
import { Device } from '../../../device';
import { readAuthorRuns } from '../authorRuns';

const LEVELS = puzzleRules.levels;

async function openPuzzle(id, device = new Device()) {
  const tab = await device.open('#/magnet/campaign');
  const controller = new Controller(tab.context);
  await tab.act(() => controller.play({ id }));
  return { tab, controller };
}

/** Plays an author's run as the player, `late` ticks after the first press. */
function follow({ session }, kind, late = 0) {
  if (late > 0)
    [{ type: 'press', x: 99, y: 0 }, { type: 'cancel' }].forEach((command) => session.send(command));
  for (const { tick, command } of decodeCommands(readAuthorRuns(kind)[session.run.level.id].commands)) {
    session.advance(tick + late - session.state.data.tick);
    session.send(command);
  }
  session.advance(300);
}

test('medals from separate runs add up, are kept over a reload, and are not counted as the first ten’s stars', async () => {
  const device = new Device();
  const { tab, controller } = await openPuzzle('garden-1', device);
  follow(tab, 'gems', 600);
  expect(controller.campaign.level('garden-1').medals).toEqual(['gems']);
  await tab.act(() => controller.retry());
  follow(tab, 'presses');
  const again = await openPuzzle('garden-1', device);
  expect(again.controller.campaign.level('garden-1').medals).toEqual(['gems', 'presses', 'time']);
  expect(again.controller.campaign.levels('campaign').filter(({ locked }) => !locked)).toHaveLength(3);
  expect(RESULT_TEXT.describe(again.tab.resultsOf('magnet'))).toBe(`3 of ${3 * LEVELS.length} medals`);
  expect(
    RESULT_TEXT.describe({ 'garden-1': { ...NO_RESULT, stars: 1 }, 1: { ...NO_RESULT, stars: 2 } }),
  ).toBe('2 of 30 stars');
});

test('medals outlast a new revision of their level, though its records do not', () => {
  const old = { a: { ...NO_RESULT, stars: 3, medals: ['time'], records: { ticks: 5 } } };
  const revised = { a: { ...NO_RESULT, stars: 1, medals: ['gems'], revision: 2, records: { ticks: 9 } } };
  expect(mergeResults(old, revised).a).toMatchObject({
    stars: 3,
    medals: ['gems', 'time'],
    records: { ticks: 9 },
  });
});

test('the author’s ghost comes only after a win, and the splits against it are exact', async () => {
  const { tab, controller } = await openPuzzle('garden-1');
  const splits = [];
  controller.race.onSplit.listen((split) => splits.push(split));
  follow(tab, 'time');
  expect(splits).toEqual([]);
  await tab.act(() => controller.retry());
  follow(tab, 'time', 90);
  // The author's first press comes a few ticks into the run.
  const [{ tick }] = decodeCommands(controller.race.author.commands);
  expect(splits).toEqual([{ ticksBehind: 90 + tick, isAuthor: true }]);
});

test('a hint is offered after three failed tries, shows more each time, and leaves the run alone', async () => {
  const { tab, controller } = await openPuzzle('garden-2');
  const offered = [];
  for (let tries = 0; tries < 3; tries++) {
    await tab.act(() => controller.retry());
    offered.push(controller.offersHint);
    tab.session.send({ type: 'press', x: 0, y: 1 });
  }
  await tab.act(() => controller.retry());
  expect([...offered, controller.offersHint]).toEqual([false, false, false, true]);

  const before = tab.session.state.hash();
  const shares = [1, 2, 3, 4].map(() => {
    controller.askForHint();
    while (!controller.hint.isOver) controller.hint.update(0.1, () => undefined);
    const share = controller.shown.data.tick / controller.race.authorTicks;
    controller.hint = undefined;
    return +share.toFixed(2);
  });
  expect([shares, tab.session.state.hash()]).toEqual([[0.35, 0.7, 0.85, 0.85], before]);
  await tab.act(() => controller.play({ id: 'garden-1' }));
  expect(controller.offersHint).toBe(false);
});

test('the player is told once a level cannot be solved, and not while it can', async () => {
  const device = new Device();
  (await device.open('#/magnet/campaign')).services.progress.merge({
    magnet: { 'garden-4': { ...NO_RESULT, stars: 1 } },
  });
  const { tab, controller } = await openPuzzle('garden-5', device);
  const stuckAfterHolding = (type, y) => {
    tab.session.send({ type, x: 3, y });
    tab.session.advance(400);
    return controller.isStuck;
  };
  expect([stuckAfterHolding('press', 3), stuckAfterHolding('move', 5)]).toEqual([false, true]);
});

test('every piece is taught once, on the first level that has it, and no level brings in more than three', () => {
  const lessons = LEVELS.map((level) => lessonsFor(level.createSetup(1)));
  expect(new Set(lessons.flat())).toEqual(new Set(Object.values(LESSONS).map(({ line }) => line)));
  expect([lessons.flat().length, Math.max(...lessons.map(({ length }) => length))]).toEqual([
    Object.keys(LESSONS).length,
    3,
  ]);
});

function view(level, width, height) {
  const scale = interfaceScale({ width, height });
  const screen = { width: width / scale, height: height / scale };
  const layout = layOutHud(screen, false, true);
  const space = new Space(new Course(level.document));
  const framing = space.frame(layout.playArea);
  return { layout, space, seen: (place) => project(space.at(place), framing, screen) };
}

test('at any aspect ratio the whole course is in view, and clear of the HUD', () => {
  const side = fc.integer({ min: 300, max: 3000 });
  fc.assert(
    fc.property(fc.constantFrom(...LEVELS), side, side, (level, width, height) => {
      const { layout, space, seen } = view(level, width, height);
      const parts = ['bar', 'mute', 'pause', 'badge', 'retry', 'hint'].map((part) => layout[part]);
      const hidden = space.course.nodes
        .map(seen)
        .filter(
          (point) => !contains(layout.playArea.area, point) || parts.some((part) => contains(part, point)),
        );
      expect(hidden).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('on an upright phone every cell is at least 30 pixels wide', () => {
  const narrowest = LEVELS.map((level) => {
    const { space, seen } = view(level, 390, 844);
    return Math.min(...space.course.nodes.map((node) => seen({ ...node, x: node.x + 1 }).x - seen(node).x));
  });
  expect(Math.min(...narrowest)).toBeGreaterThan(30);
});
