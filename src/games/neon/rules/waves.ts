import { PLAY_LIMITS } from '../../../sim/levels/limits';
import { toTicks } from '../../../sim/state/ticks';
import type { Arrival, Refusal, World } from './model';
import type { Wave } from './setup';
import { spawn } from './spawning';
import { enemyType } from './tuning';
import { waveAt, waveIndex } from './waveList';
import { FLIGHT, wayFrom } from './Ways';

/** Enemies that are due on one tick come in the order of their groups. */
export function scheduleOf({ groups }: Wave): Arrival[] {
  return groups
    .flatMap(({ kind, count, gapSeconds, delaySeconds, gate = 0 }) =>
      Array.from({ length: count }, (_, index) => ({
        kind,
        gate,
        ticksIn: toTicks(delaySeconds + index * gapSeconds),
      })),
    )
    .sort((a, b) => a.ticksIn - b.ticksIn);
}

function latestArrivals(world: World): readonly Arrival[] {
  return world.arrivals[waveIndex(world, world.data.wavesStarted)] ?? [];
}

export function unspawned(world: World): number {
  return latestArrivals(world).length - world.data.spawned;
}

export function hasMoreWaves({ data, waves, mission }: World): boolean {
  return data.wavesStarted < waves.length || mission?.data.endless === true;
}

export function checkStartWave(world: World): Refusal | undefined {
  if (!hasMoreWaves(world)) return 'noMoreWaves';
  return unspawned(world) > 0 ? 'stillSpawning' : undefined;
}

/** The bonus for starting the next wave early. It grows with the bounty of the enemies still alive. */
export function earlyBonus({ data, tuning }: World): number {
  const bounty = data.enemies.reduce((sum, { kind }) => sum + enemyType(tuning, kind).bounty, 0);
  return Math.ceil((bounty * tuning.earlyBonusPercent) / 100);
}

export function startWave(world: World): void {
  const { data } = world;
  const bonus = earlyBonus(world);
  data.credits += bonus;
  data.openWaves.push(++data.wavesStarted);
  data.livesLostByWave.push(0);
  data.waveStartTick = data.tick;
  data.spawned = 0;
  world.emit({ type: 'waveStarted', wave: data.wavesStarted, earlyBonus: bonus });
  spawnDueEnemies(world);
}

export function spawnDueEnemies(world: World): void {
  const { data, tuning, mission } = world;
  while (unspawned(world) > 0 && data.enemies.length < PLAY_LIMITS.enemies) {
    const { kind, gate, ticksIn } = latestArrivals(world)[data.spawned] as Arrival;
    if (ticksIn > data.tick - data.waveStartTick) return;
    const way = enemyType(tuning, kind).flies ? FLIGHT : wayFrom(gate, mission?.data.turns ?? 0);
    data.spawned++;
    spawn(world, { kind, wave: data.wavesStarted, way, distance: 0 });
  }
}

function isOver(world: World, wave: number): boolean {
  const { enemies, wavesStarted } = world.data;
  return !(wave === wavesStarted && unspawned(world) > 0) && !enemies.some((enemy) => enemy.wave === wave);
}

/** Waves overlap when one is called early. Each pays its bonus when its own last enemy is gone. */
export function payFinishedWaves(world: World): void {
  const { data } = world;
  if (!data.openWaves.some((wave) => isOver(world, wave))) return;
  for (const wave of data.openWaves.filter((open) => isOver(world, open))) {
    const { bonus } = waveAt(world, wave);
    data.credits += bonus;
    data.openWaves.splice(data.openWaves.indexOf(wave), 1);
    world.emit({ type: 'waveCleared', wave, bonus });
  }
  if (data.openWaves.length > 0 || hasMoreWaves(world)) return;
  data.outcome = 'won';
  world.emit({ type: 'won' });
}
