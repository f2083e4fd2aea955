import { ENEMIES } from '../../content/maze';
import type { Pack, Region, Wave } from '../../rules/maze/setup';
import type { MazeLevel } from './format';

// Short forms for writing the campaign's documents.

type PackRow = readonly [count: number, kind: string, spawn?: number];
type WaveRow = readonly [toughness: number, ...packs: PackRow[]];

/** The walk between two enemies of a pack, in cells. */
const SPACING: Readonly<Record<string, number>> = { mite: 0.6, breaker: 1.6 };
const SECONDS_BETWEEN_PACKS = 9;

/** Each wave pays `reward`, and its packs come one after another. */
export function waves(reward: number, ...rows: WaveRow[]): Wave[] {
  return rows.map(([toughness, ...packs]) => {
    let next = 0;
    return {
      toughness,
      reward,
      packs: packs.map(([count, kind, spawn = 0]): Pack => {
        const speed = ENEMIES.find(({ id }) => id === kind)?.cellsPerSecond ?? 1;
        const gapSeconds = Math.round((10 * (SPACING[kind] ?? 1)) / speed) / 10;
        const seconds = next;
        next += Math.round(count * gapSeconds) + SECONDS_BETWEEN_PACKS;
        return { seconds, kind, count, gapSeconds, spawn };
      }),
    };
  });
}

export function island(
  region: Region,
  number: number,
  {
    coins,
    enemies,
    ...fields
  }: Pick<MazeLevel, 'name' | 'problem' | 'ground' | 'machines' | 'waves' | 'bridgeWave'> & {
    revision?: number;
    coins: number;
    enemies?: object;
  },
): MazeLevel {
  const id = `${region}-${number}`;
  return {
    format: 1,
    game: 'pathguard',
    id,
    revision: 1,
    mode: 'maze',
    region,
    tuning: { startingCoins: coins, ...(enemies && { enemies }) },
    ...fields,
  };
}
