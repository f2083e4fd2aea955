import fc from 'fast-check';
import { CARDS } from '../../../../src/games/bastion/content/long/cards';
import { KEEP_RELICS, RELICS } from '../../../../src/games/bastion/content/long/relics';
import {
  aimOf,
  KEEP_EFFECTS,
  ENEMY_EFFECTS,
  MOMENTS,
  upgraded,
} from '../../../../src/games/bastion/rules/long/cardSchema';
import { MOST_TRIGGERS_A_TICK } from '../../../../src/games/bastion/rules/long/fight/triggers';
import { step, stepUntil } from '../../../stepping';
import { actOf, arena, cardsIn, give, levelOf, place, play, stateOf, waves, wound } from './play';

const OFFERED = CARDS.filter(({ id }) => id !== 'doubt');
const ALL_RELICS = [...KEEP_RELICS, ...RELICS];

test('there are at least 48 cards, each with an upgrade that changes it, and at least half are aimed or placed', () => {
  expect(OFFERED.length).toBeGreaterThanOrEqual(48);
  expect(OFFERED.filter((card) => JSON.stringify(upgraded(card)) === JSON.stringify(card))).toEqual([]);
  expect(OFFERED.filter(aimOf).length).toBeGreaterThanOrEqual(OFFERED.length / 2);
  expect(
    RELICS.filter(({ rules }) => rules.some(({ when }) => when !== 'always')).length,
  ).toBeGreaterThanOrEqual(20);
});

test('no card or relic is another with different figures', () => {
  const withoutFigures = (value) =>
    JSON.stringify(value, (key, field) =>
      typeof field === 'number' || ['id', 'look', 'rarity', 'school', 'upgrade', 'trophy'].includes(key)
        ? undefined
        : field,
    );
  for (const table of [CARDS, ALL_RELICS]) {
    const shapes = table.map(withoutFigures);
    expect(table.filter((_, index) => shapes.indexOf(shapes[index]) !== index).map(({ id }) => id)).toEqual(
      [],
    );
  }
});

describe('keywords', () => {
  const twoFights = (deck) => {
    const fights = [waves('1 hound 0', '1 hound 0')];
    const state = stateOf(
      levelOf({
        deck,
        acts: [actOf({ rows: [['fight'], ['fight']], fights })],
        tuning: { hand: { drawSeconds: 60 } },
      }),
    );
    state.apply({ type: 'go', column: 0 });
    return state;
  };
  const nextFight = (state) => {
    stepUntil(state, () => state.data.phase === 'choice');
    state.apply({ type: 'skip' });
    state.apply({ type: 'go', column: 0 });
  };
  const inPiles = ({ data }) => cardsIn([...data.drawPile, ...data.hand, ...data.discards]).sort();

  test('a new wave deals a new hand, and only Retain cards stay', () => {
    const state = twoFights(Array(9).fill('stones'));
    state.data.hand.pop();
    const [bell, plain] = [give(state, 'bell'), state.data.hand.at(-1)];
    stepUntil(state, () => state.data.wave === 2);
    expect(state.data.hand).toHaveLength(4);
    expect([bell, plain].map(({ id }) => state.data.hand.some((copy) => copy.id === id))).toEqual([
      true,
      false,
    ]);
  });

  test('an Opening card starts in the hand', () => {
    expect(cardsIn(twoFights(['masterMason', ...Array(30).fill('stones')]).data.hand)).toContain(
      'masterMason',
    );
  });

  test('Exhaust and lasting cards are gone for the fight, and a structure’s card for as long as it stands', () => {
    const state = twoFights(['doubt', 'whetstone', 'palisade', 'brace']);
    state.data.energy = 10;
    while (state.data.hand.length > 0)
      expect(state.apply({ type: 'play', slot: 0, x: 0, y: 4 })).toBeUndefined();
    expect([inPiles(state), state.data.boosts.bladeDamage > 0]).toEqual([['brace'], true]);
    state.data.structures[0].health = 1e4;
    nextFight(state);
    expect([inPiles(state), state.data.boosts.bladeDamage, state.data.structures.length]).toEqual([
      ['brace', 'doubt', 'whetstone'],
      0,
      1,
    ]);
  });
});

