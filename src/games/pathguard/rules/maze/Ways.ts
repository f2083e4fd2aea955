import { avoidedOn, FlowField, NO_WAY, spread, type Walker } from './FlowField';
import { OPEN, WALL, type Island } from './Island';
import type { EnemyType } from './setup';

export type Gait = Pick<EnemyType, 'leaps' | 'breaks'>;

export const WALKING: Gait = {};

/** The ways across an island with one layout of towers. Each is worked out when it is first wanted. */
export class Ways {
  private readonly fields = new Map<number, FlowField>();
  private readonly breaches = new Map<number, readonly number[]>();

  /** `cells` is the island's `passage` as the wave began, and `broken` the towers that have been smashed since. */
  constructor(
    readonly island: Island,
    readonly cells: readonly number[],
    private readonly broken: readonly number[] = [],
  ) {}

  /** Whether some spawn has no way to the goal. */
  get sealed(): boolean {
    const field = this.fieldFor(WALKING, 0);
    return this.island.spawns.some((_, spawn) => field.stepsLeft(this.start(WALKING, spawn)) === NO_WAY);
  }

  /** With one cell changed, as building or selling would. */
  with(cell: number, passage: number): Ways {
    return new Ways(this.island, this.cells.with(cell, passage));
  }

  start({ leaps = 0 }: Gait, spawn: number): Walker {
    return { cell: this.island.spawns[spawn] as number, heading: -1, leg: 0, leaps };
  }

  /** A breaker plans its way as if the towers that it will smash were gone already. */
  fieldFor(gait: Gait, spawn: number): FlowField {
    const { leaps = 0, breaks } = gait;
    const key = leaps + (breaks ? 10 * (10 * breaks.towers + spawn) : 0);
    let field = this.fields.get(key);
    if (!field) {
      const gone = breaks ? [...this.broken, ...this.targetsOf(gait, spawn)] : this.broken;
      const cells = gone.length > 0 ? this.cells.slice() : (this.cells as number[]);
      for (const cell of gone) cells[cell] = OPEN;
      this.fields.set(key, (field = new FlowField(this.island, cells, leaps)));
    }
    return field;
  }

  /** The towers that a breaker from this spawn will smash: each in turn is the one that saves it most walking. */
  targetsOf({ breaks }: Gait, spawn: number): readonly number[] {
    if (!breaks) return [];
    const key = 10 * breaks.towers + spawn;
    let targets = this.breaches.get(key);
    if (!targets) {
      const cells = this.cells.slice();
      const found: number[] = [];
      for (let wall; found.length < breaks.towers && (wall = this.weakestWall(cells, spawn)) >= 0;) {
        found.push(wall);
        cells[wall] = OPEN;
      }
      this.breaches.set(key, (targets = found));
    }
    return targets;
  }

  /** Every cell that it sets foot on, from its spawn to the goal. */
  path(gait: Gait, spawn: number): number[] {
    const field = this.fieldFor(gait, spawn);
    const walker = this.start(gait, spawn);
    const cells = [walker.cell];
    while (field.advance(walker) > 0) cells.push(walker.cell);
    return cells;
  }

  /** The length of a walker's way from each spawn. */
  get lengths(): number[] {
    const field = this.fieldFor(WALKING, 0);
    return this.island.spawns.map((_, spawn) => field.stepsLeft(this.start(WALKING, spawn)));
  }

  /** -1 if no tower saves a step. Of equal ones, it is the nearest to where its leg of the way begins. */
  private weakestWall(cells: readonly number[], spawn: number): number {
    const { island } = this;
    const legs = island.stops.map((stop, leg) => {
      const [out, back] = [island.stops[leg - 1] ?? (island.spawns[spawn] as number), stop].map((from) => {
        const steps = new Array<number>(cells.length).fill(NO_WAY);
        steps[from] = 0;
        return spread(island, cells, steps, [from], avoidedOn(island, leg));
      }) as [number[], number[]];
      return { out, back, length: out[stop] as number };
    });
    let [weakest, most] = [-1, 0];
    for (let wall = 0; wall < cells.length; wall++) {
      if (cells[wall] !== WALL) continue;
      let worth = 0;
      for (const { out, back, length } of legs) {
        let [near, far] = [NO_WAY, NO_WAY];
        for (let side = 4 * wall; side < 4 * wall + 4; side++) {
          const other = island.neighbours[side] as number;
          if (other < 0) continue;
          near = Math.min(near, out[other] as number);
          far = Math.min(far, back[other] as number);
        }
        const saved = length - (near + 2 + far);
        if (saved > 0) worth += saved * cells.length * legs.length - near;
      }
      if (worth > most) [weakest, most] = [wall, worth];
    }
    return weakest;
  }
}
