import type { Point } from '../../../../sim/geometry/Route';
import type { BastionState } from '../../rules/BastionState';
import type { BastionEvent } from '../../rules/model';
import { type Card, enemyType } from '../../rules/tuning';
import { PALETTE } from './palette';
import { Sparks, TOWER } from './Sparks';

const { ember, flame, gold } = PALETTE;

/** The particle effects for the short siege's events. */
export class Effects extends Sparks {
  react(event: BastionEvent, state: BastionState, reducedMotion: boolean): void {
    this.reducedMotion = reducedMotion;
    switch (event.type) {
      case 'played':
        return this.play(state.cardOf(event.copy), event, state.setup.tuning.tower.bowshot);
      case 'killed': {
        const { look, champion, radius } = enemyType(state.setup.tuning, event.kind);
        this.scatter(event, PALETTE[look], champion ? 40 : radius >= 0.5 ? 12 : 6, 2.2);
        return this.glow(event, flame, 0.7, 0.2);
      }
      case 'burned':
        return this.glow(event, ember, event.radius + 0.4, 0.3);
      case 'struck':
        return this.chipWall(event, state.setup.tuning.tower.radius, event.damage);
      case 'spawned':
        if (enemyType(state.setup.tuning, event.kind).champion) this.ripple(event, PALETTE.magic, 3, 0.9);
        return;
      case 'waveCleared':
      case 'won':
        return this.celebrate(state.setup.arenaRadius, event.type === 'won');
      case 'lost':
        return this.collapse();
      default:
    }
  }

  private play({ effects, radius }: Card, at: Point, bowshot: number): void {
    const type = effects[0]?.type;
    if (type === 'hook' || type === 'storm')
      return this.ripple(TOWER, type === 'hook' ? PALETTE.iron : flame, bowshot, 0.5);
    if (radius === 0) {
      const color = type === 'repair' ? PALETTE.heal : type === 'barrier' ? PALETTE.ward : gold;
      this.ripple(TOWER, color, 2.4, 0.5);
      return this.fountain(TOWER, color, 16, 1.6);
    }
    this.ripple(at, type === 'stun' ? gold : ember, radius, 0.45);
    if (type !== 'blast') return this.fountain(at, type === 'stun' ? gold : PALETTE.magic, 14, radius * 1.6);
    this.blast(at, radius);
  }
}
