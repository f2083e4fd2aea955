import { Signal } from '../../../platform/Signal';
import type { Stored } from '../../../platform/storage/LocalStore';
import { Session } from '../../../shell/session/Session';
import { magnetRules } from '../headless';
import { FIRST_LEVEL, LEVELS } from '../levels/levels';
import type { MagnetState } from '../rules/MagnetState';
import type { MagnetCommand } from '../rules/model';
import { createSetup, type Level, type MagnetSetup } from '../rules/setup';
import type { Ghost } from './Ghost';
import { firstUnfinished, withResult, type Bests, type Result } from './progress';

export type Menu = 'title' | 'levels' | 'help' | 'completed';

/** Where the player is in the game, the ways on from there, and the results that are kept. */
export class Controller {
  readonly session: Session<MagnetSetup, MagnetCommand, MagnetState>;
  /** A menu or a level has come up. */
  readonly onArrive = new Signal();
  /** Undefined while a level is up. */
  menu: Menu | undefined;
  /** This level's bests before this run. */
  toBeat: Result | undefined;
  /** The ball to race against, if there is one. */
  ghost: Ghost | undefined;
  private justCompleted = false;
  private backdrop: MagnetSetup | undefined;

  constructor(
    readonly bests: Stored<Bests>,
    private readonly seed: number,
  ) {
    this.session = new Session(magnetRules, createSetup(FIRST_LEVEL, seed));
    this.session.onStart.listen(() => this.arrive());
    this.session.onTick.listen(() => this.session.run.over && this.keepResult());
  }

  get state(): MagnetState {
    return this.session.state;
  }

  get level(): Level {
    return this.state.setup.level;
  }

  /** The pause overlay is up. */
  get paused(): boolean {
    return !this.menu && this.session.paused && !this.session.run.over && !this.session.timeline;
  }

  /** Where PLAY goes. */
  get upNext(): Level {
    return firstUnfinished(this.bests.value) ?? FIRST_LEVEL;
  }

  /** Undefined after the last level, or after the run that earned the last missing star. */
  get following(): Level | undefined {
    return this.justCompleted ? undefined : LEVELS[this.level.number];
  }

  play(level: Level): void {
    this.session.start(createSetup(level, this.seed));
  }

  retry(): void {
    this.session.restart();
  }

  goOn(): void {
    if (this.following) this.play(this.following);
    else this.open(firstUnfinished(this.bests.value) ? 'levels' : 'completed');
  }

  open(menu: Menu): void {
    // The last course stands still behind the menus, as the finest sight in the game.
    const arrived = this.menu !== undefined;
    this.menu = menu;
    if (arrived) return this.onArrive.emit();
    this.backdrop = createSetup(LEVELS.at(-1) ?? FIRST_LEVEL, this.seed);
    this.session.start(this.backdrop);
  }

  /** Whoever started the run: a menu, a restart, a resumed save or a replay. */
  private arrive(): void {
    if (this.state.setup === this.backdrop) this.session.paused = true;
    else this.menu = undefined;
    this.backdrop = undefined;
    this.toBeat = this.bests.value.levels[this.level.number];
    this.justCompleted = false;
    this.onArrive.emit();
  }

  private keepResult(): void {
    if (!this.session.setsRecords) return;
    const { stars, score } = this.state.summary();
    const unfinished = firstUnfinished(this.bests.value);
    this.bests.update((bests) =>
      withResult(bests, this.level.number, { stars, score, ticks: this.state.data.timerTicks }),
    );
    this.justCompleted = unfinished !== undefined && !firstUnfinished(this.bests.value);
  }
}
