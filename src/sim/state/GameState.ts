import { hashData } from './hash';

export type Outcome = 'playing' | 'won' | 'lost';

export interface BaseData {
  tick: number;
  outcome: Outcome;
}

/** A flat snapshot: the tick, the outcome and the numbers on a game's HUD. */
export type Summary = BaseData & Record<string, number | string | boolean>;

export type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };

export interface TimedEvent<GameEvent> {
  readonly tick: number;
  readonly event: GameEvent;
}

/**
 * The simulation of one run. Only `apply` (commands) and `step` (time) change it, so the same setup and
 * commands always give the same hash.
 */
export abstract class GameState<Data extends BaseData, Command, GameEvent> {
  private events: TimedEvent<GameEvent>[] | undefined;

  protected constructor(protected readonly live: Data) {}

  /** Everything that changes, as plain JSON. */
  get data(): Frozen<Data> {
    return this.live;
  }

  /**
   * Returns the reason to refuse the command, or undefined if it is allowed. Each game narrows the reason to
   * its own union.
   */
  abstract check(command: Command): string | undefined;

  abstract summary(): Summary;

  /** Carries out a command that `check` has accepted. */
  protected abstract perform(command: Command): void;

  /** Runs the game's update phases, in order, for one tick. */
  protected abstract runPhases(): void;

  /** Returns the refusal, if any. A refused command changes nothing. */
  apply(command: Command): ReturnType<this['check']> {
    const refusal = this.check(command);
    if (refusal === undefined) this.perform(command);
    return refusal as ReturnType<this['check']>;
  }

  /** Advances one tick of 1/60 s. Does nothing once the game is over. */
  step(): void {
    if (this.live.outcome !== 'playing') return;
    this.live.tick++;
    this.runPhases();
  }

  hash(): string {
    return hashData(this.live);
  }

  /**
   * Restores a snapshot of this run's `data`. It assigns in place, because the rules hold a reference to the
   * object.
   */
  restore(snapshot: Frozen<BaseData>): void {
    Object.assign(this.live, structuredClone(snapshot));
    this.drainEvents();
    this.derive();
  }

  /** Rebuilds any caches that a game derives from `data`. */
  protected derive(): void {}

  /** Starts queueing events. They are dropped by default, so that a headless run does not accumulate them. */
  keepEvents(): void {
    this.events ??= [];
  }

  drainEvents(): TimedEvent<GameEvent>[] {
    return this.events?.splice(0) ?? [];
  }

  protected emit(event: GameEvent): void {
    this.events?.push({ tick: this.live.tick, event });
  }
}

/** A game's state as shared code sees it, with opaque commands and events. */
export type AnyState<Command = unknown> = GameState<BaseData, Command, unknown>;
