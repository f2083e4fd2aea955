import type { KeyBindings } from '../../../platform/keys';
import type { Frame, GameView, Host } from '../../../shell/game';
import type { MenuEntry } from '../../../shell/GameMenu';
import type { Point } from '../../../sim/Route';
import type { Look } from '../../../stage/Finish';
import { ICONS } from '../../../ui/icons';
import { Announcer } from './Announcer';
import { EndDialog } from './hud/EndDialog';
import { Hud } from './hud/Hud';
import { NightsDialog } from './hud/NightsDialog';
import { Play } from './Play';
import { DAWNS } from './progress';
import { Coast } from './scene/Coast';
import { SocketInput } from './SocketInput';

/** Joins the parts: input goes to `Play`, and the coast, the HUD and the announcer show what comes of it. */
export class LumenView implements GameView {
  readonly session: Play['session'];
  readonly look: Look;
  readonly keys: KeyBindings;
  readonly menuEntry: MenuEntry;
  private readonly coast: Coast;
  private readonly hud: Hud;
  private readonly ending: EndDialog;
  private readonly announcer: Announcer;
  private readonly input: SocketInput;

  constructor(host: Host) {
    const play = new Play(host.vault.open(DAWNS), () => host.freshSeed());
    const session = (this.session = play.session);
    const nights = new NightsDialog(host.overlay, play);
    this.coast = new Coast(host, play);
    this.look = this.coast.look;
    this.hud = new Hud(host, play);
    this.ending = new EndDialog(host, play);
    this.announcer = new Announcer(play, this.hud.toast, host.speaker);
    this.input = new SocketInput(host, play, (point) => this.coast.groundAt(point));
    this.menuEntry = { name: 'nights', text: 'Nights', icon: ICONS.star, onPress: () => nights.open() };
    this.keys = {
      ...this.input.keys,
      Space: () => play.flash(),
      Escape: () => play.cancel() || session.togglePause(),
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
    const happenings = this.session.state.drainEvents();
    for (const happening of happenings) {
      this.coast.react(happening);
      this.announcer.announce(happening.event);
    }
    this.announcer.update();
    this.hud.update();
    this.ending.update(seconds);
    return this.coast.update(seconds, this.input) || happenings.length > 0;
  }

  draw(): void {
    this.coast.draw();
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.coast.screenPoint(position);
  }
}
