import { pointIn } from '../../../../src/games/bastion/rules/long/sectors';
import { step, stepUntil, ticksOf } from '../../../stepping';
import { amountOf, arena, cardsIn, place, play, wound } from './play';

const TOUGH = { health: 1000 };

describe('structures', () => {
  test('a building stops its own sector only, and its card comes back when it falls', () => {
    const state = arena();
    const { data, setup } = state;
    play(state, 'palisade');
    const [blocked, beside] = [place(state, 'raider', 5), place(state, 'raider', 5, { sector: 1 })];
    step(state, 600);
    expect(blocked.distance).toBeGreaterThan(setup.tuning.field.buildingRadius);
    expect(beside.distance).toBeCloseTo(setup.tuning.keep.radius + beside.radius);
    expect(cardsIn(data.discards)).toEqual([]);

    beside.health = 0;
    stepUntil(state, () => data.structures.length === 0);
    expect(cardsIn(data.discards)).toEqual(['palisade']);
    expect(data.tally.palisade.protection).toBeCloseTo(setup.tuning.cards.palisade.structure.health);
  });

  test('a sector holds one building and one trap, and a second building replaces the first', () => {
    const state = arena();
    for (const card of ['palisade', 'spikeBed', 'granary']) play(state, card);
    expect(cardsIn(state.data.structures.map(({ copy }) => copy))).toEqual(['spikeBed', 'granary']);
    expect(cardsIn(state.data.discards)).toEqual(['palisade']);
  });

  test('a trap acts once at each of its three rows, however long a crowd stands on it', () => {
    const state = arena();
    play(state, 'spikeBed');
    play(state, 'spikedWall');
    state.data.structures[1].health = 1e6;
    state.world.sides.get('spikedWall')[0].effects = [];
    const crowd = [6, 6.3, 6.6, 6.9, 7.2].map((distance) => place(state, 'raider', distance, TOUGH));
    step(state, 1200);
    expect(Math.max(...crowd.map(wound))).toBe(3 * amountOf(state, 'spikeBed', 'damage'));
  });

  test('a bog takes no trap and slows walkers, ice speeds them, and crows mind neither', () => {
    expect([play(arena({ ground: 'bog' }), 'spikeBed'), play(arena({ ground: 'bog' }), 'palisade')]).toEqual([
      'tooSoft',
      undefined,
    ]);
    const walked = (kind) =>
      ['bog', 'firm', 'ice'].map((ground) => {
        const state = arena({ ground });
        const enemy = place(state, kind, 7);
        step(state, 60);
        return (7 - enemy.distance) / state.typeOf(enemy).cellsPerSecond;
      });
    expect([...walked('raider'), ...walked('crow')]).toEqual(
      [0.7, 1, 1.3, 1, 1, 1].map((share) => expect.closeTo(share)),
    );
  });

  test('Topple needs a building, fells it, and hits its sector', () => {
    const state = arena();
    const enemy = place(state, 'raider', 5, TOUGH);
    expect(play(state, 'topple')).toBe('needsBuilding');
    play(state, 'palisade');
    play(state, 'topple');
    expect([state.data.structures, wound(enemy)]).toEqual([[], amountOf(state, 'topple', 'topple')]);
  });
});

