import { botProfile, type Bot, type Skill } from '../bots/bot';
import type { BaseSetup, Level } from '../levels/level';
import type { AnyState, Summary } from './GameState';
import type { Rules } from './Rules';
import { toTicks } from './ticks';

const CHECKPOINT_TICKS = toTicks(10);

/** Why a run sets no record: it was taken over part-way, a bot played in it, or its setup is not a standard one. */
export const LABELS = ['rewound', 'bot', 'custom'] as const;
export type Label = (typeof LABELS)[number];

export interface TimedCommand<Command> {
  readonly tick: number;
  readonly command: Command;
}

/** What a run that was read from a record writes back unchanged. */
export interface Recorded {
  readonly rulesVersion: number;
  /** As the record had it, without the fields that have been added since. */
  readonly setup: unknown;
  /** Where someone's defeat was handed over, and after how many commands. In an endless run, getting to `goalWave` saves it. */
  rescue?: { readonly tick: number; readonly commands: number; readonly goalWave?: number };
}

/** A setup plus a list of commands, and the state that they have led to. */
export class Run<
  Setup extends BaseSetup = BaseSetup,
  Command = unknown,
  State extends AnyState<Command> = AnyState<Command>,
> {
  readonly state: State;
  /** The accepted commands, by tick and then in the order given. */
  readonly commands: TimedCommand<Command>[] = [];
  /** Where a replay can be compared with the original, so that one which diverges can say when. */
  readonly checkpoints: Summary[] = [];
  readonly labels: Set<Label>;
  /** Undefined if it is on a level that this release does not ship. */
  readonly level: Level<Setup> | undefined;
  private bot: Bot<Command> | undefined;

  constructor(
    readonly rules: Rules<Setup, Command, State>,
    readonly setup: Setup,
    labels: readonly Label[] = [],
    readonly recorded: Recorded = { rulesVersion: rules.version, setup },
  ) {
    this.labels = new Set(labels);
    this.state = rules.createState(setup, recorded.rulesVersion);
    this.level = rules.levels.find(({ id }) => id === setup.origin.id);
  }

  get playedByBot(): boolean {
    return this.bot !== undefined;
  }

  get over(): boolean {
    return this.state.data.outcome !== 'playing';
  }

  /** Whether it began under earlier rules, or on an earlier revision of its level. */
  get isOutdated(): boolean {
    const { recorded, rules, setup, level } = this;
    return recorded.rulesVersion < rules.version || setup.origin.revision < (level?.document.revision ?? 0);
  }

  /** A new run on the same level and seed, under today's rules. */
  again(): Run<Setup, Command, State> {
    const { rules, setup, level } = this;
    if (this.labels.has('custom') || !level) return new Run(rules, setup, ['custom']);
    return new Run(rules, this.isOutdated ? level.createSetup(setup.seed) : setup);
  }

  send(command: Command): ReturnType<State['check']> {
    const refusal = this.state.apply(command);
    if (refusal === undefined) this.commands.push({ tick: this.state.data.tick, command });
    return refusal;
  }

  handToBot(
    skill: Skill,
    maker: Pick<typeof this.rules, 'createBot'> = this.rules,
    seed = this.setup.seed,
  ): void {
    this.labels.add('bot');
    this.bot = maker.createBot(this.state, botProfile(skill, seed));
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
