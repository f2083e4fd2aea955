import type { Cell } from '../../../sim/geometry/board';
import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import { wound } from '../rules/damage';
import type { NeonState } from '../rules/NeonState';
import type { Group } from '../rules/setup';
import { tierOf, type Tuning, towerType, enemyType } from '../rules/tuning';

export interface PlannedTower extends Cell {
  readonly kind: string;
  readonly tier: number;
}

/** An enemy group as shown in the wave preview, with the next wave's toughness. */
export interface Threat extends Group {
  readonly toughness: number;
}

/** A tower cannot keep up with a long queue, so each enemy after the first adds at most this share of a crossing. */
const QUEUE_SHARE = 0.1;
const SAMPLES_PER_CELL = 2;
/**
 * Roughly how long a damaged enemy has to heal. Bolts kill one enemy at a time; other attacks wear down the
 * whole group.
 */
const HEALING_SECONDS = { bolt: 8, spread: 45 };

/**
 * Estimates for the bots how well a defence handles groups of enemies, from the stats and ranges that a
 * player can see.
 */
export class Appraisal {
  private readonly tuning: Tuning;
  private readonly samples: readonly Point[];
  private readonly covers = new Map<number, readonly number[]>();

  constructor({ setup, route }: NeonState) {
    this.tuning = setup.tuning;
    this.samples = Array.from({ length: Math.floor(route.length * SAMPLES_PER_CELL) }, (_, index) =>
      route.locate((index + 0.5) / SAMPLES_PER_CELL, { x: 0, y: 0 }),
    );
  }

  /** The indices of the track samples within the tower's range. */
  cover(post: PlannedTower): readonly number[] {
    const { rangeCells } = tierOf(this.tuning, post);
    const key = (Math.round(rangeCells * 100) * 32 + post.x) * 32 + post.y;
    let cover = this.covers.get(key);
    if (!cover) {
      const inside = (sample: Point): boolean => distanceSquared(sample, post) <= rangeCells * rangeCells;
      cover = this.samples.flatMap((sample, index) => (inside(sample) ? [index] : []));
      this.covers.set(key, cover);
    }
    return cover;
  }

  /** Returns a function that rates a defence. Higher is better, and the threat that it handles worst counts most. */
  against(threats: readonly Threat[]): (posts: readonly PlannedTower[]) => number {
    const shotsToKill = new Map<string, number[]>();
    return (posts) => {
      const dwell = this.dwellAlong(posts);
      const killed = threats.map(() => 0);
      for (const post of posts) {
        const cover = this.cover(post);
        if (cover.length === 0) continue;
        const key = `${post.kind} ${post.tier}`;
        const needed = shotsToKill.get(key) ?? threats.map((threat) => this.shotsToKill(post, threat));
        shotsToKill.set(key, needed);
        const cells = cover.reduce((sum, index) => sum + (dwell[index] as number), 0) / SAMPLES_PER_CELL;
        const bunching = (cells * SAMPLES_PER_CELL) / cover.length;
        for (const [index, threat] of threats.entries()) {
          (killed[index] as number) += this.hits(post, threat, cells, bunching) / (needed[index] as number);
        }
      }
      const danger = threats.reduce((danger, { count }, index) => {
        const strain = 1 / ((killed[index] as number) / count + 0.3);
        return danger + strain * strain * strain * strain;
      }, 0);
      // The fourth root undoes the fourth power, so the rating is proportional to the towers and does not
      // favour cheap ones.
      return 1 / Math.sqrt(Math.sqrt(danger));
    };
  }

  /** How many times longer an enemy takes over each sample than it would with no Ice. */
  private dwellAlong(posts: readonly PlannedTower[]): number[] {
    const dwell = this.samples.map(() => 1);
    for (const post of posts) {
      const { slow } = tierOf(this.tuning, post);
      if (slow === 0) continue;
      for (const index of this.cover(post)) dwell[index] = Math.max(dwell[index] as number, 1 / (1 - slow));
    }
    return dwell;
  }

  private shotsToKill(post: PlannedTower, { kind, toughness }: { kind: string; toughness: number }): number {
    const { tuning } = this;
    const { shield, healing } = enemyType(tuning, kind);
    const healingSeconds =
      HEALING_SECONDS[towerType(tuning, post.kind).attack === 'bolt' ? 'bolt' : 'spread'];
    const health = enemyType(tuning, kind).health * (1 + healing * healingSeconds);
    const { damage } = tierOf(tuning, post);
    const body = { kind, health: 1e9, shield: 0 };
    wound(tuning, body, { kind: post.kind, damage });
    const shots =
      toughness *
      (health / (1e9 - body.health) + shield / (damage * towerType(tuning, post.kind).shieldFactor));
    // On average half of the last shot is wasted.
    return Math.max(1, shots + 0.5);
  }

  /** How many full hits the tower lands on the passing group. `cells` is the track in range, scaled up by slowing. */
  private hits(
    post: PlannedTower,
    { kind, count, gapSeconds }: Threat,
    cells: number,
    bunching: number,
  ): number {
    const { tuning } = this;
    const { reloadSeconds, splashCells, jumps, slow } = tierOf(tuning, post);
    const { cellsPerSecond } = enemyType(tuning, kind);
    const crossing = cells / cellsPerSecond;
    if (slow > 0) return (count * crossing) / reloadSeconds;

    const spacing = Math.max((gapSeconds * cellsPerSecond) / bunching, 0.01);
    let victims = Math.max(1, (1.5 * splashCells) / spacing);
    if (spacing <= tuning.lightning.jumpCells) {
      for (let jump = 0, share = 0.85; jump < jumps; jump++) victims += share *= tuning.lightning.keptPerJump;
    }
    const seconds = crossing + (count - 1) * Math.min(gapSeconds, crossing * QUEUE_SHARE);
    return (Math.min(victims, count) * seconds) / reloadSeconds;
  }
}
