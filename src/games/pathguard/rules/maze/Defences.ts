import type { Cell } from '../../../../sim/geometry/board';
import { machineGun, towerGun, type Gun } from './guns';
import { OPEN, WALL, type Island } from './Island';
import type { Building, Machine, MazeData, Tower } from './model';
import { bridgesOpen, type MazeSetup } from './setup';
import { Ways } from './Ways';

/** What the rules work out from the towers and machines. It is made anew whenever they change. */
export class Defences {
  readonly ways: Ways;
  /** Those that can fire: no tower that is part of a machine, and nothing with a smashed cell. */
  readonly armed: { readonly building: Building; readonly gun: Gun }[] = [];
  private readonly towers = new Map<number, Tower>();
  private readonly machines = new Map<number, Machine>();

  constructor(
    setup: MazeSetup,
    private readonly island: Island,
    data: MazeData,
  ) {
    const arm = (building: Building, gun: Gun): unknown =>
      gun.cells.some((cell) => data.broken.includes(cell)) || this.armed.push({ building, gun });
    for (const machine of data.machines) {
      const gun = machineGun(island, setup.tuning, machine, machine.tier);
      for (const cell of gun.cells) this.machines.set(cell, machine);
      arm(machine, gun);
    }
    for (const tower of data.towers) {
      this.towers.set(island.indexOf(tower), tower);
      if (!this.machineAt(tower)) arm(tower, towerGun(island, setup.tuning, tower));
    }
    const cells = island.passage([...this.towers.keys()], bridgesOpen(setup, data.wave));
    this.ways = new Ways(island, cells, [...data.broken]);
  }

  towerAt(cell: Cell): Tower | undefined {
    return this.towers.get(this.island.indexOf(cell));
  }

  machineAt(cell: Cell): Machine | undefined {
    return this.machines.get(this.island.indexOf(cell));
  }

  /** The ways as they would be with a tower built on this cell, or with the one there sold. */
  waysIfToggled(cell: Cell): Ways {
    const index = this.island.indexOf(cell);
    if (this.island.ground[index] !== 'grass') return this.ways;
    return this.ways.with(index, this.towerAt(cell) ? OPEN : WALL);
  }
}
