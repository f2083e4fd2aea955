import type { Stored } from '../../../platform/storage/LocalStore';
import type { PlayContext } from '../../../shell/game';
import type { Navigation } from '../../../shell/session/Navigation';
import type { GameSession } from '../../../shell/session/Session';
import { FIRST_LEVEL, LEVELS } from '../levels/levels';
import type { MagnetState } from '../rules/MagnetState';
import type { MagnetCommand } from '../rules/model';
import type { Level, MagnetSetup } from '../rules/setup';
import { MENUS, type Menu } from './catalog';
import { Ghost } from './Ghost';
import { firstUnfinished, type Bests } from './progress';

export type Context = PlayContext<GameSession<MagnetSetup, MagnetCommand, MagnetState>, Bests>;

/** Where the player is in the game, the ways on from there, and the ghost that they race. */
export class Controller {
  readonly session: Context['session'];
  readonly navigation: Navigation;
  readonly bests: Stored<Bests>;
  ghost: Ghost | undefined;

  constructor({ session, navigation, results }: Context) {
    this.session = session;
    this.navigation = navigation;
    this.bests = results;
    session.onStart.listen(() => {
      if (this.menu === 'completed') results.update((bests) => ({ ...bests, finaleDue: undefined }));
      void this.chooseGhost();
    });
  }

  get state(): MagnetState {
    return this.session.state;
  }

  get level(): Level {
    return this.state.setup.level;
  }

  /** Undefined while a level is up. */
  get menu(): Menu | undefined {
    return MENUS.find((menu) => menu === this.session.page);
  }

  /** The pause overlay is up. */
  get paused(): boolean {
    const { mode, paused, run } = this.session;
    return mode === 'playing' && paused && !run.over;
  }

  /** Where PLAY goes. */
  get upNext(): Level {
    return firstUnfinished(this.bests.value) ?? FIRST_LEVEL;
  }

  /** Undefined after the last level, or after the run that earned the last missing star. */
  get following(): Level | undefined {
    return this.bests.value.finaleDue ? undefined : LEVELS[this.level.number];
  }

  play({ number }: Level): void {
    this.navigation.goTo(String(number));
  }

  retry(): void {
    this.navigation.restart();
  }

  goOn(): void {
    if (this.following) this.play(this.following);
    else this.open('completed');
  }

  open(menu: Menu): void {
    this.navigation.goTo(menu);
  }

  /** The run that the player chose to race, or else their best. */
  private async chooseGhost(): Promise<void> {
    const { run, rival, mode } = this.session;
    this.ghost = rival && new Ghost(run.setup, rival);
    if (rival || mode !== 'playing') return;
    const best = await this.navigation.bestRun(String(this.level.number));
    // The library has checked it against this game's schemas.
    const { setup, commands = [] } = (best ?? {}) as Partial<Pick<typeof run, 'setup' | 'commands'>>;
    if (run === this.session.run && setup?.level.path === this.level.path)
      this.ghost = new Ghost(setup, commands);
  }
}
