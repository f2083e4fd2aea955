import { FixedClock } from '../platform/FixedClock';
import { Signal } from '../platform/Signal';
import type { AnyState } from '../sim/GameState';
import type { Rules, Seeded } from '../sim/Rules';
import { Run } from '../sim/Run';
import { parseOrExplain } from '../sim/schemas';
import { toTicks } from '../sim/ticks';

/** The most that one frame runs. A longer leap, such as the console's `advance`, is a cut and is not animated. */
export const LEAP_TICKS = toTicks(1);

const SPEEDS = [1, 2, 4];

/** The run being played, and the clock that moves it: pause, speed and restart. */
export class Session<
  Setup extends Seeded = Seeded,
  Command = unknown,
  State extends AnyState<Command> = AnyState<Command>,
> {
  readonly onStart = new Signal();
  /** After every tick, for helpers that must keep the game's time and not the wall's. */
  readonly onTick = new Signal();
  run: Run<Setup, Command, State>;
  paused = false;
  speed = 1;
  private clock = new FixedClock();
  /** Whether the latest tick was run by hand, and so is to be shown as it is. */
  private exact = true;

  constructor(rules: Rules<Setup, Command, State>, setup: Setup) {
    this.run = new Run(rules, setup);
    this.state.keepEvents();
  }

  get state(): State {
    return this.run.state;
  }

  get running(): boolean {
    return !this.paused && !this.run.over;
  }

  /** How far to draw between the previous tick and the latest, from 0 to 1. */
  get blend(): number {
    return this.exact || this.run.over ? 1 : this.clock.blend;
  }

  start(setup: Setup): void {
    this.run = new Run(this.run.rules, setup);
    this.state.keepEvents();
    this.clock = new FixedClock();
    this.paused = false;
    this.speed = 1;
    this.onStart.emit();
  }

  restart(): void {
    this.start(this.run.setup);
  }

  togglePause(): void {
    this.paused = this.running;
  }

  cycleSpeed(): void {
    this.speed = SPEEDS.find((speed) => speed > this.speed) ?? 1;
  }

  /** For a command from outside the program. Throws if it is not one of this game's. */
  sendUnchecked(input: unknown): string | undefined {
    const { commandSchema, id } = this.run.rules;
    return this.run.send(parseOrExplain(commandSchema, input, `Not a ${id} command: command`));
  }

  /** Lets a frame's worth of time pass, unless the game is paused. */
  play(frameSeconds: number): void {
    if (!this.running) return;
    this.advance(this.clock.ticksFor(frameSeconds, this.speed));
    this.exact = false;
  }

  /** Runs ticks now, paused or not. */
  advance(ticks: number): void {
    this.exact = true;
    for (let done = 0; done < ticks && !this.run.over; done++) {
      this.run.step();
      this.onTick.emit();
    }
  }
}
