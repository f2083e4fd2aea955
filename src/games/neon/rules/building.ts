import { isOnBoard, isOnRoute, sameCell, type Cell } from '../../../sim/geometry/board';
import { toTicks } from '../../../sim/state/ticks';
import type { Refusal, Tower, World } from './model';
import { tierOf, type Tier, towerType } from './tuning';

type Order = Cell & { readonly kind: string };

export function towerAt({ data }: World, cell: Cell): Tower | undefined {
  return data.towers.find((tower) => sameCell(tower, cell));
}

export function checkBuild(world: World, order: Order): Refusal | undefined {
  const { track, tuning, data } = world;
  if (!isOnBoard(track, order)) return 'outOfBounds';
  if (isOnRoute(track, order)) return 'onTrack';
  if (!track.plots.some((plot) => sameCell(plot, order))) return 'noPlot';
  if (towerAt(world, order)) return 'occupied';
  if (!Object.hasOwn(tuning.towers, order.kind) || !towerType(tuning, order.kind).available)
    return 'unavailable';
  return data.credits < tierOf(tuning, { kind: order.kind, tier: 0 }).cost ? 'notEnoughCredits' : undefined;
}

export function build(world: World, { kind, x, y }: Order): void {
  const { data, tuning } = world;
  const { cost } = tierOf(tuning, { kind, tier: 0 });
  data.credits -= cost;
  data.towers.push({
    id: data.nextId++,
    kind,
    x,
    y,
    tier: 0,
    targeting: 'nearest',
    reloadTicks: 0,
    spent: cost,
    seenWave: false,
    damage: 0,
    kills: 0,
  });
  world.emit({ type: 'built', kind, x, y });
}

export function nextTier({ tuning }: World, { kind, tier }: Readonly<Tower>): Tier | undefined {
  return tier < tuning.maxUpgrades ? tierOf(tuning, { kind, tier: tier + 1 }) : undefined;
}

export function checkUpgrade(world: World, tower: Tower): Refusal | undefined {
  const next = nextTier(world, tower);
  if (!next) return 'fullyUpgraded';
  return world.data.credits < next.cost ? 'notEnoughCredits' : undefined;
}

export function upgrade(world: World, tower: Tower): void {
  tower.tier++;
  const { cost, reloadSeconds } = tierOf(world.tuning, tower);
  world.data.credits -= cost;
  tower.spent += cost;
  tower.reloadTicks = Math.min(tower.reloadTicks, toTicks(reloadSeconds));
  world.emit({ type: 'upgraded', kind: tower.kind, x: tower.x, y: tower.y });
}

export function refundFor({ tuning }: World, { spent, seenWave }: Readonly<Tower>): number {
  return seenWave ? Math.floor((spent * tuning.refundPercent) / 100) : spent;
}

export function sell(world: World, tower: Tower): void {
  const { data } = world;
  const refund = refundFor(world, tower);
  data.credits += refund;
  data.towers.splice(data.towers.indexOf(tower), 1);
  world.emit({ type: 'sold', kind: tower.kind, refund, x: tower.x, y: tower.y });
}
