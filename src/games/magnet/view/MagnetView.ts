import type { KeyBindings } from '../../../platform/keys';
import type { Frame, GameView, Host } from '../../../shell/game';
import type { Point } from '../../../sim/Route';
import type { TimedCommand } from '../../../sim/Run';
import type { Look } from '../../../stage/Finish';
import { FIRST_LEVEL, findLevel } from '../rules/levels';
import type { MagnetCommand } from '../rules/model';
import type { MagnetSetup } from '../rules/setup';
import { Campaign, type Menu } from './Campaign';
import { Ghost } from './Ghost';
import { Hud } from './hud/Hud';
import { MagnetInput } from './MagnetInput';
import { Menus } from './menus/Menus';
import { Noises } from './Noises';
import { BESTS, courseName } from './progress';
import { Playfield } from './scene/Playfield';

/** Menus have addresses so that the browser's Back works. The final screen has to be earned, so it borrows one. */
const MENU_PLACES: Record<Menu, string | undefined> = {
  title: undefined,
  levels: 'levels',
  help: 'help',
  completed: 'levels',
};

/** Joins the parts: `Campaign` knows where the player is, and the playfield, the HUD and the menus show it. */
export class MagnetView implements GameView {
  readonly session: Campaign['session'];
  readonly look: Look;
  private readonly campaign: Campaign;
  private readonly playfield: Playfield;
  private readonly hud: Hud;
  private readonly menus: Menus;
  private readonly input: MagnetInput;
  private readonly noises: Noises;

  /** The setup on which the player chose a ghost, which then stays through retries. */
  private racing: MagnetSetup | undefined;

  constructor(
    private readonly host: Host,
    place: string | undefined,
  ) {
    const campaign = (this.campaign = new Campaign(host.vault.open(BESTS), host.seed));
    this.session = campaign.session;
    this.playfield = new Playfield(host, campaign);
    this.look = this.playfield.look;
    this.hud = new Hud(host, campaign);
    this.menus = new Menus(host, campaign);
    this.input = new MagnetInput(host, campaign, this.playfield);
    this.noises = new Noises(host);

    this.arriveAt(place);
    campaign.onArrive.listen(() => {
      this.layOut();
      host.goTo(this.place);
      void this.summonBestGhost();
    });
    void this.summonBestGhost();
  }

  get keys(): KeyBindings {
    const { campaign, session } = this;
    if (campaign.menu) return this.menus.keys ?? {};
    const togglePause = (): void => session.togglePause();
    return {
      p: togglePause,
      Escape: togglePause,
      r: () => campaign.retry(),
      ...(this.menus.keys ?? this.input.keys),
    };
  }

  /** The address follows the game as well as leading it, and then there is nothing to do. */
  goTo(place: string | undefined): void {
    if (place !== this.place) this.arriveAt(place);
  }

  race(commands: readonly TimedCommand<MagnetCommand>[]): void {
    this.racing = this.session.run.setup;
    this.campaign.ghost = new Ghost(this.racing, commands);
  }

  ensureRun(): void {
    if (this.campaign.menu) this.campaign.play(FIRST_LEVEL);
    else if (this.session.run.over) this.campaign.retry();
  }

  layOut(): void {
    this.menus.layOut();
    this.playfield.fitInto(this.hud.layOut());
  }

  update({ seconds }: Frame): boolean {
    const { campaign, session } = this;
    if (session.paused) this.input.drop();
    const happenings = session.state.drainEvents();
    for (const happening of happenings) {
      this.playfield.react(happening);
      this.hud.react(happening.event);
      this.noises.react(happening.event, session.state);
    }
    this.noises.update(seconds, session.state, campaign.paused);
    this.hud.update(seconds);
    this.menus.update(seconds);
    return this.playfield.update(seconds, this.input.shownCursor) || happenings.length > 0;
  }

  draw(): void {
    this.playfield.draw();
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.playfield.screenPoint(position);
  }

  private get place(): string | undefined {
    const { menu, level } = this.campaign;
    return menu ? MENU_PLACES[menu] : String(level.number);
  }

  private async summonBestGhost(): Promise<void> {
    const { campaign, session } = this;
    const { run } = session;
    if (run.setup === this.racing) return;
    campaign.ghost = undefined;
    const best =
      campaign.menu || session.timeline ? undefined : await this.host.bestRun(courseName(campaign.level));
    // The library has checked it against this game's schemas.
    const setup = best?.setup as MagnetSetup | undefined;
    if (
      !best ||
      run !== session.run ||
      run.setup === this.racing ||
      setup?.level.path !== campaign.level.path
    )
      return;
    campaign.ghost = new Ghost(setup, best.commands as readonly TimedCommand<MagnetCommand>[]);
  }

  private arriveAt(place: string | undefined): void {
    const level = findLevel(place);
    if (level) this.campaign.play(level);
    else this.campaign.open(place === 'levels' || place === 'help' ? place : 'title');
  }
}
