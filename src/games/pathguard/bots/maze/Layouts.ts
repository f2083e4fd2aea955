import type { Random } from '../../../../sim/state/Random';
import { covers, machineGun, type Gun } from '../../rules/maze/guns';
import type { Island } from '../../rules/maze/Island';
import type { MazeState } from '../../rules/maze/MazeState';
import type { MazeCommand } from '../../rules/maze/model';
import { machineType, type MachineType, type Tuning } from '../../rules/maze/setup';
import { cellsOf, TURNS, type Placement, type Turn } from '../../rules/maze/shapes';

/** A machine that could stand somewhere. There is one object for each place and tier. */
export interface Site extends Placement {
  readonly tier: number;
  readonly gun: Gun;
  readonly covered: readonly boolean[];
  /** Of fusing it and of its upgrades so far. */
  readonly cost: number;
}

/** What a bot means to have standing. */
export interface Layout {
  readonly towers: readonly number[];
  readonly machines: readonly Site[];
}

function sameShape(a: Placement, b: Placement): boolean {
  return a.kind === b.kind && a.x === b.x && a.y === b.y && a.turn === b.turn;
}

/** Makes and changes layouts for one island, and prices them against what stands now. */
export class Layouts {
  private readonly island: Island;
  private readonly tuning: Tuning;
  private readonly kinds: string[];
  private readonly sites = new Map<number, Site | undefined>();
  private standing: Layout = { towers: [], machines: [] };
  private towerRefunds: (number | undefined)[] = [];

  constructor(private readonly state: MazeState) {
    [this.island, this.tuning, this.kinds] = [state.island, state.setup.tuning, state.machineKinds];
  }

  /** Call before each round of planning. */
  current(): Layout {
    const { towers, machines } = this.state.data;
    this.towerRefunds = this.island.ground.map(() => undefined);
    for (const tower of towers) this.towerRefunds[this.island.indexOf(tower)] = tower.refund;
    return (this.standing = {
      towers: towers.map((tower) => this.island.indexOf(tower)),
      machines: machines.map((machine) => this.site(machine, machine.tier) as Site),
    });
  }

  /** The coins that it would take, less refunds, and those that selling would waste. */
  price({ towers, machines }: Layout): { coins: number; wasted: number } {
    const { cost, costStep } = this.tuning.tower;
    let [kept, refunds] = [0, 0];
    for (const { refund } of this.state.data.towers) refunds += refund;
    for (const cell of towers) {
      const refund = this.towerRefunds[cell];
      if (refund === undefined) continue;
      kept++;
      refunds -= refund;
    }
    const added = towers.length - kept;
    let coins = added * (cost + (costStep * (kept + towers.length - 1)) / 2);
    let wasted = (this.standing.towers.length - kept) * (cost + costStep * kept) - refunds;
    for (const machine of machines) coins += machine.cost;
    for (const [index, old] of this.standing.machines.entries()) {
      const { refund } = this.state.data.machines[index] as { refund: number };
      if (this.keeps(machines, old)) coins -= old.cost;
      else [refunds, wasted] = [refunds + refund, wasted + old.cost - refund];
    }
    return { coins: coins - refunds, wasted };
  }

  /** Selling comes first, so no step on the way seals the island or lacks coins. */
  commandsFor({ towers, machines }: Layout): MazeCommand[] {
    const { island, standing } = this;
    const at = ({ gun }: Site): { x: number; y: number } => island.cellAt(gun.cells[0] as number);
    const kept = standing.machines.filter((old) => this.keeps(machines, old));
    return [
      ...standing.machines
        .filter((old) => !kept.includes(old))
        .map((old): MazeCommand => ({ type: 'sell', ...at(old) })),
      ...standing.towers
        .filter((cell) => !towers.includes(cell))
        .map((cell): MazeCommand => ({ type: 'sell', ...island.cellAt(cell) })),
      ...towers
        .filter((cell) => !standing.towers.includes(cell))
        .map((cell): MazeCommand => ({ type: 'build', ...island.cellAt(cell) })),
      ...machines.flatMap((site) => {
        const { kind, x, y, turn, tier } = site;
        const old = kept.find((other) => sameShape(other, site));
        const commands: MazeCommand[] = old ? [] : [{ type: 'fuse', kind, x, y, turn }];
        return tier > (old?.tier ?? 0) ? [...commands, { type: 'upgrade' as const, ...at(site) }] : commands;
      }),
    ];
  }

