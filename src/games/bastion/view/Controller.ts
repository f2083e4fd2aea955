import { Signal } from '../../../platform/Signal';
import type { GameCampaign } from '../../../shell/campaign/Campaign';
import type { PlayContext } from '../../../shell/game';
import type { Navigation } from '../../../shell/session/Navigation';
import type { GameSession } from '../../../shell/session/Session';
import type { Point } from '../../../sim/geometry/Route';
import type { BastionState } from '../rules/BastionState';
import type { BastionCommand } from '../rules/model';
import type { BastionSetup } from '../rules/setup';
import type { Card } from '../rules/tuning';
import { isFutile } from './cards/faces';

const AIM_STEPS_PER_CELL = 16;
const DIRE_HEALTH_SHARE = 0.3;

export type Context = PlayContext<GameSession<BastionSetup, BastionCommand, BastionState>>;

/** What the player has in hand and can do with it, whether by key, click or drag. */
export class Controller {
  readonly session: Context['session'];
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
  /** A card was kept in hand because it would have done nothing. */
  readonly onFutile = new Signal();
  /** Where an aimed card would fall. */
  aim: Point | undefined;
  /** The next card that is picked is discarded, not played. */
  discarding = false;
  private armedId: number | undefined;

  constructor({ session, navigation, campaign }: Context) {
    this.session = session;
    this.navigation = navigation;
    this.campaign = campaign;
    session.onTick.listen(() => this.state.data.phase !== 'fight' && this.cancel());
    session.onStart.listen(() => this.cancel());
  }

  get state(): BastionState {
    return this.session.state;
  }

  /** The slot of the card that is waiting to be aimed, or -1. */
  get armedSlot(): number {
    return this.state.data.hand.findIndex(({ id }) => id === this.armedId);
  }

  /** Whether the keep is so hurt that the player should be warned. */
  get dire(): boolean {
    const { data, setup } = this.state;
    return data.health < DIRE_HEALTH_SHARE * setup.tuning.tower.health;
  }

  cardIn(slot: number): Card | undefined {
    const copy = this.state.data.hand[slot];
    return copy && this.state.cardOf(copy);
  }

  start(): void {
    this.session.send({ type: 'start' });
    this.session.resume();
  }

  /** Plays a card, or if it has to be aimed, takes it up or puts it down. */
  pick(slot: number): void {
    if (this.discarding) return this.discard(slot);
    if (slot === this.armedSlot) return void this.cancel();
    if (this.cardIn(slot)?.radius) this.arm(slot);
    else this.play(slot);
  }

  arm(slot: number): void {
    this.armedId = this.state.data.hand[slot]?.id;
    this.discarding = false;
  }

  /** Beyond the arena, the aim stays on its edge. */
  aimAt({ x, y }: Readonly<Point>): void {
    const scale = Math.min(1, (this.state.setup.arenaRadius - 0.01) / Math.hypot(x, y)) * AIM_STEPS_PER_CELL;
    this.aim = {
      x: Math.trunc(x * scale) / AIM_STEPS_PER_CELL,
      y: Math.trunc(y * scale) / AIM_STEPS_PER_CELL,
    };
  }

  /** The card stays in hand if it cannot be played yet. */
  cast(): void {
    const slot = this.armedSlot;
    if (slot < 0) return;
    if (this.play(slot, this.cardIn(slot)?.radius ? this.aim : undefined)) this.cancel();
  }

  discard(slot: number): void {
    this.cancel();
    this.session.send({ type: 'discard', slot });
  }

  /** Discards the card that is taken up, or else waits for one to be picked. */
  pressDiscardPile(): void {
    if (this.armedSlot >= 0) this.discard(this.armedSlot);
    else this.discarding = !this.discarding && this.state.data.hand.length > 0;
  }

  /** False if there was nothing to cancel. */
  cancel(): boolean {
    const held = this.armedSlot >= 0 || this.discarding;
    this.armedId = undefined;
    this.discarding = false;
    return held;
  }

  private play(slot: number, aim?: Point): boolean {
    const card = this.cardIn(slot);
    if (!card || !isFutile(this.state, card)) return this.session.send({ type: 'play', slot, ...aim });
    this.onFutile.emit();
    return false;
  }
}
