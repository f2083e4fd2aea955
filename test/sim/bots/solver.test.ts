import { ALL_RULES } from '../../../src/games/headless';
import { solve } from '../../../src/sim/bots/solver';
import { playTrial, setupFor } from '../../../src/sim/bots/trial';
import { readRecord } from '../../../src/sim/replay/record';
import { verify } from '../../../src/sim/replay/Timeline';
import { levelOf, rulesOf, setupOf } from '../../levels';
import { saved } from '../../replaying';

const BUDGET = { toWin: 400_000, toImprove: 0 };

test.each([
  ['pathguard', 'challenge', ['waves.last=8']],
  ['neon', 'coil-easy', []],
  ['bastion', 'siege', []],
  ['lumen', '5', []],
  ['magnet', '10', []],
])('it wins %s %s with a run that verifies', (game, id, changes) => {
  const run = solve(
    rulesOf(game),
    setupFor(rulesOf(game), { level: levelOf(game, id), changes }, 1),
    [],
    BUDGET,
  );
  expect(verify(readRecord(saved(run), ALL_RULES))).toMatchObject({
    ok: true,
    summary: { outcome: 'won' },
    hash: run.state.hash(),
  });
  expect(saved(run).labels).toEqual(['bot']);
});

test('it wins a night that every bot loses alone, and gives the same run each time', () => {
  const [rules, trial] = [rulesOf('lumen'), { level: levelOf('lumen', 5), changes: ['toughness=2.7'] }];
  const outcomes = ['expert', 'one-rule', 'skilled'].map(
    (player) => playTrial(rules, { ...trial, player }, 2).state.data.outcome,
  );
  const [first, second] = [1, 2].map(() => solve(rules, setupFor(rules, trial, 2), [], BUDGET));
  expect([outcomes, first.state.data.outcome]).toEqual([['lost', 'lost', 'lost'], 'won']);
  expect(saved(second)).toEqual(saved(first));
});

test('it gives up on an endless level, and on a hopeless one when its budget is spent', () => {
  const hopeless = setupFor(rulesOf('lumen'), { level: levelOf('lumen', 1), changes: ['toughness=100'] }, 1);
  expect([
    solve(rulesOf('pathguard'), setupOf('pathguard', 'classic')),
    solve(rulesOf('lumen'), hopeless, [], { ...BUDGET, toWin: 30_000 }),
  ]).toEqual([undefined, undefined]);
});
