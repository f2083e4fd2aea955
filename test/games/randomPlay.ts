import fc from 'fast-check';
import { Run } from '../../src/sim/Run';
import { step } from '../stepping';

/** Plays random commands on any course. `each` sees the run before every command, and `last` at the end. */
export function forRandomPlay(
  rules,
  anyCommand,
  { each = undefined, last = undefined, numRuns = 15, maxTicks = 200 },
) {
  const script = fc.array(fc.tuple(anyCommand, fc.nat(maxTicks)), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(
      fc.constantFrom(...rules.courses),
      fc.nat(1000),
      script,
      fc.nat(),
      (course, seed, steps, luck) => {
        const run = new Run(rules, course.createSetup(seed));
        run.state.keepEvents();
        for (const [command, ticks] of steps) {
          each?.(run, command);
          run.send(command);
          step(run, ticks);
        }
        last?.(run, luck);
      },
    ),
    { numRuns },
  );
}
