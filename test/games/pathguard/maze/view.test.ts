import { Controller } from '../../../../src/games/pathguard/view/maze/Controller';
import { layOutHud } from '../../../../src/games/pathguard/view/maze/hud/layout';
import { lessonFor, newPieces, STEPS } from '../../../../src/games/pathguard/view/maze/lessons';
import { piecesOf } from '../../../../src/games/pathguard/view/maze/pieces';
import { drawMarkers } from '../../../../src/games/pathguard/view/maze/scene/markers';
import { SURROUND } from '../../../../src/games/pathguard/view/maze/scene/surround';
import { BoardSpace } from '../../../../src/render/BoardSpace';
import { frameBoard, project } from '../../../../src/render/camera/framing';
import { contains } from '../../../../src/render/rect';
import { allCells } from '../../../../src/sim/geometry/board';
import { mazeRules } from '../../../../src/games/pathguard/mazeRules';
import { openController } from '../../../device';
import { expectTidy, forAnyScreen } from '../../../screens';
import { CAMPAIGN, fuse, newGame, startWave } from './play';

// Jest cannot load Babylon, which the markers need only for their colours.
jest.mock('../../../../src/games/pathguard/view/maze/scene/regions', () => ({ hex: String }));
jest.mock('../../../../src/games/pathguard/view/maze/scene/SceneContext', () => ({ MACHINE_COLORS: {} }));
jest.mock('../../../../src/games/pathguard/view/scene/palette', () => ({ PALETTE: {} }));

const open = (id) => openController(Controller, `#/pathguard/${id}`);
const lanceAt = (controller, ...xs) => xs.forEach((x) => controller.press({ x, y: 3 }, false));

test('a finger’s first tap previews and its second builds, while a tap elsewhere only moves the preview', async () => {
  const controller = await open('meadow-1');
  const built = [
    { x: 4, y: 3 },
    { x: 5, y: 3 },
    { x: 5, y: 3 },
  ].map((cell) => [controller.press(cell, true), controller.previewed]);
  expect(built).toEqual([
    [false, { x: 4, y: 3 }],
    [false, { x: 5, y: 3 }],
    [true, undefined],
  ]);
  expect(controller.state.data.towers).toMatchObject([{ x: 5, y: 3 }]);
});

test('selecting a tower previews its shapes in turn, and one button fuses and then upgrades', async () => {
  const controller = await open('meadow-2');
  controller.state.data.coins = 200;
  lanceAt(controller, 1, 2, 3, 4);
  const starts = [1, 2, 3].map(() => (controller.press({ x: 2, y: 3 }, false), controller.candidate.x));
  expect([new Set(starts).size, starts[2]]).toEqual([2, starts[0]]);
  controller.act();
  expect(controller.machine).toMatchObject({ kind: 'lance', x: starts[0], tier: 0 });
  controller.act();
  expect(controller.machine.tier).toBe(1);
});

test('with a shape’s button pressed, the tower that finishes one is ready to fuse', async () => {
  const controller = await open('meadow-2');
  controller.pressShape('lance');
  lanceAt(controller, 2, 3, 4);
  expect(controller.candidate).toMatchObject({ kind: 'lance', x: 2, y: 3 });
});

test('an undo or a new wave drops the selection', async () => {
  const controller = await open('meadow-2');
  for (const act of ['undo', 'startWave']) {
    lanceAt(controller, 2, 3, 4, 4);
    controller[act]();
    expect([controller.selected, controller.candidate]).toEqual([undefined, undefined]);
  }
});

test.each([
  ['meadow-1', 0],
  ['meadow-2', 1],
])(
  'a beginner who follows the pointer on %s after a wrong tap loses no life in two waves',
  async (id, machines) => {
    const controller = await open(id);
    const { state, session } = controller;
    controller.press({ x: 2, y: 5 }, false);
    while (state.data.wave < 3) {
      const lesson = lessonFor(controller);
      if (lesson?.at) controller.press(lesson.at, false);
      else if (lesson?.atFuse) controller.act();
      else if (controller.isBuilding) controller.startWave();
      session.advance(30);
    }
    expect(state.summary()).toMatchObject({ lives: 20, machines });
  },
);

