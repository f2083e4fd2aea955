import { isOnBoard, isOnRoute, sameCell, type Cell } from '../../../sim/geometry/board';
import { nextTowerCost } from './DefenceState';
import type { Refusal, Tower, World } from './model';

function towerAt({ data }: World, cell: Cell): Tower | undefined {
  return data.towers.find((tower) => sameCell(tower, cell));
}

export function refundFor({ tuning }: World, tower: Readonly<Tower>): number {
  return tower.hasSeenWave ? Math.floor((tower.paid * tuning.tower.refundPercent) / 100) : tower.paid;
}

function mustWait({ data, tuning }: World): boolean {
  return data.waveActive && !tuning.buildDuringWaves;
}

export function checkBuild(world: World, cell: Cell): Refusal | undefined {
  if (!isOnBoard(world.board, cell)) return 'outOfBounds';
  if (isOnRoute(world.board, cell)) return 'onPath';
  if (towerAt(world, cell)) return 'occupied';
  if (mustWait(world)) return 'waveRunning';
  if (world.data.coins < nextTowerCost(world)) return 'notEnoughCoins';
  return undefined;
}

export function build(world: World, { x, y }: Cell): void {
  const { data } = world;
  const cost = nextTowerCost(world);
  const id = data.nextId++;
  data.coins -= cost;
  data.towers.push({ id, x, y, paid: cost, hasSeenWave: data.waveActive, reloadTicks: 0 });
  world.emit({ type: 'built', x, y, cost });
}

export function checkSell(world: World, cell: Cell): Refusal | undefined {
  if (!world.tuning.tower.sellable) return 'notSellable';
  if (!towerAt(world, cell)) return 'noTower';
  if (mustWait(world)) return 'waveRunning';
  return undefined;
}

export function sell(world: World, cell: Cell): void {
  const { data } = world;
  const tower = towerAt(world, cell);
  if (!tower) return;
  const refund = refundFor(world, tower);
  data.coins += refund;
  data.towers.splice(data.towers.indexOf(tower), 1);
  world.emit({ type: 'sold', x: tower.x, y: tower.y, refund });
}
