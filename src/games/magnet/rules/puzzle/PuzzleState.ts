import type { Summary } from '../../../../sim/state/GameState';
import { toSeconds, toTicks } from '../../../../sim/state/ticks';
import { beforeFirstPress, HoldState } from '../HoldState';
import type { MagnetCommand } from '../model';
import { Course, type Node } from './Course';
import { middleOf } from './falls';
import { isDriven } from './machines';
import type { Ball, PuzzleData, PuzzleEvent, World } from './model';
import type { PieceOf, PuzzleSetup, Tuning } from './setup';
import { perform, stepWorld } from './step';
import { newSpot, type Track } from './Track';

export const MEDALS = ['time', 'presses', 'gems'] as const;
export type Medal = (typeof MEDALS)[number];

export type PuzzleSummary = Summary &
  Record<'seconds' | 'presses' | 'pushes' | 'falls' | 'gems' | 'medals', number> & { holding: boolean };

function newBall(course: Course, start: PieceOf<'ball'>): Ball {
  const checkpoint = course.indexAt(start);
  const node = course.nodes[checkpoint] as Node;
  const track = node.tracks[0] as Track;
  const along = middleOf(node, track);
  const spot = track.locate(along, 0, newSpot());
  return {
    ...spot,
    status: 'rolling',
    track: track.index,
    along,
    speed: 0,
    pole: start.pole,
    checkpoint,
    ticks: 0,
  };
}

export class PuzzleState extends HoldState<PuzzleData, PuzzleEvent> {
  readonly course: Course;
  readonly tuning: Tuning;
  private readonly world: World;

  constructor(readonly setup: PuzzleSetup) {
    const course = new Course(setup);
    super({
      ...beforeFirstPress(),
      presses: 0,
      heldTicks: 0,
      falls: 0,
      balls: course.balls.map((start) => newBall(course, start)),
      pads: course.pads.map(() => 0),
      machines: course.machines.map((machine) =>
        Number(machine.kind !== 'seesaw' && isDriven(machine, 0, 0)),
      ),
      gems: 0,
    });
    this.course = course;
    this.tuning = setup.tuning;
    this.world = { course, tuning: setup.tuning, data: this.live, emit: (event) => this.emit(event) };
  }

  get gemsTaken(): number {
    return this.course.gems.filter((_, gem) => this.live.gems & (1 << gem)).length;
  }

  /** Those that this run has earned. A figure equal to a limit is within it. */
  get medals(): Medal[] {
    const { outcome, timerTicks, presses } = this.live;
    const { medals } = this.setup;
    const earned = {
      time: timerTicks <= toTicks(medals.seconds),
      presses: presses <= medals.presses,
      gems: this.gemsTaken === this.course.gems.length,
    };
    return MEDALS.filter((medal) => outcome === 'won' && earned[medal]);
  }

  summary(): PuzzleSummary {
    const { tick, outcome, timerTicks, presses, pushes, falls, holding } = this.live;
    const [seconds, gems, medals] = [toSeconds(timerTicks), this.gemsTaken, this.medals.length];
    return { tick, outcome, seconds, presses, pushes, falls, gems, medals, holding };
  }

  protected perform(command: MagnetCommand): void {
    perform(this.world, command);
  }

  protected runPhases(): void {
    stepWorld(this.world);
  }
}
