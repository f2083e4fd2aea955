import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Point3 } from '../../../../render/camera/framing';
import { Particles } from '../../../../render/effects/Particles';
import { TimedEffects } from '../../../../render/effects/TimedEffects';
import type { Cell } from '../../../../sim/geometry/board';
import type { NeonEvent } from '../../rules/model';
import type { NeonSetup } from '../../rules/setup';
import { gatesOf, plotKindAt } from '../../rules/track';
import { baseLookOf, rangeOf, towerType, enemyType } from '../../rules/tuning';
import type { Batches } from './Batches';
import { ENEMY_MODELS } from './models/enemyModels';
import { ENEMY_COLORS, PALETTE, TOWER_COLORS } from './palette';
import { HIT_HEIGHT } from './shots';
import { buildOf, type Towers } from './Towers';

/** A beam, or one stroke of lightning. */
interface Streak {
  readonly from: Point3;
  readonly to: Point3;
  readonly color: Color3;
  readonly width: number;
}

const FIREWORK_SECONDS = 5;
const FIREWORKS_PER_SECOND = 6;

function jitter({ x, y, z }: Point3, reach: number): Point3 {
  const stray = (): number => (Math.random() - 0.5) * 2 * reach;
  return { x: x + stray(), y: y + stray() * 0.6, z: z + stray() };
}

/** Visual effects for game events: flashes, beams, lightning, bursts and ripples. */
export class Effects {
  private readonly sparks = new Particles(400);
  private readonly shards = new Particles(200);
  private readonly ripples = new Particles(60);
  private readonly streaks = new TimedEffects<Streak>(400);
  private readonly pools = [this.sparks, this.shards, this.ripples, this.streaks];
  /** Reduced motion keeps the effects that carry information, and drops debris and bright flashes. */
  private reducedMotion = false;
  private fireworkSeconds = 0;

  constructor(
    private readonly batches: Batches,
    private readonly space: BoardSpace,
    private readonly towers: Towers,
  ) {}

  clear(): void {
    for (const pool of this.pools) pool.clear();
    this.fireworkSeconds = 0;
  }

  react(event: NeonEvent, setup: NeonSetup, reducedMotion: boolean): void {
    const { tuning, track } = setup;
    const colorOf = (kind: string): Color3 => TOWER_COLORS[towerType(tuning, kind).look];
    this.reducedMotion = reducedMotion;
    switch (event.type) {
      case 'fired':
        return this.fire(event, setup);
      case 'landed':
        if (event.splashCells === 0) return this.burst(event, colorOf(event.kind), 0.3, 0);
        this.ripple(event, colorOf(event.kind), event.splashCells, 0.3);
        return this.burst(event, colorOf(event.kind), event.splashCells * 1.1, 0);
      case 'killed': {
        const { look, boss } = enemyType(tuning, event.kind);
        return this.burst(event, ENEMY_COLORS[look], ENEMY_MODELS[look].radius * 2.8, boss ? 40 : 6);
      }
      case 'switched':
        return this.ripple(event, PALETTE.valid, 1.3, 0.4);
      case 'released':
        return this.ripple(event, ENEMY_COLORS.speedster, 1.4, 0.4);
      case 'combo':
        return this.star(event, colorOf(event.kind));
      case 'abilityUsed':
        for (const seconds of [0.3, 0.7])
          this.ripple(
            event,
            event.ability === 'emp' ? PALETTE.cyan : PALETTE.gold,
            event.radiusCells,
            seconds,
          );
        return;
      case 'bossActed':
      case 'bossStopped':
        this.ripple(
          event,
          event.type === 'bossActed' ? PALETTE.invalid : PALETTE.valid,
          event.radiusCells,
          0.5,
        );
        return event.attack === 'drill' && event.type === 'bossActed'
          ? this.burst(event, PALETTE.gold, 2, 30)
          : undefined;
      case 'bossEnraged':
        return this.burst(event, PALETTE.invalid, 2, 16);
      case 'shieldBroken':
        return this.ripple(event, ENEMY_COLORS.shieldBearer, 0.9, 0.3);
      case 'leaked':
        this.ripple(event, PALETTE.invalid, 2.4, 0.6);
        return this.burst(event, PALETTE.invalid, 1.8, 10);
      case 'built':
      case 'upgraded':
      case 'sold':
        this.ripple(event, colorOf(event.kind), 1.1, 0.45);
        return this.burst(event, colorOf(event.kind), 0.9, event.type === 'sold' ? 12 : 0);
      case 'waveStarted':
        return gatesOf(track).forEach((cell) => this.ripple(cell, PALETTE.invalid, 2.2, 0.7));
      case 'won':
        this.fireworkSeconds = reducedMotion ? 0 : FIREWORK_SECONDS;
        return track.route.forEach((cell) => this.burst(cell, PALETTE.cyan, 1.1, 0));
      case 'waveCleared':
        return track.route.slice(-1).forEach((cell) => this.ripple(cell, PALETTE.cyan, 5, 0.9));
      case 'lost':
        return track.route.slice(-1).forEach((cell) => this.burst(cell, PALETTE.cyan, 4, 60));
      default:
    }
  }

  /** True if anything moved. */
  update(seconds: number): boolean {
    let moved = false;
    if ((this.fireworkSeconds -= seconds) > 0 && Math.random() < seconds * FIREWORKS_PER_SECOND)
      this.firework();
    for (const pool of this.pools) moved = pool.update(seconds) || moved;
    return moved;
  }