  /** One change at random. `path` is a way that enemies take now. It may cost too much, or seal the island. */
  vary(layout: Layout, path: readonly number[], random: Random): Layout {
    const roll = random.between(0, 1);
    const [tower, machine] = [random.pick(layout.towers), random.pick(layout.machines)];
    if (roll < 0.3 || tower === undefined)
      return this.withTower(layout, this.near(random.pick(path) as number, random));
    if (roll < 0.5) return this.withTower(this.withoutTower(layout, tower), this.near(tower, random));
    if (roll < 0.62) return this.withWall(layout, this.near(tower, random), random);
    if (roll < 0.66) return this.withoutTower(layout, tower);
    if (roll < 0.84 || !machine) {
      const near = random.chance(0.75) ? tower : random.integer(0, this.island.ground.length - 1);
      return this.withMachine(layout, this.siteOver(random.pick(this.kinds), near, 0, random));
    }
    const rest = layout.machines.filter((other) => other !== machine);
    if (roll < 0.87) return { ...layout, machines: rest };
    if (roll < 0.93) return this.withMachine(layout, this.site(machine, 1 - machine.tier));
    const cleared = {
      towers: layout.towers.filter((cell) => !machine.gun.cells.includes(cell)),
      machines: rest,
    };
    const moved = this.siteOver(
      machine.kind,
      this.near(machine.gun.cells[1] as number, random),
      machine.tier,
      random,
    );
    return moved ? this.withMachine(cleared, moved) : layout;
  }

  /** Takes towers away until it can be paid for, keeping those that `before` lacked. Undefined if that cannot be done. */
  trim(layout: Layout, before: Layout, random: Random): Layout | undefined {
    let trimmed = layout;
    while (this.price(trimmed).coins > this.state.data.coins) {
      const { machines } = trimmed;
      const old = trimmed.towers.filter((cell) => before.towers.includes(cell));
      const plain = old.filter((cell) => !machines.some(({ gun }) => gun.cells.includes(cell)));
      const unpaid = plain.filter((cell) => this.towerRefunds[cell] === undefined);
      const cell = random.pick(unpaid.length > 0 && random.chance(0.7) ? unpaid : plain);
      if (cell === undefined) return undefined;
      trimmed = this.withoutTower(trimmed, cell);
    }
    return trimmed;
  }

  private keeps(machines: readonly Site[], old: Site): boolean {
    return machines.some((site) => sameShape(site, old) && site.tier >= old.tier);
  }

  private near(cell: number, random: Random): number {
    const { x, y } = this.island.cellAt(cell);
    const reach = random.chance(0.85) ? 1 : 3;
    return this.island.indexOf({
      x: x + random.integer(-reach, reach),
      y: y + random.integer(-reach, reach),
    });
  }

  private withTower(layout: Layout, cell: number): Layout {
    const fits = this.island.takesTower(cell) && !layout.towers.includes(cell);
    return fits ? { towers: [...layout.towers, cell], machines: layout.machines } : layout;
  }

  /** A straight or diagonal run of towers, since half a wall is often worth nothing. */
  private withWall(layout: Layout, first: number, random: Random): Layout {
    if (first < 0) return layout;
    const { x, y } = this.island.cellAt(first);
    const [dx, dy] = [random.integer(-1, 1), random.integer(-1, 1)];
    let walled = layout;
    for (let step = random.integer(1, 4); step >= 0; step--)
      walled = this.withTower(walled, this.island.indexOf({ x: x + dx * step, y: y + dy * step }));
    return walled;
  }

  private withoutTower({ towers, machines }: Layout, cell: number): Layout {
    return {
      towers: towers.filter((other) => other !== cell),
      machines: machines.filter(({ gun }) => !gun.cells.includes(cell)),
    };
  }

  private withMachine(layout: Layout, site: Site | undefined): Layout {
    if (!site) return layout;
    const { cells } = site.gun;
    return {
      towers: [...layout.towers, ...cells.filter((cell) => !layout.towers.includes(cell))],
      machines: [
        ...layout.machines.filter(({ gun }) => !gun.cells.some((cell) => cells.includes(cell))),
        site,
      ],
    };
  }

  private siteOver(kind: string | undefined, cell: number, tier: number, random: Random): Site | undefined {
    if (kind === undefined || cell < 0) return undefined;
    const turns = TURNS[machineType(this.tuning, kind).shape];
    const turn = random.integer(0, turns.length - 1);
    const part = random.pick((turns[turn] as Turn).cells) as { x: number; y: number };
    const { x, y } = this.island.cellAt(cell);
    return this.site({ kind, x: x - part.x, y: y - part.y, turn }, tier);
  }

  /** Undefined if it could never stand there. */
  private site({ kind, x, y, turn }: Placement, tier: number): Site | undefined {
    const { island, sites } = this;
    const corner = island.indexOf({ x, y });
    const key = ((corner * 4 + turn) * 2 + tier) * this.kinds.length + this.kinds.indexOf(kind);
    if (corner >= 0 && !sites.has(key))
      sites.set(key, this.survey({ kind, x, y, turn }, tier, machineType(this.tuning, kind)));
    return sites.get(key);
  }

  private survey(placement: Placement, tier: number, { shape, tiers }: MachineType): Site | undefined {
    const { island } = this;
    const grounds = new Set(cellsOf(shape, placement).map((cell) => island.groundAt(cell)));
    if (!tiers[tier] || grounds.size > 1 || !(grounds.has('grass') || grounds.has('high'))) return undefined;
    const gun = machineGun(island, this.tuning, placement, tier);
    const covered = island.ground.map((_, cell) => covers(gun, island.cellAt(cell).x, island.cellAt(cell).y));
    return {
      ...placement,
      tier,
      gun,
      covered,
      cost: tiers.slice(0, tier + 1).reduce((sum, { cost }) => sum + cost, 0),
    };
  }
}
