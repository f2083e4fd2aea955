import type { KeyBindings } from '../../../../platform/input/keys';
import { Signal } from '../../../../platform/Signal';
import type { LevelChoice } from '../../../../shell/campaign/Campaign';
import type { Point } from '../../../../sim/geometry/Route';
import { toTicks } from '../../../../sim/state/ticks';
import { Distances } from '../../bots/puzzle/Distances';
import { Positions } from '../../bots/puzzle/Positions';
import AUTHOR_RUNS from '../../levels/authorRuns/campaign.json';
import type { PuzzleLevel } from '../../levels/puzzle/format';
import { WORLDS_PAGE } from '../../modes';
import { puzzleRules } from '../../puzzleRules';
import { padsOn } from '../../rules/puzzle/machines';
import type { Ball } from '../../rules/puzzle/model';
import { MOST } from '../../rules/puzzle/problems';
import type { PuzzleState } from '../../rules/puzzle/PuzzleState';
import type { PuzzleSetup } from '../../rules/puzzle/setup';
import { BaseController } from '../BaseController';
import type { RaceRules } from '../Ghost';
import { Race, type RaceContext } from '../Race';
import { Hint } from './Hint';
import { topicsIn, type Topic } from './pieces';

export type Context = RaceContext<PuzzleSetup, PuzzleState>;

/** Falls and abandoned tries on one level, after which a hint is offered. */
const FAILURES_FOR_HINT = 3;
/** So is one after this many times the time for a medal. */
const MEDAL_TIMES_FOR_HINT = 3;
/** The search for a way on is left until nothing has moved for this long, when a slow frame cannot be felt. */
const STILL_TICKS = toTicks(1);

/** Splits are taken at each pad and flag, and as the first of two balls goes home. */
const RACE_RULES: RaceRules<PuzzleState, Ball[]> = {
  sample: ({ data }) => data.balls.filter(({ status }) => status === 'rolling').map((ball) => ({ ...ball })),
  marks({ course, data }) {
    const flags = course.nodes.filter(({ piece }) => piece?.kind === 'flag');
    const reached = flags.map((flag) =>
      data.balls.some(({ checkpoint }) => course.nodes[checkpoint] === flag),
    );
    const home = data.balls.map(({ status }) => status === 'home' && data.outcome === 'playing');
    return [...home, ...reached].reduce(
      (bits, is, index) => bits | (Number(is) << (MOST.pads + index)),
      padsOn(data),
    );
  },
};

/** Where the player is in the three worlds, the ways on from there, and the help that they are offered. */
export class Controller extends BaseController<PuzzleSetup, PuzzleState> {
  readonly race: Race<PuzzleSetup, PuzzleState, Ball[]>;
  readonly onHintAsked = new Signal();
  override readonly keys: KeyBindings = { i: () => this.askForHint() };
  /** While there is one, the scene shows it in place of the run. */
  hint: Hint | undefined;
  /** Whether the level can no longer be solved from here. */
  isStuck = false;
  /** The level's medals as they stood before this run. */
  medalsBefore: readonly string[] = [];
  private tries = { level: '', failures: 0, hints: 0 };
  private lastTry: PuzzleState | undefined;
  private distances: Distances | undefined;
  private stillTicks = 0;

  constructor(context: Context) {
    super(context);
    this.race = new Race(context, RACE_RULES, () => Promise.resolve(AUTHOR_RUNS));
    this.session.onStart.listen(() => this.startTry());
    this.session.onTick.listen(() => this.lookForWayOn());
  }

  get shown(): PuzzleState {
    return this.hint?.state ?? this.state;
  }

  get aheadOfBall(): Point {
    const { x, y, headingX, headingY } = this.state.data.balls[0] as Ball;
    // A ball starts against a buffer, which is at the far end of its track.
    return { x: x - headingX, y: y - headingY };
  }

  get upNext(): LevelChoice | undefined {
    return this.campaign.firstUnwon('campaign');
  }

  /** Undefined after the last level, or one that is not shipped. */
  get following(): LevelChoice | undefined {
    const next = this.campaign.after(this.state.setup.origin.id);
    return next?.locked ? undefined : next;
  }

  /** The pieces of the level that is up, and then those of every level that is open. */
  get topicsMet(): Topic[] {
    const open = puzzleRules.levels.filter(({ id }) => !this.campaign.level(id).locked);
    const levels = [
      ...(this.menu ? [] : [this.state.setup]),
      ...open.map(({ document }) => document as PuzzleLevel),
    ];
    return [...new Set(levels.flatMap(topicsIn))];
  }

  get offersHint(): boolean {
    const { data, setup } = this.state;
    const hasFailed = this.tries.failures + data.falls >= FAILURES_FOR_HINT || this.tries.hints > 0;
    const isSlow = data.timerTicks > toTicks(MEDAL_TIMES_FOR_HINT * setup.medals.seconds);
    return (
      this.race.author !== undefined &&
      this.session.awaitsPlayer &&
      !this.session.run.over &&
      (hasFailed || isSlow)
    );
  }

  askForHint(): void {
    const { author } = this.race;
    if (!author || !this.offersHint || this.hint) return;
    this.hint = new Hint(this.state.setup, author, ++this.tries.hints);
    this.onHintAsked.emit();
  }

  /** A run that is under way then waits, so that the clock does not run while the player takes the hint in. */
  endHint(): void {
    if (this.hint && this.state.data.started) this.session.pause();
    this.hint = undefined;
  }

  goOn(): void {
    this.navigation.goTo(this.following?.id ?? WORLDS_PAGE);
  }

  goHome(): void {
    this.navigation.goTo(WORLDS_PAGE);
  }

  private startTry(): void {
    const { state, lastTry, session } = this;
    const level = state.setup.origin.id;
    if (level !== this.tries.level) this.tries = { level, failures: 0, hints: 0 };
    else if (lastTry && lastTry !== state && lastTry.data.started && lastTry.data.outcome !== 'won')
      this.tries.failures += 1 + lastTry.data.falls;
    this.lastTry = session.mode === 'playing' ? state : undefined;
    this.hint = this.distances = undefined;
    this.isStuck = false;
    this.medalsBefore = session.run.level ? this.campaign.level(level).medals : [];
  }

  private lookForWayOn(): void {
    const { state } = this;
    const { balls, started } = state.data;
    const isStill =
      started &&
      balls.every(
        ({ status, speed }) => status === 'home' || (status === 'rolling' && Math.abs(speed) < 0.2),
      );
    this.stillTicks = isStill ? this.stillTicks + 1 : 0;
    if (this.stillTicks !== STILL_TICKS || !this.session.awaitsPlayer) return;
    this.distances ??= new Distances(new Positions(state.course, state.tuning, false));
    this.isStuck = this.distances.entryFor(state).distance === Infinity;
  }
}
