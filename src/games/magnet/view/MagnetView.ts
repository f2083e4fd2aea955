import type { KeyBindings } from '../../../platform/input/keys';
import type { QualityTargets } from '../../../render/quality/QualityEffects';
import type { Frame, GameView, Host } from '../../../shell/game';
import type { Point } from '../../../sim/geometry/Route';
import type { TimedCommand } from '../../../sim/state/Run';
import { FIRST_LEVEL, findLevel } from '../levels/levels';
import type { MagnetCommand } from '../rules/model';
import type { MagnetSetup } from '../rules/setup';
import { Controller, type Menu } from './Controller';
import { Ghost } from './Ghost';
import { Hud } from './hud/Hud';
import { MagnetAudio } from './MagnetAudio';
import { MagnetInput } from './MagnetInput';
import { Menus } from './menus/Menus';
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
  readonly session: Controller['session'];
  readonly qualityTargets: QualityTargets;
  private readonly controller: Controller;
  private readonly playfield: Playfield;
  private readonly hud: Hud;
  private readonly menus: Menus;
  private readonly input: MagnetInput;
  private readonly noises: MagnetAudio;

  /** The setup on which the player chose a ghost, which then stays through retries. */
  private racing: MagnetSetup | undefined;

  constructor(
    private readonly host: Host,
    place: string | undefined,
  ) {
    const controller = (this.controller = new Controller(host.store.open(BESTS), host.seed));
    this.session = controller.session;
    this.playfield = new Playfield(host, controller);
    this.qualityTargets = this.playfield.qualityTargets;
    this.hud = new Hud(host, controller);
    this.menus = new Menus(host, controller);
    this.input = new MagnetInput(host, controller, this.playfield);
    this.noises = new MagnetAudio(host);

    this.arriveAt(place);
    controller.onArrive.listen(() => {
      this.layOut();
      host.goTo(this.place);
      void this.summonBestGhost();
    });
    void this.summonBestGhost();
  }

  get keys(): KeyBindings {
    const { controller, session } = this;
    if (controller.menu) return this.menus.keys ?? {};
    const togglePause = (): void => session.togglePause();
    return {
      p: togglePause,
      Escape: togglePause,
      r: () => controller.retry(),
      ...(this.menus.keys ?? this.input.keys),
    };
  }

  /** The address follows the game as well as leading it, and then there is nothing to do. */
  goTo(place: string | undefined): void {
    if (place !== this.place) this.arriveAt(place);
  }

  race(commands: readonly TimedCommand<MagnetCommand>[]): void {
    this.racing = this.session.run.setup;
    this.controller.ghost = new Ghost(this.racing, commands);
  }

  ensureRun(): void {
    if (this.controller.menu) this.controller.play(FIRST_LEVEL);
    else if (this.session.run.over) this.controller.retry();
  }

  layOut(): void {
    this.menus.layOut();
    this.playfield.fitInto(this.hud.layOut());
  }

  update({ seconds }: Frame): boolean {
    const { controller, session } = this;
    if (session.paused) this.input.drop();
    const events = session.state.drainEvents();
    for (const timedEvent of events) {
      this.playfield.react(timedEvent);
      this.hud.react(timedEvent.event);
      this.noises.react(timedEvent.event, session.state);
    }
    this.noises.update(seconds, session.state, controller.paused);
    this.hud.update(seconds);
    this.menus.update(seconds);
    return this.playfield.update(seconds, this.input.shownCursor) || events.length > 0;
  }

  draw(): void {
    this.playfield.draw();
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.playfield.screenPoint(position);
  }

  private get place(): string | undefined {
    const { menu, level } = this.controller;
    return menu ? MENU_PLACES[menu] : String(level.number);
  }

  private async summonBestGhost(): Promise<void> {
    const { controller, session } = this;
    const { run } = session;
    if (run.setup === this.racing) return;
    controller.ghost = undefined;
    const best =
      controller.menu || session.timeline ? undefined : await this.host.bestRun(courseName(controller.level));
    // The library has checked it against this game's schemas.
    const setup = best?.setup as MagnetSetup | undefined;
    if (
      !best ||
      run !== session.run ||
      run.setup === this.racing ||
      setup?.level.path !== controller.level.path
    )
      return;
    controller.ghost = new Ghost(setup, best.commands as readonly TimedCommand<MagnetCommand>[]);
  }

  private arriveAt(place: string | undefined): void {
    const level = findLevel(place);
    if (level) this.controller.play(level);
    else this.controller.open(place === 'levels' || place === 'help' ? place : 'title');
  }
}
