import { always, build, newGame, playWave, startWave, step, stepUntil, ticksOf } from '../play';

/** One enemy that stands still at the start of the route, or at `at`. */
function standingTarget({ at = { x: 0, y: 2 }, hitPoints = 1000, ...tuning } = {}) {
  const waves = { enemies: always(1), cellsPerSecond: always(0), hitPoints: always(hitPoints) };
  return newGame({ route: [at, { x: 13, y: 2 }], waves, startingCoins: 1000, ...tuning });
}

describe('towers', () => {
  test.each([
    [3.099, 1],
    [3.101, 0],
  ])('an enemy %p cells away draws %p shots', (gap, shots) => {
    const state = standingTarget({ at: { x: gap, y: 0 } });
    build(state, 0, 0);
    startWave(state);
    step(state, 1);
    expect(state.data.shots).toHaveLength(shots);
  });

  test('a tower fires 100 times in 42 seconds', () => {
    const state = standingTarget();
    build(state, 1, 1);
    startWave(state);
    step(state, 42 * 60);
    expect(ticksOf(state, 'fired')).toHaveLength(100);
  });

  test('after 30 idle seconds no gap between shots is short', () => {
    const state = standingTarget();
    build(state, 1, 1);
    step(state, 30 * 60);
    startWave(state);
    step(state, 300);
    const ticks = ticksOf(state, 'fired');
    expect(new Set(ticks.slice(1).map((tick, index) => tick - ticks[index]))).toEqual(new Set([25, 26]));
  });

  test('a tower shoots the nearest enemy, not the first or the last', () => {
    const state = newGame({
      waves: { enemies: always(3), cellsPerSecond: always(1), gapSeconds: always(1) },
    });
    startWave(state);
    step(state, 180);
    build(state, 2, 1);
    step(state, 1);
    expect(state.data.enemies.map(({ x }) => Math.round(x))).toEqual([3, 2, 1]);
    expect(state.data.shots[0].targetId).toBe(state.data.enemies[1].id);
  });

  test('of two enemies equally near, it shoots the older', () => {
    const waves = { enemies: always(2), cellsPerSecond: always(0), gapSeconds: always(0), minGapSeconds: 0 };
    const state = newGame({ waves });
    build(state, 0, 0);
    startWave(state);
    step(state, 1);
    expect(state.data.enemies).toHaveLength(2);
    expect(state.data.shots[0].targetId).toBe(state.data.enemies[0].id);
  });
});

describe('shots', () => {
  test('a shot flies at 8.5 cells a second, hits within 0.3 cells, takes 1 hit point and is gone', () => {
    const state = standingTarget({ hitPoints: 5 });
    build(state, 0, 5);
    startWave(state);
    step(state, 1 + 12);
    expect(state.data.shots[0].y).toBeCloseTo(5 - 8.5 * 0.2);
    // 2.7 cells take 19.06 ticks.
    step(state, 7);
    expect(state.data.enemies[0].hitPoints).toBe(5);
    step(state, 1);
    expect(state.data.enemies[0].hitPoints).toBe(4);
    expect(state.data.shots).toHaveLength(0);
  });

  test('a shot steers after a target that a straight one would miss', () => {
    const state = newGame({ waves: { enemies: always(1), cellsPerSecond: always(4), hitPoints: always(1) } });
    build(state, 0, 5);
    build(state, 0, 4);
    startWave(state);
    step(state, 1);
    const [shot] = state.data.shots;
    const aim = shot.dx;
    step(state, 5);
    expect(shot.dx).toBeGreaterThan(aim);
    step(state, 18);
    expect(state.data.kills).toBe(1);
  });

  test('once its target is dead a shot flies straight, and lasts 3.1 / 8.5 + 0.25 seconds', () => {
    const state = standingTarget({ hitPoints: 1 });
    build(state, 0, 1);
    build(state, 0, 5);
    startWave(state);
    // Fired on tick 1, it lasts 36.9 ticks.
    step(state, 1 + 36);
    expect(state.data.shots).toHaveLength(1);
    expect(state.data.shots[0].x).toBe(0);
    expect(state.data.shots[0].y).toBeCloseTo(5 - (36 * 8.5) / 60);
    step(state, 1);
    expect(state.data.shots).toHaveLength(0);
  });

  test('a shot hits an enemy that crosses its way, though it was meant for another', () => {
    // The second enemy appears at (2, 2) while the shot is passing there after the first.
    const waves = {
      enemies: always(2),
      cellsPerSecond: always(6),
      gapSeconds: always(0.25),
      hitPoints: always(9),
    };
    const state = newGame({
      route: [
        { x: 2, y: 2 },
        { x: 13, y: 2 },
      ],
      waves,
      tower: { reloadSeconds: 99 },
    });
    build(state, 0, 2);
    startWave(state);
    stepUntil(state, () => state.data.enemies.some(({ hitPoints }) => hitPoints < 9));
    expect(state.data.enemies.map(({ hitPoints }) => hitPoints)).toEqual([9, 8]);
  });

  test('several lethal hits in one tick pay for one kill', () => {
    const state = standingTarget({ hitPoints: 1, startingCoins: 75, waveReward: 0 });
    for (const [x, y] of [
      [0, 1],
      [0, 3],
      [1, 2],
    ])
      build(state, x, y);
    playWave(state);
    expect(state.data.coins).toBe(5);
    expect(state.data.shots).toHaveLength(2);
  });
});
