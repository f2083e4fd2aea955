import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Point3 } from '../camera/framing';

export interface Burst {
  readonly count: number;
  readonly color: Color3;
  readonly size: number;
  readonly seconds: number;
  /** Horizontal and upward speed, in units a second. Each particle gets a random 50% to 100% of each. */
  readonly speed?: number;
  readonly lift?: number;
  readonly gravity?: number;
}

export interface Particle {
  readonly burst: Burst;
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  /** From 0 at birth to 1. */
  age: number;
  /** From 0 to 1, fixed at birth, for giving each its own spin or shade. */
  readonly variety: number;
}

function vary(value: number): number {
  return value * (0.5 + Math.random() / 2);
}

/**
 * Simulates short-lived particles; the owner draws them into an instance batch. Babylon's ParticleSystem
 * would cost a draw call for each effect, and updates only while frames are drawn.
 */
export class Particles {
  readonly live: Particle[] = [];

  /** Beyond `limit`, new particles are dropped. */
  constructor(private readonly limit: number) {}

  emit(burst: Burst, { x, y, z }: Point3): void {
    const count = Math.min(burst.count, this.limit - this.live.length);
    const turn = Math.random();
    for (let index = 0; index < count; index++) {
      const angle = (turn + (index + Math.random() / 2) / count) * 2 * Math.PI;
      const speed = vary(burst.speed ?? 0);
      const [vx, vy, vz] = [Math.cos(angle) * speed, vary(burst.lift ?? 0), Math.sin(angle) * speed];
      this.live.push({ burst, x, y, z, vx, vy, vz, age: 0, variety: Math.random() });
    }
  }

  /** True if there was anything to move. */
  update(seconds: number): boolean {
    const { live } = this;
    const hadAny = live.length > 0;
    let kept = 0;
    for (const particle of live) {
      particle.age += seconds / particle.burst.seconds;
      if (particle.age >= 1) continue;
      particle.vy -= (particle.burst.gravity ?? 0) * seconds;
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
      particle.z += particle.vz * seconds;
      live[kept++] = particle;
    }
    live.length = kept;
    return hadAny;
  }

  clear(): void {
    this.live.length = 0;
  }
}
