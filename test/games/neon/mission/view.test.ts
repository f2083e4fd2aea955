import { BASE_LOOKS, SPECIALIST_LOOKS } from '../../../../src/games/neon/rules/tuning';
import { Controller } from '../../../../src/games/neon/view/Controller';
import { goOnFrom } from '../../../../src/games/neon/view/endless';
import { lessonFor } from '../../../../src/games/neon/view/lessons';
import { describeLeaks, returnsOf } from '../../../../src/games/neon/view/menus/debrief';
import { describePartners, piecesOf, towerFigures } from '../../../../src/games/neon/view/pieces';
import { Cursor } from '../../../../src/games/neon/view/scene/Cursor';
import { Device, openController } from '../../../device';
import { readAuthorRuns, replay } from './authorRuns';
import {
  branch,
  build,
  facing,
  group,
  MISSIONS,
  newMission,
  specialist,
  startWave,
  step,
  stepUntil,
  wave,
} from './play';

// Jest cannot load Babylon, which the cursor needs only for its colours and its ghost.
jest.mock('../../../../src/games/neon/view/scene/palette', () => ({ PALETTE: {}, TOWER_COLORS: {} }));
jest.mock('../../../../src/games/neon/view/scene/Towers', () => ({ buildOf: () => ({}), footAt: () => 0 }));

const won = (...ids) => ({
  neon: Object.fromEntries(ids.map((id) => [id, { stars: 1, revision: 1, records: {}, bySeed: {} }])),
});
const openIds = ({ game }, pack) =>
  game.campaign.levels(pack).flatMap(({ id, locked }) => (locked ? [] : id));

test('two missions are open, and a win opens its own twist and no other', async () => {
  const tab = await new Device().open('#/neon/campaign');
  expect([openIds(tab, 'campaign'), openIds(tab, 'extra')]).toEqual([['docks-1', 'docks-2'], []]);
  tab.services.progress.merge(won('docks-2'));
  expect([openIds(tab, 'campaign').length, openIds(tab, 'extra')]).toEqual([4, ['docks-2-twist']]);
  await tab.act((game) => game.goTo('docks-1-twist'));
  expect(tab.session.page).toBe('campaign');
});

test('a win goes on into endless waves with its towers, resumes there, and keeps its stars after the fall', async () => {
  const { commands, state } = await replay(MISSIONS[0], readAuthorRuns()['docks-1']);
  const tab = await new Device().open('#/neon/docks-1', 'seed=1');
  for (const { tick, command } of commands) {
    tab.session.advance(tick - tab.session.state.data.tick);
    tab.session.send(command);
  }
  tab.session.advance(10_000);
  await tab.act((game) => game.adopt(goOnFrom(tab.session.run)));
  await tab.reload();
  const { session } = tab;
  expect(session.state.data).toMatchObject({
    outcome: 'playing',
    towers: state.data.towers,
    credits: state.data.credits,
  });
  while (!session.run.over) {
    if (!session.state.waveActive) session.send({ type: 'startWave' });
    session.advance(600);
  }
  expect(session.state.data.wavesStarted).toBeGreaterThan(11);
  expect(tab.game.campaign.level('docks-1')).toMatchObject({
    stars: 3,
    records: { wavesCleared: session.state.wavesCleared },
  });
});

test('a player who does as the first lesson says, and then spends on Snipers, wins', async () => {
  const controller = await openController(Controller, '#/neon/docks-1', 'seed=1');
  const { session, state } = controller;
  while (!session.run.over) {
    const { message, at } = lessonFor(controller) ?? {};
    const words = JSON.stringify(message?.title) ?? '';
    const free = state.setup.track.plots.find((plot) => !state.towerAt(plot));
    const isTaught = state.data.towers.some(({ kind }) => kind === 'railgun');
    if (/Build a Sniper|Add Blasters/.test(words))
      session.send({ type: 'build', kind: /Add/.test(words) ? 'blaster' : 'sniper', ...at });
    else if (at)
      session.send({
        type: /upgrade/.test(words) ? 'upgrade' : 'specialise',
        kind: 'railgun',
        x: at.x,
        y: at.y,
      });
    else if (!state.waveActive) session.send({ type: 'startWave' });
    else if (isTaught && free) session.send({ type: 'build', kind: 'sniper', ...free });
    session.advance(30);
  }
  expect([state.data.outcome, state.data.towers[0].kind]).toEqual(['won', 'railgun']);
});

test('the first lesson asks for the Sniper’s card until that is in hand', async () => {
  const controller = await openController(Controller, '#/neon/docks-1', 'seed=1');
  const asksForCard = () => /its card/.test(JSON.stringify(lessonFor(controller).message));
  expect(['blaster', 'sniper'].map((kind) => (controller.arm(kind), asksForCard()))).toEqual([true, false]);
});

