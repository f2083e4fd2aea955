import { bastionRules } from '../../../../src/games/bastion/headless';
import { longRules } from '../../../../src/games/bastion/longRules';
import { isLongPlace, isLongRun } from '../../../../src/games/bastion/modes';
import { validate } from '../../../../src/sim/levels/validate';
import { LONGEST_LINK } from '../../../../src/sim/replay/sharing';
import { Random } from '../../../../src/sim/state/Random';
import { linkTo, saved } from '../../../replaying';
import { readAuthorRuns, replay } from './authorRuns';
import { actOf, levelOf, waves } from './play';

const RUNS = readAuthorRuns();

/** A person's aim and timing are less regular than a bot's, and so make a longer link. */
function withUnsteadyHand(record) {
  const random = new Random(1, 'bot');
  const stray = (value) => value + random.integer(0, 3) / 16;
  let late = 0;
  const commands = record.commands.map(({ tick, command }) => ({
    tick: tick + (late += random.integer(0, 30)),
    command: 'x' in command ? { ...command, x: stray(command.x), y: stray(command.y) } : command,
  }));
  return { ...record, commands };
}

test.each(longRules.levels.map((level) => [level.id, level]))(
  'the author’s run of %s wins at a person’s pace, and fits a link',
  async (id, level) => {
    const run = await replay(level, RUNS[id]);
    const gaps = run.commands.slice(1).map(({ tick }, index) => tick - run.commands[index].tick);
    expect(run.state.data.outcome).toBe('won');
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(24);
    const link = `https://example.org/games/pathguard/${await linkTo(withUnsteadyHand(saved(run)))}`;
    expect(link.length).toBeLessThanOrEqual(LONGEST_LINK);
  },
);

test('the eighteen levels go by rank and then by keep, and each rank changes more than a name', () => {
  const { levels } = longRules;
  expect(levels.slice(0, 4).map(({ id }) => id)).toEqual([
    'greywall-1',
    'highwatch-1',
    'emberhold-1',
    'greywall-2',
  ]);
  expect(new Set(levels.map((level) => JSON.stringify({ ...level.createSetup(1), origin: 0 }))).size).toBe(
    18,
  );
  expect(new Set(levels.map(({ document }) => document.problem)).size).toBe(18);
});

test('the launcher tells every long level and run from the short one, without loading either', () => {
  for (const level of bastionRules.levels) {
    const summary = bastionRules.createState(level.createSetup(1), 2).summary();
    expect([level.id, isLongPlace(level.id), isLongRun(summary)]).toEqual([
      level.id,
      ...Array(2).fill(level.pack === 'campaign'),
    ]);
  }
});

const against = (text, fields = {}) => levelOf({ acts: [actOf({ champion: waves(text) })], ...fields });

test.each([
  ['deck.0', 'no kind called “excalibur”', levelOf({ deck: ['excalibur+'] })],
  ['cardPool.0', 'no kind called “excalibur”', levelOf({ cardPool: ['excalibur'] })],
  ['relics.0', 'no kind called “grail”', levelOf({ relics: ['grail'] })],
  ['relics', 'only once', levelOf({ relics: ['drum', 'drum'] })],
  ['acts.0.champion.0.0.kind', 'no kind called “dragon”', against('1 dragon 0')],
  ['acts.0.champion.0.0.count', 'from 1 to 40', against('999 raider 0')],
  ['acts.0.elites', 'the act has none', levelOf({ acts: [actOf({ rows: [['elite']] })] })],
  ['acts.0.rows', 'no site is one', levelOf({ sites: [], acts: [actOf({ rows: [['forge']] })] })],
  [
    'tuning.enemies.wagon.carries.kind',
    'cannot be a carrier',
    against('1 wagon 0', { tuning: { enemies: { wagon: { carries: { kind: 'wagon' } } } } }),
  ],
  [
    'tuning.enemies.breaker.standOff',
    'further off than the buildings',
    against('1 breaker 0', { tuning: { enemies: { breaker: { standOff: 2 } } } }),
  ],
  ['tuning.field.buildingRadius', 'at least 1 from the keep', levelOf({ tuning: { keep: { radius: 2.5 } } })],
])('a level is refused at %s with “%s”', (path, words, level) => {
  expect(validate(bastionRules, level)).toEqual([
    expect.objectContaining({ path, message: expect.stringContaining(words) }),
  ]);
});

test('a level may make its own cards and enemies from the standard ones', () => {
  const tuning = {
    cards: { avalanche: { like: 'boulder', cost: 5 } },
    enemies: { kennel: { like: 'wagon', carries: { kind: 'hound' } } },
  };
  expect(validate(bastionRules, against('1 kennel 0', { deck: ['avalanche+'], tuning }))).toEqual([]);
});