describe('what shoots by itself', () => {
  /** It stands where it is put. */
  const still = (state, distance, fields = {}) =>
    Object.assign(place(state, 'raider', distance, { ...TOUGH, ...fields }), { stunnedUntil: 1e6 });

  test.each([
    ['the ballista', 'arrow', { keep: { bowshot: 5.5, arrowSeconds: 0.42 } }],
    ['the blades', 'swung', { keep: { bladeTargets: 1, bladeSeconds: 0.42 } }],
    ['an archer post', 'arrow', { cards: { archerPost: { structure: { seconds: 0.42 } } } }],
  ])(
    '%s, set to 0.42 s and idle for 30 s, will strike 100 times in 42 s and never early',
    (_, event, tuning) => {
      const state = arena({ tuning });
      if (tuning.cards) play(state, 'archerPost');
      step(state, 30 * 60);
      still(state, 2);
      step(state, 42 * 60);
      const shots = ticksOf(state, event);
      expect(Math.abs(shots.length - 100)).toBeLessThanOrEqual(1);
      expect(Math.min(...shots.slice(1).map((tick, index) => tick - shots[index]))).toBeGreaterThanOrEqual(
        0.42 * 60 - 1,
      );
    },
  );

  test.each([
    ['the ballista', undefined, 5.5],
    ['an archer post', 'archerPost', 2.9 + 4.5],
    ['an upgraded archer post', 'archerPost+', 2.9 + 4.5],
    ['a brazier', 'brazier', 2.9 + 3.5],
  ])('%s reaches an enemy whose edge is just inside its ring, and not one just outside', (_, card, cells) => {
    const reaches = (gap) => {
      const state = arena({ tuning: card ? {} : { keep: { bowshot: 5.5 } } });
      if (card) play(state, card);
      const enemy = still(state, cells + state.setup.tuning.enemies.raider.radius + gap);
      step(state, 60);
      return wound(enemy) > 0;
    };
    expect([-0.01, 0.01].map(reaches)).toEqual([true, false]);
  });

  test('three trebuchets facing three enemies that each die to one stone kill all three', () => {
    const state = arena();
    for (const sector of [0, 2, 4]) {
      state.data.energy = 10;
      play(state, 'trebuchet', pointIn(sector, 4));
      still(state, 5 + sector / 4, { sector, health: 1 });
    }
    state.step();
    expect(state.data.kills).toBe(3);
  });
});

describe('effects that combine', () => {
  test.each([[['tarPot', 'torch']], [['torch', 'tarPot']]])(
    'fire and tar blaze once, in either order: %s',
    (cards) => {
      const state = arena();
      const enemy = place(state, 'raider', 5, TOUGH);
      for (const card of [...cards, 'torch']) play(state, card, enemy);
      expect(wound(enemy)).toBe(state.setup.tuning.status.blazeDamage);
    },
  );

  test('a blaze leaps from one tarred enemy to the next, beyond the reach of the card', () => {
    const state = arena();
    const line = [3.4, 4.8, 6.2].map((distance) => place(state, 'raider', distance, TOUGH));
    const apart = place(state, 'raider', 5, { sector: 3, ...TOUGH });
    play(state, 'blackRain');
    play(state, 'torch', pointIn(0, 2.6));
    expect([...line, apart].map(wound)).toEqual([...Array(3).fill(state.setup.tuning.status.blazeDamage), 0]);
  });

  test('tar from several cards slows as one does, and speed recovers when the longest ends', () => {
    const state = arena({ tuning: { enemies: { raider: { cellsPerSecond: 0.2 } } } });
    const enemy = place(state, 'raider', 7, TOUGH);
    const shareWalked = () => {
      const from = enemy.distance;
      step(state, 60);
      return (from - enemy.distance) / 0.2;
    };
    for (const card of ['tarPot', 'blackRain', 'tarPot']) play(state, card, enemy);
    // Black Rain lasts 15 s, and a pot 12.
    const shares = Array.from({ length: 16 }, shareWalked);
    expect(shares).toEqual([...Array(15).fill(0.55), 1].map((share) => expect.closeTo(share, 1)));
  });

  test('enemies that a blaze and two kegs all kill at once each count once, and pay once', () => {
    const state = arena({ relics: ['tollChest'] });
    const { gold } = state.data;
    for (const distance of [5, 5.7]) place(state, 'sapper', distance);
    const brute = place(state, 'brute', 6.4, { health: 1 });
    play(state, 'blackRain');
    play(state, 'torch', pointIn(0, brute.distance - 0.7));
    step(state, 60);
    expect([state.data.kills, ticksOf(state, 'killed').length, state.data.gold - gold]).toEqual([
      3,
      3,
      3 * 6,
    ]);
  });

  test('a burn does its stated damage a second, through armour', () => {
    const state = arena();
    const brute = place(state, 'brute', 7, TOUGH);
    play(state, 'torch', brute);
    step(state, 600);
    expect(wound(brute)).toBeCloseTo(
      amountOf(state, 'torch', 'burn') * state.setup.tuning.status.burnPerSecond,
    );
  });

  test('hooks drag an enemy over spikes for three times their damage', () => {
    const state = arena();
    play(state, 'spikeBed');
    const enemy = place(state, 'raider', 5.6, TOUGH);
    play(state, 'chainHooks');
    step(state, 30);
    expect(wound(enemy)).toBe(
      amountOf(state, 'chainHooks', 'damage') + 3 * 3 * amountOf(state, 'spikeBed', 'damage'),
    );
  });

  test.each([
    ['a brute in its wind-up', 'brute', 60, 'bell', 10],
    ['a brute in its wind-up, but never more than it cost', 'brute', 60, 'bell+', 10],
    ['a brute that is still walking', 'brute', 0, 'bell', 8],
    ['a raider in its wind-up', 'raider', 60, 'bell', 8],
  ])('a stun gives its energy back only for a heavy wind-up: %s', (_, kind, ticks, card, energy) => {
    const state = arena({ tuning: { energy: { max: 20 } } });
    const enemy = place(state, kind, ticks ? 1.7 : 6);
    step(state, ticks);
    play(state, card, enemy);
    expect([state.data.energy, enemy.windUp]).toEqual([energy, 0]);
  });

  test('the ballista shoots a marked enemy at any range, for half as much again', () => {
    const state = arena();
    const catapult = place(state, 'catapult', 7, TOUGH);
    step(state, 10);
    expect(wound(catapult)).toBe(0);
    play(state, 'hawk', catapult);
    step(state, 10);
    expect(wound(catapult)).toBe(1.5 * state.setup.tuning.keep.arrowDamage);
  });

  test('with a stun guard, a second stun must wait', () => {
    const state = arena({ tuning: { status: { stunGuardSeconds: 8 } } });
    const enemy = place(state, 'raider', 7, TOUGH);
    const stuns = [0, 300, 400].map((ticks) => {
      step(state, ticks);
      play(state, 'bell', enemy);
      return enemy.stunnedUntil > state.data.tick;
    });
    expect(stuns).toEqual([true, false, true]);
  });
});

