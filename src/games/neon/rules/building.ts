import { isOnBoard, sameCell, type Cell } from '../../../sim/geometry/board';
import { toTicks } from '../../../sim/state/ticks';
import type { Refusal, Tower, World } from './model';
import { isOnRoad, plotKindAt } from './track';
import { availableTowers, specialisationsOf, tierOf, type Tier, towerType } from './tuning';

type Order = Cell & { readonly kind: string };

export function towerAt({ data }: World, cell: Cell): Tower | undefined {
  return data.towers.find((tower) => sameCell(tower, cell));
}

/** Some missions allow building, upgrading and selling only between waves. */
export function checkWorks({ mission, data }: World): Refusal | undefined {
  return mission?.tuning.buildsInWaves === false && data.openWaves.length > 0 ? 'duringWave' : undefined;
}

function checkPrice(world: World, { cost }: Tier): Refusal | undefined {
  return checkWorks(world) ?? (world.data.credits < cost ? 'notEnoughCredits' : undefined);
}

export function checkBuild(world: World, order: Order): Refusal | undefined {
  const { track, tuning, data, mission } = world;
  if (!isOnBoard(track, order)) return 'outOfBounds';
  if (isOnRoad(track, order)) return 'onTrack';
  if (!track.plots.some((plot) => sameCell(plot, order))) return 'noPlot';
  if (towerAt(world, order)) return 'occupied';
  if (!availableTowers(tuning).includes(order.kind)) return 'unavailable';
  if (mission && data.towers.length >= mission.tuning.maxTowers) return 'tooManyTowers';
  return checkPrice(world, tierOf(tuning, { kind: order.kind, tier: 0 }));
}

export function build(world: World, { kind, x, y }: Order): void {
  const { data, tuning, track, mission } = world;
  const { cost, reloadSeconds } = tierOf(tuning, { kind, tier: 0 });
  const plot = plotKindAt(track, { x, y });
  data.credits -= cost;
  data.towers.push({
    id: data.nextId++,
    kind,
    x,
    y,
    tier: 0,
    targeting: 'nearest',
    reloadTicks: towerType(tuning, kind).attack === 'discharge' ? toTicks(reloadSeconds) : 0,
    spent: cost,
    seenWave: false,
    damage: 0,
    kills: 0,
    ...(plot && { plot }),
    ...(mission && { status: { darkUntil: 0, boostedUntil: 0, offline: false, streak: 0, targetId: 0 } }),
  });
  world.emit({ type: 'built', kind, x, y });
}

export function nextTier({ tuning }: World, { kind, tier }: Readonly<Tower>): Tier | undefined {
  return tier < tuning.maxUpgrades ? towerType(tuning, kind).tiers[tier + 1] : undefined;
}

export function checkUpgrade(world: World, tower: Tower): Refusal | undefined {
  const next = nextTier(world, tower);
  return next ? checkPrice(world, next) : 'fullyUpgraded';
}

export function checkSpecialise(world: World, tower: Tower, kind: string): Refusal | undefined {
  if (!specialisationsOf(world.tuning, tower.kind).includes(kind)) return 'unavailable';
  return nextTier(world, tower) ? 'notReady' : checkPrice(world, tierOf(world.tuning, { kind, tier: 0 }));
}

/** To its next tier, or to the first of the kind that it specialises as. */
export function upgrade(world: World, tower: Tower, kind = tower.kind): void {
  tower.tier = kind === tower.kind ? tower.tier + 1 : 0;
  tower.kind = kind;
  const { cost, reloadSeconds } = tierOf(world.tuning, tower);
  world.data.credits -= cost;
  tower.spent += cost;
  // One that the player fires starts empty, or building, firing and selling it would be a free blast.
  const isManual = towerType(world.tuning, kind).attack === 'discharge';
  tower.reloadTicks = Math.min(isManual ? Infinity : tower.reloadTicks, toTicks(reloadSeconds));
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
