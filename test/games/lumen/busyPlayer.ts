import { lumenRules } from '../../../src/games/lumen/headless';
import { Random } from '../../../src/sim/state/Random';
import { Run } from '../../../src/sim/state/Run';
import { step } from '../../stepping';

const DUSK_PRESSES = 40;
const PRESSES_A_MINUTE = 30;

/** One of the commands that would be accepted just now. */
function sendAny(run, random, commands) {
  const allowed = commands.filter((command) => !run.state.check(command));
  if (allowed.length > 0) run.send(random.pick(allowed));
}

/**
 * A whole night on a network, with no pattern in what is pressed or when, which is the worst case for a link. It has
 * districts to spare, so that such play lasts until dawn.
 */
export function busyRun(setup, seed = 1) {
  const run = new Run(lumenRules, { ...setup, tuning: { ...setup.tuning, districts: 100 } });
  const random = new Random(seed, 'bot');
  const { sockets, wiring } = setup.town;
  const each = (list, field, ...types) =>
    types.flatMap((type) => list.map((_, index) => ({ type, [field]: index })));
  const breakers = each(wiring.boxes, 'box', 'switchOn', 'switchOff');
  for (let press = 0; press < DUSK_PRESSES; press++) {
    step(run, random.integer(20, 200));
    const { crate } = run.state.data;
    const from = random.integer(0, sockets.length - 1);
    sendAny(run, random, [
      ...each(sockets, 'socket', 'place').map((place) => ({
        ...place,
        kind: random.pick([...crate, 'lamp']),
      })),
      ...each(sockets, 'to', 'move').map((move) => ({ ...move, from })),
      ...each(sockets, 'socket', 'remove'),
      ...each(wiring.cables, 'cable', 'lay', 'lift'),
      ...breakers,
    ]);
  }
  run.send({ type: 'begin' });
  const presses = run.commands.length + (PRESSES_A_MINUTE * setup.dawnSeconds) / 60;
  while (!run.over) {
    // While every cable is down nothing can be pressed, so the pace is set by the presses that are left.
    const gap =
      (setup.dawnSeconds * 60 - run.state.data.nightTicks) / Math.max(1, presses - run.commands.length);
    step(run, random.integer(1, Math.ceil(2 * gap)));
    sendAny(run, random, [...breakers, ...each(wiring.boxes, 'box', 'overload'), { type: 'flash' }]);
  }
  return run;
}
