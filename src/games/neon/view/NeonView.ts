import type { KeyBindings } from '../../../platform/keys';
import { BoardControls } from '../../../shell/BoardControls';
import type { Frame, GameView, Host } from '../../../shell/game';
import type { MenuEntry } from '../../../shell/GameMenu';
import type { Point } from '../../../sim/Route';
import type { Look } from '../../../stage/Finish';
import { ICONS } from '../../../ui/icons';
import { createSetup, DEFAULT_MISSION, missionName, MISSIONS } from '../rules/setup';
import { TOWER_KINDS } from '../rules/tuning';
import { Announcer } from './Announcer';
import { EndDialog } from './hud/EndDialog';
import { Hud } from './hud/Hud';
import { MissionDialog } from './hud/MissionDialog';
import { Play } from './Play';
import { BESTS } from './progress';
import { Rooftop } from './scene/Rooftop';

const RIGHT_BUTTON = 2;

/** Joins the parts: input goes to `Play`, and the rooftop, the HUD and the announcer show what comes of it. */
export class NeonView implements GameView {
  readonly session: Play['session'];
  readonly look: Look;
  readonly keys: KeyBindings;
  readonly menuEntry: MenuEntry;
  private readonly play: Play;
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
    const play = (this.play = new Play(createSetup(DEFAULT_MISSION, host.seed), host.vault.open(BESTS)));
    const session = (this.session = play.session);
    const { board, look } = (this.rooftop = new Rooftop(host, play));
    this.look = look;
    this.hud = new Hud(host, play, () => board.frame());
    this.missions = new MissionDialog(host, play);
    this.ending = new EndDialog(host, play, () => this.missions.open());
    this.announcer = new Announcer(play, this.hud.toast, host.speaker);
    this.menuEntry = {
      name: 'missions',
      text: 'Tracks',
      icon: ICONS.grid,
      onPress: () => this.missions.open(),
    };
    this.controls = new BoardControls(host, board, {
      tap: (cell, { button, touch }) => {
        this.hud.closeIntel();
        if (button === 0) play.click(cell, touch);
        else if (button === RIGHT_BUTTON) play.cancel();
      },
      choose: (cell) => play.click(cell, false),
    });
    this.keys = {
      ...this.controls.keys,
      ...Object.fromEntries(TOWER_KINDS.map((kind, index) => [`Digit${index + 1}`, () => play.arm(kind)])),
      Space: () => play.startWave(),
      Escape: () => play.cancel() || session.togglePause(),
      p: () => session.togglePause(),
      s: () => session.cycleSpeed(),
      u: () => play.upgrade(),
      t: () => play.cycleTargeting(),
      x: () => play.sell(),
      Delete: () => play.sell(),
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
    const happenings = this.session.state.drainEvents();
    for (const happening of happenings) {
      this.rooftop.react(happening);
      this.announcer.announce(happening.event);
    }
    this.announcer.update();
    this.hud.update(!this.missions.isOpen);
    this.ending.update(seconds);
    const pointed = this.session.timeline ? undefined : (this.play.proposed ?? this.controls.pointedCell);
    return this.rooftop.update(seconds, pointed) || happenings.length > 0;
  }

  draw(): void {
    this.rooftop.draw();
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.rooftop.board.screenPoint(position);
  }
}