test('a trigger waits for its count and its kind of enemy', () => {
  const state = arena({ relics: ['drum', 'tollChest'] });
  const { data, setup } = state;
  const { every } = setup.tuning.relics.drum.rules[0];
  const energies = Array.from({ length: every }, () => (play(state, 'brace'), data.energy));
  expect(energies.map((energy, index) => energy - (9 - index))).toEqual([...Array(every - 1).fill(0), 1]);

  const { gold } = data;
  const gains = ['raider', 'brute'].map(
    (kind) => (play(state, 'stones', place(state, kind, 5, { health: 1 })), data.gold - gold),
  );
  expect(gains).toEqual([0, setup.tuning.relics.tollChest.rules[0].effects[0].amount]);
});

test('a price never takes the keep’s last point of health', () => {
  const state = arena({ tuning: { cards: { brace: { effects: [{ type: 'harm', amount: 5 }] } } } });
  state.data.health = 1;
  play(state, 'brace');
  step(state, 1);
  expect([state.data.health, state.data.outcome]).toEqual([1, 'playing']);
});

describe('chains and loops are bounded', () => {
  const anyEffect = fc.record({
    type: fc.constantFrom(...ENEMY_EFFECTS, ...KEEP_EFFECTS),
    amount: fc.integer({ min: 1, max: 9 }),
  });
  const anyRule = fc.record({
    when: fc.constantFrom(...MOMENTS),
    target: fc.constantFrom('one', 'all', 'sector'),
    effects: fc.array(anyEffect, { minLength: 1, maxLength: 4 }),
  });

  /** Plays whatever it can without letting a tick pass, and returns how many cards that was. */
  function playAllAtOnce(state) {
    let plays = 0;
    for (let slot = 0; slot < state.data.hand.length && plays < 1000; slot++) {
      const { x = 0, y = 4 } = state.data.enemies[0] ?? {};
      if (!state.apply({ type: 'play', slot, x, y })) [plays, slot] = [plays + 1, -1];
    }
    return plays;
  }

  test('with any deck and any relics, even ones made to feed each other, no card is played twice on a tick', () => {
    const anyDeck = fc.array(fc.constantFrom(...CARDS.flatMap(({ id }) => [id, `${id}+`])), {
      minLength: 5,
      maxLength: 20,
      size: 'max',
    });
    let mostTriggers = 0;
    fc.assert(
      fc.property(
        anyDeck,
        fc.array(fc.array(anyRule, { minLength: 3, maxLength: 3 }), { maxLength: 5, size: 'max' }),
        (deck, made) => {
          const own = Object.fromEntries(
            made.map((rules, index) => [`made${index}`, { like: 'drum', rules }]),
          );
          const free = Object.fromEntries(CARDS.map(({ id }) => [id, { cost: 0 }]));
          const state = arena({
            relics: [...ALL_RELICS.map(({ id }) => id), ...Object.keys(own)],
            tuning: { relics: own, cards: free },
          });
          const { data } = state;
          for (const entry of deck) give(state, entry);
          data.drawPile = data.hand.splice(4);
          for (let index = 0; index < 24; index++)
            place(state, ['raider', 'brute', 'wagon', 'sapper'][index % 4], 2 + index / 5, { health: 300 });

          for (let round = 0; round < 4; round++) {
            const held = new Set();
            state.drainEvents();
            const plays = playAllAtOnce(state);
            const events = state.drainEvents().map(({ event }) => event);
            for (const { type, copy } of events) if (type === 'played') held.add(copy.id);
            const triggers = events.filter(({ type }) => type === 'triggered').length;
            expect(held.size).toBe(plays);
            expect(triggers).toBeLessThanOrEqual(MOST_TRIGGERS_A_TICK);
            mostTriggers = Math.max(mostTriggers, triggers);
            step(state, 100);
          }
          state.hash();
        },
      ),
      { numRuns: 30 },
    );
    // Otherwise the limit was never put to the test.
    expect(mostTriggers).toBeGreaterThan(MOST_TRIGGERS_A_TICK / 2);
  });

  test('a trigger does not set itself off', () => {
    const echo = {
      like: 'drum',
      rules: [{ when: 'arrowHit', target: 'one', effects: [{ type: 'arrows', amount: 1 }] }],
    };
    const state = arena({ relics: ['echo'], tuning: { relics: { echo } } });
    const enemy = place(state, 'raider', 5, { health: 1000 });
    play(state, 'pinningShot', enemy);
    expect(wound(enemy)).toBe(2 * state.setup.tuning.keep.arrowDamage);
  });
});