describe('enemies', () => {
  test('armour blunts each hit, and a banner blunts the hits on the rest of its sector', () => {
    const state = arena();
    const [brute, sheltered, banner, other] = [
      ['brute', 2],
      ['raider', 0],
      ['banner', 0],
      ['raider', 3],
    ].map(([kind, sector], index) => place(state, kind, 3 + index, { sector, ...TOUGH }));
    for (const enemy of [brute, sheltered, banner, other]) play(state, 'longshot', enemy);
    const hit = amountOf(state, 'longshot', 'damage');
    expect([brute, sheltered, banner, other].map(wound)).toEqual([
      hit - 4,
      expect.closeTo(0.33 * hit),
      hit,
      hit,
    ]);
  });

  test.each([
    [undefined, 0.25],
    ['bell', 1],
    ['torch', 1],
  ])('a shield covers its neighbour from arrows, after %s: %f', (first, share) => {
    const state = arena();
    const [bearer, raider] = [place(state, 'shield', 4, TOUGH), place(state, 'raider', 5.3, TOUGH)];
    if (first) play(state, first, pointIn(0, bearer.distance - 0.8));
    play(state, 'volley', raider);
    expect(wound(raider)).toBe(
      share * amountOf(state, 'volley', 'arrows') * state.setup.tuning.keep.arrowDamage,
    );
  });

  test('a sapper wrecks a palisade and dies, unless fire first sets it off among its friends', () => {
    const [left, lit] = [arena(), arena()];
    play(left, 'palisade');
    place(left, 'sapper', 5);
    step(left, 400);
    expect([left.data.structures, left.data.enemies, left.data.health]).toEqual([
      [],
      [],
      left.data.maxHealth,
    ]);

    const [sapper, friend] = [place(lit, 'sapper', 5), place(lit, 'raider', 6.5, TOUGH)];
    play(lit, 'torch', sapper);
    expect([lit.data.enemies, wound(friend)]).toEqual([[friend], lit.setup.tuning.enemies.sapper.keg.damage]);
  });

  test.each(['archer', 'catapult', 'hexer', 'crow'])(
    'a %s harms the keep past a building and a trap',
    (kind) => {
      const state = arena();
      play(state, 'palisade');
      play(state, 'spikeBed');
      const enemy = place(state, kind, 7.4);
      stepUntil(state, () => state.data.health < state.data.maxHealth);
      expect([wound(enemy), ...state.data.structures.map(wound)]).toEqual([0, 0, 0]);
    },
  );

  test('hexers drain energy, but always leave enough for an answer', () => {
    const state = arena({ tuning: { keep: { health: 5000 } } });
    for (const sector of [0, 2, 4]) place(state, 'hexer', 6.4, { sector });
    step(state, 1200);
    expect(state.data.energy).toBe(state.setup.tuning.energy.start);
  });

  test('a wagon spills its raiders where it breaks', () => {
    const state = arena();
    play(state, 'longshot', place(state, 'wagon', 6, { health: 1 }));
    const { count } = state.setup.tuning.enemies.wagon.carries;
    expect(state.data.enemies.map((enemy) => [state.typeOf(enemy).id, enemy.distance > 5.9])).toEqual(
      Array(count).fill(['raider', true]),
    );
  });
});

