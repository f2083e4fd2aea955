import type { KeyBindings } from '../../../platform/input/keys';
import type { QualityTargets } from '../../../render/quality/QualityEffects';
import type { Frame, GameView, Host } from '../../../shell/game';
import { BoardControls } from '../../../shell/hud/BoardControls';
import type { MenuEntry } from '../../../shell/menus/GameMenu';
import type { Point } from '../../../sim/geometry/Route';
import { ICONS } from '../../../ui/widgets/icons';
import { createSetup, DEFAULT_MISSION, missionName, MISSIONS } from '../rules/setup';
import { TOWER_KINDS } from '../rules/tuning';
import { Announcer } from './Announcer';
import { Controller } from './Controller';
import { EndDialog } from './hud/EndDialog';
import { Hud } from './hud/Hud';
import { MissionDialog } from './hud/MissionDialog';
import { BESTS } from './progress';
import { Rooftop } from './scene/Rooftop';

const RIGHT_BUTTON = 2;

/** Joins the parts: input goes to `Play`, and the rooftop, the HUD and the announcer show what comes of it. */
export class NeonView implements GameView {
  readonly session: Controller['session'];
  readonly qualityTargets: QualityTargets;
  readonly keys: KeyBindings;
  readonly menuEntry: MenuEntry;
  private readonly controller: Controller;
  private readonly rooftop: Rooftop;
  private readonly hud: Hud;
  private readonly missions: MissionDialog;
  private readonly ending: EndDialog;
  private readonly announcer: Announcer;
  private readonly controls: BoardControls;

  constructor(
    private readonly host: Host,
    place: string | undefined,
  ) {
    const controller = (this.controller = new Controller(
      createSetup(DEFAULT_MISSION, host.seed),
      host.store.open(BESTS),
    ));
    const session = (this.session = controller.session);
    const { board, qualityTargets } = (this.rooftop = new Rooftop(host, controller));
    this.qualityTargets = qualityTargets;
    this.hud = new Hud(host, controller, () => board.frame());
    this.missions = new MissionDialog(host, controller);
    this.ending = new EndDialog(host, controller, () => this.missions.open());
    this.announcer = new Announcer(controller, this.hud.toast, host.speaker);
    this.menuEntry = {
      name: 'missions',
      text: 'Tracks',
      icon: ICONS.grid,
      onPress: () => this.missions.open(),
    };
    this.controls = new BoardControls(host, board, {
      tap: (cell, { button, touch }) => {
        this.hud.closeIntel();
        if (button === 0) controller.click(cell, touch);
        else if (button === RIGHT_BUTTON) controller.cancel();
      },
      choose: (cell) => controller.click(cell, false),
    });
    this.keys = {
      ...this.controls.keys,
      ...Object.fromEntries(
        TOWER_KINDS.map((kind, index) => [`Digit${index + 1}`, () => controller.arm(kind)]),
      ),
      Space: () => controller.startWave(),
      Escape: () => controller.cancel() || session.togglePause(),
      p: () => session.togglePause(),
      s: () => session.cycleSpeed(),
      u: () => controller.upgrade(),
      t: () => controller.cycleTargeting(),
      x: () => controller.sell(),
      Delete: () => controller.sell(),
    };
    this.goTo(place);
  }

  goTo(place: string | undefined): void {
    const mission = MISSIONS.find((candidate) => missionName(candidate) === place);
    if (!mission) return this.missions.open();
    if (place !== missionName(this.session.run.setup))
      this.session.start(createSetup(mission, this.host.seed));
    this.missions.close();
  }

  ensureRun(): void {
    this.missions.close();
    if (this.session.run.over) this.session.restart();
  }

  layOut(): void {
    this.rooftop.board.fitInto(this.hud.layOut());
  }

  update({ seconds }: Frame): boolean {
    const events = this.session.state.drainEvents();
    for (const timedEvent of events) {
      this.rooftop.react(timedEvent);
      this.announcer.announce(timedEvent.event);
    }
    this.announcer.update();
    this.hud.update(!this.missions.isOpen);
    this.ending.update(seconds);
    const pointed = this.session.timeline
      ? undefined
      : (this.controller.proposed ?? this.controls.pointedCell);
    return this.rooftop.update(seconds, pointed) || events.length > 0;
  }

  draw(): void {
    this.rooftop.draw();
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.rooftop.board.screenPoint(position);
  }
}
