import { FixedClock } from '../../platform/FixedClock';
import { Signal } from '../../platform/Signal';
import { parseOrExplain } from '../../sim/levels/schemas';
import type { Timeline } from '../../sim/replay/Timeline';
import type { AnyState } from '../../sim/state/GameState';
import type { Rules, Seeded } from '../../sim/state/Rules';
import { Run, type Label } from '../../sim/state/Run';
import { toTicks } from '../../sim/state/ticks';

/** The most that one frame runs. A longer leap, such as the console's `advance`, is a cut and is not animated. */
export const LEAP_TICKS = toTicks(1);

const SPEEDS = [1, 2, 4];
/** A game in which nothing has happened for this long pauses, so that its record does not grow for ever. */
const IDLE_TICKS = toTicks(300);

type Refusal<State extends { check: (command: never) => unknown }> = NonNullable<ReturnType<State['check']>>;

/** The run on the screen, played or watched, and the clock that moves it. */
export class Session<
  Setup extends Seeded = Seeded,
  Command = unknown,
  State extends AnyState<Command> = AnyState<Command>,
> {
  /** Another run has come up. */
  readonly onStart = new Signal();
  /** The state has jumped, at a start or a seek, so whatever was being animated no longer applies. */
  readonly onCut = new Signal();
  /** After every tick, for helpers that must keep the game's time and not the wall's. */
  readonly onTick = new Signal();
  readonly onRefused = new Signal<{ command: Command; refusal: Refusal<State> }>();
  run: Run<Setup, Command, State>;
  /** Set while a run is being watched and not played. */
  timeline: Timeline | undefined;
  paused = false;
  speed = 1;
  private clock = new FixedClock();
  /** Whether the latest tick was run by hand, and so is to be shown as it is. */
  private exact = true;
  private idle = { picture: '', since: 0, nextLook: 0 };

  constructor(rules: Rules<Setup, Command, State>, setup: Setup) {
    this.run = new Run(rules, setup);
    this.state.keepEvents();
  }

  get state(): State {
    return this.run.state;
  }

  get running(): boolean {
    return !this.paused && !this.atEnd;
  }

  /** Whether it is a person who is to make the next move. */
  get awaitsPlayer(): boolean {
    return !this.timeline && !this.run.playedByBot;
  }

  /** Whether the run is the player's own to finish, with its ending and its verdict. */
  get ended(): boolean {
    return this.run.over && !this.timeline;
  }

  get setsRecords(): boolean {
    return !this.timeline && this.run.labels.size === 0;
  }

  /** How far to draw between the previous tick and the latest, from 0 to 1. */
  get blend(): number {
    return this.exact || this.atEnd ? 1 : this.clock.blend;
  }

  start(setup: Setup, labels: readonly Label[] = []): void {
    this.show(new Run(this.run.rules, setup, labels), undefined, false);
  }

  restart(): void {
    this.start(this.run.setup, this.run.labels.has('custom') ? ['custom'] : []);
  }

  /** Takes up a run of this game that is under way, paused. */
  resume(run: Run): void {
    this.show(run, undefined, true);
  }

  watch(timeline: Timeline, paused: boolean): void {
    this.show(timeline.run, timeline, paused);
  }

  seek(tick: number): void {
    this.timeline?.seek(tick);
    this.exact = true;
    this.onCut.emit();
  }

  togglePause(): void {
    this.paused = this.running;
  }

  cycleSpeed(): void {
    this.speed = SPEEDS.find((speed) => speed > this.speed) ?? 1;
  }

  /** Whether it was carried out. A run that is being watched takes no commands, and gives no refusals. */
  send(command: Command): boolean {
    if (this.timeline) return false;
    const refusal = this.run.send(command);
    if (refusal !== undefined) this.onRefused.emit({ command, refusal });
    return refusal === undefined;
  }

  /** For a command from outside the program. Throws if it is not one of this game's. */
  sendUnchecked(input: unknown): string | undefined {
    const { commandSchema, id } = this.run.rules;
    const command = parseOrExplain(commandSchema, input, `Not a ${id} command: command`);
    return this.timeline ? 'watching' : this.run.send(command);
  }

  /** Lets a frame's worth of time pass, unless the game is paused. */
  play(frameSeconds: number): void {
    if (!this.running) return;
    this.advance(this.clock.ticksFor(frameSeconds, this.speed));
    this.exact = false;
    if (!this.timeline && this.state.data.tick >= this.idle.nextLook) this.pauseIfIdle();
  }

  /** Runs ticks now, paused or not. */
  advance(ticks: number): void {
    this.exact = true;
    for (let done = 0; done < ticks && !this.atEnd; done++) {
      (this.timeline ?? this.run).step();
      this.onTick.emit();
    }
  }

  private get atEnd(): boolean {
    return this.timeline ? this.timeline.tick >= this.timeline.length : this.run.over;
  }

  private show(run: Run, timeline: Timeline | undefined, paused: boolean): void {
    if (run.rules !== this.run.rules)
      throw new TypeError(`A run of ${run.rules.id} cannot be shown in ${this.run.rules.id}.`);
    Object.assign(this, {
      run,
      timeline,
      paused,
      speed: 1,
      exact: true,
      clock: new FixedClock(),
      idle: { picture: '', since: 0, nextLook: 0 },
    });
    this.state.keepEvents();
    this.onCut.emit();
    this.onStart.emit();
  }

  private pauseIfIdle(): void {
    const { tick, ...figures } = this.state.summary();
    const picture = `${this.run.commands.length} ${Object.values(figures).join()}`;
    this.idle.nextLook = tick + toTicks(1);
    if (picture === this.idle.picture && tick - this.idle.since < IDLE_TICKS) return;
    this.paused = picture === this.idle.picture;
    Object.assign(this.idle, { picture, since: tick });
  }
}
