import { hashData } from './hash';

export type Outcome = 'playing' | 'won' | 'lost';

export interface BaseData {
  tick: number;
  outcome: Outcome;
}

/** Flat figures: the tick, the outcome and the numbers on a game's HUD. */
export type Summary = BaseData & Record<string, number | string | boolean>;

export type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };

export interface TimedEvent<GameEvent> {
  readonly tick: number;
  readonly event: GameEvent;
}

/**
 * The rules of one run. Commands go in through `apply`, time through `step`, and nothing else changes it,
 * so the same setup and commands always end on the same hash.
 */
export abstract class GameState<Data extends BaseData, Command, GameEvent> {
  private events: TimedEvent<GameEvent>[] | undefined;

  protected constructor(protected readonly live: Data) {}

  /** Everything that changes, as plain JSON. */
  get data(): Frozen<Data> {
    return this.live;
  }

  /** Why the command would be refused, if it would. Each game narrows the reason to its own union. */
  abstract check(command: Command): string | undefined;

  abstract summary(): Summary;

  /** Carries out a command that `check` has accepted. */
  protected abstract perform(command: Command): void;

  /** The game's phases, in order, for one tick. */
  protected abstract runPhases(): void;

  /** Returns the refusal, if any. A refused command changes nothing. */
  apply(command: Command): ReturnType<this['check']> {
    const refusal = this.check(command);
    if (refusal === undefined) this.perform(command);
    return refusal as ReturnType<this['check']>;
  }

  /** One tick of 1/60 s. A finished game stands still. */
  step(): void {
    if (this.live.outcome !== 'playing') return;
    this.live.tick++;
    this.runPhases();
  }

  hash(): string {
    return hashData(this.live);
  }

  /** Goes back, or forward, to an earlier copy of this run's `data`. The object itself stays, since the rules hold it. */
  restore(snapshot: Frozen<BaseData>): void {
    Object.assign(this.live, structuredClone(snapshot));
    this.drainEvents();
    this.derive();
  }

  /** Works out again whatever a game keeps beside `data` for speed. */
  protected derive(): void {}

  /** Events are dropped until this is called, so a headless run piles none up. */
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

/** What shared code sees of a game's state: it passes commands and events along without looking inside. */
export type AnyState<Command = unknown> = GameState<BaseData, Command, unknown>;
