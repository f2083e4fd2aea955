import { always, build, newGame, playWave, startWave, step, stepUntil, ticksOf } from '../play';

describe('waves', () => {
  test('nothing comes until a wave is started, and then the first enemy comes at once', () => {
    const state = newGame();
    step(state, 600);
    expect(state.summary()).toMatchObject({ alive: 0, waveActive: false });
    startWave(state);
    expect(state.data.enemies).toMatchObject([{ x: 0, y: 2 }]);
  });

  test('a second wave cannot start while one runs', () => {
    const state = newGame();
    startWave(state);
    expect(startWave(state)).toBe('waveRunning');
  });

  test('wave N has the stated size, hit points, speed and spacing, with no last wave', () => {
    const state = newGame({ startingLives: 100_000 });
    for (let wave = 1; wave <= 70; wave++) {
      const began = state.data.tick;
      startWave(state);
      const [first] = state.data.enemies;
      expect(first.hitPoints).toBe(2 + Math.floor((6 * wave) / 10));
      step(state, 60);
      expect(first.distance).toBeCloseTo(1.15 + 0.06 * wave, 9);
      stepUntil(state, () => !state.data.waveActive);

      // In tenths of a tick, so that the expected figures are exact.
      const gap = Math.max(132, 330 - 9 * wave);
      const count = 6 + Math.floor((18 * wave) / 10);
      const lateness = ticksOf(state, 'spawned').map((tick, index) => (tick - began) * 10 - index * gap);
      expect(lateness).toHaveLength(count);
      expect(Math.min(...lateness)).toBeGreaterThanOrEqual(0);
      expect(Math.max(...lateness)).toBeLessThanOrEqual(10);
    }
    expect(state.summary()).toMatchObject({ wave: 71, outcome: 'playing' });
  });

  test('enemies glide between tile centres, in the order of the route', () => {
    const state = newGame({ waves: { enemies: always(1), cellsPerSecond: always(1) } });
    startWave(state);
    const positionAfter = (seconds) => {
      step(state, seconds * 60);
      return ['x', 'y'].map((axis) => Number(state.data.enemies[0][axis].toFixed(6)));
    };
    expect([0.5, 5, 3.25, 4, 4].map(positionAfter)).toEqual([
      [0.5, 2],
      [4, 3.5],
      [5.75, 5],
      [8, 3.25],
      [10.75, 2],
    ]);
  });

  test('an enemy that reaches the end is removed and costs one life', () => {
    const state = newGame();
    startWave(state);
    stepUntil(state, () => state.data.lives < 20);
    // 19 cells at 1.21 a second is 942.1 ticks.
    expect(state.summary()).toMatchObject({ tick: 943, lives: 19, alive: 6 });
  });

  test('with no towers, lives stand at 13, 4 and 0, and the two waves that clear each pay 10', () => {
    const state = newGame();
    const afterEach = [1, 2, 3].map(() => {
      playWave(state);
      const { wave, lives, coins, outcome } = state.summary();
      return [wave, lives, coins, outcome];
    });
    expect(afterEach).toEqual([
      [2, 13, 60, 'playing'],
      [3, 4, 70, 'playing'],
      [3, 0, 70, 'lost'],
    ]);
  });

  test('a wave does not clear while enemies are still to spawn', () => {
    const state = newGame({ waves: { hitPoints: always(1), gapSeconds: always(5) } });
    build(state, 0, 1);
    startWave(state);
    step(state, 60);
    expect(state.summary()).toMatchObject({ alive: 0, waveActive: true, wave: 1 });
  });

  test('a wave that is shot down pays 5 a kill and 10 for clearing', () => {
    const state = newGame();
    build(state, 3, 3);
    build(state, 5, 4);
    playWave(state);
    expect(state.summary()).toMatchObject({ wave: 2, lives: 20, coins: 7 * 5 + 10, waveActive: false });
  });
});

describe('defeat', () => {
  test('when the last enemy takes the last life there is one defeat and no reward', () => {
    const state = newGame({ startingLives: 7 });
    playWave(state);
    const endings = state.drainEvents().filter(({ event }) => ['lost', 'waveCleared'].includes(event.type));
    expect(endings.map(({ event }) => event.type)).toEqual(['lost']);
    expect(state.summary()).toMatchObject({ outcome: 'lost', lives: 0, coins: 50, wave: 1 });
  });

  test('lives stop at 0 when many enemies arrive in one tick', () => {
    const state = newGame({ startingLives: 2, waves: { gapSeconds: always(0), minGapSeconds: 0 } });
    playWave(state);
    expect(state.summary()).toMatchObject({ lives: 0, alive: 5 });
  });

  test('the simulation stops', () => {
    const state = newGame({ startingLives: 1 });
    playWave(state);
    const hash = state.hash();
    step(state, 100);
    expect(state.hash()).toBe(hash);
  });
});
