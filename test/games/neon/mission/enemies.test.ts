import fc from 'fast-check';
import { SPECIALIST_LOOKS } from '../../../../src/games/neon/rules/tuning';
import {
  branch,
  build,
  cast,
  detour,
  eventsOf,
  facing,
  group,
  newMission,
  specialist,
  startWave,
  step,
  stepUntil,
  ticksOf,
  wave,
  wounds,
} from './play';

const seesTarget = (state) => state.data.towers.map((tower) => state.targetOf(tower) !== undefined);
const offline = (state) => state.data.towers.map(({ status }) => status.offline);
const untilStage = (state, stage) => stepUntil(state, () => state.data.enemies[0].boss.stage === stage);

test('only a tower beside a Ghost can aim at it, until a Spotter shows it to all', () => {
  const state = facing('ghost', [5]);
  for (const y of [2, 3]) build(state, 'blaster', 5, y);
  expect(seesTarget(state)).toEqual([true, false]);
  specialist(state, 'spotter', 5, 4);
  step(state, 1);
  expect(seesTarget(state)).toEqual([true, true, true]);
});

test('a Carrier bursts into Speedsters where it dies, and its wave waits for them', () => {
  const state = facing('carrier', [8], { tuning: { enemies: { carrier: { health: 1 } } } });
  build(state, 'sniper', 8, 4);
  stepUntil(state, () => state.data.kills > 0);
  expect(state.data.enemies.map(({ kind, distance }) => `${kind} ${Math.round(4 * distance)}`)).toEqual(
    [32, 31, 30, 29, 28].map((quarters) => `speedster ${quarters}`),
  );
  step(state, 1);
  expect(state.waveActive).toBe(true);
});

test('a Jammer stops the towers in its ring, frost too, unless it is stunned or they are overdriven', () => {
  const state = facing('jammer', [5]);
  build(state, 'ice', 5, 2);
  build(state, 'blaster', 7, 3);
  step(state, 2);
  expect([offline(state), state.data.enemies[0].slow]).toEqual([[true, false], 0]);
  cast(state, 'emp', 5, 1);
  step(state, 1);
  expect(offline(state)).toEqual([false, false]);
  step(state, 180);
  expect(offline(state)).toEqual([true, false]);
  cast(state, 'overdrive', 5, 2);
  step(state, 1);
  expect(offline(state)).toEqual([false, false]);
});

describe('abilities', () => {
  test('one needs a wave, a target and its cooldown, which stands still between waves', () => {
    const state = newMission({ waves: [wave(group(1, 'shieldBearer')), wave(group(1, 'drone'))] });
    expect(cast(state, 'emp', 0, 1)).toBe('noWave');
    startWave(state);
    expect([cast(state, 'emp', 9, 1), cast(state, 'emp', 0.5, 1), cast(state, 'emp', 0, 1)]).toEqual([
      'noTarget',
      'noTarget',
      undefined,
    ]);
    step(state, 60);
    expect(state.data.enemies[0]).toMatchObject({ distance: 0, shield: 0 });
    step(state, 6000);
    startWave(state);
    expect(cast(state, 'emp', 0, 1)).toBe('coolingDown');
  });

  test('Overdrive doubles the rate of fire for six seconds', () => {
    const state = facing('drone', [5]);
    build(state, 'blaster', 5, 2);
    cast(state, 'overdrive', 5, 2);
    step(state, 12 * 60);
    expect(Math.abs(ticksOf(state, 'fired').length - (2 * 6 + 6) / 0.6)).toBeLessThanOrEqual(1);
  });
});

