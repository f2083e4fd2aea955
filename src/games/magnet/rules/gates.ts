import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { bounce } from './ball';
import type { World } from './model';
import type { Gate } from './setup';

/** The distance from the centre of a closed gate to the centre of a ball that touches it. */
export const GATE_CLEARANCE = 0.32;
const PAD_RADIUS = 0.25;

export interface GatePhase {
  readonly open: boolean;
  /** Ticks until the gate next opens or closes. */
  readonly ticksLeft: number;
}

export function timedPhase(gate: Extract<Gate, { kind: 'timed' }>, tick: number): GatePhase {
  const period = toTicks(gate.periodSeconds);
  const openFor = toTicks(gate.openSeconds);
  const elapsed = tick + toTicks(gate.earlySeconds);
  const into = elapsed - Math.floor(elapsed / period) * period;
  return into < openFor
    ? { open: true, ticksLeft: openFor - into }
    : { open: false, ticksLeft: period - into };
}

export function updateGates({ data, level, rail, emit }: World): void {
  for (let index = 0; index < level.gates.length; index++) {
    const gate = level.gates[index] as Gate;
    const wasOpen = data.gatesOpen[index];
    // Any position at or past the pad counts, so a fast ball cannot skip the pad between ticks.
    const open =
      gate.kind === 'timed'
        ? timedPhase(gate, data.tick).open
        : wasOpen || data.ball.distance >= rail.station(gate.padAt) - PAD_RADIUS;
    if (open === wasOpen) continue;
    data.gatesOpen[index] = open;
    if (gate.kind === 'switch') emit({ type: 'padPressed', gate: index });
    emit({ type: 'gateMoved', gate: index, open });
  }
}

export function stopAtClosedGates(world: World): void {
  const { data, level, rail } = world;
  const { ball } = data;
  for (let index = 0; index < level.gates.length; index++) {
    const { at } = level.gates[index] as Gate;
    if (data.gatesOpen[index]) continue;
    // Use the side that the ball was on before it moved, so that it cannot tunnel through the bar.
    const bar = rail.station(at);
    const side = ball.previousDistance < bar ? -1 : 1;
    if ((ball.distance - bar) * side >= GATE_CLEARANCE) continue;
    const squeezedTo = Math.abs(ball.previousDistance - bar) + world.tuning.squeezeSpeed / TICKS_PER_SECOND;
    ball.distance = bar + side * Math.min(GATE_CLEARANCE, squeezedTo);
    bounce(world, side);
  }
}
