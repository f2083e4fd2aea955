import { shortRules } from '../../../../src/games/bastion/shortRules';
import { STATS } from '../../../../src/games/bastion/rules/tuning';
import { forRandomPlay } from '../../randomPlay';
import { anyCommand } from '../commands';
import { facing, newGame, playCard, step, stepUntil, ticksOf, winWave } from '../play';

function started(edit = undefined) {
  const state = newGame(edit);
  state.apply({ type: 'start' });
  return state;
}

test('energy grows by 0.45 a second and 0.1 a kill, up to 10', () => {
  const state = facing([
    ['raider', 7, 0],
    ['raider', 7, 1],
    ['brute', -7, 0],
  ]);
  state.data.enemies[0].health = state.data.enemies[1].health = 1;
  playCard(state, 'blast', { x: 7, y: 0 });
  step(state, 120);
  expect(state.data.energy).toBeCloseTo(5 - 2 + 0.2 + 0.9);
  step(state, 900);
  expect(state.data.energy).toBe(10);
});

test('the hand opens with three, draws every 3.5 s up to four, and reshuffles the discards', () => {
  const state = started();
  step(state, 600);
  expect(ticksOf(state, 'drawn')).toEqual([0, 0, 0, 210]);
  const { energy } = state.data;
  // The fourth discard finds the draw pile empty, and the first three rested.
  for (let discard = 0; discard < 4; discard++) {
    if (discard === 3) for (const copy of state.data.discards) copy.restsUntil = state.data.tick;
    state.apply({ type: 'discard', slot: 0 });
  }
  expect([ticksOf(state, 'reshuffled').length, state.data.hand.length, state.data.energy]).toEqual([
    1,
    4,
    expect.closeTo(energy - 4),
  ]);
});

test('after a wave the game waits. Health carries over, and energy and the hand start afresh', () => {
  const state = started();
  Object.assign(state.data, { health: 120, energy: 9 });
  winWave(state);
  step(state, 3000);
  expect(state.summary()).toMatchObject({ phase: 'reward', wave: 1, hand: 0 });
  const [type] = state.data.offer;
  state.apply({ type: 'take', choice: 0 });
  expect(state.summary()).toMatchObject({
    phase: 'fight',
    wave: 2,
    health: 120,
    energy: 5,
    hand: 3,
    deck: 8,
  });
  expect(state.deck.some((copy) => copy.type === type)).toBe(true);
});

test('a card can be removed in place of a reward, down to a deck of five', () => {
  const state = started();
  const removeAfterWave = (card) => (winWave(state), state.apply({ type: 'remove', card }));
  expect(['repair', 'repair', 'blast', 'blast'].map(removeAfterWave)).toEqual([
    undefined,
    'noCard',
    undefined,
    'deckTooSmall',
  ]);
});

test('raiders come alone at first, champions come on 5, 10 and 15, and the first two leave a lasting upgrade', () => {
  const state = started();
  const [kinds, upgrades] = [[], []];
  while (state.data.outcome === 'playing') {
    kinds.push(new Set(state.data.arrivals.map(({ kind }) => kind)));
    winWave(state);
    if (state.data.phase === 'upgrade')
      upgrades.push([state.data.wave, (state.apply({ type: 'take', choice: 1 }), state.stat('arrows'))]);
    state.apply({ type: 'skip' });
  }
  const wavesWith = (kind) => kinds.flatMap((set, index) => (set.has(kind) ? [index + 1] : []));
  expect([wavesWith('archer')[0], wavesWith('brute')[0] >= 4, wavesWith('champion')]).toEqual([
    3,
    true,
    [5, 10, 15],
  ]);
  expect([state.data.outcome, upgrades]).toEqual([
    'won',
    [
      [5, 2],
      [10, 3],
    ],
  ]);
});

test('under random commands no card is lost or copied, energy and stats stay in bounds, and every wave ends', () => {
  forRandomPlay(shortRules, anyCommand, {
    maxTicks: 400,
    numRuns: 8,
    each: ({ state, commands }) => {
      const count = (type) => commands.filter(({ command }) => command.type === type).length;
      const { energy, health, upgrades } = state.data;
      expect(new Set(state.deck.map(({ id }) => id)).size).toBe(state.deck.length);
      expect(state.deck).toHaveLength(7 + count('take') - upgrades.length - count('remove'));
      expect([
        energy >= 0,
        energy <= 10,
        health >= 0,
        health <= 200,
        state.data.hand.length <= 4,
      ]).not.toContain(false);
      expect(STATS.filter((stat) => state.stat(stat) > state.setup.tuning.stats[stat].max)).toEqual([]);
    },
    last: (run) => stepUntil(run, () => run.over || run.state.data.phase !== 'fight'),
  });
});
