import type { KeyBindings } from '../../../platform/keys';
import { prefersTouch } from '../../../platform/pointers';
import type { Frame, GameView, Host } from '../../../shell/game';
import type { Point } from '../../../sim/Route';
import type { Look } from '../../../stage/Finish';
import { createSetup, type PathguardSetup } from '../rules/setup';
import { Announcer } from './Announcer';
import { BoardInput } from './BoardInput';
import { Hud } from './hud/Hud';
import { Play } from './Play';
import { BEST_WAVES } from './progress';
import { Diorama } from './scene/Diorama';

export function placeOf({ mode }: PathguardSetup): string | undefined {
  return mode === 'classic' ? undefined : mode;
}

/** Joins the parts: input goes to `Play`, and the diorama, the HUD and the announcer show what comes of it. */
export class PathguardView implements GameView {
  readonly session: Play['session'];
  readonly look: Look;
  readonly keys: KeyBindings;
  private readonly play: Play;
  private readonly diorama: Diorama;
  private readonly hud: Hud;
  private readonly announcer: Announcer;
  private readonly input: BoardInput;

  constructor(
    private readonly host: Host,
    place: string | undefined,
  ) {
    const touch = prefersTouch();
    const play = (this.play = new Play(this.setupFor(place), host.vault.open(BEST_WAVES)));
    const session = (this.session = play.session);
    const diorama = (this.diorama = new Diorama(host, play));
    this.look = diorama.look;
    this.hud = new Hud(host, play, touch, () => diorama.board.frame());
    this.announcer = new Announcer(play, this.hud.toast, host.speaker, touch);
    this.input = new BoardInput(host, play, diorama.board);
    this.keys = {
      ...this.input.controls.keys,
      Space: () => play.startWave(),
      r: () => play.session.restart(),
      p: () => play.session.togglePause(),
      Escape: () => play.escape(),
      Digit1: () => (session.speed = 1),
      Digit2: () => (session.speed = 2),
      Digit3: () => (session.speed = 4),
      Digit4: () => (session.speed = 4),
      a: () => play.toggleAutoStart(),
      x: () => play.sellSelected(),
      Delete: () => play.sellSelected(),
    };
    session.onCut.listen(() => diorama.reset());
    session.onStart.listen(() => this.announcer.welcome());
    this.announcer.welcome();
  }

  goTo(place: string | undefined): void {
    this.input.settle();
    if (place !== placeOf(this.session.run.setup)) this.session.start(this.setupFor(place));
  }

  ensureRun(): void {
    if (this.session.run.over) this.play.session.restart();
  }

  layOut(): void {
    this.diorama.board.fitInto(this.hud.layOut());
  }

  update({ now, seconds }: Frame): boolean {
    const happenings = this.session.state.drainEvents();
    for (const happening of happenings) {
      this.diorama.react(happening);
      this.announcer.announce(happening.event);
    }
    // After the events, so that an earlier click's toast cannot replace a later one's.
    this.input.update(now);
    this.announcer.update();
    this.hud.update();
    return (
      this.diorama.update(seconds, this.session.timeline ? undefined : this.input.controls.pointedCell) ||
      happenings.length > 0
    );
  }

  draw(): void {
    this.diorama.draw();
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.diorama.board.screenPoint(position);
  }

  private setupFor(place: string | undefined): PathguardSetup {
    return createSetup(place === 'challenge' ? 'challenge' : 'classic', this.host.seed);
  }
}
