import fc from 'fast-check';
import { neonRules } from '../../../../src/games/neon/headless';
import { cellsThrough } from '../../../../src/sim/geometry/board';
import { roadsOf } from '../../../../src/games/neon/rules/track';
import { validate } from '../../../../src/sim/levels/validate';
import { CHAT_LINK_LENGTH } from '../../../../src/sim/replay/sharing';
import { starsOf } from '../../../../src/sim/state/Rules';
import { Run } from '../../../../src/sim/state/Run';
import { setupOf } from '../../../levels';
import { linkTo, saved } from '../../../replaying';
import { readAuthorRuns, replay } from './authorRuns';
import { branch, group, levelOf, MISSIONS, step, TWISTS, wave } from './play';

const RUNS = readAuthorRuns();

test.each([...MISSIONS, ...TWISTS].map((level) => [level.id, level]))(
  'the author’s run of %s earns three stars within ten minutes, and fits a chat message',
  async (id, level) => {
    const run = await replay(level, RUNS[id]);
    const gaps = run.commands.slice(1).map(({ tick }, index) => tick - run.commands[index].tick);
    expect(starsOf(neonRules, run.state)).toBe(3);
    expect(run.state.data.tick).toBeLessThanOrEqual(10 * 3600);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(9);
    expect(`https://example.org/games/pathguard/${await linkTo(saved(run))}`.length).toBeLessThanOrEqual(
      CHAT_LINK_LENGTH,
    );
  },
);

test('twelve missions each have their own problem, track and 10 to 15 waves, and a twist that changes a rule', () => {
  const documents = MISSIONS.map(({ document }) => document);
  for (const field of ['problem', 'track', 'waves'])
    expect(new Set(documents.map((document) => JSON.stringify(document[field]))).size).toBe(12);
  expect(documents.filter(({ waves }) => waves.length < 10 || waves.length > 15)).toEqual([]);
  const rulesOf = (level) => ({ ...level.createSetup(1).tuning, toughness: 1 });
  for (const [index, mission] of MISSIONS.entries())
    expect(rulesOf(TWISTS[index])).not.toEqual(rulesOf(mission));
});

test('each mission’s picture shows its roads where they are', () => {
  for (const level of MISSIONS) {
    const drawn = level.document.track.plots.flatMap((row, y) =>
      [...row].flatMap((mark, x) => ('#='.includes(mark) ? `${x} ${y}` : [])),
    );
    const roads = roadsOf(level.createSetup(1).track).flatMap(cellsThrough);
    expect(new Set(drawn)).toEqual(new Set(roads.map(({ x, y }) => `${x} ${y}`)));
  }
});

test('an original level’s state has nothing of a mission’s, so its hashes are as released', () => {
  const run = new Run(neonRules, neonRules.levels[0].createSetup(1));
  run.handToBot('expert');
  step(run, 600);
  expect(run.state.data.enemies).not.toEqual([]);
  expect(JSON.stringify([run.state.data, run.setup])).not.toMatch(/mission|status|"way"/);
});

test('a mission restored from any tick plays on to the same state', () => {
  const level = MISSIONS.at(-1);
  return replay(level, RUNS[level.id]).then(({ setup, commands, state: whole }) => {
    const playTo = (state, end) => {
      for (const { tick, command } of commands.filter(({ tick }) => tick >= state.data.tick && tick < end)) {
        step(state, tick - state.data.tick);
        state.apply(command);
      }
      step(state, end - state.data.tick);
    };
    fc.assert(
      fc.property(fc.integer({ min: 1, max: whole.data.tick - 1 }), (tick) => {
        const [first, second] = [neonRules.createState(setup, 1), neonRules.createState(setup, 1)];
        playTo(first, tick);
        second.restore(JSON.parse(JSON.stringify(first.data)));
        playTo(second, whole.data.tick);
        expect(second.hash()).toBe(whole.hash());
      }),
      { numRuns: 3 },
    );
  });
});

const withBranches = (...branches) => levelOf({ track: { branches } });
const carrying = (kind) =>
  levelOf({ waves: [wave(group(1, 'carrier'))], tuning: { enemies: { carrier: { carries: { kind } } } } });
const withoutDistrict = Object.fromEntries(
  Object.entries(levelOf()).filter(([field]) => field !== 'district'),
);

test.each([
  ['track.branches.0.route', 'must end on the main road', withBranches(branch('entrance', [2, 0], [6, 0]))],
  ['track.branches.0.route', 'must start partway', withBranches(branch('junction', [2, 0], [6, 0], [6, 1]))],
  [
    'track.branches.1.route',
    'cannot start on one cell',
    withBranches(...['junction', 'breach'].map((kind) => branch(kind, [2, 1], [2, 0], [6, 0], [6, 1]))),
  ],
  ['track.plots', 'is on the road', withBranches(branch('entrance', [6, 2], [6, 1]))],
  [
    'track.flyway',
    'repeats the point',
    levelOf({ track: { flyway: [[0, 1]] }, waves: [wave(group(1, 'glider'))] }),
  ],
  ['waves.0.groups.0.gate', 'no such gate', levelOf({ waves: [wave({ ...group(1, 'drone'), gate: 1 })] })],
  ['tuning.enemies.carrier.carries.kind', 'cannot be a carrier', carrying('carrier')],
  ['tuning.enemies.carrier.carries.kind', 'no kind called “wasp”', carrying('wasp')],
  [
    'tuning.towers.ice',
    'at most 2 specialisations',
    levelOf({ tuning: { towers: { sleet: { like: 'cryo', from: 'ice' } } } }),
  ],
  ['district', 'must name a district', withoutDistrict],
])('a level is refused at %s with “%s”', (path, words, level) => {
  expect(validate(neonRules, level)).toEqual([
    expect.objectContaining({ path, message: expect.stringContaining(words) }),
  ]);
});

test('an expert that does not know of fliers loses the mission that is about them, and plays no original level', () => {
  const unaware = neonRules.baselines.find(({ name }) => name === 'unaware-of-flying');
  const setup = setupOf('neon', 'market-1');
  const outcomes = [neonRules, unaware].map((player) => {
    const run = new Run(neonRules, setup);
    run.handToBot('expert', player);
    while (!run.over) run.step();
    return run.state.data.outcome;
  });
  expect(outcomes).toEqual(['won', 'lost']);
  expect([setup, setupOf('neon', 'downtown-normal')].map(unaware.appliesTo)).toEqual([true, false]);
});
