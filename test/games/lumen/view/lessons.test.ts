import { lumenRules } from '../../../../src/games/lumen/headless';
import { cablePrompt, promptFor, PROMPTS } from '../../../../src/games/lumen/view/Announcer';
import { Controller } from '../../../../src/games/lumen/view/Controller';
import { IDEAS, lessonFor, STEPS } from '../../../../src/games/lumen/view/lessons';
import { describeLosses } from '../../../../src/games/lumen/view/losses';
import { piecesOf } from '../../../../src/games/lumen/view/pieces';
import { Device, openController } from '../../../device';
import { HomeDevice } from '../../../metagame/home';

const setupOf = (id) => lumenRules.levels.find((level) => level.id === id).createSetup(1);

describe('in Gullhaven', () => {
  /** A lit lamp on socket 0, and a dark one on socket 5. */
  async function withTwoLamps() {
    const controller = await openController(Controller, '#/lumen', 'seed=1');
    for (const socket of [0, 0, 0]) controller.tap(socket);
    controller.session.advance(15 * 60);
    controller.tap(5);
    return controller;
  }
  const pointedSocket = (controller) => controller.state.setup.town.sockets.indexOf(lessonFor(controller).at);

  test('after the dark lamp is tapped first, following the pointer still moves power', async () => {
    const controller = await withTwoLamps();
    controller.tap(5);
    expect(lessonFor(controller).message).toBe(STEPS.pickedDark);
    for (let tap = 0; tap < 2; tap++) controller.tap(pointedSocket(controller));
    expect(controller.state.fixtureAt(5).slots).toHaveLength(1);
  });

  test('a step teaches moving a fixture, and ends once one has been moved', async () => {
    const controller = await withTwoLamps();
    for (const socket of [0, 5]) controller.tap(socket);
    controller.session.advance(12 * 60);
    Object.assign(controller.state.data, { crate: [], spareSlots: 0 });
    expect(lessonFor(controller).message).toBe(STEPS.move);
    for (const socket of [5, 8]) controller.tap(socket);
    expect([controller.state.fixtureAt(8)?.kind, lessonFor(controller)]).toEqual(['lamp', undefined]);
  });

  test('with a fixture in hand, no prompt says that a socket takes the selected one', async () => {
    const controller = await withTwoLamps();
    controller.tap(0);
    expect(promptFor(controller)).toBe(PROMPTS.carry);
    controller.state.data.crate.push('beacon');
    expect(promptFor(controller)).toBe(PROMPTS.carrySlot);
    controller.cancel();
    controller.tap(5);
    expect(promptFor(controller)).toBe(PROMPTS.handFull);
  });

  test('lessons can be skipped', async () => {
    const controller = await withTwoLamps();
    expect(lessonFor(controller).message).toBe(STEPS.pick);
    controller.skipLessons();
    expect(lessonFor(controller)).toBeUndefined();
  });
});

test('a beginner who only follows the first night’s pointer loses no district, and has Flash, in its first minute', async () => {
  const controller = await openController(Controller, '#/lumen/quay-1');
  const { state, session } = controller;
  let charged = false;
  // One wrong press to begin with.
  controller.throwBreaker(3);
  while (state.data.nightTicks < 60 * 60) {
    const lesson = lessonFor(controller);
    const target = controller.targets.find(({ at }) => at.x === lesson?.at?.x && at.y === lesson?.at?.y);
    charged ||= state.data.flashCharge === 1;
    if (target) controller.press(target);
    else if (lesson?.message === STEPS.flash) controller.flash();
    else if (controller.isDusk) controller.begin();
    session.advance(60);
  }
  expect([charged, state.data.districts]).toEqual([true, 4]);
});

async function openNight(id) {
  const device = new Device();
  const stars = { stars: 4, revision: 1, records: {}, bySeed: {} };
  (await device.open('#/')).services.progress.merge({ lumen: { 'cape-3': stars } });
  return openController(Controller, `#/lumen/${id}`, '', device);
}

