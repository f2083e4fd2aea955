import type { Level } from '../levels/level';
import type { Rules } from '../state/Rules';
import { balance, type LevelReport, type PlayBatches, type Request } from './balance';

export interface Comparison {
  readonly game: string;
  readonly runs: number;
  readonly seed: number;
  readonly player: string;
  /** `change` and `topChange` are the rates minus those of the unchanged game, which is the first variant on each level. */
  readonly variants: readonly Row[];
}

interface Row {
  readonly course: string;
  readonly variant: string;
  readonly winRate: number;
  readonly change: number;
  readonly topRate: number;
  readonly topChange: number;
}

/** One player plays the game as it is and then each of its variants, all on the same seeds. */
export async function compareVariants(
  rules: Rules,
  request: Request,
  play: PlayBatches,
): Promise<Comparison> {
  if (!rules.variants) throw new RangeError(`${rules.id} has no variants to compare.`);
  const { runs, seed, skill: player = 'skilled' } = request;

  async function playOn(level: Level, changes: readonly string[]): Promise<LevelReport> {
    const changed = { ...request, skill: player, levels: [level], changes: [...request.changes, ...changes] };
    const { skills, baselines } = await balance(rules, changed, play);
    return { ...skills, ...baselines }[player]?.courses[level.id] as LevelReport;
  }

  const rows: Row[] = [];
  for (const level of request.levels) {
    const unchanged = await playOn(level, []);
    const rowOf = (variant: string, { winRate, topRate }: LevelReport): Row => ({
      course: level.id,
      variant,
      winRate,
      change: winRate - unchanged.winRate,
      topRate,
      topChange: topRate - unchanged.topRate,
    });
    rows.push(rowOf('unchanged', unchanged));
    for (const variant of rules.variants) {
      const changes = variant.changes ?? variant.changesFor?.(level.createSetup(seed)) ?? [];
      if (changes.length > 0) rows.push(rowOf(variant.name, await playOn(level, changes)));
    }
  }
  return { game: rules.id, runs, seed, player, variants: rows };
}
