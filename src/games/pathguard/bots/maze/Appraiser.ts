import { sprintFactor } from '../../rules/maze/enemies';
import { armourAgainst, covers, damageThrough, reachesFliers, towerGun } from '../../rules/maze/guns';
import { OPEN, WALL, type Island } from '../../rules/maze/Island';
import { enemyType, type EnemyType, type Tuning, type Weapon } from '../../rules/maze/setup';
import { WALKING, Ways } from '../../rules/maze/Ways';
import type { Layout, Site } from './Layouts';
import { flightPath, type Threat } from './threats';

/** So many of one kind, each so long after the last. */
interface Stream {
  readonly type: EnemyType;
  readonly health: number;
  readonly count: number;
  readonly gapSeconds: number;
}

/** Of a threat's need, the share that is counted as met by nothing, and what each wave of notice adds to that. */
const CREDIT = { now: 0.1, perWave: 0.2 };

/**
 * Rates a layout by arithmetic, a hundred times quicker than playing a wave: for each pack, its health over the damage
 * that the guns along its way have time to do.
 */
export class Appraiser {
  /** What a bot has learned from rehearsals: how much tougher than the arithmetic says each kind is. */
  readonly caution = new Map<string, number>();
  /** A walker's way from one spawn, in the layout last rated. */
  path: readonly number[] = [];
  /** For each cell, the cells from which a tower would reach it. */
  private readonly watchers: number[][];
  private readonly flights: number[][];
  /** With the bridges up, and down. */
  private readonly bare: number[][];
  // Scratch, by cell: whether a plain tower stands there, the seconds that it has a target, and when those last ended.
  private readonly plain: boolean[];
  private readonly busy: number[];
  private readonly busyUntil: number[];
  private readonly dwell: number[];
  private readonly seconds: number[] = [];
  private ratings = 0;

  constructor(
    private readonly island: Island,
    private readonly tuning: Tuning,
  ) {
    const cells = [...island.ground.keys()];
    const guns = cells
      .filter((cell) => island.takesTower(cell))
      .map((cell) => towerGun(island, tuning, island.cellAt(cell)));
    this.watchers = cells.map((cell) => {
      const { x, y } = island.cellAt(cell);
      return guns.filter((gun) => covers(gun, x, y)).map((gun) => gun.cells[0] as number);
    });
    this.flights = island.spawns.map((_, spawn) => flightPath(island, spawn));
    this.bare = [false, true].map((open) => island.passage([], open));
    this.plain = cells.map(() => false);
    [this.busy, this.busyUntil, this.dwell] = [
      cells.map(() => 0.5),
      cells.map(() => 0.5),
      cells.map(() => 0.5),
    ];
  }

  /** Less is better, and a sealed island is Infinity. It stops once it has passed `toBeat`. */
  danger(layout: Layout, threats: readonly Threat[], bridgesOpen: boolean, toBeat: number): number {
    const now = this.waysOf(layout, bridgesOpen);
    if (now.sealed) return Infinity;
    let later: Ways | undefined;
    this.plain.fill(false);
    for (const cell of layout.towers) this.plain[cell] = true;
    for (const { gun } of layout.machines) for (const cell of gun.cells) this.plain[cell] = false;
    let danger = 0;
    for (const threat of threats) {
      const ways = threat.bridgesOpen === bridgesOpen ? now : (later ??= this.waysOf(layout, true));
      const strain =
        this.strainOf(layout, ways, threat) * threat.weight * (this.caution.get(threat.kind) ?? 1);
      const eased = strain / (1 + strain * (CREDIT.now + CREDIT.perWave * threat.wavesAhead));
      danger += eased * eased * eased;
      if (danger > toBeat) return danger;
    }
    this.path = now.path(WALKING, this.ratings++ % this.island.spawns.length);
    return danger;
  }

  private waysOf({ towers }: Layout, bridgesOpen: boolean): Ways {
    const cells = (this.bare[Number(bridgesOpen)] as number[]).slice();
    for (const cell of towers) if (cells[cell] === OPEN) cells[cell] = WALL;
    return new Ways(this.island, cells);
  }

  /** About 1 if the pack would only just be stopped. */
  private strainOf(
    layout: Layout,
    ways: Ways,
    { type, gait, spawn, count, gapSeconds, toughness }: Threat,
  ): number {
    const path = type.flies ? (this.flights[spawn] as number[]) : ways.path(gait, spawn);
    const smashed = type.flies ? [] : ways.targetsOf(gait, spawn);
    const machines = layout.machines.filter(({ gun }) => !smashed.some((cell) => gun.cells.includes(cell)));
    const strain = (along: readonly number[], of: EnemyType, count: number, gapSeconds: number): number => {
      const health = of.health * toughness;
      this.time(along, of, machines, smashed);
      return (
        health / (this.damageTo({ type: of, health, count, gapSeconds }, along, layout, machines) + 1e-3)
      );
    };
    const { splits, drops } = type;
    let total = strain(path, type, count, gapSeconds);
    if (splits)
      total += strain(
        path,
        enemyType(this.tuning, splits.kind),
        count * splits.count,
        gapSeconds / splits.count,
      );
    if (!drops) return total;
    // What is dropped starts part of the way along.
    const walk = ways.path(WALKING, spawn);
    const dropped = strain(
      walk.slice(walk.length / 3),
      enemyType(this.tuning, drops.kind),
      6 * count,
      drops.everySeconds,
    );
    return Math.max(total, dropped) + 0.2 * Math.min(total, dropped);
  }

