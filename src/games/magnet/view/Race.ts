import { Signal } from '../../../platform/Signal';
import type { PlayContext } from '../../../shell/game';
import type { GameSession } from '../../../shell/session/Session';
import type { BaseSetup } from '../../../sim/levels/level';
import { hashData } from '../../../sim/state/hash';
import { decodeCommands, type AuthorRun, type AuthorRuns } from '../levels/authorRuns/format';
import type { HoldState } from '../rules/HoldState';
import type { MagnetCommand } from '../rules/model';
import { Ghost, type Commands, type RaceRules } from './Ghost';

export interface Split {
  /** Negative if the player is ahead. */
  readonly ticksBehind: number;
  readonly isAuthor: boolean;
}

export type RaceContext<Setup extends BaseSetup, State extends HoldState> = PlayContext<
  GameSession<Setup, MagnetCommand, State>
>;

/**
 * The ghosts on a level, and the split times against them. A rival that the player chose is raced alone. Otherwise they
 * race their own best, and the author too once they have won, since before that the ghost would give the level away.
 */
export class Race<
  Setup extends BaseSetup = BaseSetup,
  State extends HoldState = HoldState,
  Sample = unknown,
> {
  readonly onSplit = new Signal<Split>();
  /** Undefined on a level that is not shipped, or not as it is shipped today. */
  author: AuthorRun | undefined;
  /** Splits are against the first. */
  private ghosts: Ghost<State, Sample>[] = [];
  private reached = 0;

  constructor(
    private readonly context: RaceContext<Setup, State>,
    private readonly rules: RaceRules<State, Sample>,
    private readonly loadAuthorRuns: () => Promise<AuthorRuns>,
  ) {
    const { session } = context;
    session.onStart.listen(() => void this.chooseGhosts());
    session.onCut.listen(() => (this.reached = rules.marks(session.state)));
    session.onTick.listen(() => this.takeSplit());
  }

  get authorTicks(): number | undefined {
    return this.author?.ticks;
  }

  get ghostsNow(): { sample: Sample; isAuthor: boolean }[] {
    const { started, timerTicks } = this.context.session.state.data;
    return this.ghosts.flatMap((ghost) => {
      const sample = ghost.sampleAt(timerTicks);
      return started && sample !== undefined ? [{ sample, isAuthor: ghost.isAuthor }] : [];
    });
  }

  private takeSplit(): void {
    const { state } = this.context.session;
    const marks = this.rules.marks(state) & ~this.reached;
    const [ghost] = this.ghosts;
    const ticks = marks ? ghost?.ticksTo(marks) : undefined;
    this.reached |= marks;
    if (ghost && ticks !== undefined)
      this.onSplit.emit({ ticksBehind: state.data.timerTicks - ticks, isAuthor: ghost.isAuthor });
  }

  private async chooseGhosts(): Promise<void> {
    const { session, navigation, campaign } = this.context;
    const { run, rival, mode } = session;
    const { id } = run.setup.origin;
    const ghostOf = (setup: Setup, commands: Commands, isAuthor = false): Ghost<State, Sample> =>
      new Ghost(run.rules.createState(setup, run.rules.version), commands, this.rules, isAuthor);
    this.ghosts = rival ? [ghostOf(run.setup, rival)] : [];
    this.author = undefined;
    if (mode !== 'playing') return;

    const isStandard = run.level !== undefined && !run.isOutdated && !run.labels.has('custom');
    // Without the network, and before the game is cached, there is simply no author to race.
    const [best, authorRuns] = await Promise.all([
      navigation.bestRun(id),
      this.loadAuthorRuns().catch((): AuthorRuns => ({})),
    ]);
    if (run !== session.run) return;
    this.author = isStandard ? authorRuns[id] : undefined;
    if (rival) return;
    if (this.author && campaign.level(id).stars > 0)
      this.ghosts.push(ghostOf(run.setup, decodeCommands(this.author.commands), true));
    // The library has checked it against this game's schemas.
    if (best && hashData({ ...best.setup, seed: run.setup.seed }) === hashData(run.setup))
      this.ghosts.push(ghostOf(best.setup as Setup, best.commands as Commands));
  }
}