  draw(): void {
    const { batches } = this;
    for (const { from, to, color, width, age } of this.streaks.live)
      batches.billboards.addBeam(from, to, width * (1 - age / 2), color, 1 - age * age);
    for (const spark of this.sparks.live)
      batches.billboards.addHalo(spark, spark.burst.size, spark.burst.color, 1 - spark.age);
    for (const { x, y, z, age, variety, burst } of this.shards.live) {
      const size = burst.size * (0.6 + variety) * (1 - age * age);
      batches.shards.add(x, Math.max(y, size), z, size, size, (variety + age) * 9).tint(burst.color, 0);
    }
    for (const { x, y, z, age, burst } of this.ripples.live) {
      batches.ripples
        .add(x, y, z, burst.size * (0.2 + 0.8 * age * (2 - age)))
        .tint(burst.color, 0.8 * (1 - age));
    }
  }

  private fire({ kind, tier, from, path }: Extract<NeonEvent, { type: 'fired' }>, setup: NeonSetup): void {
    const { tuning, track } = setup;
    const { look, attack } = towerType(tuning, kind);
    const color = TOWER_COLORS[look];
    const [first] = path;
    const range = rangeOf(tuning, { kind, tier, plot: plotKindAt(track, from) });
    if (!first) return this.ripple(from, color.scale(look === 'brittle' ? 0.15 : 0.4), range, 0.8);
    let tail = this.towers.muzzle(buildOf(setup, { kind, tier, ...from }), first);
    if (attack === 'discharge') {
      this.ripple(from, color, range, 0.4);
      return path.forEach((struck) => this.lightning(tail, this.space.at(struck, HIT_HEIGHT), color));
    }
    if (!this.reducedMotion)
      this.sparks.emit(
        { count: 1, color, size: baseLookOf(look) === 'rapid' ? 0.26 : 0.45, seconds: 0.1 },
        tail,
      );
    if (baseLookOf(look) === 'sniper' || attack === 'rail')
      this.streak(
        tail,
        this.space.at(first, HIT_HEIGHT),
        color,
        attack === 'rail' ? 0.26 : 0.13 + 0.03 * tier,
        0.3,
      );
    if (attack !== 'lightning') return;
    for (const struck of path) {
      this.lightning(tail, (tail = this.space.at(struck, HIT_HEIGHT)), color);
      this.burst(struck, color, 0.35, 0);
    }
  }

  /** The mark of a pair's extra damage. */
  private star({ x, y }: Cell, color: Color3): void {
    for (const side of [-0.45, 0.45])
      this.streak(
        this.space.at({ x: x - 0.45, y: y - side }, HIT_HEIGHT),
        this.space.at({ x: x + 0.45, y: y + side }, HIT_HEIGHT),
        color,
        0.06,
        0.22,
      );
  }

  private firework(): void {
    const colors = Object.values(TOWER_COLORS);
    const color = colors[Math.floor(Math.random() * colors.length)] ?? PALETTE.cyan;
    const at = { ...jitter({ x: 0, y: 0, z: 0 }, this.space.grid.columns / 2), y: 2.5 };
    this.sparks.emit({ count: 1, color, size: 2.2, seconds: 0.3 }, at);
    this.sparks.emit({ count: 36, color, size: 0.17, seconds: 1.1, speed: 2.6, lift: 1.5, gravity: 3 }, at);
  }

  /** A crooked line that forks at some of its joints. */
  private lightning(from: Point3, to: Point3, color: Color3): void {
    const joints = Math.ceil(Math.hypot(to.x - from.x, to.z - from.z) / 0.4) + 1;
    let tail = from;
    for (let joint = 1; joint <= joints; joint++) {
      const mix = (axis: 'x' | 'y' | 'z'): number => from[axis] + ((to[axis] - from[axis]) * joint) / joints;
      const next = joint === joints ? to : jitter({ x: mix('x'), y: mix('y'), z: mix('z') }, 0.17);
      this.streak(tail, next, color, 0.09, 0.2);
      if (joint % 2 === 0) this.streak(tail, jitter(next, 0.4), color, 0.05, 0.14);
      tail = next;
    }
  }

  private streak(from: Point3, to: Point3, color: Color3, width: number, seconds: number): void {
    this.streaks.add({ from, to, color, width }, seconds);
  }

  private ripple(cell: Cell, color: Color3, size: number, seconds: number): void {
    this.ripples.emit({ count: 1, color, size, seconds }, this.space.at(cell, 0.06));
  }

  private burst(cell: Cell, color: Color3, size: number, shards: number): void {
    const at = this.space.at(cell, HIT_HEIGHT);
    this.sparks.emit(
      {
        count: 1,
        color: this.reducedMotion ? color.scale(0.3) : color,
        size: this.reducedMotion ? size / 2 : size,
        seconds: 0.12 + size * 0.14,
      },
      at,
    );
    if (this.reducedMotion) return;
    const speed = 1.6 + size * 1.6;
    this.sparks.emit(
      {
        count: Math.ceil(size * 7),
        color,
        size: 0.09,
        seconds: 0.2 + size * 0.2,
        speed,
        lift: 2.4,
        gravity: 7,
      },
      at,
    );
    this.shards.emit(
      { count: shards, color, size: 0.07, seconds: 0.7, speed: speed * 0.6, lift: 3.6, gravity: 11 },
      at,
    );
  }
}
