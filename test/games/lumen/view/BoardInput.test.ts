import { lumenRules } from '../../../../src/games/lumen/headless';
import { BoardInput } from '../../../../src/games/lumen/view/BoardInput';
import { Controller } from '../../../../src/games/lumen/view/Controller';
import { COMPOSITIONS } from '../../../../src/games/lumen/view/scene/composition';
import { Signal } from '../../../../src/platform/Signal';
import { Run } from '../../../../src/sim/state/Run';
import { levelOf } from '../../../levels';

const nameOf = ({ type, index }) => `${type} ${index}`;

/** A night whose screen is its picture, so that a pointer's position is in paces. */
function open(level, composition) {
  const run = new Run(lumenRules, level.createSetup(1));
  const session = {
    run,
    state: run.state,
    onStart: new Signal(),
    onTick: new Signal(),
    cycleSpeed: jest.fn(),
    send: (command) => !run.send(command),
  };
  const controller = new Controller({ session, campaign: { level: () => ({ stars: 0 }) } });
  const input = new BoardInput({}, controller, { composition, pictureAt: (point) => point }, {});
  return { run, controller, input };
}

/** The names of all that the arrows can lead to. */
function reachedByArrows(input) {
  input.pointer.hover(undefined);
  input.keys.ArrowDown();
  const reached = new Map([[nameOf(input.pointed), input.pointed]]);
  for (const from of reached.values())
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
      input.cursor = from;
      input.keys[key]();
      if (!reached.has(nameOf(input.pointed))) reached.set(nameOf(input.pointed), input.pointed);
    }
  return [...reached.keys()];
}

describe.each(Object.values(COMPOSITIONS))('when the picture is $shape', (composition) => {
  test('the arrows reach every socket and duct at dusk, and every breaker at night', () => {
    for (const level of lumenRules.levels) {
      const { run, controller, input } = open(level, composition);
      const missed = (targets) =>
        targets.map(nameOf).filter((name) => !reachedByArrows(input).includes(name));
      expect([level.id, missed(controller.targets)]).toEqual([level.id, []]);
      run.send({ type: 'begin' });
      expect([level.id, missed(controller.targets.filter(({ type }) => type === 'box'))]).toEqual([
        level.id,
        [],
      ]);
    }
  });

  test('a press on the middle of anything, or a fifth of a pace off it, is a press on that thing', () => {
    for (const level of lumenRules.levels) {
      const { controller, input } = open(level, composition);
      const missed = controller.targets.filter((target) =>
        [
          [0, 0],
          [0.2, 0],
          [-0.2, 0],
          [0, 0.2],
          [0, -0.2],
        ].some(([dx, dy]) => {
          const { x, y } = composition.toPicture(target.at);
          input.pointer.hover({ id: 1, x: x + dx, y: y + dy });
          return nameOf(input.pointed) !== nameOf(target);
        }),
      );
      expect([level.id, missed.map(nameOf)]).toEqual([level.id, []]);
    }
  });
});

test('S changes speed on a campaign’s night but not at dusk, and in Gullhaven it moves the cursor', () => {
  const [gullhaven, town] = ['1', 'quay-1'].map((id) => open(levelOf('lumen', id), COMPOSITIONS.wide));
  town.input.keys.s();
  town.run.send({ type: 'begin' });
  town.input.keys.s();
  gullhaven.input.keys.KeyS();
  expect(town.controller.session.cycleSpeed).toHaveBeenCalledTimes(1);
  expect([town.input.keys.KeyS, gullhaven.input.pointed?.type]).toEqual([undefined, 'socket']);
});
