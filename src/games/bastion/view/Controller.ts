import type { PlayContext } from '../../../shell/game';
import type { GameSession } from '../../../shell/session/Session';
import type { BastionState } from '../rules/BastionState';
import type { BastionCommand } from '../rules/model';
import type { BastionSetup } from '../rules/setup';
import type { Card } from '../rules/tuning';
import { faceOf, isFutile } from './cards/faces';
import type { Face } from './cards/paintCard';
import { HandController } from './HandController';

export type Context = PlayContext<GameSession<BastionSetup, BastionCommand, BastionState>>;

/** The short siege's hand, and its horn. */
export class Controller extends HandController<Context['session']> {
  get fullHealth(): number {
    return this.state.setup.tuning.tower.health;
  }

  get faceFacts(): string {
    const { health, barrier, cardsPlayed, wave } = this.state.data;
    return `${Math.ceil(health)} ${barrier} ${cardsPlayed} ${wave}`;
  }

  cardIn(slot: number): Card | undefined {
    const copy = this.state.data.hand[slot];
    return copy && this.state.cardOf(copy);
  }

  faceIn(slot: number): Face {
    return faceOf(this.state, this.cardIn(slot) as Card);
  }

  isAimed(slot: number): boolean {
    return Boolean(this.cardIn(slot)?.radius);
  }

  start(): void {
    this.session.send({ type: 'start' });
    this.session.resume();
  }

  override confirm(): void {
    if (this.state.data.phase === 'ready') this.start();
    else this.cast();
  }

  protected isFutile(slot: number): boolean {
    const card = this.cardIn(slot);
    return card !== undefined && isFutile(this.state, card);
  }
}
