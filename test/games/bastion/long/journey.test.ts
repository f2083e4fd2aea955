import fc from 'fast-check';
import { RELICS } from '../../../../src/games/bastion/content/long/relics';
import { bastionRules } from '../../../../src/games/bastion/headless';
import { longRules } from '../../../../src/games/bastion/longRules';
import { openColumns } from '../../../../src/games/bastion/rules/long/journey/map';
import { ENEMY_LOOKS } from '../../../../src/games/bastion/rules/long/looks';
import { documentOf, setupOf } from '../../../levels';
import { step, stepUntil } from '../../../stepping';
import { forRandomPlay } from '../../randomPlay';
import { anyCommand } from '../commands';
import { actOf, cardsIn, levelOf, play, stateOf, waves } from './play';

const EASY = [waves('1 hound 0')];

function at(stop, fields = {}) {
  const state = stateOf(
    levelOf({ acts: [actOf({ rows: [[stop]], fights: EASY, elites: EASY }), actOf()], ...fields }),
  );
  state.apply({ type: 'go', column: 0 });
  stepUntil(state, () => state.data.phase === 'choice');
  return state;
}

test('on any seed, every stop can be reached, no roads cross, and every road leads to the champion', () => {
  const setup = setupOf('bastion', 'greywall-1');
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { map } = longRules.createState({ ...setup, seed }).data;
      expect(map.at(-1).map(({ kind }) => kind)).toEqual(['champion']);
      for (const [row, stops] of map.slice(0, -1).entries()) {
        const ends = stops.flatMap(({ next }) => next);
        expect([...new Set(ends)]).toEqual([...map[row + 1].keys()]);
        expect([ends.toSorted(), stops.every(({ next }) => next.length > 0)]).toEqual([ends, true]);
      }
    }),
    { numRuns: 30 },
  );
});

test('the enemies that the map shows are the ones that come, from the sectors that it shows', () => {
  const state = longRules.createState(setupOf('bastion', 'greywall-6', 4));
  const [shown] = state.fightAt(state.data.map[0][1]);
  expect(state.apply({ type: 'go', column: 3 })).toBe('noRoad');
  state.apply({ type: 'go', column: 1 });
  expect(
    state.data.arrivals.map((arrival) => `${state.typeOf(arrival).id} ${arrival.sector}`).sort(),
  ).toEqual(shown.flatMap(({ kind, sector, count }) => Array(count).fill(`${kind} ${sector}`)).sort());
  expect(openColumns(state.data)).toEqual(state.data.map[0][1].next);
});

test('a fight pays gold and offers three different cards, and an elite offers relics first', () => {
  const [fight, elite] = [at('fight'), at('elite')];
  const { startingGold, gold } = fight.setup.tuning.spoils;
  const offered = fight.data.choices[0].offers.map(({ gains }) => gains[0].card);
  expect([fight.data.gold, new Set(offered).size]).toEqual([startingGold + gold.fight, 3]);
  fight.apply({ type: 'take', choice: 2 });
  expect([fight.data.deck.at(-1).card, fight.data.phase, fight.apply({ type: 'take', choice: 0 })]).toEqual([
    offered[2],
    'map',
    'notNow',
  ]);
  expect(fight.data.found).toEqual(expect.arrayContaining([...offered, 'enemy hound']));
  expect(elite.data.choices.map(({ kind }) => kind)).toEqual(['relics', 'cards']);
});

test('a trader sells each thing once, for gold that the player has', () => {
  const state = at('trader');
  const { data } = state;
  const { offers } = data.choices[0];
  expect(offers.map(({ gains }) => gains[0].type)).toEqual([
    'card',
    'card',
    'card',
    'relic',
    'relic',
    'remove',
  ]);
  data.gold = offers[3].price + offers[5].price;
  const commands = [
    { type: 'take', choice: 3 },
    { type: 'take', choice: 3 },
    { type: 'take', choice: 4 },
    { type: 'take', choice: 5 },
    { type: 'takeFor', choice: 5, copy: 0 },
  ];
  expect(commands.map((command) => state.apply(command))).toEqual([
    undefined,
    'noCard',
    'notEnoughGold',
    'needsCard',
    undefined,
  ]);
  expect([data.gold, data.relics.length, data.deck.length, data.phase]).toEqual([0, 1, 9, 'choice']);
});

test('a forge upgrades a card once, with its structure, and never leaves too small a deck', () => {
  const state = at('forge', { deck: ['granary', 'stones+', 'doubt', 'stones', 'stones', 'stones'] });
  const { data } = state;
  data.structures.push({
    copy: { ...data.deck[0] },
    plot: 'building',
    sector: 0,
    health: 1,
    fullHealth: 1,
    charge: 0,
    builtTick: 0,
  });
  const tries = [
    [1, 3],
    [0, 1],
    [0, 2],
    [0, 0],
  ].map(([choice, copy]) => state.apply({ type: 'takeFor', choice, copy }));
  expect(tries).toEqual(['deckTooSmall', 'alreadyUpgraded', 'alreadyUpgraded', undefined]);
  expect([data.deck[0].upgraded, data.structures[0].copy.upgraded, data.phase]).toEqual([true, true, 'map']);
});

test('an event gives all of an option, and refuses one that would be fatal', () => {
  const barrow = at('event', { sites: ['barrow'] });
  barrow.apply({ type: 'take', choice: 0 });
  expect([barrow.data.relics.length, barrow.data.deck.at(-1).card]).toEqual([1, 'doubt']);
  const wreck = at('event', { sites: ['wreck'] });
  wreck.data.health = 9;
  expect(wreck.apply({ type: 'take', choice: 0 })).toBe('notEnoughHealth');
});

