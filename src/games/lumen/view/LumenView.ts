import type { KeyBindings } from '../../../platform/input/keys';
import type { QualityTargets } from '../../../render/quality/QualityEffects';
import type { Frame, GameView, Host } from '../../../shell/game';
import type { MenuEntry } from '../../../shell/menus/GameMenu';
import type { Point } from '../../../sim/geometry/Route';
import { ICONS } from '../../../ui/widgets/icons';
import { Announcer } from './Announcer';
import { Controller } from './Controller';
import { EndDialog } from './hud/EndDialog';
import { Hud } from './hud/Hud';
import { NightsDialog } from './hud/NightsDialog';
import { DAWNS } from './progress';
import { Coast } from './scene/Coast';
import { SocketInput } from './SocketInput';

/** Joins the parts: input goes to `Play`, and the coast, the HUD and the announcer show what comes of it. */
export class LumenView implements GameView {
  readonly session: Controller['session'];
  readonly qualityTargets: QualityTargets;
  readonly keys: KeyBindings;
  readonly menuEntry: MenuEntry;
  private readonly coast: Coast;
  private readonly hud: Hud;
  private readonly ending: EndDialog;
  private readonly announcer: Announcer;
  private readonly input: SocketInput;

  constructor(host: Host) {
    const controller = new Controller(host.store.open(DAWNS), () => host.freshSeed());
    const session = (this.session = controller.session);
    const nights = new NightsDialog(host.overlay, controller);
    this.coast = new Coast(host, controller);
    this.qualityTargets = this.coast.qualityTargets;
    this.hud = new Hud(host, controller);
    this.ending = new EndDialog(host, controller);
    this.announcer = new Announcer(controller, this.hud.toast, host.speaker);
    this.input = new SocketInput(host, controller, (point) => this.coast.groundAt(point));
    this.menuEntry = { name: 'nights', text: 'Nights', icon: ICONS.star, onPress: () => nights.open() };
    this.keys = {
      ...this.input.keys,
      Space: () => controller.flash(),
      Escape: () => controller.cancel() || session.togglePause(),
      p: () => session.togglePause(),
    };
  }

  /** It has no places. */
  goTo(): void {}

  ensureRun(): void {
    if (this.session.run.over) this.session.restart();
  }

  layOut(): void {
    this.coast.fitInto(this.hud.layOut());
  }

  update({ seconds }: Frame): boolean {
    const events = this.session.state.drainEvents();
    for (const timedEvent of events) {
      this.coast.react(timedEvent);
      this.announcer.announce(timedEvent.event);
    }
    this.announcer.update();
    this.hud.update();
    this.ending.update(seconds);
    return this.coast.update(seconds, this.input) || events.length > 0;
  }

  draw(): void {
    this.coast.draw();
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.coast.screenPoint(position);
  }
}
