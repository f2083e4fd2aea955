import { botProfile, type Bot, type Skill } from './bot';
import type { AnyState } from './GameState';
import type { Rules, Seeded } from './Rules';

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

  handToBot(skill: Skill): void {
    this.bot = this.rules.createBot(this.state, botProfile(skill, this.setup.seed));
  }

  step(): void {
    if (this.over) return;
    const command = this.bot?.();
    if (command !== undefined) this.send(command);
    this.state.step();
  }

  /** Plays recorded commands on a fresh run. The state at a tick includes that tick's commands. */
  replay(commands: readonly TimedCommand<Command>[], untilTick: number): void {
    for (const { tick, command } of commands) {
      if (tick > untilTick) break;
      this.stepTo(tick);
      this.send(command);
    }
    this.stepTo(untilTick);
  }

  private stepTo(tick: number): void {
    while (this.state.data.tick < tick && !this.over) this.step();
  }
}
