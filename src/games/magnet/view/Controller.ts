import type { GameCampaign, LevelChoice } from '../../../shell/campaign/Campaign';
import type { PlayContext } from '../../../shell/game';
import type { Navigation } from '../../../shell/session/Navigation';
import type { GameSession } from '../../../shell/session/Session';
import type { MagnetState } from '../rules/MagnetState';
import type { MagnetCommand } from '../rules/model';
import type { Level, MagnetSetup } from '../rules/setup';
import { MENUS, type Menu } from './catalog';
import { Ghost } from './Ghost';

export type Context = PlayContext<GameSession<MagnetSetup, MagnetCommand, MagnetState>>;

/** Where the player is in the game, the ways on from there, and the ghost that they race. */
export class Controller {
  readonly session: Context['session'];
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
  ghost: Ghost | undefined;

  constructor({ session, navigation, campaign }: Context) {
    this.session = session;
    this.navigation = navigation;
    this.campaign = campaign;
    session.onStart.listen(() => {
      if (this.menu === 'completed') campaign.markFinaleShown();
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

  get firstLevel(): LevelChoice {
    return this.campaign.levels('original')[0] as LevelChoice;
  }

  /** Where PLAY goes. */
  get upNext(): LevelChoice {
    return this.campaign.firstUnwon('original') ?? this.firstLevel;
  }

  /** Undefined after the last level, or after the run that earned the last missing star. */
  get following(): LevelChoice | undefined {
    return this.campaign.finaleDue ? undefined : this.campaign.after(this.state.setup.origin.id);
  }

  /** Such as "12 / 30". */
  get starCount(): string {
    const { earned, most } = this.campaign.stars('original');
    return `${earned} / ${most}`;
  }

  play({ id }: Pick<LevelChoice, 'id'>): void {
    this.navigation.goTo(id);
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
    const best = await this.navigation.bestRun(run.setup.origin.id);
    // The library has checked it against this game's schemas.
    const { setup, commands = [] } = (best ?? {}) as Partial<Pick<typeof run, 'setup' | 'commands'>>;
    if (run === this.session.run && setup?.level.path === this.level.path)
      this.ghost = new Ghost(setup, commands);
  }
}
