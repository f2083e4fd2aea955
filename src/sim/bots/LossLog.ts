import type { Point } from '../geometry/Route';
import type { Run } from '../state/Run';

const SAMPLE_TICKS = 6;

function nameOf({ x, y }: Readonly<Point>): string {
  return `${Math.round(4 * x) / 4} ${Math.round(4 * y) / 4}`;
}

/** Watches a run, and notes where on the board and in which wave it goes wrong. */
export class LossLog {
  readonly lostInWave: Record<number, number> = {};
  private readonly counts = new Map<string, number>();
  /** The places that each living enemy has passed. */
  private trails = new Map<number, Set<string>>();
  private followed: readonly number[] = [];
  private life: number;
  private wave = 1;

  constructor(private readonly run: Run) {
    run.state.keepEvents();
    this.life = Number(run.state.summary()[run.rules.marks?.life ?? '']);
  }

  get losses(): (Point & { weight: number })[] {
    const total = [...this.counts.values()].reduce((sum, count) => sum + count, 0);
    return [...this.counts].map(([name, count]) => {
      const [x = 0, y = 0] = name.split(' ').map(Number);
      return { x, y, weight: count / total };
    });
  }

  /** Call after every tick. */
  update(): void {
    const { state, rules, over } = this.run;
    for (const { event } of state.drainEvents()) {
      const blamed = rules.lossMap?.blame(event, state, this.followed);
      if (blamed === undefined) continue;
      for (const name of typeof blamed === 'number' ? (this.trails.get(blamed) ?? []) : [nameOf(blamed)])
        this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    }
    if (over || state.data.tick % SAMPLE_TICKS === 0) this.sample();
  }

  private sample(): void {
    const { state, rules } = this.run;
    const enemies = rules.lossMap?.follow?.(state) ?? [];
    this.trails = new Map(
      enemies.map((enemy) => [enemy.id, (this.trails.get(enemy.id) ?? new Set<string>()).add(nameOf(enemy))]),
    );
    this.followed = [...this.trails.keys()];
    const summary = state.summary();
    const life = Number(summary[rules.marks?.life ?? '']);
    // The wave as last seen, since the leak that ends a wave also starts the next.
    if (life < this.life) this.lostInWave[this.wave] = (this.lostInWave[this.wave] ?? 0) + this.life - life;
    [this.life, this.wave] = [life, Number(summary[rules.marks?.wave ?? ''] ?? 1)];
  }
}
