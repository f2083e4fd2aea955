import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { Particles } from '../../../../render/effects/Particles';
import type { Point } from '../../../../sim/geometry/Route';
import type { BastionState } from '../../rules/BastionState';
import type { BastionEvent } from '../../rules/model';
import { type Card, enemyType } from '../../rules/tuning';
import type { Batches } from './Batches';
import { PALETTE } from './palette';

/** After a victory, fountains of sparks go up round the keep for this long. */
const CELEBRATION_SECONDS = 6;
const TOWER: Point = { x: 0, y: 0 };
const { ember, flame, gold, stone, shadow } = PALETTE;

/** Particle effects for game events: fire, chips, ripples and scorch marks. */
export class Effects {
  private readonly glows = new Particles(300);
  private readonly chips = new Particles(300);
  private readonly ripples = new Particles(40);
  private readonly scorches = new Particles(20);
  private readonly pools = [this.glows, this.chips, this.ripples, this.scorches];
  private reducedMotion = false;
  private celebrationSeconds = 0;

  constructor(private readonly batches: Batches) {}

  clear(): void {
    for (const pool of this.pools) pool.clear();
    this.celebrationSeconds = 0;
  }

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
      case 'struck': {
        const scale = state.setup.tuning.tower.radius / Math.hypot(event.x, event.y);
        return this.scatter(
          { x: event.x * scale, y: event.y * scale },
          stone,
          Math.min(8, Math.ceil(event.damage)),
          1.6,
        );
      }
      case 'spawned':
        if (enemyType(state.setup.tuning, event.kind).champion) this.ripple(event, PALETTE.magic, 3, 0.9);
        return;
      case 'waveCleared':
      case 'won':
        this.celebrationSeconds = event.type === 'won' ? CELEBRATION_SECONDS : 0;
        this.ripple(TOWER, gold, state.setup.arenaRadius, 1);
        return this.fountain(TOWER, gold, event.type === 'won' ? 120 : 24, 4);
      case 'lost':
        this.glow(TOWER, ember, 5, 1);
        return this.scatter(TOWER, stone, 90, 5);
      default:
    }
  }

  /** True if anything moved. */
  update(seconds: number): boolean {
    if ((this.celebrationSeconds -= seconds) > 0 && Math.random() < seconds * 5) {
      const angle = Math.random() * 2 * Math.PI;
      this.fountain(
        { x: 4 * Math.sin(angle), y: 4 * Math.cos(angle) },
        angle % 1 < 0.5 ? gold : PALETTE.ward,
        30,
        2,
      );
    }
    return this.pools.map((pool) => pool.update(seconds)).includes(true);
  }

  draw(): void {
    const { batches } = this;
    for (const { x, z, age, burst } of this.scorches.live)
      batches.blots.add(x, 0.015, z, burst.size).tint(shadow, 0.7 * (1 - age));
    for (const glow of this.glows.live)
      batches.billboards.addHalo(glow, glow.burst.size, glow.burst.color, 1 - glow.age);
    for (const { x, y, z, age, variety, burst } of this.chips.live) {
      const size = burst.size * (0.6 + variety) * (1 - age * age);
      batches.chips.add(x, Math.max(y, size), z, size, size, (variety + age) * 9).tint(burst.color);
    }
    for (const { x, z, age, burst } of this.ripples.live)
      batches.rings.add(x, 0.08, z, burst.size * (0.25 + 0.75 * age * (2 - age))).tint(burst.color, 1 - age);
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
    this.glow(at, ember, radius * 1.7, 0.5);
    this.glow(at, flame, radius, 0.3);
    this.fountain(at, ember, 26, radius * 2.2);
    this.scatter(at, PALETTE.bark, 10, radius * 2);
    this.scorches.emit(
      { count: 1, color: shadow, size: radius * 1.1, seconds: 2.5 },
      { x: at.x, y: 0, z: at.y },
    );
  }

  private glow({ x, y }: Point, color: Color3, size: number, seconds: number): void {
    this.glows.emit(
      { count: 1, color: this.reducedMotion ? color.scale(0.25) : color, size, seconds },
      { x, y: 0.3 + size * 0.45, z: y },
    );
  }

  private ripple({ x, y }: Point, color: Color3, size: number, seconds: number): void {
    this.ripples.emit({ count: 1, color, size, seconds }, { x, y: 0, z: y });
  }

  private fountain({ x, y }: Point, color: Color3, count: number, speed: number): void {
    if (!this.reducedMotion)
      this.glows.emit(
        { count, color, size: 0.24, seconds: 0.8, speed, lift: 5, gravity: 4 },
        { x, y: 0.5, z: y },
      );
  }

  private scatter({ x, y }: Point, color: Color3, count: number, speed: number): void {
    if (!this.reducedMotion)
      this.chips.emit(
        { count, color, size: 0.09, seconds: 0.7, speed, lift: 4.2, gravity: 13 },
        { x, y: 0.5, z: y },
      );
  }
}
