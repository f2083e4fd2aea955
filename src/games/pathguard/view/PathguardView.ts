import type { KeyBindings } from '../../../platform/input/keys';
import { prefersTouch } from '../../../platform/input/pointers';
import type { QualityTargets } from '../../../render/quality/QualityEffects';
import type { Frame, GameView, Host } from '../../../shell/game';
import type { Point } from '../../../sim/geometry/Route';
import { createSetup, type PathguardSetup } from '../rules/setup';
import { Announcer } from './Announcer';
import { BoardInput } from './BoardInput';
import { Controller } from './Controller';
import { Hud } from './hud/Hud';
import { BEST_WAVES } from './progress';
import { Diorama } from './scene/Diorama';

export function placeOf({ mode }: PathguardSetup): string | undefined {
  return mode === 'classic' ? undefined : mode;
}

/** Joins the parts: input goes to `Play`, and the diorama, the HUD and the announcer show what comes of it. */
export class PathguardView implements GameView {
  readonly session: Controller['session'];
  readonly qualityTargets: QualityTargets;
  readonly keys: KeyBindings;
  private readonly controller: Controller;
  private readonly diorama: Diorama;
  private readonly hud: Hud;
  private readonly announcer: Announcer;
  private readonly input: BoardInput;

  constructor(
    private readonly host: Host,
    place: string | undefined,
  ) {
    const touch = prefersTouch();
    const controller = (this.controller = new Controller(this.setupFor(place), host.store.open(BEST_WAVES)));
    const session = (this.session = controller.session);
    const diorama = (this.diorama = new Diorama(host, controller));
    this.qualityTargets = diorama.qualityTargets;
    this.hud = new Hud(host, controller, touch, () => diorama.board.frame());
    this.announcer = new Announcer(controller, this.hud.toast, host.speaker, touch);
    this.input = new BoardInput(host, controller, diorama.board);
    this.keys = {
      ...this.input.controls.keys,
      Space: () => controller.startWave(),
      r: () => controller.session.restart(),
      p: () => controller.session.togglePause(),
      Escape: () => controller.escape(),
      Digit1: () => (session.speed = 1),
      Digit2: () => (session.speed = 2),
      Digit3: () => (session.speed = 4),
      Digit4: () => (session.speed = 4),
      a: () => controller.toggleAutoStart(),
      x: () => controller.sellSelected(),
      Delete: () => controller.sellSelected(),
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
    if (this.session.run.over) this.controller.session.restart();
  }

  layOut(): void {
    this.diorama.board.fitInto(this.hud.layOut());
  }

  update({ now, seconds }: Frame): boolean {
    const events = this.session.state.drainEvents();
    for (const timedEvent of events) {
      this.diorama.react(timedEvent);
      this.announcer.announce(timedEvent.event);
    }
    // After the events, so that an earlier click's toast cannot replace a later one's.
    this.input.update(now);
    this.announcer.update();
    this.hud.update();
    return (
      this.diorama.update(seconds, this.session.timeline ? undefined : this.input.controls.pointedCell) ||
      events.length > 0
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
