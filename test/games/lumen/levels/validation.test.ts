import { lumenRules } from '../../../../src/games/lumen/headless';
import { readLevel, validate } from '../../../../src/sim/levels/validate';
import { documentOf } from '../../../levels';
import { FORK, line, wiredSetup } from '../wiredTown';

/** A level file with one of everything, in the town that has a fork and a ferry. */
function levelWith(edit = undefined) {
  const level = {
    format: 1,
    game: 'lumen',
    id: 'mine',
    revision: 1,
    name: 'Mine',
    night: 1,
    dawnSeconds: 60,
    town: {
      name: 'ferryden',
      sockets: [
        [2, 7],
        [-1, 11],
        [-2, 12],
      ],
      wiring: {
        boxes: [
          { at: [1, 9], sockets: [0] },
          { at: [-2, 14], sockets: [1, 2] },
        ],
        cables: [
          { to: 1, slots: 6 },
          { from: 1, to: 0, slots: 3, cost: 1 },
        ],
        standing: [{ kind: 'marker', socket: 0 }],
      },
    },
    supply: { slots: 6, spareCable: 1, fuses: 1 },
    gifts: [{ seconds: 0, kind: 'lamp' }],
    ferry: { legSeconds: 5, crossings: [{ seconds: 10, untilSeconds: 30 }] },
    arrivals: { packs: [{ seconds: 1, kind: 'splitter', count: 2, gapSeconds: 1, toughness: 1, road: 0 }] },
    tuning: { fixtures: { marker: { fixedSlots: 2 } }, shadows: { splitter: { splits: { count: 3 } } } },
  };
  edit?.({ level, ...level, ...level.town, ...level.town.wiring, pack: level.arrivals.packs[0] });
  return level;
}

test('a level’s setup has its town’s roads, and the shards that its splitters become', () => {
  const { town, tuning } = readLevel(lumenRules, levelWith()).createSetup(1);
  expect([town.moreRoads.length > 0, Object.keys(tuning.shadows)]).toEqual([true, ['splitter', 'shard']]);
});

test('the sentence on a level’s problem does not change which level it is', () => {
  const idOf = (level) => readLevel(lumenRules, level).createSetup(1).origin.id;
  expect(idOf({ ...levelWith(), problem: 'Light the ferry home.' })).toBe(idOf(levelWith()));
});

test('a Gullhaven level’s own kinds do not take on the traits of campaign kinds with their names', () => {
  const level = documentOf('lumen', 1, ({ arrivals, gifts, tuning }) => {
    [arrivals.packs[0].kind, arrivals.packs[1].kind, gifts[0].kind] = ['giant', 'moth', 'lantern'];
    tuning.shadows = { giant: { health: 40, pacesPerSecond: 0.3 }, moth: { health: 2 } };
    tuning.fixtures = { lantern: { available: true, light: 'pool', radius: [1, 1, 1], burn: [1, 2, 3] } };
  });
  const { shadows, fixtures } = readLevel(lumenRules, level).createSetup(1).tuning;
  expect([shadows.giant.shadePaces, fixtures.lantern.battery]).toEqual([undefined, undefined]);
  expect(shadows.moth).toMatchObject({ health: 2, smotherSeconds: expect.any(Number) });
});

const packsOf = (count, pack) => Array(count).fill({ ...pack, count: 50, gapSeconds: 0 });

