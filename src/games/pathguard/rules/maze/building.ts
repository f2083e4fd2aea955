import type { Cell } from '../../../../sim/geometry/board';
import { nextTowerCost } from '../DefenceState';
import type { Building, Machine, Refusal, Tower, UndoStep } from './model';
import { machineType, type Weapon } from './setup';
import { cellsOf, pivotOf, type Placement } from './shapes';
import type { World } from './World';

const MOST_UNDO_STEPS = 200;

function afford({ data }: World, cost: number): Refusal | undefined {
  return data.coins < cost ? 'notEnoughCoins' : undefined;
}

/** Call before the change. */
function remember({ data }: World, step: Omit<UndoStep, 'coins'>): void {
  if (data.undo.push({ ...step, coins: data.coins }) > MOST_UNDO_STEPS) data.undo.shift();
}

function buy(world: World, cost: number): Building {
  const id = world.data.nextId++;
  remember(world, { id });
  world.data.coins -= cost;
  return { id, paid: cost, refund: cost, reloadTicks: 0 };
}

function remove({ data }: World, id: number): void {
  data.towers = data.towers.filter((tower) => tower.id !== id);
  data.machines = data.machines.filter((machine) => machine.id !== id);
}

function centreOf({ tuning }: World, machine: Placement): Cell {
  return pivotOf(machineType(tuning, machine.kind).shape, machine);
}

export function checkBuild(world: World, cell: Cell): Refusal | undefined {
  const { island, defences } = world;
  if (island.groundAt(cell) === 'sky') return 'outOfBounds';
  if (!island.takesTower(island.indexOf(cell))) return 'badGround';
  if (defences.towerAt(cell)) return 'occupied';
  if (defences.waysIfToggled(cell).sealed) return 'wouldSeal';
  return afford(world, nextTowerCost(world));
}

export function build(world: World, { x, y }: Cell): void {
  world.data.towers.push({ ...buy(world, nextTowerCost(world)), x, y });
  world.emit({ type: 'built', x, y });
}

export function sell(world: World, cell: Cell): void {
  const machine = world.defences.machineAt(cell);
  const tower = world.defences.towerAt(cell) as Tower;
  const { id, refund } = machine ?? tower;
  remember(world, machine ? { id, machine } : { id, tower });
  remove(world, id);
  world.data.coins += refund;
  const { x, y } = machine ? centreOf(world, machine) : tower;
  world.emit({ type: machine ? 'split' : 'sold', x, y, refund });
}

/** The cells of a shape that have no tower yet. Undefined if it could never stand there: it needs level ground. */
export function missingFrom({ tuning, island, defences }: World, placement: Placement): Cell[] | undefined {
  const cells = cellsOf(machineType(tuning, placement.kind).shape, placement);
  const [first] = cells;
  const fits = (cell: Cell): boolean =>
    island.takesTower(island.indexOf(cell)) &&
    island.groundAt(cell) === island.groundAt(first as Cell) &&
    !defences.machineAt(cell);
  return first && cells.every(fits) ? cells.filter((cell) => !defences.towerAt(cell)) : undefined;
}

export function checkFuse(world: World, placement: Placement): Refusal | undefined {
  const { machines } = world.tuning;
  const type = Object.hasOwn(machines, placement.kind) ? machines[placement.kind] : undefined;
  if (!type?.available) return 'noSuchMachine';
  if (missingFrom(world, placement)?.length !== 0) return 'notAShape';
  return afford(world, (type.tiers[0] as Weapon).cost);
}

export function fuse(world: World, { kind, x, y, turn }: Placement): void {
  const { cost } = machineType(world.tuning, kind).tiers[0] as Weapon;
  const machine = { ...buy(world, cost), kind, x, y, turn, tier: 0 };
  world.data.machines.push(machine);
  world.emit({ type: 'fused', id: machine.id, ...centreOf(world, machine) });
}

export function nextTier({ tuning }: Pick<World, 'tuning'>, { kind, tier }: Machine): Weapon | undefined {
  return machineType(tuning, kind).tiers[tier + 1];
}

export function checkUpgrade(world: World, cell: Cell): Refusal | undefined {
  const machine = world.defences.machineAt(cell);
  if (!machine) return 'noMachine';
  const next = nextTier(world, machine);
  return next ? afford(world, next.cost) : 'fullyUpgraded';
}

export function upgrade(world: World, cell: Cell): void {
  const machine = world.defences.machineAt(cell) as Machine;
  const { cost } = nextTier(world, machine) as Weapon;
  remember(world, { id: machine.id, machine: { ...machine } });
  world.data.coins -= cost;
  machine.paid += cost;
  machine.refund += cost;
  machine.tier++;
  world.emit({ type: 'upgraded', id: machine.id, ...centreOf(world, machine) });
}

export function undo(world: World): void {
  const { data } = world;
  const { id, coins, tower, machine } = data.undo.pop() as UndoStep;
  remove(world, id);
  data.coins = coins;
  if (tower) data.towers.push(tower);
  if (machine) data.machines.push(machine);
  for (const list of [data.towers, data.machines]) list.sort((a, b) => a.id - b.id);
  world.emit({ type: 'undone' });
}
