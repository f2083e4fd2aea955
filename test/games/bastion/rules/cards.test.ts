import { bastionRules } from '../../../../src/games/bastion/headless';
import { CARDS } from '../../../../src/games/bastion/content/cards';
import { SCENES } from '../../../../src/games/bastion/view/cards/scenes';
import { faceOf } from '../../../../src/games/bastion/view/cards/faces';
import { facing, newGame, playCard, rooted, step, unarmed, winWave, wounds } from '../play';

const AIM = { x: 3, y: 0 };
const still = (setup) => (unarmed(setup), rooted(setup));
const ids = (state, copies) => copies.map((copy) => state.cardOf(copy).id).sort();

test('the starting deck holds only the three starters', () => {
  const state = newGame();
  expect(ids(state, state.deck)).toEqual([
    'blast',
    'blast',
    'blast',
    'repair',
    'sharpen',
    'sharpen',
    'sharpen',
  ]);
});

test.each(CARDS.map((card) => [card.id, card]))(
  '%s changes the fight, and has its own text and art',
  (id, card) => {
    const fight = (effects) => {
      const foes = [
        ['raider', 1.3, 0],
        ['raider', 3, 0.7],
        ['archer', 3, 0],
      ];
      const state = facing(
        foes,
        ({ tuning }) => (tuning.cards.find((other) => other.id === id).effects = effects),
      );
      state.data.health = 100;
      playCard(state, id, AIM);
      playCard(state, 'blast', AIM);
      const { energy } = state.data;
      step(state, 300);
      return [wounds(state), state.data.health, state.data.hand.length, energy];
    };
    expect(fight(card.effects)).not.toEqual(fight([]));
    expect([faceOf(newGame(), card).text.length > 10, faceOf(newGame(), card).scene === SCENES[id]]).toEqual([
      true,
      true,
    ]);
  },
);

test('every card can be offered, three different ones at a time', () => {
  const seen = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const state = newGame(undefined, seed);
    state.apply({ type: 'start' });
    winWave(state);
    expect(new Set(state.data.offer).size).toBe(3);
    for (const type of state.data.offer) seen.add(type);
  }
  expect(seen.size).toBe(CARDS.length);
});

test('Blast deals 45 to all that touch its circle, more after Kindle and half as much again to the stunned', () => {
  const state = facing(
    [
      ['raider', 3, 1.85],
      ['raider', 3, -1.95],
    ],
    still,
  );
  playCard(state, 'blast', AIM);
  expect(wounds(state)).toEqual([45, 0]);
  for (const id of ['kindle', 'stun', 'blast']) playCard(state, id, AIM);
  expect(wounds(state)).toEqual([expect.closeTo(45 + 45 * 1.6 * 1.5), 0]);
});

test('Double Shot looses two arrows, and Sharpen adds a fifth to each', () => {
  const state = facing([['raider', 4, 0]], rooted);
  step(state, 30);
  for (const id of ['doubleShot', 'sharpen']) playCard(state, id);
  step(state, 50);
  expect(wounds(state)[0]).toBeCloseTo(9 + 2 * 9 * 1.2);
});

test('two tar pits slow by half, not by three quarters, and only while they last', () => {
  const state = facing([['brute', 7, 0]], unarmed);
  for (const x of [6, 6.5]) playCard(state, 'tarPit', { x, y: 0 });
  const [brute] = state.data.enemies;
  state.step();
  expect(brute.dx * 60).toBeCloseTo(-0.55 / 2);
  step(state, 600);
  expect(brute.dx * 60).toBeCloseTo(-0.55);
});

test('a barricade takes blows before the walls do, and Repair stops at full health', () => {
  const state = facing([['brute', 1.5, 0]], unarmed);
  playCard(state, 'barricade');
  step(state, 6 * 144 + 5);
  expect([state.data.barrier, state.data.health]).toEqual([0, 200 + 40 - 6 * 7]);
  playCard(state, 'repair');
  expect(state.data.health).toBe(200);
});

test('boosts stack up to their clamp, the card says so, and they end with the wave', () => {
  const state = facing([['raider', 7, 0]], still);
  const footer = () =>
    faceOf(
      state,
      CARDS.find(({ id }) => id === 'quickBlades'),
    ).footer;
  const seen = [0, 1, 2, 3, 4, 5].map(() => [
    footer(),
    (playCard(state, 'quickBlades'), state.stat('meleeRate')),
  ]);
  expect(seen.slice(3)).toEqual([
    ['This wave', 2.7],
    ['Hits its limit', 3],
    ['At its limit', 3],
  ]);
  winWave(state);
  expect(state.stat('meleeRate')).toBe(0.7);
});

test('each refusal of a card names its cause', () => {
  const state = facing([['raider', 7, 0]], still);
  const refusals = [
    playCard(state, 'blast'),
    playCard(state, 'blast', { x: 6, y: 6 }),
    state.apply({ type: 'play', slot: 5 }),
    state.apply({ type: 'skip' }),
  ];
  state.data.energy = 0.9;
  expect([...refusals, state.apply({ type: 'discard', slot: 0 })]).toEqual([
    'needsAim',
    'outOfBounds',
    'noCard',
    'notNow',
    'notEnoughEnergy',
  ]);
});

test('a swing hits the five nearest, and with Blood Axe each kill heals 0.5', () => {
  const ring = [0, 1, 2, 3, 4, 5].map((index) => [
    'raider',
    (1.3 + index / 20) * Math.cos(index),
    (1.3 + index / 20) * Math.sin(index),
  ]);
  const state = facing(
    ring,
    (setup) => (
      rooted(setup),
      (setup.tuning.stats.rangedDamage.base = 0),
      (setup.tuning.enemies.raider.damage = 0)
    ),
  );
  expect(wounds(state)).toEqual([10, 10, 10, 10, 10, 0]);
  state.data.health = 100;
  state.data.enemies[0].health = state.data.enemies[1].health = 22;
  playCard(state, 'bloodAxe');
  step(state, 90);
  expect([state.data.kills, state.data.health]).toEqual([2, 101]);
});

test('a champion feels three fifths of a stun', () => {
  const state = facing(
    [
      ['champion', 3, 0],
      ['brute', 3, 2],
    ],
    still,
  );
  playCard(state, 'stun', AIM);
  expect(state.data.enemies.map(({ stunTicks }) => stunTicks)).toEqual([180, 300]);
});

test.each([
  [1, 200],
  [2, 1],
])('under rules version %i, Energy Boost in a deck of four plays %i times in one tick', (version, plays) => {
  const { setup } = newGame(({ tuning }) => {
    for (const card of tuning.cards) card.startingCopies = { energyBoost: 1, repair: 3 }[card.id] ?? 0;
    tuning.hand.opening = 4;
  });
  const state = bastionRules.createState(setup, version);
  state.apply({ type: 'start' });
  const slot = () => state.data.hand.findIndex((copy) => state.cardOf(copy).id === 'energyBoost');
  while (slot() >= 0 && state.data.cardsPlayed < 200)
    expect(state.apply({ type: 'play', slot: slot() })).toBeUndefined();
  expect(state.data.cardsPlayed).toBe(plays);

  // It does come back.
  step(state, 8 * 60);
  expect(slot()).toBeGreaterThanOrEqual(0);
});