test('the prompt says how much spare cable is left, for as long as any can be laid', async () => {
  const controller = await openNight('quay-3');
  expect(promptFor(controller)).toBe(cablePrompt(2));
  controller.session.send({ type: 'lay', cable: 5 });
  expect(promptFor(controller)).toBe(cablePrompt(1));
});

test('a waiting ferry is announced until its marker has power, even with lamps in hand', async () => {
  const controller = await openNight('ferryden-1');
  controller.begin();
  controller.session.advance(30 * 60);
  expect(promptFor(controller)).toBe(PROMPTS.ferry);
  controller.throwBreaker(0);
  expect(promptFor(controller)).not.toBe(PROMPTS.ferry);
});

test('the overload lesson points at the button, and at a breaker only once that is armed', async () => {
  const controller = await openNight('stairfoot-2');
  controller.throwBreaker(0);
  controller.begin();
  controller.session.advance(120);
  expect(lessonFor(controller)).toMatchObject({ at: undefined, atOverload: true });
  controller.toggleOverload();
  expect(lessonFor(controller)).toMatchObject({
    at: controller.state.setup.town.wiring.boxes[0],
    atOverload: false,
  });
});

test('the first night is not kept whole by a lamp that is never switched', () => {
  const state = lumenRules.createState(setupOf('quay-1'), 1);
  for (const command of [{ type: 'place', socket: 8 }, { type: 'switchOn', box: 4 }, { type: 'begin' }])
    state.apply(command);
  while (state.data.outcome === 'playing') state.step();
  expect(state.data.districts).toBeLessThanOrEqual(1);
});

test('each piece of the campaign is taught on the night where it first comes', () => {
  const met = new Set(piecesOf(setupOf('1')).map(({ id }) => id));
  // The first night has a lesson of its own on breakers, and shards come only from splitters.
  for (const id of ['breaker', 'shard']) met.add(id);
  for (const { id } of lumenRules.levels.filter(({ pack }) => pack === 'campaign')) {
    const fresh = piecesOf(setupOf(id))
      .map((piece) => piece.id)
      .filter((piece) => !met.has(piece));
    expect([id, fresh]).toEqual([id, Object.values(IDEAS[id] ?? {}).filter((idea) => idea !== 'breaker')]);
    for (const piece of fresh) met.add(piece);
  }
});

test('the handbook’s figures are those of the night’s own setup', () => {
  const setup = structuredClone(setupOf('saltmere-2'));
  Object.assign(setup.tuning.fixtures.sodium, { burn: [1, 2, 3], slow: 0.25 });
  expect(piecesOf(setup).find(({ id }) => id === 'sodium').figures).toBe(
    'Burns 1 / 2 / 3 a second · Slows by 25% · Warms in 1.5 s',
  );
});

test('a defeat names each cause once', () => {
  const wisp = { cause: 'shadow', kind: 'wisp' };
  const losses = [wisp, { cause: 'battery', kind: 'hospital' }, wisp, { cause: 'ferry' }];
  expect(describeLosses(losses, setupOf('orla-1').tuning)).toBe(
    'Wisp got through twice. Hospital: battery ran out. The ferry ran out of time.',
  );
});

test('a daily night teaches as the first town does, until a campaign night has been won', async () => {
  const { session } = await new HomeDevice().open('#/lumen/daily-2026-12-31');
  const lessonWith = (earned) =>
    lessonFor(new Controller({ session, campaign: { stars: () => ({ earned }) } }));
  expect([lessonWith(0)?.message, lessonWith(4)]).toEqual([STEPS.setOut, undefined]);
  // By then the leader is past the last lamp on its own road.
  session.send({ type: 'begin' });
  session.advance(9 * 60);
  expect(lessonWith(0)).toMatchObject({ message: STEPS.breaker, at: expect.anything() });
});