test.each([
  ['town.name', 'gullhaven', ({ town }) => (town.name = 'atlantis')],
  [
    'town.road',
    'cannot be moved',
    ({ town }) =>
      (town.road = [
        [0, 6],
        [0, 16],
      ]),
  ],
  ['town.wiring.cabels', 'no such field', ({ wiring }) => (wiring.cabels = [])],
  ['town.wiring.cables.1', 'joins two boxes', ({ cables }) => (cables[1].from = 0)],
  ['town.wiring.cables.1', 'joins two boxes', ({ cables }) => (cables[1].to = 2)],
  ['town.wiring.cables.0.slots', 'from 1 to 12', ({ cables }) => (cables[0].slots = 0)],
  [
    'town.wiring.cables',
    '1 to 16 items',
    ({ wiring, cables }) => (wiring.cables = Array(1e5).fill(cables[0])),
  ],
  ['town.wiring.boxes', '1 to 9 items', ({ wiring, boxes }) => (wiring.boxes = Array(10).fill(boxes[0]))],
  ['town.wiring.boxes.0', 'No cable can join', ({ cables }) => cables.pop()],
  ['town.wiring.boxes.0', 'on top of another', ({ boxes }) => (boxes[0].at = [2, 7.2])],
  ['town.wiring.boxes.0', 'too far', ({ boxes }) => (boxes[0].at = [20, 7])],
  ['town.wiring.boxes.0.sockets', 'no socket there', ({ boxes }) => boxes[0].sockets.push(3)],
  ['town.sockets.1', 'exactly one box', ({ boxes }) => boxes[0].sockets.push(1)],
  ['town.sockets.2', 'exactly one box', ({ boxes }) => boxes[1].sockets.pop()],
  [
    'town.wiring.standing.1.kind',
    'no kind called “lmap”',
    ({ standing }) => standing.push({ kind: 'lmap', socket: 1 }),
  ],
  [
    'town.wiring.standing.1.socket',
    'no socket there',
    ({ standing }) => standing.push({ kind: 'lamp', socket: 3 }),
  ],
  ['town.wiring.standing.1.socket', 'is taken', ({ standing }) => standing.push({ kind: 'lamp', socket: 0 })],
  ['town.wiring.standing.0', 'needs 2 slots', ({ cables }) => (cables[1].slots = 1)],
  ['town.wiring.standing.0', 'needs 2 slots', ({ supply }) => (supply.slots = 1)],
  ['supply', 'needs a supply', ({ level }) => delete level.supply],
  ['gifts', 'come from the supply', ({ gifts }) => gifts.push({ seconds: 0, kind: 'slot' })],
  ['gifts', 'more fixtures than sockets', ({ gifts }) => gifts.push(gifts[0], gifts[0])],
  ['gifts', 'needs a light', ({ gifts }) => gifts.pop()],
  ['tides', 'no road that floods', ({ level }) => (level.tides = [{ seconds: 1, untilSeconds: 2 }])],
  ['ferry', 'no ferry', ({ town }) => (town.name = 'quay')],
  ['ferry', 'needs a marker', ({ tuning }) => (tuning.fixtures.marker.guidesFerry = false)],
  ['ferry.crossings', 'out of order', ({ ferry }) => ferry.crossings.push({ seconds: 20, untilSeconds: 50 })],
  ['ferry.crossings.0', 'needs 21 seconds', ({ ferry }) => (ferry.legSeconds = 21)],
  ['arrivals', 'no road 12', ({ pack }) => (pack.road = 12)],
  [
    'arrivals',
    'no kind called “mothh”',
    ({ arrivals, pack }) => arrivals.packs.push({ ...pack, kind: 'mothh' }),
  ],
  ['arrivals', '1050 enemies could be alive', ({ arrivals, pack }) => (arrivals.packs = packsOf(7, pack))],
  [
    'arrivals',
    'At most 20 shadows may give shade',
    ({ arrivals, pack }) => arrivals.packs.push({ ...pack, kind: 'giant', count: 21 }),
  ],
  [
    'tuning.shadows.splitter.splits.into',
    'no kind called “shrad”',
    ({ tuning }) => (tuning.shadows.splitter.splits.into = 'shrad'),
  ],
  [
    'tuning.shadows.splitter.splits.into',
    'cannot split',
    ({ tuning }) => (tuning.shadows.splitter.splits.into = 'splitter'),
  ],
  ['tuning.overload.secs', 'no such field', ({ tuning }) => (tuning.overload = { secs: 3 })],
])('a spoilt level has one problem, at %s: %s', (path, message, spoil) => {
  expect(validate(lumenRules, levelWith(spoil))).toMatchObject([
    { path, message: expect.stringContaining(message) },
  ]);
});

test.each([
  [
    'town.wiring',
    'several roads needs wiring',
    (level) => (level.town = { name: 'quay', sockets: level.town.sockets }),
  ],
  ['supply', 'no wiring', (level) => (level.supply = { slots: 3, spareCable: 0, fuses: 0 })],
])('a spoilt level without wiring has one problem, at %s: %s', (path, message, spoil) => {
  expect(validate(lumenRules, documentOf('lumen', 1, spoil))).toMatchObject([
    { path, message: expect.stringContaining(message) },
  ]);
});

/** It goes to and fro under the cable from box 1 to box 0. */
const ZIGZAG = line(
  ...Array.from({ length: 150 }, (_, index) => [10.5 + index / 150, index % 2 ? 0.5 : -0.5]),
);

test.each([
  ['town.moreRoads.2: The road loops back', ({ moreRoads }) => moreRoads[2].push({ x: 4, y: 0 })],
  ['town.moreRoads.0: The road loops back', ({ moreRoads }) => moreRoads.reverse()[0].push({ x: 28, y: 0 })],
  ['town.moreRoads.1: The road leads neither', ({ moreRoads }) => moreRoads[1].pop()],
  [
    'town.moreRoads.1: The road repeats the point (4, 0)',
    ({ moreRoads }) => moreRoads[1].unshift({ x: 4, y: 0 }),
  ],
  [
    'town.moreRoads: The road is 310 long, and the limit is 300',
    ({ moreRoads }) => moreRoads.splice(0, 0, ...Array(6).fill(moreRoads[1])),
  ],
  ['town.moreRoads: Expected 0 to 12 items', (town) => (town.moreRoads = Array(1e5).fill(town.road))],
  [
    'town.wiring.cables: Cables cross the roads in 149 places, and the limit is 100',
    (town) => Object.assign(town, { road: ZIGZAG, moreRoads: [] }),
  ],
])('a run’s own roads are refused with “%s”', (message, spoil) => {
  expect(() => wiredSetup({ town: FORK, edit: ({ town }) => spoil(town) })).toThrow(message);
});
