import { TICKS_PER_SECOND } from '../../../../sim/state/ticks';
import type { Course, Machine } from './Course';
import { trackOf, type World, type WorldView } from './model';
import type { PieceOf } from './setup';
import { BALL_RADIUS, type Link } from './Track';

/** A see-saw stays at rest until the balls on it outweigh this, in cells from its pivot. */
const SEESAW_WEIGHT = 0.05;

/** A bit for each pad that is on. */
export function padsOn({ pads }: WorldView['data']): number {
  let bits = 0;
  for (let pad = 0; pad < pads.length; pad++) if (pads[pad] !== 0) bits |= 1 << pad;
  return bits;
}

/** Bit n is set if wire n is on. Any pad turns its wire on, but two toggles undo each other, as on a staircase. */
export function liveWires({ pads }: Course, on: number): number {
  let [pressed, toggled] = [0, 0];
  for (let pad = 0; on >> pad > 0; pad++) {
    const { wire, mode } = pads[pad] as PieceOf<'pad'>;
    if (mode === 'toggle') toggled ^= ((on >> pad) & 1) << wire;
    else pressed |= ((on >> pad) & 1) << wire;
  }
  return pressed | toggled;
}

/** Clocks count from the first press, so that every try at a level meets the same machines. */
export function isDriven(
  machine: Exclude<Machine, { kind: 'seesaw' }>,
  wires: number,
  timerTicks: number,
): boolean {
  const { wire, seconds, inverted = false } = machine;
  if (wire !== undefined) return (((wires >> wire) & 1) === 1) !== inverted;
  return (
    (seconds === undefined || Math.floor(timerTicks / (seconds * TICKS_PER_SECOND)) % 2 === 1) !== inverted
  );
}

function isTipped(world: WorldView, machine: number): boolean {
  let torque = 0;
  for (const ball of world.data.balls) {
    const { carrier, length } = trackOf(world, ball);
    if (carrier === machine && ball.status === 'rolling') torque += ball.along - length / 2;
  }
  return torque > SEESAW_WEIGHT;
}

/** A gate does not come down on a ball. */
function isPropped(world: WorldView, machine: number): boolean {
  return world.data.balls.some((ball) => {
    const track = trackOf(world, ball);
    const { piece, pieceIndex } = world.course.nodeOf(track);
    return piece?.kind === 'gate' && pieceIndex === machine && track.length - ball.along < BALL_RADIUS - 0.01;
  });
}

function goalOf(world: WorldView, index: number, wires: number): number {
  const machine = world.course.machines[index] as Machine;
  if (machine.kind === 'seesaw') return Number(isTipped(world, index));
  if (isDriven(machine, wires, world.data.timerTicks)) return 1;
  return Number(machine.kind === 'gate' && world.data.machines[index] !== 0 && isPropped(world, index));
}

export function moveMachines(world: World): void {
  const { course, data, tuning } = world;
  const wires = liveWires(course, padsOn(data));
  for (let index = 0; index < course.machines.length; index++) {
    const position = data.machines[index] as number;
    const goal = goalOf(world, index, wires);
    if (goal === position) continue;
    const { kind } = course.machines[index] as Machine;
    const most =
      kind === 'belt' || kind === 'magnet' ? 1 : 1 / (tuning.travelSeconds[kind] * TICKS_PER_SECOND);
    data.machines[index] = goal === 1 ? Math.min(1, position + most) : Math.max(0, position - most);
    if (position === 1 - goal) world.emit({ type: 'machineStarted', machine: index, on: goal === 1 });
  }
}

/** The first of these links that no gate or carrier has broken. */
export function openLink({ data }: WorldView, links: readonly Link[]): Link | undefined {
  for (const link of links) {
    let isOpen = true;
    for (const { machine, position, slack } of link.needs)
      isOpen &&= Math.abs((data.machines[machine] as number) - position) <= slack;
    if (isOpen) return link;
  }
  return undefined;
}