test('lessons can be skipped', async () => {
  const controller = await open('meadow-1');
  expect(lessonFor(controller).message).toBe(STEPS.first);
  controller.skipLessons();
  expect(lessonFor(controller)).toBeUndefined();
});

test('each piece is new on exactly one island', () => {
  const setups = CAMPAIGN.map((level) => level.createSetup(0));
  const all = new Set(setups.flatMap(piecesOf).map(({ id }) => id));
  expect(setups.flatMap((setup) => [...newPieces(setup).keys()]).sort()).toEqual([...all].sort());
  expect(all.size).toBe(6 + 11 + 5 + 1);
});

describe.each([
  ['grass', 'O'],
  ['high ground', 'H'],
])('on %s', (_, letter) => {
  /** The rings that are drawn while the pointer is over a cell, in the board's own units. */
  function ringsAt(state, hovered) {
    const rings = [];
    const tiles = { add: () => ({ tint: () => undefined }) };
    drawMarkers({
      state,
      controller: { hovered, prospects: [], cellsOf: () => [] },
      space: { at: (point) => point },
      batches: {
        addRing: ({ x, y }, radius) => rings.push({ x, y, radius }),
        addRipple: () => undefined,
        marks: { tiles },
      },
      above: (point) => point,
    });
    return rings;
  }

  test.each([
    ['tower', ['O']],
    ['mortar', ['OO', 'O.']],
    ['bell', ['OO', 'OO']],
    ['mast', ['OOO', '.O.']],
    ['coil', ['.OO', 'OO.']],
    ['cannon', ['.O.', 'OOO', '.O.']],
  ])('a %s aims just inside its drawn ring and not just outside, upgraded or not', (kind, shape) => {
    for (const upgraded of [false, true]) {
      const state = newGame([...shape.map((row) => row.replaceAll('O', letter)), '1===G']);
      const [cell] = state.data.towers;
      fuse(state, kind, 0, 0);
      if (upgraded) state.apply({ type: 'upgrade', ...cell });
      const [ring, blind] = ringsAt(state, cell);
      startWave(state);
      state.step();
      const aimsAt = (gap) => {
        Object.assign(state.data.enemies[0], { x: ring.x + 0.6 * gap, y: ring.y + 0.8 * gap });
        return state.targetOf(state.defences.armed[0].gun) !== undefined;
      };
      const { tower, machines } = state.setup.tuning;
      const { rangeCells } = machines[kind]?.tiers[Number(upgraded)] ?? tower;
      expect(ring.radius).toBeCloseTo(rangeCells + (letter === 'H' ? 1.2 : 0));
      expect([ring.radius - 0.01, ring.radius + 0.01].map(aimsAt)).toEqual([true, false]);
      if (kind === 'mortar')
        expect([blind.radius - 0.01, blind.radius + 0.01].map(aimsAt)).toEqual([false, true]);
    }
  });
});

const controlsOf = ({ stats, cards, shapes, frame, pause, menu, skip, act, sell, undo, speed, start }) => [
  stats,
  ...cards,
  ...shapes,
  frame,
  pause,
  menu,
  skip,
  act,
  sell,
  undo,
  speed,
  start,
];

test('the HUD stays on the screen, nothing in it overlaps, and every target is 44 points or more', () => {
  forAnyScreen((screen) => expectTidy(controlsOf(layOutHud(screen)), screen));
});

test.each([
  [1920, 1080],
  [1280, 720],
  [1000, 560],
  [800, 450],
  [844, 390],
  [390, 844],
  [360, 640],
])('at %i×%i no control covers a cell that takes a tower', (width, height) => {
  const layout = layOutHud({ width, height });
  for (const level of mazeRules.levels) {
    const { island } = mazeRules.createState(level.createSetup(1), 1);
    const [space, framing] = [new BoardSpace(island), frameBoard(island, SURROUND, layout.playArea)];
    const hidden = allCells(island)
      .filter((cell) => island.takesTower(island.indexOf(cell)))
      .filter((cell) =>
        controlsOf(layout).some((part) =>
          contains(part, project(space.at(cell, 0), framing, { width, height })),
        ),
      );
    expect([level.id, hidden]).toEqual([level.id, []]);
  }
});
