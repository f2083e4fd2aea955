import { ALL_RULES } from '../../../src/games/headless';
import { METAGAME_GAMES } from '../../../src/games/metagameGames';
import { handOver } from '../../../src/sim/bots/trial';
import { readRecord, toRecord } from '../../../src/sim/replay/record';
import { runUntil } from '../../../src/sim/review/playout';
import { findRescue } from '../../../src/sim/review/rescue';
import { Review } from '../../../src/sim/review/Review';
import { Run } from '../../../src/sim/state/Run';
import { findBlunders, botRun, reviewOf, service } from '../../blunders';
import { earnedIn, HomeDevice, playAlong, watch } from '../../metagame/home';

const rescueOf = async (record) =>
  findRescue(await reviewOf(record), record, async (wanted) => service.winFrom(record.game, record, wanted));

/** It only starts waves. */
function idleRun(game, id) {
  const rules = ALL_RULES.find((rules) => rules.id === game);
  const run = new Run(rules, rules.levels.find((level) => level.id === id).createSetup(1));
  while (!run.over) {
    const isWaiting = !run.state.summary().waveActive;
    run.step();
    if (isWaiting) run.send({ type: 'startWave' });
  }
  return toRecord(run);
}

describe('the search for the turning point', () => {
  /** Forty stages, of which those before `lostAt` can be won. */
  async function search(winsFrom, order = (plays) => plays) {
    const stages = Array.from({ length: 40 }, (_, index) => ({
      tick: 100 * index,
      wave: index + 1,
      data: { index },
    }));
    const review = new Review({ goal: 'win', stages, end: { tick: 4000, outcome: 'lost' } });
    await review.run(({ data }, bot) =>
      order(Promise.resolve({ ...bot, won: winsFrom(data.index, bot.seed) }), bot),
    );
    return review;
  }

  test.each([0, 1, 17, 38, 39])(
    'narrows forty stages down to stage %i, without playing from most of them',
    async (last) => {
      const { turn, points } = await search((index) => index <= last);
      expect([turn.from.stage, turn.to.stage]).toEqual([last, last + 1]);
      expect(points.length).toBeLessThanOrEqual(15);
    },
  );

  test('gives the same points whichever bots finish first', async () => {
    const wins = (index, seed) => (7 * index + 3 * seed) % 40 > index;
    const slowFirst = (play, { seed }) => new Promise((resolve) => setTimeout(() => resolve(play), 8 - seed));
    expect((await search(wins, slowFirst)).points).toEqual((await search(wins)).points);
  });

  test('finds none if no bot ever wins', async () => {
    expect((await search(() => false)).turn).toBeUndefined();
  });
});

test('a planted blunder is found', async () => {
  expect(await findBlunders('neon', ['docks-2'], 1)).toEqual([true]);
});

test.each([
  ['pathguard', 'meadow-3', /^Wave \d+: /],
  ['neon', 'docks-3', /^Wave \d+: /],
  ['bastion', 'siege', /^Wave \d+: the keep/],
  ['bastion', 'highwatch-1', /^Fight \d+: the keep/],
  ['lumen', 'quay-3', /^From \d:\d\d to \d:\d\d/],
  ['magnet', '9', /^(The ball|You pushed|You did not push)/],
])(
  'each stage of %s/%s begins as the run then stood, and can be put in words',
  async (game, level, opening) => {
    const run = botRun(game, level, 'novice', 2);
    const record = toRecord(run);
    const { stages, end } = service.survey(game, record);
    const { describeStage } = await METAGAME_GAMES.find(({ id }) => id === game).loadReviewText();
    expect([stages[0].tick, stages.length > 1, end]).toEqual([0, true, run.state.summary()]);
    expect(runUntil(readRecord(record, ALL_RULES), stages.at(-1)).state.data).toEqual(stages.at(-1).data);
    for (const [index, stage] of stages.entries()) {
      const words = describeStage({ stage, after: stages[index + 1]?.summary ?? end, state: run.state });
      expect(words).toMatch(opening);
      expect(words).not.toMatch(/undefined|NaN/);
    }
  },
);

