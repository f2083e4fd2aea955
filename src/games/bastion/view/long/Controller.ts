import { nearestToward } from '../../../../platform/input/keys';
import type { PlayContext } from '../../../../shell/game';
import type { GameSession } from '../../../../shell/session/Session';
import type { Point } from '../../../../sim/geometry/Route';
import { aimOf, type Card } from '../../rules/long/cardSchema';
import { victimsOf } from '../../rules/long/fight/actions';
import type { LongState } from '../../rules/long/LongState';
import type { LongCommand } from '../../rules/long/model';
import { ALL_SECTORS, pointIn, sectorAt } from '../../rules/long/sectors';
import type { LongSetup } from '../../rules/long/setup';
import type { Face } from '../cards/paintCard';
import { HandController } from '../HandController';
import { cardFace } from './cards/faces';

export type Context = PlayContext<GameSession<LongSetup, LongCommand, LongState>>;

/** The speed of the clock while a card is held. */
export const HELD_SPEED = 0.12;

/** The long siege's hand, and the choices between its fights. */
export class Controller extends HandController<Context['session']> {
  get fullHealth(): number {
    return this.state.data.maxHealth;
  }

  get faceFacts(): string {
    return `${this.state.data.fights} ${this.state.data.lasting.length} ${this.state.data.cardsPlayed} ${this.state.data.wave}`;
  }

  get armedCard(): Card | undefined {
    return this.cardIn(this.armedSlot);
  }

  /** Whether the player is being asked something between fights. */
  get isChoosing(): boolean {
    return this.session.awaitsPlayer && !this.session.run.over && this.state.data.phase !== 'fight';
  }

  cardIn(slot: number): Card | undefined {
    const copy = this.state.data.hand[slot];
    return copy && this.state.cardOf(copy);
  }

  faceIn(slot: number): Face {
    return cardFace(
      this.state,
      this.state.data.hand[slot] ?? { card: this.state.setup.curse, upgraded: false },
    );
  }

  isAimed(slot: number): boolean {
    const card = this.cardIn(slot);
    return card !== undefined && aimOf(card) !== undefined;
  }

  /** Every frame. A card that is taken up before it can be paid for lets time run until it can. */
  setPace(): void {
    const { session, state, armedCard, pressedSlot, discarding } = this;
    const isHeld =
      pressedSlot >= 0 || discarding || (armedCard !== undefined && armedCard.cost <= state.data.energy);
    session.slowMotion = isHeld && session.awaitsPlayer ? HELD_SPEED : undefined;
  }

  /** For a choice between fights. A run that was resumed comes up paused, and this sets it going. */
  decide(command: LongCommand): boolean {
    const wasTaken = this.session.send(command);
    if (wasTaken) this.session.resume();
    return wasTaken;
  }

  /** With no enemy on the field, it starts on the sector that the next will come from. */
  override aimByDefault(): void {
    const { enemies, arrivals } = this.state.data;
    if (enemies.length > 0) super.aimByDefault();
    else this.aimAt(this.middleOf(arrivals.at(-1)?.sector ?? 0));
  }

  /** An arrow key goes to the next sector or enemy that way, if the card is aimed at those. */
  override nudgeAim(way: Readonly<Point>): void {
    const { armedCard, aim, state } = this;
    const kind = armedCard && aimOf(armedCard);
    if (!armedCard || !aim || kind === 'area') return super.nudgeAim(way);
    const from =
      kind === 'sector' ? this.middleOf(sectorAt(aim)) : (victimsOf(state.world, armedCard, aim)[0] ?? aim);
    const places =
      kind === 'sector' ? ALL_SECTORS.map((sector) => this.middleOf(sector)) : state.data.enemies;
    const next = nearestToward<Readonly<Point>>(from, way, places, 0.01);
    if (next) this.aimAt(next);
  }

  /** Every point in a sector means the same, and sending just one of them keeps a link short. */
  override cast(): void {
    const { armedCard, aim } = this;
    if (armedCard && aim && aimOf(armedCard) === 'sector') this.aimAt(this.middleOf(sectorAt(aim)));
    super.cast();
  }

  /** A blow at the whole field with nobody to hit, or a repair with nothing to repair. */
  protected isFutile(slot: number): boolean {
    const card = this.cardIn(slot);
    const { data, world } = this.state;
    if (!card || card.trigger || card.structure || card.effects.length === 0) return false;
    if (card.target === 'all') return victimsOf(world, card, { x: 0, y: 0 }).length === 0;
    return data.health >= data.maxHealth && card.effects.every(({ type }) => type === 'repair');
  }

  private middleOf(sector: number): Point {
    return pointIn(sector, this.state.setup.tuning.field.trapRadius);
  }
}
