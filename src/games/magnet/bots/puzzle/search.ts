import { Heap } from 'heap-js';
import { toSeconds } from '../../../../sim/state/ticks';
import { copyData, type Ball, type PuzzleData, type World } from '../../rules/puzzle/model';
import { perform, stepWorld } from '../../rules/puzzle/step';
import type { Distances, Entry } from './Distances';
import { gesturesFor, type Technique } from './gestures';
import { Hand, type Gesture } from './Hand';

export interface SearchOptions {
  readonly technique: Technique;
  /** It stops at a plan that gets this many cells nearer to the end. */
  readonly cellsAhead: number;
  /** The most plans that it extends. */
  readonly budget: number;
  /** What it takes a cell that is left to cost. More than the true cost makes it hasty, and quick to decide. */
  readonly secondsPerCell: number;
  readonly secondsPerPress: number;
}

/** A gesture, and what is expected to come of it. */
export interface Plan {
  readonly before: Plan | undefined;
  readonly hand: Hand;
  readonly data: PuzzleData;
  readonly estimate: number;
  readonly priority: number;
}

/** Each plan that ends in the same position makes the next seem this much worse, so the search spreads out. */
const CROWDING_SECONDS = 0.03;

/** Machines further than this from the ball are left out of account. */
const NEAR_CELLS = 3;

export function playGesture(world: World, hand: Hand): void {
  do {
    const command = hand.act(world);
    if (command) perform(world, command);
    stepWorld(world);
  } while (!hand.isDone(world));
}

/** Plans that agree in this are taken to be the same. */
function fingerprint({ course, data }: World, mover: number): number {
  let hash = 2 * Math.floor(2.9 * data.charge) + Number(data.holding);
  const mix = (value: number): number => (hash = (Math.imul(hash, 0x9e3779b1) + Math.round(value)) | 0);
  const { x, y, track, along, speed } = data.balls[mover] as Ball;
  mix(track);
  mix(2.5 * along);
  mix(speed);
  mix((data.balls[1 - mover]?.speed ?? 0) / 3);
  for (const ticks of data.pads) mix(ticks / 30);
  for (const [index, machine] of course.machines.entries()) {
    if (Math.abs(machine.x - x) + Math.abs(machine.y - y) > NEAR_CELLS) continue;
    mix(4 * (data.machines[index] as number));
    if ('seconds' in machine && machine.seconds)
      mix(4 * (toSeconds(data.timerTicks) % (2 * machine.seconds)));
  }
  return hash;
}

/**
 * A best-first search over gestures, which it plays out on copies of `world`. The search of the rail's graph tells it
 * how promising each result is. Returns the best plan's steps in order, or none if nothing helps, and how much of
 * its budget it used.
 */
export function search(
  world: World,
  hand: Hand,
  distances: Distances,
  options: SearchOptions,
): { steps: Plan[]; tried: number } {
  const { technique, cellsAhead, budget, secondsPerCell, secondsPerPress } = options;
  const imagined = { ...world };
  const start: Plan = {
    before: undefined,
    hand,
    data: world.data,
    estimate: distances.estimate(world),
    priority: 0,
  };
  const open = new Heap<Plan>((a, b) => a.priority - b.priority);
  const seen = new Map<Entry, Map<number, number>>();
  let best = start;

  function extend(plan: Plan, gesture: Gesture): void {
    const next = new Hand(plan.hand.x, plan.hand.y).begin(gesture);
    const data = (imagined.data = copyData(plan.data));
    playGesture(imagined, next);
    const entry = distances.entryFor(imagined);
    const estimate = distances.estimate(imagined, entry);
    if (estimate === Infinity || data.outcome === 'lost') return;
    const alike = seen.get(entry) ?? new Map<number, number>();
    const key = fingerprint(imagined, entry.ball);
    // Letting go is charged at once for the press that must follow.
    const cost = toSeconds(data.timerTicks) + secondsPerPress * (data.presses + Number(!data.holding));
    if (cost >= (alike.get(key) ?? Infinity) - 0.25) return;
    seen.set(entry, alike.set(key, cost));
    const priority = cost + secondsPerCell * estimate + CROWDING_SECONDS * alike.size;
    open.push({ before: plan, hand: next, data, estimate, priority });
  }

  let plan: Plan | undefined = start;
  let tried = 0;
  for (; plan && tried < budget; tried++, plan = open.pop()) {
    if (plan.estimate < best.estimate) best = plan;
    if (plan.data.outcome === 'won' || plan.estimate <= start.estimate - cellsAhead) break;
    imagined.data = plan.data;
    for (const gesture of gesturesFor(imagined, technique, distances.entryFor(imagined).ball))
      extend(plan, gesture);
  }
  const steps: Plan[] = [];
  for (let step = best; step.before; step = step.before) steps.unshift(step);
  return { steps, tried };
}
