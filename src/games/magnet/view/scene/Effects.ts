import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Point3 } from '../../../../render/camera/framing';
import { Particles, type Burst } from '../../../../render/effects/Particles';
import type { Batches } from './Batches';
import { PALETTE } from './palette';

const { blue, cream, cyan, green, orange, red, white, yellow } = PALETTE;

interface Recipe {
  readonly beads: readonly Burst[];
  readonly ripple?: Burst;
}

const spray = { size: 0.08, seconds: 0.5, speed: 3, lift: 2.5, gravity: 8 };
const fountain = { count: 44, size: 0.13, seconds: 1.3, speed: 3, lift: 7, gravity: 9 };

const RECIPES = {
  repel: {
    beads: [{ ...spray, count: 14, color: red, speed: 4 }],
    ripple: { count: 1, color: red, size: 1.6, seconds: 0.42 },
  },
  bounce: { beads: [{ ...spray, count: 8, color: cream, speed: 2 }] },
  splash: {
    beads: [{ ...spray, count: 16, color: white, speed: 1.6, lift: 4.5 }],
    ripple: { count: 1, color: white, size: 1.3, seconds: 0.6 },
  },
  sparkle: {
    beads: [{ ...spray, count: 14, color: cyan, lift: 4 }],
    ripple: { count: 1, color: white, size: 1, seconds: 0.4 },
  },
  open: {
    beads: [{ ...spray, count: 14, color: green, lift: 4 }],
    ripple: { count: 1, color: green, size: 1.1, seconds: 0.5 },
  },
  goal: {
    beads: [
      { ...fountain, color: yellow },
      { ...fountain, color: cyan, speed: 4, lift: 5.5 },
    ],
    ripple: { count: 1, color: yellow, size: 2.4, seconds: 0.8 },
  },
} satisfies Record<string, Recipe>;

const CONFETTI = [red, cyan, yellow, green, orange, blue].map((color): Burst => ({
  count: 1,
  color,
  size: 0.2,
  seconds: 3.4,
  speed: 1.4,
  lift: -1.5,
  gravity: 0.8,
}));
const CONFETTI_PER_SECOND = 70;

/** Bursts, ripples and confetti. */
export class Effects {
  private readonly beads = new Particles(200);
  private readonly ripples = new Particles(12);
  private readonly confetti = new Particles(300);
  private readonly pools = [this.beads, this.ripples, this.confetti];
  private readonly tumble = new Matrix();

  constructor(private readonly batches: Batches) {}

  clear(): void {
    for (const pool of this.pools) pool.clear();
  }

  play(name: keyof typeof RECIPES, at: Point3, reducedMotion: boolean): void {
    const { beads, ripple }: Recipe = RECIPES[name];
    if (ripple) this.ripples.emit(ripple, at);
    if (!reducedMotion) for (const burst of beads) this.beads.emit(burst, at);
  }

  /** Spawns `seconds` worth of confetti over the whole view. */
  rainConfetti(seconds: number): void {
    const spread = (): number => (Math.random() - 0.5) * 20;
    for (let left = seconds * CONFETTI_PER_SECOND; left > Math.random(); left--) {
      const burst = CONFETTI[Math.floor(Math.random() * CONFETTI.length)];
      if (burst) this.confetti.emit(burst, { x: spread(), y: 9, z: spread() });
    }
  }

  /** True if anything moved. */
  update(seconds: number): boolean {
    return this.pools.map((pool) => pool.update(seconds)).includes(true);
  }

  draw(): void {
    const { batches, tumble } = this;
    for (const { x, y, z, age, variety, burst } of this.beads.live) {
      batches.beads.add(x, y, z, burst.size * (0.6 + 0.8 * variety) * (1 - age * age)).tint(burst.color);
    }
    for (const { x, y, z, age, burst } of this.ripples.live) {
      batches.ripples
        .add(x, y, z, burst.size * (0.3 + 0.7 * age * (2 - age)))
        .tint(burst.color, 1 - age * age);
    }
    for (const { x, y, z, age, variety, burst } of this.confetti.live) {
      Matrix.RotationYawPitchRollToRef(
        variety * 40 + age * 6,
        age * (10 + 14 * variety),
        variety * 9,
        tumble,
      );
      batches.confetti
        .addOriented(x, y, z, burst.size * Math.min(1, age * 10, (1 - age) * 8), tumble)
        .tint(burst.color);
    }
  }
}
