import { toTicks } from '../../../../sim/state/ticks';
import { addEnemy } from './enemies';
import { enemyType } from './setup';
import type { World } from './World';

export function startWave(world: World): void {
  const { data, tuning } = world;
  data.waveActive = true;
  data.waveTicks = 0;
  data.spawned = world.wave.packs.map(() => 0);
  data.undo = [];
  for (const building of [...data.towers, ...data.machines]) {
    building.refund = Math.floor((building.paid * tuning.refundPercent) / 100);
    building.reloadTicks = 0;
  }
  world.emit({ type: 'waveStarted', wave: data.wave });
}

export function spawnDueEnemies(world: World): void {
  const { data, tuning } = world;
  const { packs } = world.wave;
  for (let index = 0; index < packs.length; index++) {
    const { seconds, kind, count, gapSeconds, spawn } = packs[index] as (typeof packs)[number];
    const come = data.spawned[index] as number;
    if (come === count || data.waveTicks < toTicks(seconds + come * gapSeconds)) continue;
    data.spawned[index] = come + 1;
    addEnemy(world, kind, spawn, world.defences.ways.start(enemyType(tuning, kind), spawn));
    world.emit({ type: 'spawned', kind, spawn });
  }
  data.waveTicks++;
}

export function unspawned({ data, wave }: World): number {
  return wave.packs.reduce((sum, { count }, index) => sum + count - (data.spawned[index] ?? 0), 0);
}

export function clearFinishedWave(world: World): void {
  const { data, setup, emit } = world;
  if (data.enemies.length > 0 || data.shells.length > 0 || unspawned(world) > 0) return;
  const { reward } = world.wave;
  data.waveActive = false;
  data.broken = [];
  data.spawned = [];
  if (data.wave === setup.waves.length) {
    data.outcome = 'won';
    emit({ type: 'won' });
  } else {
    data.coins += reward;
    data.offer = 0;
    emit({ type: 'waveCleared', wave: data.wave++, reward });
    if (data.wave === setup.bridgeWave) emit({ type: 'bridgesOpened' });
  }
  world.prepareWave();
}
