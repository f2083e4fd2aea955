import { PLAY_LIMITS } from '../../../sim/levels/limits';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import type { Enemy, World } from './model';
import type { EnemyType, Growth, Tuning } from './setup';

export interface WavePlan {
  readonly enemies: number;
  readonly hitPoints: number;
  readonly cellsPerSecond: number;
  readonly gapSeconds: number;
}

export function planWave({ waves }: Tuning, wave: number): WavePlan {
  const at = ({ base, perWave }: Growth): number => base + perWave * wave;
  // The epsilon stops floating-point error from rounding a whole number down to the one below.
  const whole = (growth: Growth): number => Math.floor(at(growth) + 1e-9);
  return {
    enemies: whole(waves.enemies),
    hitPoints: whole(waves.hitPoints),
    cellsPerSecond: at(waves.cellsPerSecond),
    gapSeconds: Math.max(waves.minGapSeconds, at(waves.gapSeconds)),
  };
}

export function typeOf(
  { enemies, waves }: Tuning,
  { kind = waves.pattern[0] }: Pick<Enemy, 'kind'>,
): EnemyType {
  return enemies[kind as string] as EnemyType;
}

export function startWave(world: World): void {
  const { data } = world;
  data.waveActive = true;
  data.unspawned = planWave(world.tuning, data.wave).enemies;
  data.ticksToSpawn = 0;
  for (const tower of data.towers) tower.hasSeenWave = true;
  world.emit({ type: 'waveStarted', wave: data.wave });
  spawnEnemy(world);
}

export function spawnDueEnemies(world: World): void {
  const { data } = world;
  if (data.unspawned === 0) return;
  data.ticksToSpawn--;
  while (data.unspawned > 0 && data.ticksToSpawn <= 0 && data.enemies.length < PLAY_LIMITS.enemies)
    spawnEnemy(world);
}

function spawnEnemy({ data, route, tuning, emit }: World): void {
  const { enemies, hitPoints, cellsPerSecond, gapSeconds } = planWave(tuning, data.wave);
  const { pattern } = tuning.waves;
  const kind = pattern[(enemies - data.unspawned) % pattern.length];
  const { speed, toughness } = typeOf(tuning, { kind });
  const enemy = {
    id: data.nextId++,
    x: 0,
    y: 0,
    distance: 0,
    cellsPerTick: (cellsPerSecond * speed) / TICKS_PER_SECOND,
    hitPoints: hitPoints * toughness,
    ...(kind !== pattern[0] && { kind }),
  };
  route.locate(0, enemy);
  data.enemies.push(enemy);
  data.unspawned--;
  data.ticksToSpawn += toTicks(gapSeconds);
  emit({ type: 'spawned' });
}

export function clearFinishedWave({ data, tuning, emit }: World): void {
  if (!data.waveActive || data.unspawned > 0 || data.enemies.length > 0) return;
  data.waveActive = false;
  data.coins += tuning.waveReward;
  if (data.wave === tuning.waves.last) {
    data.outcome = 'won';
    return emit({ type: 'won' });
  }
  emit({ type: 'waveCleared', wave: data.wave, reward: tuning.waveReward });
  data.wave++;
}
