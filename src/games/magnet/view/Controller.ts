import type { LevelChoice } from '../../../shell/campaign/Campaign';
import type { Point } from '../../../sim/geometry/Route';
import type { MagnetState } from '../rules/MagnetState';
import type { Level, MagnetSetup } from '../rules/setup';
import { BaseController } from './BaseController';
import type { Menu } from './catalog';
import type { RaceRules } from './Ghost';
import { Race, type RaceContext } from './Race';

export type Context = RaceContext<MagnetSetup, MagnetState>;

const CURSOR_START_CELLS = 1;
/** Split times are taken where these parts of the rail meet. */
const SECTIONS = 3;

const RACE_RULES: RaceRules<MagnetState, number> = {
  sample: ({ data }) => data.ball.distance,
  marks: ({ data, rail }) => (1 << Math.floor((SECTIONS * data.ball.distance) / (rail.length + 0.1))) - 1,
};

/** Where the player is among the first ten levels, and the ways on from there. */
export class Controller extends BaseController<MagnetSetup, MagnetState> {
  readonly race: Race<MagnetSetup, MagnetState, number>;

  constructor(context: Context) {
    super(context);
    this.race = new Race(context, RACE_RULES, async () => {
      const runs = await import(/* webpackChunkName: "magnet-author" */ '../levels/authorRuns/original.json');
      return runs.default;
    });
    this.session.onStart.listen(() => this.menu === 'completed' && this.campaign.markFinaleShown());
  }

  get level(): Level {
    return this.state.setup.level;
  }

  get aheadOfBall(): Point {
    const { rail, data } = this.state;
    return rail.locate(data.ball.distance + CURSOR_START_CELLS, { x: 0, y: 0 });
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

  goOn(): void {
    if (this.following) this.play(this.following);
    else this.open('completed');
  }

  goHome(): void {
    this.open('title');
  }

  open(menu: Menu): void {
    this.navigation.goTo(menu);
  }
}