describe('champions', () => {
  function windingUp(kind) {
    const state = arena();
    const champion = place(state, kind, 7, { health: 5000 });
    stepUntil(state, () => champion.windUp > 0.5);
    return { state, champion, moves: state.setup.tuning.enemies[kind].moves };
  }

  test('a charge that is not answered hits the keep, and the champion goes on to the next sector', () => {
    const { state, champion, moves } = windingUp('breaker');
    stepUntil(state, () => champion.move === 1 && champion.windUp > 0);
    expect([state.data.maxHealth - state.data.health, champion.sector]).toEqual([moves[0].amount, 1]);
  });

  test.each([
    ['a building', ['spikedWall']],
    ['a stun', ['bell']],
    ['enough damage', ['longshot', 'longshot']],
    ['barrier', ['brace', 'brace', 'brace']],
  ])('%s answers a charge', (_, cards) => {
    const { state, champion } = windingUp('breaker');
    for (const card of cards) play(state, card, champion);
    stepUntil(state, () => champion.move === 1);
    expect(state.data.health).toBe(state.data.maxHealth);
  });

  test('a stun breaks a charge that is already under way', () => {
    const { state, champion } = windingUp('breaker');
    stepUntil(state, () => champion.distance < 4);
    play(state, 'bell', champion);
    step(state, 180);
    expect([champion.move, state.data.health]).toEqual([1, state.data.maxHealth]);
  });

  test('too little damage does not', () => {
    const { state, champion } = windingUp('breaker');
    play(state, 'stones', champion);
    stepUntil(state, () => champion.move === 1);
    expect(champion.health).toBeLessThan(champion.fullHealth);
    expect(state.data.health).toBeLessThan(state.data.maxHealth);
  });

  test('the Queen curses, strikes, summons and heals in turn', () => {
    const { state, champion, moves } = windingUp('mireQueen');
    const { data } = state;
    const after = (move) => stepUntil(state, () => champion.move === move);
    champion.health = 1000;
    after(1);
    expect(cardsIn(data.drawPile.slice(-2))).toEqual(['doubt', 'doubt']);
    after(3);
    expect([data.maxHealth - data.health, data.enemies.length]).toEqual([
      moves[1].amount,
      1 + moves[2].amount,
    ]);
    after(4);
    expect(champion.health).toBe(1000 + 50 * moves[3].amount);
  });

  test('the King’s quake hits every building, and his fall routs his army', () => {
    const { state, champion, moves } = windingUp('winterKing');
    for (const sector of [3, 4]) play(state, 'spikedWall', pointIn(sector, 4));
    stepUntil(state, () => champion.move === 2);
    expect(state.data.structures.map(wound)).toEqual([moves[1].amount, moves[1].amount]);
    place(state, 'brute', 7);
    champion.health = 1;
    play(state, 'longshot', champion);
    expect([state.data.enemies, state.data.arrivals]).toEqual([[], []]);
  });
});
