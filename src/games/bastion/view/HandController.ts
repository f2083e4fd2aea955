import { Signal } from '../../../platform/Signal';
import type { GameCampaign } from '../../../shell/campaign/Campaign';
import type { PlayContext } from '../../../shell/game';
import type { Navigation } from '../../../shell/session/Navigation';
import type { GameSession } from '../../../shell/session/Session';
import type { Point } from '../../../sim/geometry/Route';
import type { BastionCommand } from '../rules/model';
import type { Face } from './cards/paintCard';

const AIM_STEPS_PER_CELL = 16;
const DIRE_HEALTH_SHARE = 0.3;

/** What the hand needs of either siege's session. */
interface HandSession extends Pick<
  GameSession,
  'onStart' | 'onCut' | 'onTick' | 'togglePause' | 'cycleSpeed' | 'blend' | 'slowMotion'
> {
  readonly state: {
    readonly setup: { readonly arenaRadius: number };
    readonly data: {
      readonly tick: number;
      readonly phase: string;
      readonly health: number;
      readonly energy: number;
      readonly hand: readonly { readonly id: number }[];
      readonly enemies: readonly Readonly<Point>[];
    };
  };
  send(command: BastionCommand): boolean;
}

/** What the player has in hand and can do with it, whether by key, click or drag. */
export abstract class HandController<Session extends HandSession = HandSession> {
  readonly session: Session;
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
  /** A card was kept in hand because it would have done nothing. */
  readonly onFutile = new Signal();
  /** Where an aimed card would fall. */
  aim: Point | undefined;
  /** The next card that is picked is discarded, not played. */
  discarding = false;
  /** The slot of the card that a pointer is down on, or -1. */
  pressedSlot = -1;
  private armedId: number | undefined;

  constructor({ session, navigation, campaign }: PlayContext<Session>) {
    this.session = session;
    this.navigation = navigation;
    this.campaign = campaign;
    session.onTick.listen(() => this.state.data.phase !== 'fight' && this.cancel());
    session.onStart.listen(() => this.cancel());
  }

  abstract get fullHealth(): number;

  /** It changes whenever a card's face may have. */
  abstract get faceFacts(): string;

  abstract faceIn(slot: number): Face;

  abstract isAimed(slot: number): boolean;

  /** Whether playing it now would have no effect. */
  protected abstract isFutile(slot: number): boolean;

  get state(): Session['state'] {
    return this.session.state;
  }

  /** The slot of the card that is waiting to be aimed, or -1. */
  get armedSlot(): number {
    return this.state.data.hand.findIndex(({ id }) => id === this.armedId);
  }

  /** Whether the keep is so hurt that the player should be warned. */
  get dire(): boolean {
    return this.state.data.health < DIRE_HEALTH_SHARE * this.fullHealth;
  }

  /** Plays a card, or if it has to be aimed, takes it up or puts it down. */
  pick(slot: number): void {
    if (this.discarding) return this.discard(slot);
    if (slot === this.armedSlot) return void this.cancel();
    if (this.isAimed(slot)) this.arm(slot);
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

  /** With no pointer to say where, an aimed card starts on whatever is nearest the walls. */
  aimByDefault(): void {
    const [nearest] = this.state.data.enemies.toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
    this.aimAt(nearest ?? { x: 0, y: 0 });
  }

  /** For an arrow key. Up the screen is +y. */
  nudgeAim(way: Readonly<Point>): void {
    const { x = 0, y = 0 } = this.aim ?? {};
    this.aimAt({ x: x + way.x, y: y + way.y });
  }

  /** For Enter and Space. */
  confirm(): void {
    this.cast();
  }

  /** The card stays in hand if it cannot be played yet. */
  cast(): void {
    const slot = this.armedSlot;
    if (slot >= 0 && this.play(slot, this.isAimed(slot) ? this.aim : undefined)) this.cancel();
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
    if (!this.isFutile(slot)) return this.session.send({ type: 'play', slot, ...aim });
    this.onFutile.emit();
    return false;
  }
}
