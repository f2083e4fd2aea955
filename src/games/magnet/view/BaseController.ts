import type { KeyBindings } from '../../../platform/input/keys';
import type { GameCampaign, LevelChoice } from '../../../shell/campaign/Campaign';
import type { Navigation } from '../../../shell/session/Navigation';
import type { Point } from '../../../sim/geometry/Route';
import type { BaseSetup } from '../../../sim/levels/level';
import type { HoldState } from '../rules/HoldState';
import type { Race, RaceContext } from './Race';

/** What the input, the HUD and the menus need, on the first ten levels and in the puzzles alike. */
export abstract class BaseController<
  Setup extends BaseSetup = BaseSetup,
  State extends HoldState = HoldState,
> {
  readonly session: RaceContext<Setup, State>['session'];
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
  /** Its own shortcuts during play. */
  readonly keys: KeyBindings = {};
  abstract readonly race: Pick<Race, 'onSplit'>;

  constructor({ session, navigation, campaign }: RaceContext<Setup, State>) {
    this.session = session;
    this.navigation = navigation;
    this.campaign = campaign;
  }

  get state(): State {
    return this.session.state;
  }

  /** Undefined while a level is up. */
  get menu(): string | undefined {
    return this.session.page;
  }

  /** The pause overlay is up. */
  get paused(): boolean {
    const { mode, paused, run } = this.session;
    return mode === 'playing' && paused && !run.over;
  }

  /** Where the keyboard's cursor starts. */
  abstract get aheadOfBall(): Point;

  abstract goHome(): void;

  play({ id }: Pick<LevelChoice, 'id'>): void {
    this.navigation.goTo(id);
  }

  retry(): void {
    this.navigation.restart();
  }
}