  /** Fills `seconds` with the time spent on each cell of the path. */
  private time(
    path: readonly number[],
    type: EnemyType,
    machines: readonly Site[],
    smashed: readonly number[],
  ): void {
    const { seconds, island, tuning } = this;
    let straight = 0;
    for (let step = 0; step < path.length; step++) {
      const cell = path[step] as number;
      const before = path[step - 1] ?? cell;
      straight = step > 1 && cell - before === before - (path[step - 2] as number) ? straight + 1 : 0;
      const footing = !type.flies && island.ground[cell] === 'mud' ? tuning.mudSpeed : 1;
      let slow = 0;
      for (const { gun, covered } of machines)
        if (gun.weapon.attack === 'toll' && covered[cell] && !type.flies)
          slow = Math.max(slow, gun.weapon.slow);
      const halt = type.breaks && smashed.includes(path[step + 1] as number) ? type.breaks.seconds : 0;
      seconds[step] = halt + 1 / (type.cellsPerSecond * sprintFactor(type, straight) * footing * (1 - slow));
    }
  }

  /** To each of the stream. A gun that has one target at a time shares its time out among them. */
  private damageTo(
    stream: Stream,
    path: readonly number[],
    { towers }: Layout,
    machines: readonly Site[],
  ): number {
    const { plain, busy, busyUntil, dwell, seconds, watchers } = this;
    const { type, count, gapSeconds } = stream;
    const tail = (count - 1) * gapSeconds;
    let damage = 0;
    if (!type.flies || reachesFliers(this.tuning.tower)) {
      for (const cell of towers) busy[cell] = busyUntil[cell] = dwell[cell] = 0;
      for (let [step, clock] = [0, 0]; step < path.length; clock += seconds[step++] as number) {
        const until = clock + (seconds[step] as number) + tail;
        for (const cell of watchers[path[step] as number] as number[]) {
          if (!plain[cell]) continue;
          (busy[cell] as number) += until - Math.max(clock, busyUntil[cell] as number);
          (dwell[cell] as number) += seconds[step] as number;
          busyUntil[cell] = until;
        }
      }
      for (const cell of towers) damage += Math.min(dwell[cell] as number, (busy[cell] as number) / count);
      damage *= damagePerSecond(this.tuning.tower, stream);
    }
    let frailty = 0;
    for (const { gun, covered } of machines) {
      const { weapon } = gun;
      if (type.flies && !reachesFliers(weapon)) continue;
      let [clock, until, firing, within, cells] = [0, 0, 0, 0, 0];
      for (let step = 0; step < path.length; clock += seconds[step++] as number) {
        if (!covered[path[step] as number]) continue;
        const end = clock + (seconds[step] as number) + tail;
        firing += end - Math.max(clock, until);
        within += seconds[step] as number;
        until = end;
        cells++;
      }
      if (cells === 0) continue;
      const spacing = (gapSeconds * cells) / within;
      const shared = (firing * Math.min(count, targetsPerShot(weapon, spacing))) / count;
      const isSingle = weapon.attack === 'bolt';
      damage += damagePerSecond(weapon, stream) * (isSingle ? shared : Math.min(within, shared));
      if (weapon.attack === 'toll') frailty = Math.max(frailty, ((weapon.frailty ?? 0) * within) / clock);
    }
    return damage * (1 + frailty);
  }
}

function damagePerSecond(weapon: Weapon, { type, health }: Stream): number {
  const hit = damageThrough(weapon.damage, armourAgainst(weapon, type.armour));
  const bolts = weapon.attack === 'bolt' ? (weapon.bolts ?? 1) : 1;
  // On average, half of the last hit is wasted.
  const useful = Math.min(0.8 * health, (hit * health) / (health + hit / 2));
  return (useful * bolts) / weapon.reloadSeconds;
}

/** `spacing` is the cells between one enemy and the next. */
function targetsPerShot(weapon: Weapon, spacing: number): number {
  if (weapon.attack === 'shell') return 1 + (1.1 * weapon.splashCells) / spacing;
  if (weapon.attack === 'arc') return spacing < weapon.jumpCells ? 0.8 * (1 + weapon.jumps) : 1;
  return weapon.attack === 'bolt' ? 1 : Infinity;
}
