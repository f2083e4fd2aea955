import { TICKS_PER_SECOND, toTicks } from '../../../../sim/state/ticks';
import type { MagnetCommand } from '../../rules/model';
import type { Ball, WorldView } from '../../rules/puzzle/model';

/** One thing that a hand does with the magnet, for a fraction of a second. */
export interface Gesture {
  /**
   * `lead` holds the magnet where it drives a ball fastest, `carry` takes it along slowly, and `brake` stops it. `push`
   * darts to its other side and lets go. `rest` keeps the hand still.
   */
  readonly kind: 'lead' | 'carry' | 'brake' | 'push' | 'rest';
  readonly ball: number;
  /** Roughly the way that the ball should go. */
  readonly x: number;
  readonly y: number;
  /** The branch to take: 1 is left, -1 is right, and 0 is straight on. */
  readonly side: number;
}

export const REST: Gesture = { kind: 'rest', ball: 0, x: 0, y: 0, side: 0 };

/** The top speed of the pointer: about the width of a phone in two thirds of a second. */
const CELLS_PER_TICK = 12 / TICKS_PER_SECOND;
const GESTURE_TICKS = toTicks(0.3);
const LONGEST_TICKS = toTicks(1.5);
/** Fifteen moves a second. A tap lasts as long as one. */
const TICKS_PER_MOVE = 4;
const LEAD_CELLS = 0.9;
const SIDE_CELLS = 0.75;
const PUSH_CELLS = 0.75;
const CARRY_SPEED = 1.25;

/** Turns gestures into commands, no faster than a person's hand could. */
export class Hand {
  gesture = REST;
  private ticks = 0;
  private ticksSinceCommand = 0;
  private arrived = false;
  private released = false;
  private wayX = 0;
  private wayY = 0;

  constructor(
    public x: number,
    public y: number,
  ) {}

  begin(gesture: Gesture): this {
    this.gesture = gesture;
    this.ticks = 0;
    this.arrived = this.released = false;
    this.wayX = gesture.x;
    this.wayY = gesture.y;
    return this;
  }

  /** A gesture lasts until every ball is back on the rail. */
  isDone({ data }: WorldView): boolean {
    if (data.outcome !== 'playing') return true;
    const isMade = this.gesture.kind === 'push' ? this.released : this.arrived;
    if (this.ticks < (isMade ? GESTURE_TICKS : LONGEST_TICKS)) return false;
    return data.balls.every(({ status }) => status === 'rolling' || status === 'home');
  }

  /** Call once before every tick. */
  act({ data }: WorldView): MagnetCommand | undefined {
    const { kind } = this.gesture;
    const ball = data.balls[this.gesture.ball] as Ball;
    this.ticks++;
    this.ticksSinceCommand++;
    if (kind === 'rest' || this.released || ball.status !== 'rolling') {
      this.arrived = true;
      this.released = true;
      return undefined;
    }
    const wasThere = this.arrived;
    const isThere = this.moveToward(ball);
    this.arrived ||= isThere;
    if (kind === 'push' && data.holding && wasThere) {
      if (this.ticksSinceCommand < TICKS_PER_MOVE / 2) return undefined;
      this.released = true;
      return { type: 'release' };
    }
    const isDue = kind === 'push' && isThere;
    if (data.holding ? !isDue && this.ticksSinceCommand < TICKS_PER_MOVE : !isThere) return undefined;
    this.ticksSinceCommand = data.holding ? 0 : -TICKS_PER_MOVE / 2;
    return { type: data.holding ? 'move' : 'press', x: this.x, y: this.y };
  }

  /** True on arrival. */
  private moveToward(ball: Readonly<Ball>): boolean {
    const { kind, side } = this.gesture;
    // The way follows the rail round its bends.
    const way = ball.headingX * this.wayX + ball.headingY * this.wayY < 0 ? -1 : 1;
    const wayX = (this.wayX = way * ball.headingX);
    const wayY = (this.wayY = way * ball.headingY);
    const speed = way * ball.speed;
    const wanted = kind === 'carry' ? CARRY_SPEED : 0;
    const force =
      kind === 'lead'
        ? LEAD_CELLS
        : kind === 'push'
          ? -PUSH_CELLS
          : Math.max(-0.3, Math.min(0.4, 0.3 * wanted + 0.2 * (wanted - speed)));
    // The magnet stays put between moves, so it is placed for where the ball will be.
    const ahead = ball.pole * force + (speed * TICKS_PER_MOVE) / 2 / TICKS_PER_SECOND;
    const left = ball.pole * side * SIDE_CELLS;
    const toX = ball.x + wayX * ahead - wayY * left - this.x;
    const toY = ball.y + wayY * ahead + wayX * left - this.y;
    const share = Math.min(1, CELLS_PER_TICK / Math.sqrt(toX * toX + toY * toY));
    this.x += toX * share;
    this.y += toY * share;
    return share === 1;
  }
}
