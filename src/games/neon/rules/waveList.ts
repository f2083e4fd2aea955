import type { NeonSetup, Wave } from './setup';
import { enemyType } from './tuning';

// A level's waves by number, counted from 1. Past the last come the endless ones.

type Level = Pick<NeonSetup, 'waves' | 'tuning'>;

const WAVES_REPEATED = 5;

/** The index of the level's own wave that this one is, or repeats. Endless waves repeat the last few that have no boss. */
export function waveIndex({ waves, tuning }: Level, number: number): number {
  if (number <= waves.length) return number - 1;
  const plain = [...waves.keys()]
    .filter((index) => !waves[index]?.groups.some(({ kind }) => enemyType(tuning, kind).boss))
    .slice(-WAVES_REPEATED);
  return plain[(number - waves.length - 1) % plain.length] ?? waves.length - 1;
}

export function waveAt(level: Level, number: number): Wave {
  return level.waves[waveIndex(level, number)] as Wave;
}

export function toughnessOf({ waves, tuning }: Level, number: number): number {
  let { toughness } = waves[Math.min(number, waves.length) - 1] as Wave;
  // Not `**`, whose last digit may differ between browsers.
  for (let extra = waves.length; extra < number; extra++) toughness *= tuning.mission?.endlessGrowth ?? 1;
  return tuning.toughness * toughness;
}
