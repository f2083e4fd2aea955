import { botProfile, type Bot, type Skill } from '../bots/bot';
import type { AnyState, Summary } from './GameState';
import type { Rules, Seeded } from './Rules';
import { toTicks } from './ticks';

const CHECKPOINT_TICKS = toTicks(10);

/** Why a run sets no record: it was taken over part-way, a bot played in it, or its setup is not a standard one. */
export const LABELS = ['rewound', 'bot', 'custom'] as const;
export type Label = (typeof LABELS)[number];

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
  readonly labels: Set<Label>;
  private bot: Bot<Command> | undefined;

  constructor(
    readonly rules: Rules<Setup, Command, State>,
    readonly setup: Setup,
    labels: readonly Label[] = [],
  ) {
    this.labels = new Set(labels);
    this.state = rules.createState(setup);
  }

  get playedByBot(): boolean {
    return this.bot !== undefined;
  }

  get over(): boolean {
    return this.state.data.outcome !== 'playing';
  }

  /** A new run on the same setup. */
  again(): Run<Setup, Command, State> {
    return new Run(this.rules, this.setup, this.labels.has('custom') ? ['custom'] : []);
  }

  send(command: Command): ReturnType<State['check']> {
    const refusal = this.state.apply(command);
    if (refusal === undefined) this.commands.push({ tick: this.state.data.tick, command });
    return refusal;
  }

  handToBot(skill: Skill, maker: Pick<typeof this.rules, 'createBot'> = this.rules): void {
    this.labels.add('bot');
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
}