test('after a champion the keep is repaired by the rank’s share, and its structures come back as cards', () => {
  const state = stateOf(levelOf({ acts: [actOf(), actOf({ arena: 'mire' })], tuning: { actRepair: 0.5 } }));
  const { data } = state;
  state.apply({ type: 'go', column: 0 });
  play(state, 'palisade');
  stepUntil(state, () => data.phase === 'choice');
  data.health = data.maxHealth - 60;
  expect(data.choices[0].offers.every(({ gains }) => state.setup.tuning.relics[gains[0].relic].trophy)).toBe(
    true,
  );
  for (const type of ['skip', 'skip']) state.apply({ type });
  expect([state.act.arena, data.health, data.structures, data.route]).toEqual([
    'mire',
    data.maxHealth - 30,
    [],
    [],
  ]);
  state.apply({ type: 'go', column: 0 });
  stepUntil(state, () => data.outcome === 'won');
  expect(state.stopsPassed).toBe(2);
});

test('erosion wears each structure after a fight, and one that crumbles is back in the next deck', () => {
  const state = stateOf(
    levelOf({
      deck: ['palisade'],
      acts: [actOf({ rows: [['fight']], fights: EASY })],
      tuning: { erosion: 1 },
    }),
  );
  state.apply({ type: 'go', column: 0 });
  state.apply({ type: 'play', slot: 0, x: 0, y: 4 });
  stepUntil(state, () => state.data.phase === 'choice');
  state.apply({ type: 'skip' });
  state.apply({ type: 'go', column: 0 });
  expect([state.data.structures, cardsIn(state.data.hand)]).toEqual([[], ['palisade']]);
});

test.each(ENEMY_LOOKS)('a %s cannot hold a fight open, even against a keep that only stuns it', (kind) => {
  const harmless = {
    keep: { arrowDamage: 0, bladeDamage: 0 },
    cards: { belfry: { structure: { health: 10_000, seconds: 0.5, range: 20 } } },
  };
  const state = stateOf(levelOf({ acts: [actOf({ champion: waves(`1 ${kind} 0`) })], tuning: harmless }));
  state.apply({ type: 'go', column: 0 });
  play(state, 'belfry', { x: 0, y: -4 });
  step(state, 60 * 240);
  expect(state.data.outcome).not.toBe('playing');
});

test.each([
  ['a fight', [['fight']]],
  ['the last fight', []],
])(
  'when the last enemy of %s dies felling the keep, there is one defeat, and no victory, spoils or repair',
  (_, rows) => {
    const sapper = waves('1 sapper 0');
    const state = stateOf(
      levelOf({
        relics: ['surgeon'],
        acts: [actOf({ rows, fights: [sapper], champion: sapper })],
        tuning: { keep: { health: 5, arrowDamage: 0, bladeDamage: 0 } },
      }),
    );
    state.keepEvents();
    state.apply({ type: 'go', column: 0 });
    step(state, 60 * 60);
    const endings = state.drainEvents().filter(({ event }) => ['won', 'lost'].includes(event.type));
    expect(endings.map(({ event }) => event.type)).toEqual(['lost']);
    expect(state.data).toMatchObject({ outcome: 'lost', health: 0, enemies: [], choices: [], gold: 40 });
  },
);

test('after any commands, a fight that is left alone ends in a choice or a defeat', () => {
  forRandomPlay(longRules, anyCommand, {
    numRuns: 6,
    last: ({ state }) => {
      const { data } = state;
      stepUntil(state, () => data.phase !== 'fight' || data.outcome !== 'playing');
      const ways = [{ type: 'skip' }, ...[0, 1, 2].map((column) => ({ type: 'go', column }))];
      expect(data.outcome !== 'playing' || ways.some((command) => !state.check(command))).toBe(true);
    },
  });
});

test('a siege restored from any tick, with every relic, goes on exactly as the original does', () => {
  const script = fc.array(fc.tuple(anyCommand, fc.nat(150)), { minLength: 30, maxLength: 30 });
  const relics = RELICS.map(({ id }) => id);
  const level = documentOf('bastion', 'emberhold-1', (copy) => copy.relics.push(...relics));
  fc.assert(
    fc.property(fc.nat(1000), script, (seed, steps) => {
      const whole = stateOf(level, seed);
      for (const [command, ticks] of steps) {
        const restored = longRules.createState(whole.setup);
        restored.restore(JSON.parse(JSON.stringify(whole.data)));
        expect(restored.apply(command)).toBe(whole.apply(command));
        for (const state of [whole, restored]) step(state, ticks);
        expect(restored.hash()).toBe(whole.hash());
      }
    }),
    { numRuns: 2 },
  );
});

test('under random commands every card is in one place, and no figure leaves its bounds', () => {
  forRandomPlay(longRules, anyCommand, {
    numRuns: 12,
    maxTicks: 400,
    each: ({ state: { data, setup } }) => {
      const placed = [
        ...data.drawPile,
        ...data.hand,
        ...data.discards,
        ...data.lasting,
        ...data.structures.map(({ copy }) => copy),
      ];
      expect(new Set(placed.map(({ id }) => id)).size).toBe(placed.length);
      expect(
        Math.min(data.health, data.energy, data.gold, data.barrier, data.maxHealth - data.health),
      ).toBeGreaterThanOrEqual(0);
      expect(data.enemies.filter(({ distance }) => distance < setup.tuning.keep.radius)).toEqual([]);
    },
  });
});

test('each siege refuses the other’s commands', () => {
  const [short, long] = ['siege', 'greywall-1'].map((id) =>
    bastionRules.createState(setupOf('bastion', id), 2),
  );
  expect([short.apply({ type: 'go', column: 0 }), long.apply({ type: 'start' })]).toEqual([
    'notNow',
    'notNow',
  ]);
});
