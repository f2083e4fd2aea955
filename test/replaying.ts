import { rulesOf, levelOf } from './levels';
import { ALL_RULES } from '../src/games/headless';
import { readRecord, toRecord } from '../src/sim/replay/record';
import { encodeRun } from '../src/sim/replay/sharing';
import { Run } from '../src/sim/state/Run';
import { Timeline } from '../src/sim/replay/Timeline';
import { step } from './stepping';

export const saved = (run) => JSON.parse(JSON.stringify(toRecord(run)));

export function timelineOf(record) {
  const timeline = new Timeline(readRecord(record, ALL_RULES));
  Array.from(timeline.load(true));
  return timeline;
}

export function botRun(rules, { skill = 'skilled', seed = 5, level = rules.levels[0], ticks = 1500 } = {}) {
  const run = new Run(rules, level.createSetup(seed));
  run.handToBot(skill);
  step(run, ticks);
  return run;
}

/** Someone else's run: a bot's play, without the bot's label. */
export function friendsRun(game, levelId, { seed = 77, ticks = 200 } = {}) {
  const [rules, level] = [rulesOf(game), levelOf(game, levelId)];
  return { ...saved(botRun(rules, { skill: 'expert', level, seed, ticks })), labels: [] };
}

export const linkTo = async (record) => `#/replay/${await encodeRun(record, rulesOf(record.game))}`;
