import fc from 'fast-check';
import { mazeRules } from '../../../../src/games/pathguard/mazeRules';
import { starsOf } from '../../../../src/sim/state/Rules';
import { levelOf } from '../../../levels';
import { botRun } from '../../../replaying';
import { anyMazeCommand } from './commands';
import { fuse, newGame, ofType, pack, playWave, startWave, step, wave } from './play';

const endless = (seed) => mazeRules.createState(levelOf('pathguard', 'endless').createSetup(seed), 1);

test.each([
  [0, 3],
  [1, 2],
  [10, 2],
  [11, 1],
  [20, 0],
])('losing %i of 20 lives earns %i stars', (lost, stars) => {
  const state = newGame(['O..', '1.G'], { waves: [wave(lost ? 1000 : 0.1, pack('hopper', lost || 1))] });
  playWave(state);
  expect(starsOf(mazeRules, state)).toBe(stars);
});

test('when the last enemy takes the last life, there is one defeat, no victory and no reward', () => {
  const state = newGame(['1.G', '...'], { waves: [wave(1, pack('toad'))], tuning: { startingLives: 3 } });
  const events = playWave(state);
  expect([ofType(events, 'lost').length, ofType(events, 'won').length]).toEqual([1, 0]);
  expect(state.data).toMatchObject({ lives: 0, coins: 1000, leaks: [{ kind: 'toad', count: 1 }] });
});

test('every wave ends, whatever is built and whatever comes', () => {
  const kinds = Object.keys(endless(1).setup.tuning.enemies);
  fc.assert(
    fc.property(
      fc.array(anyMazeCommand, { maxLength: 60, size: 'max' }),
      fc.shuffledSubarray(kinds, { minLength: 4 }),
      (commands, chosen) => {
        const state = newGame(['1......', '....C..', '..~m...', '.......', '2.....G'], {
          waves: [wave(1.5, ...chosen.map((kind, index) => pack(kind, 2, { spawn: index % 2 })))],
          tuning: { startingLives: 1000 },
        });
        for (const command of commands) state.apply(command);
        playWave(state);
        expect([state.data.outcome, state.hash().length]).toEqual(['won', 16]);
      },
    ),
    { numRuns: 15 },
  );
});

/** Every kind of enemy at once, against towers, machines and whatever the commands add. */
function anyBattle() {
  const kinds = Object.keys(endless(1).setup.tuning.enemies);
  const picture = ['1.OO...', '..OO.C.', '...m...', 'OO.OOO.', 'O...O..', '2.....G'];
  return fc.array(anyMazeCommand, { maxLength: 30, size: 'max' }).map((commands) => () => {
    const state = newGame(picture, {
      waves: [wave(1, ...kinds.map((kind, index) => pack(kind, 2, { spawn: index % 2 })))],
      tuning: { startingLives: 1000 },
    });
    for (const [kind, x, y] of [
      ['bell', 2, 0],
      ['mortar', 0, 3],
      ['mast', 3, 3],
    ])
      expect(fuse(state, kind, x, y)).toBeUndefined();
    for (const command of commands) state.apply(command);
    return state;
  });
}

test('each enemy is killed or leaks, once and never both', () => {
  fc.assert(
    fc.property(anyBattle(), (newBattle) => {
      const state = newBattle();
      const seen = new Set();
      const events = playWave(state, () => state.data.enemies.forEach(({ id }) => seen.add(id)));
      const [killed, leaked] = ['killed', 'leaked'].map((type) => ofType(events, type));
      const gone = [...killed, ...leaked].map(({ enemyId }) => enemyId);
      expect([new Set(gone).size, state.data.kills]).toEqual([gone.length, killed.length]);
      expect([...seen].filter((id) => !gone.includes(id))).toEqual([]);
    }),
    { numRuns: 8 },
  );
});

test('a wave restored from any tick goes on exactly as the original does', () => {
  fc.assert(
    fc.property(anyBattle(), fc.integer({ min: 40, max: 120 }), (newBattle, ticks) => {
      const whole = newBattle();
      startWave(whole);
      while (whole.data.waveActive) {
        const restored = mazeRules.createState(whole.setup, 1);
        restored.restore(JSON.parse(JSON.stringify(whole.data)));
        for (const state of [whole, restored]) step(state, ticks);
        expect(restored.hash()).toBe(whole.hash());
      }
    }),
    { numRuns: 3 },
  );
});

describe('in Endless', () => {
  test('every seed gives an island that can be played, and two different waves of which the harder pays more', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const state = endless(seed);
        const [easier, harder] = state.offers;
        expect(mazeRules.setupProblems(state.setup)).toEqual([]);
        expect([harder.toughness > easier.toughness, harder.reward > easier.reward]).toEqual([true, true]);
        expect(harder.packs[0].kind).not.toBe(easier.packs[0].kind);
      }),
      { numRuns: 40 },
    );
    expect(endless(1).setup.ground).not.toEqual(endless(2).setup.ground);
  });

  test('the chosen wave comes, and pays its own reward', () => {
    const state = endless(3);
    const { coins } = state.data;
    const [, harder] = state.offers;
    state.keepEvents();
    expect([2, 1].map((offer) => state.apply({ type: 'choose', offer }))).toEqual(['noSuchOffer', undefined]);
    expect(ofType(playWave(state), 'spawned')[0].kind).toBe(harder.packs[0].kind);
    expect(state.summary()).toMatchObject({ coins: coins + harder.reward, offer: 0 });
  });

  test('a good player is beaten with room left to build and nothing left to spend', () => {
    const { state } = botRun(mazeRules, {
      level: levelOf('pathguard', 'endless'),
      skill: 'casual',
      ticks: 40 * 3600,
    });
    const room = state.island.ground.filter((_, cell) => state.island.takesTower(cell)).length;
    expect(state.data.outcome).toBe('lost');
    expect(state.data.towers.length).toBeLessThan(room / 2);
    expect(state.data.coins).toBeLessThan(2 * state.nextTowerCost);
  });
});
