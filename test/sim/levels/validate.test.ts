import { ALL_RULES } from '../../../src/games/headless';
import { readLevel, validate } from '../../../src/sim/levels/validate';
import { documentOf, levelOf, rulesOf } from '../../levels';

test.each(ALL_RULES.flatMap((rules) => rules.levels.map(({ id }) => [rules.id, id])))(
  '%s %s has no problems, and read from a file it is the shipped level',
  (game, id) => {
    expect(validate(rulesOf(game), documentOf(game, id))).toEqual([]);
    expect(readLevel(rulesOf(game), documentOf(game, id)).createSetup(7)).toEqual(
      levelOf(game, id).createSetup(7),
    );
  },
);

test.each([
  [
    'pathguard',
    'classic',
    'board.route',
    'off the board',
    (level) => (level.board.columns = 9),
    { x: 9, y: 2 },
  ],
  [
    'pathguard',
    'classic',
    'tuning.tower.cots',
    'no such field',
    (level) => (level.tuning.tower = { cots: 1 }),
    undefined,
  ],
  [
    'pathguard',
    'classic',
    'tuning.tower.cost',
    'from 0 to 1000000',
    (level) => (level.tuning.tower = { cost: -1 }),
    undefined,
  ],
  [
    'pathguard',
    'classic',
    'board',
    'limit is 400',
    (level) => Object.assign(level.board, { columns: 30, rows: 30 }),
    undefined,
  ],
  [
    'neon',
    'coil-easy',
    'track.plots',
    'on the road',
    (level) => (level.track.plots[1] = 'o#########..'),
    { x: 0, y: 1 },
  ],
  [
    'neon',
    'coil-easy',
    'waves.0.groups.0.kind',
    'no kind called “dorne”',
    (level) => (level.waves[0].groups[0].kind = 'dorne'),
    undefined,
  ],
  [
    'neon',
    'coil-easy',
    'tuning.startingCredits',
    'cannot afford',
    (level) => (level.tuning.startingCredits = 49),
    undefined,
  ],
  ['bastion', 'siege', 'champions', 'needs a champion', (level) => (level.champions = []), undefined],
  ['bastion', 'siege', 'cards', 'starting deck is empty', (level) => (level.cards = ['meteor']), undefined],
  [
    'lumen',
    '1',
    'town.sockets.10',
    'on top of another',
    (level) => level.town.sockets.push([0.1, 7.5]),
    { x: 0.1, y: 7.5 },
  ],
  ['lumen', '1', 'town.road', 'cannot be moved', (level) => level.town.road.reverse(), undefined],
  ['lumen', '1', 'town.sockets.10', 'too far', (level) => level.town.sockets.push([50, 9]), { x: 50, y: 9 }],
  [
    'neon',
    'coil-easy',
    'tuning.towers.laser.like',
    'no kind called “blastr”',
    (level) => {
      level.towers[0] = 'laser';
      level.tuning.towers = { laser: { like: 'blastr' } };
    },
    undefined,
  ],
  ['magnet', '4', 'name', 'up to 40 characters', (level) => (level.name = 'x'.repeat(41)), undefined],
  ['lumen', '1', 'gifts', 'out of order', (level) => level.gifts.reverse(), undefined],
  ['magnet', '4', 'gates.0.at', 'beyond the end', (level) => (level.gates[0].at = 90), undefined],
  [
    'magnet',
    '4',
    'gates.0',
    'not before its gate',
    (level) => Object.assign(level.gates[0], { at: 3, padAt: 6 }),
    { x: 0, y: 3 },
  ],
  ['magnet', '1', 'path', 'runs into itself', (level) => (level.path = 'U4 R2 D2 L4'), { x: 0, y: 2 }],
  ['magnet', '1', 'format', 'newer release', (level) => (level.format = 2), undefined],
  ['magnet', '1', 'game', 'is for “neon”', (level) => (level.game = 'neon'), undefined],
])('%s %s, spoilt, has one problem at %s: %s', (game, id, path, message, spoil, place) => {
  expect(validate(rulesOf(game), documentOf(game, id, spoil))).toEqual([
    { path: expect.stringMatching(`^${path}`), message: expect.stringContaining(message), place },
  ]);
});

test("a player's level is filed by what affects play, whatever it is called", () => {
  const idWith = (fields) =>
    readLevel(rulesOf('magnet'), { ...documentOf('magnet', 1), ...fields }).createSetup(1).origin.id;
  expect(idWith({ id: 'mine', name: 'Mine' })).toBe('1');
  expect(idWith({ path: 'U5' })).toMatch(/^custom-/);
  expect(idWith({ path: 'U5', id: 'mine', name: 'Mine', revision: 4 })).toBe(idWith({ path: 'U5' }));
  expect(idWith({ path: 'U6' })).not.toBe(idWith({ path: 'U5' }));
});
