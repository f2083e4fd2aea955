import { starsOf } from '../../../../src/sim/state/Rules';
import { neonRules } from '../../../../src/games/neon/headless';
import { trackOf } from '../../../../src/games/neon/levels/format';
import { setupOf } from '../../../levels';
import { parse } from 'valibot';
import { NeonState } from '../../../../src/games/neon/rules/NeonState';
import { setupSchema } from '../../../../src/games/neon/rules/setup';
import { TRACKS } from '../../../../src/games/neon/levels/tracks';
import { isOnRoute } from '../../../../src/sim/geometry/board';
import { build, group, newGame, startWave, step, stepUntil, ticksOf, wave } from '../play';

const realGame = () => new NeonState(setupOf('neon', 'downtown-normal'));
const sell = (state, x, y) => state.apply({ type: 'sell', x, y });

test('a siege starts with 250 credits and 20 lives, and has 20 waves with bosses on 10 and 20', () => {
  const state = realGame();
  const bosses = state.setup.waves.map(
    ({ groups }) => groups.find(({ kind }) => kind === 'boss')?.count ?? 0,
  );
  expect(state.summary()).toMatchObject({
    credits: 250,
    lives: 20,
    wave: 1,
    remaining: 0,
    waveActive: false,
  });
  expect(bosses).toEqual([...Array(9).fill(0), 1, ...Array(9).fill(0), 4]);
});

test.each(Object.entries(TRACKS))('on %s the road never crosses itself or a plot', (_, map) => {
  const track = trackOf(map);
  expect(new Set(track.route.map(({ x, y }) => `${x} ${y}`)).size).toBe(track.route.length);
  expect(track.plots.filter((plot) => isOnRoute(track, plot))).toEqual([]);
});

test('each refusal names its cause', () => {
  const state = realGame();
  const upgrade = () => state.apply({ type: 'upgrade', x: 3, y: 2 });
  expect([
    build(state, 'blaster', 16, 0),
    build(state, 'blaster', 1.5, 2),
    build(state, 'blaster', 1, 1),
    build(state, 'blaster', 0, 0),
    upgrade(),
    build(state, 'blaster', 3, 2),
    build(state, 'ice', 3, 2),
    upgrade(),
    upgrade(),
    upgrade(),
    build(state, 'blaster', 4, 2),
    startWave(state),
    startWave(state),
  ]).toEqual([
    'outOfBounds',
    'outOfBounds',
    'onTrack',
    'noPlot',
    'noTower',
    undefined,
    'occupied',
    undefined,
    undefined,
    'fullyUpgraded',
    'notEnoughCredits',
    undefined,
    'stillSpawning',
  ]);
  expect(state.data.credits).toBe(250 - 50 - 60 - 110);
});

test('a tower sells for all that it cost until it has stood through a tick of a wave, then for 70%', () => {
  const state = newGame([wave(group(1, 'tank'))]);
  build(state, 'blaster', 15, 5, 1);
  step(state, 100);
  startWave(state);
  sell(state, 15, 5);
  expect(state.data.credits).toBe(10_000);
  build(state, 'blaster', 15, 5, 1);
  state.step();
  sell(state, 15, 5);
  expect(state.data.credits).toBe(10_000 - 110 + 77);
});

test('a wave called early pays 30% of the bounty on the track, and each wave pays its own bonus once', () => {
  const state = newGame([wave(group(2, 'tank', 1)), { ...wave(group(1, 'speedster')), bonus: 100 }]);
  startWave(state);
  step(state, 59);
  expect(startWave(state)).toBe('stillSpawning');
  state.step();
  expect([startWave(state), state.data.credits, startWave(state)]).toEqual([
    undefined,
    10_012,
    'noMoreWaves',
  ]);
  stepUntil(state, () => state.data.lives === 19);
  expect(state.summary()).toMatchObject({ credits: 10_112, outcome: 'playing' });
  step(state, 3000);
  expect(state.summary()).toMatchObject({ credits: 10_137, outcome: 'won', lives: 15 });
  expect(state.data.livesLostByWave).toEqual([4, 1]);
});

test('when the last enemy takes the last life: one defeat, no victory, no bonus, and lives stop at 0', () => {
  const state = newGame([wave(group(1, 'boss'))], (tuning) => (tuning.startingLives = 2));
  startWave(state);
  step(state, 3000);
  expect(state.summary()).toMatchObject({ outcome: 'lost', lives: 0, credits: 10_000 });
  expect(ticksOf(state, 'lost')).toHaveLength(1);
  expect(build(state, 'ice', 1, 1)).toBe('gameOver');
});

test('a setup from before a kind of tower existed opens, and cannot build that kind', () => {
  const stored = JSON.parse(JSON.stringify(setupOf('neon', 'downtown-normal')));
  delete stored.tuning.towers.ice;
  const state = new NeonState(parse(setupSchema, stored));
  expect(['ice', 'blaster'].map((kind) => build(state, kind, 3, 2))).toEqual(['unavailable', undefined]);
});

test('a victory earns a star, a second with 10 lives and a third with 18, and a defeat none', () => {
  const starsWith = (lives) => {
    const state = realGame();
    Object.assign(state.data, { lives, outcome: lives > 0 ? 'won' : 'lost' });
    return starsOf(neonRules, state);
  };
  expect([0, 1, 9, 10, 17, 18].map(starsWith)).toEqual([0, 1, 1, 2, 2, 3]);
});
