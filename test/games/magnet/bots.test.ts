import { SKILLS } from '../../../src/sim/bots/bot';
import { newRun, stepUntil } from './play';

function botRun(skill, number, seed = 1) {
  const run = newRun(number, seed);
  run.handToBot(skill);
  stepUntil(run, () => run.over);
  return run;
}

test.each(SKILLS)(
  "%s finishes the last level, and never moves the pointer faster than a hand's 12 cells a second",
  (skill) => {
    const { commands, state } = botRun(skill, 10);
    expect(state.data.outcome).toBe('won');
    const points = commands.filter(({ command }) => 'x' in command);
    const tooFast = points.slice(1).filter(({ tick, command }, index) => {
      const last = points[index];
      // Positions are rounded to 1/64 of a cell.
      return (
        Math.hypot(command.x - last.command.x, command.y - last.command.y) >
        ((tick - last.tick) * 12) / 60 + 0.03
      );
    });
    expect(tooFast).toEqual([]);
  },
);
