import type { KeyBindings } from '../../../platform/input/keys';
import type { QualityTargets } from '../../../render/quality/QualityEffects';
import type { Frame, GameView, Host } from '../../../shell/game';
import type { Point } from '../../../sim/geometry/Route';
import { createSetup } from '../rules/setup';
import { Announcer } from './Announcer';
import { CardInput } from './CardInput';
import { Controller } from './Controller';
import { DeckDialog } from './hud/DeckDialog';
import { EndDialog } from './hud/EndDialog';
import { Hud } from './hud/Hud';
import { RewardDialog } from './hud/RewardDialog';
import { BEST } from './progress';
import { Arena } from './scene/Arena';

/** Joins the parts: input goes to `Play`, and the arena, the HUD and the announcer show what comes of it. */
export class BastionView implements GameView {
  readonly session: Controller['session'];
  readonly qualityTargets: QualityTargets;
  readonly keys: KeyBindings;
  private readonly arena: Arena;
  private readonly hud: Hud;
  private readonly rewards: RewardDialog;
  private readonly ending: EndDialog;
  private readonly announcer: Announcer;

  constructor(host: Host) {
    const controller = new Controller(createSetup(host.freshSeed()), host.store.open(BEST));
    const session = (this.session = controller.session);
    const deck = new DeckDialog(host, controller);
    this.arena = new Arena(host, controller);
    this.qualityTargets = this.arena.qualityTargets;
    this.hud = new Hud(host, controller, () => deck.open('view'));
    this.rewards = new RewardDialog(host, controller, deck);
    this.ending = new EndDialog(host, controller, () => session.start(createSetup(host.freshSeed())));
    this.announcer = new Announcer(controller, this.hud.toast, host.speaker);
    const input = new CardInput(host, controller, this.hud.hand, (point) => this.arena.groundAt(point));
    const confirm = (): unknown =>
      controller.state.data.phase === 'ready' ? this.hud.start() : controller.cast();
    this.keys = {
      ...input.keys,
      Space: confirm,
      Enter: confirm,
      Escape: () => controller.cancel() || session.togglePause(),
      p: () => session.togglePause(),
      s: () => session.cycleSpeed(),
      d: () => deck.open('view'),
    };
  }

  /** It has no places. */
  goTo(): void {}

  ensureRun(): void {
    if (this.session.run.over) this.session.restart();
  }

  layOut(): void {
    this.arena.fitInto(this.hud.layOut());
  }

  update({ seconds }: Frame): boolean {
    const events = this.session.state.drainEvents();
    for (const timedEvent of events) {
      this.arena.react(timedEvent);
      this.hud.hand.react(timedEvent.event);
      this.announcer.announce(timedEvent.event);
    }
    this.announcer.update();
    this.hud.update(seconds);
    this.rewards.update(seconds);
    this.ending.update(seconds);
    return this.arena.update(seconds) || events.length > 0;
  }

  draw(): void {
    this.arena.draw();
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.arena.screenPoint(position);
  }
}
