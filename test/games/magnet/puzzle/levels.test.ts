import { magnetRules } from '../../../../src/games/magnet/headless';
import { isPuzzlePlace } from '../../../../src/games/magnet/modes';
import { puzzleRules } from '../../../../src/games/magnet/puzzleRules';
import { topicsIn } from '../../../../src/games/magnet/view/puzzle/pieces';
import { playTrial } from '../../../../src/sim/bots/trial';
import { validate } from '../../../../src/sim/levels/validate';
import { levelOf } from '../../../levels';
import { readAuthorRuns, replay } from '../authorRuns';
import { belt, documentWith, gap, gate, hole, on, open, pad, rail, red, steel } from './play';

const LEVELS = puzzleRules.levels;
const play = (player, id, seed = 1) =>
  playTrial(magnetRules, { player, level: levelOf('magnet', id), changes: [] }, seed);

test('there are three worlds of eight, each level with its own one-sentence problem, a gem and an address', () => {
  expect(LEVELS.map(({ id }) => id)).toEqual(
    ['garden', 'bath', 'works'].flatMap((world) => [1, 2, 3, 4, 5, 6, 7, 8].map((n) => `${world}-${n}`)),
  );
  expect(new Set(LEVELS.map(({ document }) => document.problem)).size).toBe(24);
  expect(
    LEVELS.filter(({ id, document }) => !isPuzzlePlace(id) || !topicsIn(document).includes('gem')),
  ).toEqual([]);
});

test('gaps are on at most two thirds of the levels, and so is every piece that comes after them', () => {
  const topics = LEVELS.flatMap(({ document }) => topicsIn(document));
  const common = [...new Set(topics)].filter(
    (topic) => topics.filter((other) => other === topic).length > 16,
  );
  expect(common.sort()).toEqual(['gem', 'junction']);
});

describe.each(['time', 'presses', 'gems'])('the author’s runs for %s', (medal) => {
  const runs = readAuthorRuns(medal);

  test.each(LEVELS.map((level) => [level.id, level]))(
    'earn that medal on %s, at a hand’s speed',
    (id, level) => {
      const { state, commands } = replay(level, runs[id]);
      expect([state.medals.includes(medal), state.data.timerTicks]).toEqual([true, runs[id].ticks]);
      const points = commands.filter(({ command }) => 'x' in command);
      // Positions are rounded to 1/16 of a cell, and the aim is off by up to 0.06 each way.
      const tooFast = points.slice(1).filter(({ tick, command }, index) => {
        const last = points[index];
        return (
          Math.hypot(command.x - last.command.x, command.y - last.command.y) >
          ((tick - last.tick) * 12) / 60 + 0.26
        );
      });
      expect(tooFast).toEqual([]);
    },
  );
});

test('the quickest run takes no gem, so each is off the easy route', () => {
  const runs = readAuthorRuns('time');
  expect(
    LEVELS.filter((level) => replay(level, runs[level.id]).state.gemsTaken > 0).map(({ id }) => id),
  ).toEqual([]);
});

test('a novice solves the first level, and one rule does not see that a pad shuts a gate', () => {
  expect(
    [play('novice', 'garden-1'), play('expert', 'garden-5'), play('one-rule', 'garden-5')].map(
      ({ state }) => state.data.outcome,
    ),
  ).toEqual(['won', 'won', 'lost']);
});

test('one rule earns the medal for time only on levels that teach', () => {
  expect(
    LEVELS.map(({ id }) => id).filter((id) => play('one-rule', id).state.medals.includes('time')),
  ).toEqual(['garden-1', 'garden-2', 'garden-3', 'bath-1', 'bath-2', 'works-1']);
});

test('`pull-only` never lets go and cannot jump, and `tap-only` never holds and cannot take a side track', () => {
  const [pulled, tapped] = [play('pull-only', 'garden-2'), play('tap-only', 'garden-1')];
  const holds = tapped.commands.flatMap(({ tick, command }, index) =>
    command.type === 'release'
      ? [tick - tapped.commands.findLast((other, at) => at < index && other.command.type === 'press').tick]
      : [],
  );
  expect([pulled.state.summary(), tapped.state.data.outcome]).toMatchObject([
    { outcome: 'lost', presses: 1, pushes: 0 },
    'lost',
  ]);
  expect(Math.max(...holds)).toBeLessThanOrEqual(9);
});

test.each([
  [[rail(0, 0, 0, steel, 'U3')], 'pieces', 'Expected 2 to 60'],
  [[rail(0, 0, 0, steel, 'U', red, 'U2')], 'pieces', 'needs a hole'],
  [[rail(0, 0, 0, steel, 'U2', hole, 'U')], 'pieces.1', 'end of a rail'],
  [[rail(0, 0, 0, steel, 'U -U U', hole)], 'pieces.1.height', 'from 0'],
  [[rail(0, 0, 0, steel, 'U4', hole), rail(0, 2, 2, 'R2')], 'rails', '3 steps apart'],
  [[rail(0, 0, 0, steel, 'U2', hole), rail(3, 0, 0, '+U')], 'rails', 'end on a slope'],
  [[rail(0, 0, 0, steel, 'U', gap, 'R2', hole)], 'pieces.1', 'straight'],
  [[rail(0, 0, 0, steel, 'U', open, 'U2', hole)], 'pieces.1', 'Only a corner'],
  [[rail(0, 0, 0, steel, 'U', belt(4, 2), 'U R2', hole)], 'pieces.1', 'all along'],
  [[rail(0, 0, 0, steel, 'U', pad(1), 'U2', hole)], 'pieces.1', 'leads to nothing'],
  [[rail(0, 0, 0, steel, 'U', gate(on(2)), 'U2', hole)], 'pieces.1', 'No pad'],
  [[rail(0, 0, 0, steel, red, 'U2', hole)], 'pieces.1', 'Another piece'],
  [[rail(0, 0, 0, steel, 'U2', hole), rail(3, 0, 0, 'U99 R99')], 'rails', 'the limit is 160'],
])('a faulty level is told where and why (%#)', (parts, path, words) => {
  expect(validate(magnetRules, documentWith(parts))[0]).toMatchObject({
    path,
    message: expect.stringContaining(words),
  });
});
