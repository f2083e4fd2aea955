import { expect, test } from '@playwright/test';
import { createBot } from '../../src/games/bastion/bots/long/bot';
import { KEEPS } from '../../src/games/bastion/levels/long/campaign';
import { longRules } from '../../src/games/bastion/longRules';
import { Run } from '../../src/sim/state/Run';
import { balance, changes, expectWithin, mapValues, percent, winRates } from './balancing';

// The long siege's targets in docs/balancing.md.

const SEED = 240_001;
const RUNS = 100;
const ARGS = `--seed ${SEED} --runs ${RUNS}`;

test.setTimeout(3_600_000);

test('at rank 1 each skill wins its share, one rule does not, and each keep has two builds', () => {
  for (const [keep, { schools }] of Object.entries(KEEPS)) {
    const rates = winRates('bastion', `${keep}-1`, ARGS);
    const best = Math.max(rates.expert, ...schools.map((school) => rates[school]));
    expectWithin(rates, { casual: [25, 50], expert: [80, 100], 'one-rule': [0, 24] });
    for (const school of schools) expectWithin(rates, { [school]: [best / 2, 100] });
  }
});

test('at rank 6 the expert wins now and then', () => {
  const { expert } = balance(`bastion --level campaign ${ARGS} --skill expert`);
  const rates = mapValues(expert, ({ winRate }) => percent(winRate));
  console.log(
    JSON.stringify(rates),
    JSON.stringify(mapValues(expert, ({ figures }) => figures.minutes.toFixed(0))),
  );
  for (const keep of Object.keys(KEEPS)) expectWithin(rates, { [`${keep}-6`]: [10, 40] });
});

test('no simple rule masters more than a quarter of the levels', () => {
  for (const rule of ['one-rule', 'patient-rule']) {
    const rates = mapValues(
      balance(`bastion --level campaign ${ARGS} --skill ${rule}`)[rule],
      ({ winRate }) => percent(winRate),
    );
    console.log(rule, JSON.stringify(rates));
    expect.soft(Object.values(rates).filter((rate) => rate >= 50).length, rule).toBeLessThanOrEqual(18 / 4);
  }
});

test('no one card or relic decides a run', () => {
  for (const keep of Object.keys(KEEPS))
    for (const [ban, points] of Object.entries(
      changes('bastion', `${keep}-1`, '--seed 40001 --runs 60 --skill expert'),
    ))
      expect.soft(Math.abs(points), `${keep} ${ban}`).toBeLessThanOrEqual(15);
});

test('no card or relic is nearly always taken as a reward, or nearly never', () => {
  const counts = {};
  function countingBot(state, profile) {
    const bot = createBot(state, profile);
    return () => {
      const [command, [choice]] = [bot(), state.data.choices];
      if (command && ['cards', 'relics'].includes(choice?.kind))
        for (const [index, { gains }] of choice.offers.entries()) {
          const count = (counts[gains[0].card ?? gains[0].relic] ??= { offered: 0, taken: 0 });
          count.offered++;
          count.taken += Number(command.choice === index);
        }
      return command;
    };
  }
  for (const level of longRules.levels.slice(0, 3))
    for (let seed = SEED; seed < SEED + RUNS; seed++) {
      const run = new Run(longRules, level.createSetup(seed));
      run.handToBot('expert', { createBot: countingBot });
      while (!run.over) run.step();
    }
  const rates = mapValues(counts, ({ offered, taken }) => percent(taken / offered));
  console.log(JSON.stringify(rates));
  expectWithin(
    rates,
    mapValues(rates, () => [5, 90]),
  );
});
