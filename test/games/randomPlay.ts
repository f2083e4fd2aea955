import fc from 'fast-check';
import { Run } from '../../src/sim/state/Run';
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
      fc.constantFrom(...rules.levels),
      fc.nat(1000),
      script,
      fc.nat(),
      (level, seed, steps, luck) => {
        const run = new Run(rules, level.createSetup(seed));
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
