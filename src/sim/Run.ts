import { botProfile, type Bot, type Skill } from './bot';
import type { AnyState, Summary } from './GameState';
import type { Rules, Seeded } from './Rules';
import { toTicks } from './ticks';

const CHECKPOINT_TICKS = toTicks(10);

export interface TimedCommand<Command> {
  readonly tick: number;
  readonly command: Command;
}

/** A setup plus a list of commands, and the state that they have led to. */
export class Run<
  Setup extends Seeded = Seeded,
  Command = unknown,
  State extends AnyState<Command> = AnyState<Command>,
> {
  readonly state: State;
  /** The accepted commands, by tick and then in the order given. */
  readonly commands: TimedCommand<Command>[] = [];
  /** Where a replay can be compared with the original, so that one which diverges can say when. */
  readonly checkpoints: Summary[] = [];
  private bot: Bot<Command> | undefined;

  constructor(
    readonly rules: Rules<Setup, Command, State>,
    readonly setup: Setup,
  ) {
    this.state = rules.createState(setup);
  }

  /** A bot's run sets no best result. */
  get playedByBot(): boolean {
    return this.bot !== undefined;
  }

  get over(): boolean {
    return this.state.data.outcome !== 'playing';
  }

  send(command: Command): ReturnType<State['check']> {
    const refusal = this.state.apply(command);
    if (refusal === undefined) this.commands.push({ tick: this.state.data.tick, command });
    return refusal;
  }

  handToBot(skill: Skill, maker: Pick<typeof this.rules, 'createBot'> = this.rules): void {
    this.bot = maker.createBot(this.state, botProfile(skill, this.setup.seed));
  }

  step(): void {
    if (this.over) return;
    const command = this.bot?.();
    if (command !== undefined) this.send(command);
    const { tick } = this.state.data;
    if (tick > 0 && tick % CHECKPOINT_TICKS === 0) this.checkpoints.push(this.state.summary());
    this.state.step();
  }

  /**
   * Plays on through recorded commands. The state at a tick includes that tick's commands.
   * A true record holds none that is refused; if this one does, the first is returned.
   */
  replay(
    commands: readonly TimedCommand<Command>[],
    untilTick: number,
  ): { tick: number; refusal: string } | undefined {
    let refused;
    for (const { tick, command } of commands) {
      if (tick > untilTick) break;
      this.stepTo(tick);
      const refusal = this.send(command);
      if (refusal !== undefined) refused ??= { tick, refusal };
    }
    this.stepTo(untilTick);
    return refused;
  }

  private stepTo(tick: number): void {
    while (this.state.data.tick < tick && !this.over) this.step();
  }
}
