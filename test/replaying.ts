import { ALL_RULES } from '../src/games/headless';
import { readRecord, toRecord } from '../src/sim/record';
import { Run } from '../src/sim/Run';
import { Timeline } from '../src/sim/Timeline';
import { step } from './stepping';

export const saved = (run) => JSON.parse(JSON.stringify(toRecord(run)));

export function timelineOf(record) {
  const timeline = new Timeline(readRecord(record, ALL_RULES));
  Array.from(timeline.load(true));
  return timeline;
}

export function botRun(rules, { skill = 'skilled', seed = 5, course = rules.courses[0], ticks = 1500 } = {}) {
  const run = new Run(rules, course.createSetup(seed));
  run.handToBot(skill);
  step(run, ticks);
  return run;
}
