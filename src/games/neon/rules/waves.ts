import { PLAY_LIMITS } from '../../../sim/levels/limits';
import { toTicks } from '../../../sim/state/ticks';
import type { Arrival, Refusal, World } from './model';
import type { Wave } from './setup';
import { enemyType } from './tuning';

/** Enemies that are due on one tick come in the order of their groups. */
export function scheduleOf({ groups }: Wave): Arrival[] {
  return groups
    .flatMap(({ kind, count, gapSeconds, delaySeconds }) =>
      Array.from({ length: count }, (_, index) => ({
        kind,
        ticksIn: toTicks(delaySeconds + index * gapSeconds),
      })),
    )
    .sort((a, b) => a.ticksIn - b.ticksIn);
}

export function unspawned({ arrivals, data }: World): number {
  return data.wavesStarted === 0 ? 0 : (arrivals[data.wavesStarted - 1]?.length ?? 0) - data.spawned;
}

export function checkStartWave(world: World): Refusal | undefined {
  if (world.data.wavesStarted === world.waves.length) return 'noMoreWaves';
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

function spawn(world: World, kind: string): void {
  const { data, tuning, waves, route } = world;
  const toughness = tuning.toughness * (waves[data.wavesStarted - 1] as Wave).toughness;
  const health = Math.ceil(enemyType(tuning, kind).health * toughness);
  const shield = Math.ceil(enemyType(tuning, kind).shield * toughness);
  const { x, y } = route.locate(0, { x: 0, y: 0 });
  data.enemies.push({
    id: data.nextId++,
    kind,
    wave: data.wavesStarted,
    x,
    y,
    distance: 0,
    cellsPerTick: 0,
    slow: 0,
    health,
    fullHealth: health,
    shield,
    fullShield: shield,
    hitTick: -1,
  });
  data.spawned++;
  world.emit({ type: 'spawned', kind });
}

export function spawnDueEnemies(world: World): void {
  const { data, arrivals } = world;
  while (unspawned(world) > 0 && data.enemies.length < PLAY_LIMITS.enemies) {
    const { kind, ticksIn } = arrivals[data.wavesStarted - 1]?.[data.spawned] as Arrival;
    if (ticksIn > data.tick - data.waveStartTick) return;
    spawn(world, kind);
  }
}

function isOver(world: World, wave: number): boolean {
  const { enemies, wavesStarted } = world.data;
  return !(wave === wavesStarted && unspawned(world) > 0) && !enemies.some((enemy) => enemy.wave === wave);
}

/** Waves overlap when one is called early. Each pays its bonus when its own last enemy is gone. */
export function payFinishedWaves(world: World): void {
  const { data, waves } = world;
  if (!data.openWaves.some((wave) => isOver(world, wave))) return;
  for (const wave of data.openWaves.filter((open) => isOver(world, open))) {
    const { bonus } = waves[wave - 1] as Wave;
    data.credits += bonus;
    data.openWaves.splice(data.openWaves.indexOf(wave), 1);
    world.emit({ type: 'waveCleared', wave, bonus });
  }
  if (data.openWaves.length > 0 || data.wavesStarted < waves.length) return;
  data.outcome = 'won';
  world.emit({ type: 'won' });
}