describe('a press on the roof', () => {
  async function controllerOn(state) {
    const controller = await openController(Controller, '#/neon/docks-1', 'seed=1');
    Object.assign(controller.session.run, { state });
    return controller;
  }

  test('fires a charged Capacitor, and otherwise selects it', async () => {
    const controller = await controllerOn(facing('tank', [5]));
    specialist(controller.state, 'capacitor', 5, 2);
    step(controller.state, 601);
    controller.click({ x: 5, y: 2 }, true);
    expect([controller.state.data.towers[0].damage > 0, controller.selected]).toEqual([true, undefined]);
    controller.click({ x: 5, y: 2 }, true);
    expect(controller.selected).toMatchObject({ kind: 'capacitor' });
  });

  test('keeps an ability in hand after a miss, and puts it down after a hit', async () => {
    const controller = await controllerOn(facing('tank', [5]));
    controller.arm('blaster');
    controller.armAbility('emp');
    controller.click({ x: 15, y: 2 }, true);
    expect([controller.armed, controller.ability]).toEqual([undefined, 'emp']);
    controller.click({ x: 5, y: 2 }, true);
    controller.armAbility('emp');
    expect([controller.ability, controller.state.data.towers]).toEqual([undefined, []]);
  });
});

describe.each([
  ['a plain', 5, 1],
  ['a raised', 2, 1.3],
])('on %s plot', (_, x, factor) => {
  const cell = { x, y: 2 };

  /** The radii of the range rings that are drawn with the pointer on the plot. */
  function ringsOf(state, held) {
    const radii = [];
    const batch = (note) => ({ add: (...place) => (note?.(place.at(-1)), { tint: () => undefined }) });
    const batches = { openTile: batch(), rangeRings: batch((radius) => radii.push(radius)) };
    const space = { at: (point) => point, x: Number, z: Number };
    const controller = { state, session: { run: {} }, ...held };
    const cursor = new Cursor(batches, space, { drawGhost: () => undefined }, controller);
    cursor.update(cell);
    cursor.draw();
    return radii;
  }

  function expectReach(state, radius) {
    const tower = state.towerAt(cell);
    const aimsAt = (gap) => {
      Object.assign(state.data.enemies[0], { x: x + 0.6 * gap, y: 2 + 0.8 * gap });
      return state.targetOf(tower) !== undefined;
    };
    expect(radius).toBeCloseTo(factor * state.setup.tuning.towers[tower.kind].tiers[tower.tier].rangeCells);
    expect([radius - 0.01, radius + 0.01].map(aimsAt)).toEqual([true, false]);
  }

  test.each(BASE_LOOKS)(
    'the rings drawn before the %s tower is built and upgraded are the reach that it gets',
    (kind) => {
      const state = facing('drone', [15]);
      const [planned] = ringsOf(state, { armed: kind });
      build(state, kind, x, 2);
      const [present, next] = ringsOf(state, { selected: state.towerAt(cell) });
      for (const radius of [planned, present]) expectReach(state, radius);
      state.apply({ type: 'upgrade', ...cell });
      expectReach(state, next);
    },
  );

  test.each(SPECIALIST_LOOKS)('the %s tower aims just inside its drawn ring and not just outside', (kind) => {
    const state = facing('drone', [15]);
    specialist(state, kind, x, 2);
    for (const selected of [undefined, state.towerAt(cell)])
      expectReach(state, ringsOf(state, { selected })[0]);
  });
});

test('the ending rates each kind by its damage for a credit, and names the costliest leak and its gate', () => {
  const waves = [wave(group(3, 'speedster'), { ...group(2, 'tank'), gate: 1 })];
  const state = newMission({ waves, track: { branches: [branch('entrance', [17, 0], [18, 0], [18, 1])] } });
  build(state, 'ice', 5, 2);
  build(state, 'blaster', 5, 4);
  startWave(state);
  step(state, 1);
  stepUntil(state, () => !state.waveActive);
  expect(returnsOf(state)).toEqual([
    { kind: 'ice', count: 1, spent: 80, damagePerCredit: state.data.damageByKind.ice / 80 },
    { kind: 'blaster', count: 1, spent: 50, damagePerCredit: 0 },
  ]);
  expect(describeLeaks(state)).toMatch(/^Wave 1: 2 × Tank got through from gate B\. Snipers/);
});

test('the handbook has every specialisation, with the level’s own figures and its partner', () => {
  const ids = MISSIONS.flatMap((level) => piecesOf(level.createSetup(1))).map(({ id }) => id);
  expect(ids).toEqual(
    expect.arrayContaining([
      ...SPECIALIST_LOOKS.map((look) => `tower ${look}`),
      'junction',
      'tunnel',
      'emp',
      'enemy auger',
    ]),
  );
  const { tuning } = newMission({ tuning: { towers: { cryo: { inflicts: { seconds: 9 } } } } }).setup;
  expect([towerFigures(tuning, 'cryo'), describePartners(tuning, 'cryo')]).toEqual([
    expect.stringContaining('Freezes for 9 s.'),
    'Pairs with Mortar.',
  ]);
});
