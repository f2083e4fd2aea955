import { Rater } from '../../src/editor/rating/Rater';
import { findFactor } from '../../src/editor/rating/tune';
import { ALL_RULES } from '../../src/games/headless';
import { playRated, rate, RATED_TRIALS } from '../../src/sim/bots/rating';
import { BotService } from '../../src/sim/bots/service';
import { customLevel } from '../../src/sim/levels/validate';
import { readRecord } from '../../src/sim/replay/record';
import { verify } from '../../src/sim/replay/Timeline';
import { openDraft, set, use } from './open';

const service = new BotService(ALL_RULES);
const ratingOf = (outcome) => rate(RATED_TRIALS.map((trial) => ({ ...trial, ...outcome(trial.player) })));
const playOnce = ({ draft: { rules, level } }, player = 'novice') =>
  playRated(rules, customLevel(rules, level), { player, seed: 1 }).result;

/** A rater whose jobs run here, one to a task. */
function raterOf(editing) {
  const run = async (job, signal) => (await new Promise(setImmediate), signal.throwIfAborted(), job(service));
  const rater = new Rater(editing, { run });
  rater.allow(true);
  const until = (isDone) =>
    new Promise((resolve) => rater.onChange.listen(() => isDone() && resolve(undefined)));
  return { rater, until };
}

test('difficulty is 1 if all skills earn the top result, 5 if none wins, and takes no account of one-rule', () => {
  const only =
    (...winners) =>
    (player) => ({
      won: winners.includes(player),
      top: winners.includes(player),
      ease: Number(winners.includes(player)),
    });
  expect(ratingOf(only('novice', 'casual', 'skilled', 'expert')).difficulty).toBe(1);
  expect(ratingOf(only('skilled', 'expert')).difficulty).toBe(3);
  expect(ratingOf(only('one-rule'))).toMatchObject({
    difficulty: 5,
    skills: { 'one-rule': { runs: 6, winRate: 1 } },
  });
});

test("a win short of the top result is worth 0.6, but a puzzle's goes by its time and not by its medals", () => {
  const [race, puzzle] = [openDraft('magnet', '1'), openDraft('magnet')];
  set(race, 'Par, s', 1);
  set(puzzle, 'Within, s', 2);
  expect([race, puzzle].map((editing) => playOnce(editing, 'expert'))).toMatchObject([
    { top: false, ease: 0.6 },
    { top: false, ease: 1 },
  ]);
  const { ease, ticks } = playOnce(openDraft('magnet', 'garden-8'), 'expert');
  expect(ease).toBeCloseTo(1 - (ticks / 60 - 8) / 28, 1);
});

test('the map of a lost run is the road that the leakers took, and not the road that nothing took', () => {
  const editing = openDraft('neon');
  use(editing, 'entrance', [10, 0], [10, 5]);
  editing.editWaves(([, second]) =>
    Object.assign(second, { toughness: 100, packs: [{ ...second.packs[0], count: 30, lane: 1 }] }),
  );
  const { won, losses, lostInWave } = playOnce(editing, 'expert');
  expect([won, Object.keys(lostInWave)]).toEqual([false, ['2']]);
  expect([losses.length > 5, losses.filter(({ x }) => x < 9.5)]).toEqual([true, []]);
});

test.each(['pathguard', 'bastion', 'lumen'])(
  'a lost run of %s has a map, whose weights add up to 1',
  (game) => {
    const editing = openDraft(game);
    editing.edit((level) => editing.game.scale(level, 20));
    const { top, losses } = playOnce(editing);
    expect([top, losses.reduce((sum, { weight }) => sum + weight, 0)]).toEqual([false, expect.closeTo(1)]);
  },
);

test('a ball that cannot clear a gap falls there, and the run is cut short', () => {
  const editing = openDraft('magnet');
  use(editing, 'gap', [2, 4, 0]);
  editing.edit(({ tuning }) => void (tuning.jumpSpeed = 20));
  const { won, losses, ticks } = playOnce(editing, 'one-rule');
  expect([won, ticks]).toEqual([false, 150 * 60]);
  expect(losses.map(({ x, y }) => Math.hypot(x - 2, y - 4) <= 1)).toEqual(expect.arrayContaining([true]));
});

test('the run that is watched is the one that was rated', () => {
  const editing = openDraft('lumen');
  const trial = { player: 'casual', seed: 3 };
  const { ok, summary } = verify(readRecord(service.recordRated(editing.level, trial), ALL_RULES));
  expect([ok, summary.tick]).toEqual([true, service.playRated(editing.level, trial).ticks]);
});

test.each([2, 3, 4])(
  'tuning finds difficulty %i on either side of where it starts, and stays inside the limits',
  async (target) => {
    for (const middle of [0.1, 7]) {
      const difficulty = (factor) => (factor > 30 ? undefined : 3 + 2 * Math.tanh(Math.log(factor / middle)));
      expect(Math.round(difficulty(await findFactor(target, async (factor) => difficulty(factor))))).toBe(
        target,
      );
    }
  },
);

test('an edit stops the tuning, and says so', () => {
  const editing = openDraft('lumen');
  const { rater } = raterOf(editing);
  rater.tune(3);
  use(editing, 'socket', [0, 9]);
  expect([rater.tuning, editing.refusal]).toEqual([undefined, expect.stringContaining('stopped the tuning')]);
  rater.allow(false);
});

test('"Tune for me" makes an easy level hard as one edit, and undoing it brings the first rating back at once', async () => {
  const editing = openDraft('pathguard', 'classic');
  set(editing, 'Last wave, or 0 for none', 2);
  set(editing, 'Lives', 4);
  const { rater, until } = raterOf(editing);
  rater.start();
  await until(() => rater.findings.solved);
  const before = rater.rating.difficulty;
  rater.tune(5);
  await until(() => !rater.tuning && rater.isComplete);
  expect(rater.rating.difficulty).toBeGreaterThan(Math.max(3, before));
  editing.draft.undo();
  expect([rater.isComplete, rater.rating.difficulty]).toEqual([true, before]);
  rater.allow(false);
}, 60_000);
