import type { Rules } from '../state/Rules';
import { balance, type PlayBatches, type Request } from './balance';

export interface Comparison {
  readonly game: string;
  readonly runs: number;
  readonly seed: number;
  readonly player: string;
  /** `change` is the win rate minus that of the unchanged game, which is the first variant on each level. */
  readonly variants: readonly { course: string; variant: string; winRate: number; change: number }[];
}

/** One player plays the game as it is and then each of its variants, all on the same seeds. */
export async function compareVariants(
  rules: Rules,
  request: Request,
  play: PlayBatches,
): Promise<Comparison> {
  if (!rules.variants) throw new RangeError(`${rules.id} has no variants to compare.`);
  const { runs, seed, skill: player = 'skilled' } = request;
  const byLevel = new Map<string, Comparison['variants'][number][]>();
  for (const { name: variant, changes } of [{ name: 'unchanged', changes: [] }, ...rules.variants]) {
    const changed = { ...request, skill: player, changes: [...request.changes, ...changes] };
    const { skills, baselines } = await balance(rules, changed, play);
    for (const [course, { winRate }] of Object.entries({ ...skills, ...baselines }[player]?.courses ?? {})) {
      const rows = byLevel.get(course) ?? [];
      const change = winRate - (rows[0]?.winRate ?? winRate);
      byLevel.set(course, [...rows, { course, variant, winRate, change }]);
    }
  }
  return { game: rules.id, runs, seed, player, variants: [...byLevel.values()].flat() };
}
