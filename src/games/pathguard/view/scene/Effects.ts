import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Point3 } from '../../../../render/camera/framing';
import { Particles, type Burst } from '../../../../render/effects/Particles';
import type { Board, Cell } from '../../../../sim/geometry/board';
import type { PathguardEvent } from '../../rules/model';
import type { PathguardState } from '../../rules/PathguardState';
import type { Batches } from './Batches';
import { PALETTE } from './palette';
import { ACTION_HEIGHT, lanterns, PATH_HEIGHT } from './space';

const { enemy, end, start, shotHalo, towerHead } = PALETTE;

const CHIPS = {
  kill: { count: 5, color: enemy, size: 0.13, seconds: 0.65, speed: 1.5, lift: 4.2, gravity: 11 },
  build: { count: 8, color: towerHead, size: 0.055, seconds: 0.42, speed: 1.7, lift: 2.6, gravity: 11 },
  leak: { count: 12, color: end, size: 0.08, seconds: 0.6, speed: 1.6, lift: 4, gravity: 11 },
} satisfies Record<string, Burst>;

const GLOWS = {
  hit: { count: 3, color: shotHalo, size: 0.14, seconds: 0.2, speed: 2.2, lift: 1.6 },
  kill: { count: 1, color: enemy, size: 0.75, seconds: 0.24 },
  leak: { count: 1, color: end, size: 1.5, seconds: 0.45 },
  cheer: { count: 2, color: PALETTE.pathArrow, size: 0.16, seconds: 1.1, speed: 0.3, lift: 1.5 },
} satisfies Record<string, Burst>;

const RIPPLES = {
  build: { count: 1, color: towerHead, size: 0.95, seconds: 0.4 },
  waveStart: { count: 1, color: start, size: 1.6, seconds: 0.7 },
  leak: { count: 1, color: end, size: 1.7, seconds: 0.55 },
} satisfies Record<string, Burst>;

const PULSE_SECONDS = 0.3;
const LIFE_RING = Array.from({ length: 20 }, (_, life) => ({
  x: 0.47 * Math.sin((life * Math.PI) / 10),
  z: 0.47 * Math.cos((life * Math.PI) / 10),
}));

/** Visual effects for game events: chips, glows, ripples, and the two markers' pulses. */
export class Effects {
  private readonly chips = new Particles(240);
  private readonly glows = new Particles(240);
  private readonly ripples = new Particles(24);
  private readonly pools = [this.chips, this.glows, this.ripples];
  private lanterns: Point3[] | undefined;
  private readonly pulses = { start: 0, end: 0 };

  constructor(
    private readonly batches: Batches,
    private readonly space: BoardSpace,
  ) {}

  clear(): void {
    for (const pool of this.pools) pool.clear();
    this.pulses.start = this.pulses.end = 0;
    this.lanterns = undefined;
  }

  react(event: PathguardEvent, { route }: Board, reducedMotion: boolean): void {
    const ripple = (burst: Burst, cell: Cell): void =>
      this.ripples.emit(burst, this.space.at(cell, PATH_HEIGHT + 0.05));
    const scatter = (pool: Particles, burst: Burst, cell: Cell): void => {
      if (!reducedMotion) pool.emit(burst, this.space.at(cell, ACTION_HEIGHT));
    };
    switch (event.type) {
      case 'built':
      case 'sold':
        scatter(this.chips, CHIPS.build, event);
        return ripple(RIPPLES.build, event);
      case 'waveStarted':
        return route.slice(0, 1).forEach((cell) => ripple(RIPPLES.waveStart, cell));
      case 'spawned':
        this.pulses.start = 1;
        return;
      case 'hit':
        return scatter(this.glows, GLOWS.hit, event);
      case 'killed':
        scatter(this.chips, CHIPS.kill, event);
        return this.glows.emit(GLOWS.kill, this.space.at(event, ACTION_HEIGHT));
      case 'leaked':
        this.pulses.end = 1;
        scatter(this.chips, CHIPS.leak, event);
        scatter(this.glows, GLOWS.leak, event);
        return ripple(RIPPLES.leak, event);
      case 'waveCleared':
      case 'won':
        return route.forEach((cell) => scatter(this.glows, GLOWS.cheer, cell));
      default:
    }
  }

  /** True if anything moved. */
  update(seconds: number): boolean {
    const { pulses } = this;
    let moved = pulses.start > 0 || pulses.end > 0;
    pulses.start = Math.max(0, pulses.start - seconds / PULSE_SECONDS);
    pulses.end = Math.max(0, pulses.end - seconds / PULSE_SECONDS);
    for (const pool of this.pools) moved = pool.update(seconds) || moved;
    return moved;
  }

  draw({ data, setup }: PathguardState): void {
    const { batches } = this;
    const { route } = setup.board;
    for (const lantern of (this.lanterns ??= lanterns(setup.board)))
      batches.billboards.addHalo(lantern, 0.75, PALETTE.lantern, 0.45);
    this.drawLives(route.at(-1), data.lives);
    this.drawMarker(route[0], 'start');
    this.drawMarker(route.at(-1), 'end');
    for (const { x, y, z, age, variety, burst } of this.chips.live) {
      const size = burst.size * (0.7 + 0.6 * variety) * (1 - age * age);
      const heading = { x: Math.sin(variety * 40), z: Math.cos(variety * 40) };
      batches.chips
        .addTilted({ x, y: Math.max(y, PATH_HEIGHT + size), z }, size, heading, age * 12)
        .tint(burst.color);
    }
    for (const glow of this.glows.live)
      batches.billboards.addHalo(glow, glow.burst.size, glow.burst.color, 1 - glow.age);
    for (const ripple of this.ripples.live) {
      const { age, burst } = ripple;
      batches.addRipple(ripple, burst.size * (0.3 + 0.7 * age * (2 - age)), burst.color, 1 - age);
    }
  }

  /** A ring of sparks round the end marker, one for each life. */
  private drawLives(cell: Cell | undefined, lives: number): void {
    if (!cell) return;
    const { x, y, z } = this.space.at(cell, PATH_HEIGHT + 0.12);
    for (const way of LIFE_RING.slice(0, lives))
      this.batches.billboards.addHalo({ x: x + way.x, y, z: z + way.z }, 0.08, PALETTE.life, 1);
  }

  private drawMarker(cell: Cell | undefined, which: 'start' | 'end'): void {
    if (!cell) return;
    const { x, y, z } = this.space.at(cell, PATH_HEIGHT);
    const pulse = this.pulses[which];
    this.batches.markers.add(x, y, z, 1 + 0.16 * pulse, 1 - 0.25 * pulse).tint(PALETTE[which]);
    this.batches.billboards.addHalo({ x, y: y + 0.55, z }, 1, PALETTE[which], 0.2 + 0.3 * pulse);
  }
}