test('a stage’s facts are the run’s: what got through, and what was left unspent', () => {
  const [first, second] = service.survey('neon', idleRun('neon', 'docks-1')).stages;
  expect(first).toMatchObject({ wave: 1, mishaps: { drone: 8 }, moves: { startWave: 1 }, unspent: 300 });
  expect(second).toMatchObject({ wave: 2, mishaps: { cruiser: 8 }, summary: { lives: 12 } });
});

test('a race’s graph runs from level with the author to the real gap, and turns where the player stood still', async () => {
  const record = toRecord(botRun('magnet', '3', 'expert', 1));
  const run = runUntil(readRecord(record, ALL_RULES), {
    tick: 300,
    commands: record.commands.findIndex(({ tick }) => tick > 300),
  });
  run.send({ type: 'cancel' });
  for (let tick = 0; tick < 120; tick++) run.step();
  handOver(run, 'expert');
  while (!run.over) run.step();
  const { points, turn, survey } = await reviewOf(toRecord(run));
  expect(points[0].secondsBehind).toBe(0);
  expect(points.at(-1).secondsBehind).toBeCloseTo(run.state.summary().seconds - survey.authorSeconds, 1);
  expect([turn.to.tick > 300, turn.from.tick < 420]).toEqual([true, true]);
});

test('an endless run is judged by five more waves, and its rescue gets past the wave that ended it', async () => {
  const record = idleRun('pathguard', 'classic');
  const { puzzle, solution } = await rescueOf(record);
  const [from, fell, reached] = [puzzle, record, solution].map(({ checkpoints }) => checkpoints.at(-1).wave);
  expect([puzzle.rescue.goalWave, reached]).toEqual([from + 5, from + 5]);
  expect(reached).toBeGreaterThan(fell);
});

test('a defeat on a level that nobody can win has no rescue', async () => {
  const record = idleRun('neon', 'docks-1');
  const run = new Run(ALL_RULES[1], { ...record.setup, tuning: { ...record.setup.tuning, toughness: 100 } });
  handOver(run, 'expert');
  while (!run.over) run.step();
  expect(await rescueOf(toRecord(run))).toBeUndefined();
});

describe('a rescue', () => {
  let [defeat, puzzle, solution] = [];
  beforeAll(async () => ({ puzzle, solution } = await rescueOf((defeat = idleRun('neon', 'docks-1')))));

  async function accept() {
    const tab = await new HomeDevice().open('#/');
    (await watch(tab, puzzle)).seek(Infinity);
    return tab.act((game) => game.replays.takeOver());
  }

  test('is the defeat up to the last stage that the solver wins from, and both play as they claim', async () => {
    expect([puzzle, solution].map((record) => service.verify('neon', record))).toMatchObject([
      { ok: true, summary: { outcome: 'playing', tick: puzzle.rescue.tick } },
      { ok: true, summary: { outcome: 'won' } },
    ]);
    expect(solution.commands.slice(0, puzzle.commands.length)).toEqual(puzzle.commands);
    const review = await reviewOf(defeat);
    for (let later = review.stageAt(puzzle.rescue.tick) + 1; later < review.survey.stages.length; later++)
      expect(service.winFrom('neon', defeat, review.winWanted(later))).toBeUndefined();
  });

  test('survives a reload, can be tried again after a loss, and its win can be sent back', async () => {
    const tab = await (await accept()).reload();
    const start = tab.moment;
    playAlong(tab, defeat);
    await tab.act(({ session }) => session.extras.reply.send());
    expect(tab.moment).toBe(start);
    playAlong(tab, solution);
    tab.session.extras.reply.send();
    expect(tab.metagame.shared).toMatchObject([{ rescue: puzzle.rescue, commands: solution.commands }]);
    expect(earnedIn(tab)).toEqual(['rescue']);
  });

  test('is no rescue once it is rewound to before its start', async () => {
    const tab = await (await accept()).rewindBy(1);
    expect(toRecord(tab.session.run).rescue).toBeUndefined();
  });
});
