import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { Particles } from '../../../../render/effects/Particles';
import type { Point } from '../../../../sim/geometry/Route';
import type { Batches } from './Batches';
import { PALETTE } from './palette';

/** After a victory, fountains of sparks go up round the keep for this long. */
const CELEBRATION_SECONDS = 6;
export const TOWER: Point = { x: 0, y: 0 };
const { ember, flame, gold, stone, shadow } = PALETTE;

/** Particle effects: fire, chips, ripples and scorch marks. */
export class Sparks {
  private readonly glows = new Particles(300);
  private readonly chips = new Particles(300);
  private readonly ripples = new Particles(40);
  private readonly scorches = new Particles(20);
  private readonly pools = [this.glows, this.chips, this.ripples, this.scorches];
  reducedMotion = false;
  private celebrationSeconds = 0;

  constructor(protected readonly batches: Batches) {}

  clear(): void {
    for (const pool of this.pools) pool.clear();
    this.celebrationSeconds = 0;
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

  protected celebrate(arenaRadius: number, isVictory: boolean): void {
    this.celebrationSeconds = isVictory ? CELEBRATION_SECONDS : 0;
    this.ripple(TOWER, gold, arenaRadius, 1);
    this.fountain(TOWER, gold, isVictory ? 120 : 24, 4);
  }

  protected collapse(): void {
    this.glow(TOWER, ember, 5, 1);
    this.scatter(TOWER, stone, 90, 5);
  }

  protected blast(at: Point, radius: number): void {
    this.glow(at, ember, radius * 1.7, 0.5);
    this.glow(at, flame, radius, 0.3);
    this.fountain(at, ember, 26, radius * 2.2);
    this.scatter(at, PALETTE.bark, 10, radius * 2);
    this.scorches.emit(
      { count: 1, color: shadow, size: radius * 1.1, seconds: 2.5 },
      { x: at.x, y: 0, z: at.y },
    );
  }

  /** On the side of a round wall that faces the attacker. */
  protected chipWall({ x, y }: Point, radius: number, damage: number): void {
    const scale = radius / Math.hypot(x, y);
    this.scatter({ x: x * scale, y: y * scale }, stone, Math.min(8, Math.ceil(damage)), 1.6);
  }

  protected glow({ x, y }: Point, color: Color3, size: number, seconds: number): void {
    this.glows.emit(
      { count: 1, color: this.reducedMotion ? color.scale(0.25) : color, size, seconds },
      { x, y: 0.3 + size * 0.45, z: y },
    );
  }

  protected ripple({ x, y }: Point, color: Color3, size: number, seconds: number): void {
    this.ripples.emit({ count: 1, color, size, seconds }, { x, y: 0, z: y });
  }

  protected fountain({ x, y }: Point, color: Color3, count: number, speed: number): void {
    if (!this.reducedMotion)
      this.glows.emit(
        { count, color, size: 0.24, seconds: 0.8, speed, lift: 5, gravity: 4 },
        { x, y: 0.5, z: y },
      );
  }

  protected scatter({ x, y }: Point, color: Color3, count: number, speed: number): void {
    if (!this.reducedMotion)
      this.chips.emit(
        { count, color, size: 0.09, seconds: 0.7, speed, lift: 4.2, gravity: 13 },
        { x, y: 0.5, z: y },
      );
  }
}