describe('bosses', () => {
  function underCurfew() {
    const state = facing('curfew', [1]);
    for (const x of [8, 14, 15]) build(state, 'blaster', x, 4);
    untilStage(state, 'warning');
    return state;
  }

  test('the Curfew warns for three seconds, and then darkens the densest cluster for six', () => {
    const state = underCurfew();
    step(state, 179);
    expect(offline(state)).toEqual([false, false, false]);
    step(state, 1);
    expect(offline(state)).toEqual([false, true, true]);
    step(state, 360);
    expect(offline(state)).toEqual([false, false, false]);
  });

  test('an EMP breaks off a warning', () => {
    const state = underCurfew();
    cast(state, 'emp', 2, 1);
    step(state, 240);
    expect([offline(state), eventsOf(state, 'bossStopped').length]).toEqual([[false, false, false], 1]);
  });

  test('each third of its health is a phase, which healing does not undo', () => {
    const state = facing('curfew', [1]);
    const phases = [7000, 6600, 3300, 9000].map((health) => {
      state.data.enemies[0].health = health;
      step(state, 1);
      return state.data.enemies[0].boss.phase;
    });
    expect([phases, eventsOf(state, 'bossEnraged').length]).toEqual([[0, 1, 2, 2], 2]);
  });

  test('the Tug’s dome stops shots from outside it, after a restore too, until an EMP drops it', () => {
    const state = facing('tug', [6]);
    untilStage(state, 'acting');
    build(state, 'sniper', 5, 2);
    build(state, 'sniper', 9, 4);
    state.restore(structuredClone(state.data));
    expect(seesTarget(state)).toEqual([true, false]);
    cast(state, 'emp', 6, 1);
    expect(seesTarget(state)).toEqual([true, true]);
  });

  test('the Auger stands to drill, and then all behind it take the short cut', () => {
    const state = newMission({
      track: { branches: [detour('breach')] },
      waves: [wave(group(1, 'auger'), group(1, 'drone', 0, 5), group(1, 'drone', 0, 12))],
    });
    expect(state.apply({ type: 'switch', x: 4, y: 1 })).toBe('noJunction');
    startWave(state);
    untilStage(state, 'warning');
    const { distance } = state.data.enemies[0];
    step(state, 359);
    expect([state.data.enemies[0].distance, state.data.mission.turns]).toEqual([distance, 0]);
    stepUntil(state, () => !state.waveActive);
    expect(state.data.mission.leaks.map(({ kind, way }) => `${kind} ${way}`)).toEqual([
      'drone 0',
      'drone 1',
      'auger 1',
    ]);
    expect(wounds(state)).toEqual([]);
  });
});

test.each([false, true])(
  'when two bosses take the last lives together there is one defeat, no victory and no bonus (endless: %s)',
  (endless) => {
    const state = facing('curfew', [19.99, 19.99], { tuning: { startingLives: 5 } });
    if (endless) expect(state.apply({ type: 'endless' })).toBeUndefined();
    state.drainEvents();
    step(state, 60);
    expect(state.drainEvents().map(({ event }) => event.type)).toEqual(['leaked', 'leaked', 'lost']);
    expect(state.data).toMatchObject({ outcome: 'lost', lives: 0, credits: 100_000 });
  },
);

test('endless waves begin only in the last wave, repeat those with no boss, and grow tougher', () => {
  const state = newMission({ waves: [wave(group(2, 'drone')), wave(group(1, 'tug'))] });
  const playWave = () => {
    startWave(state);
    const [{ kind, health }] = state.data.enemies;
    const refusal = state.apply({ type: 'endless' });
    stepUntil(state, () => !state.waveActive);
    return [kind, kind === 'drone' && health, refusal];
  };
  expect([1, 2, 3, 4].map(playWave)).toEqual([
    ['drone', 32, 'notEndless'],
    ['tug', false, undefined],
    ['drone', Math.ceil(32 * 1.12), 'notEndless'],
    ['drone', Math.ceil(32 * 1.12 * 1.12), 'notEndless'],
  ]);
  expect(state.summary()).toMatchObject({ outcome: 'playing', wave: 5 });
});

test('under any orders, every wave ends, and each enemy is killed or leaks once', () => {
  const cell = { x: fc.integer({ min: 3, max: 6 }), y: fc.integer({ min: 1, max: 2 }) };
  const anyOrder = fc.oneof(
    fc.record({ type: fc.constantFrom('sell', 'switch', 'discharge'), ...cell }),
    fc.record({ type: fc.constant('ability'), ability: fc.constantFrom('emp', 'overdrive'), ...cell }),
    fc.record({ kind: fc.constantFrom(...SPECIALIST_LOOKS), ...cell }),
  );
  const kinds = ['glider', 'ghost', 'carrier', 'jammer', 'curfew', 'tug', 'auger'];
  const track = { branches: [detour('junction'), branch('breach', [10, 1], [10, 0], [12, 0], [12, 1])] };
  fc.assert(
    fc.property(fc.array(fc.tuple(anyOrder, fc.nat(60)), { maxLength: 40, size: 'max' }), (orders) => {
      const state = newMission({
        track,
        waves: [wave(...kinds.map((kind) => group(2, kind, 1)))],
        tuning: { startingLives: 200 },
      });
      startWave(state);
      for (const [order, ticks] of orders) {
        if (order.kind) specialist(state, order.kind, order.x, order.y);
        else state.apply(order);
        step(state, ticks);
      }
      stepUntil(state, () => !state.waveActive);
      const events = state.drainEvents().map(({ event }) => event);
      const gone = events.flatMap(({ enemyId }) => enemyId ?? []);
      expect([gone.length, new Set(gone).size]).toEqual(
        Array(2).fill(events.filter(({ type }) => type === 'spawned').length),
      );
      expect(state.hash()).toHaveLength(16);
    }),
    { numRuns: 15 },
  );
});
