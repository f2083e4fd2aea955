import type { KeyBindings } from '../../../platform/keys';
import type { Frame, GameView, Host } from '../../../shell/game';
import type { Point } from '../../../sim/Route';
import type { Look } from '../../../stage/Finish';
import { createSetup } from '../rules/setup';
import { Announcer } from './Announcer';
import { CardInput } from './CardInput';
import { DeckDialog } from './hud/DeckDialog';
import { EndDialog } from './hud/EndDialog';
import { Hud } from './hud/Hud';
import { RewardDialog } from './hud/RewardDialog';
import { Play } from './Play';
import { BEST } from './progress';
import { Arena } from './scene/Arena';

/** Joins the parts: input goes to `Play`, and the arena, the HUD and the announcer show what comes of it. */
export class BastionView implements GameView {
  readonly session: Play['session'];
  readonly look: Look;
  readonly keys: KeyBindings;
  private readonly arena: Arena;
  private readonly hud: Hud;
  private readonly rewards: RewardDialog;
  private readonly ending: EndDialog;
  private readonly announcer: Announcer;

  constructor(host: Host) {
    const play = new Play(createSetup(host.freshSeed()), host.vault.open(BEST));
    const session = (this.session = play.session);
    const deck = new DeckDialog(host, play);
    this.arena = new Arena(host, play);
    this.look = this.arena.look;
    this.hud = new Hud(host, play, () => deck.open('view'));
    this.rewards = new RewardDialog(host, play, deck);
    this.ending = new EndDialog(host, play, () => session.start(createSetup(host.freshSeed())));
    this.announcer = new Announcer(play, this.hud.toast, host.speaker);
    const input = new CardInput(host, play, this.hud.hand, (point) => this.arena.groundAt(point));
    const confirm = (): unknown => (play.state.data.phase === 'ready' ? this.hud.start() : play.cast());
    this.keys = {
      ...input.keys,
      Space: confirm,
      Enter: confirm,
      Escape: () => play.cancel() || session.togglePause(),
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
    const happenings = this.session.state.drainEvents();
    for (const happening of happenings) {
      this.arena.react(happening);
      this.hud.hand.react(happening.event);
      this.announcer.announce(happening.event);
    }
    this.announcer.update();
    this.hud.update(seconds);
    this.rewards.update(seconds);
    this.ending.update(seconds);
    return this.arena.update(seconds) || happenings.length > 0;
  }

  draw(): void {
    this.arena.draw();
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.arena.screenPoint(position);
  }
}
