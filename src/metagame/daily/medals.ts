import type { DailyResult } from '../../shell/saves/MetagameStore';
import type { PlayoutBot } from '../../sim/review/playout';
import type { Summary } from '../../sim/state/GameState';
import { msg, type Text } from '../../sim/text';
import type { Measure } from '../MetagameGame';
import { figureOf } from '../ranking';

export type Medal = 'bronze' | 'silver' | 'gold';
export type Targets = NonNullable<DailyResult['targets']>;

export const MEDAL_NAMES: Record<Medal, Text> = {
  bronze: msg('Bronze medal'),
  silver: msg('Silver medal'),
  gold: msg('Gold medal'),
};

export const MEDAL_BOTS: readonly PlayoutBot[] = ['expert', 'casual'].flatMap((player) =>
  [1, 2, 3].map((seed) => ({ player, seed })),
);

/** Where the casual bot does not set it, silver is this share worse than gold. */
const SILVER_SLACK = 0.25;

/**
 * `results` are those of `MEDAL_BOTS`. Gold is the expert's middle win, and silver the casual bot's, if that is worse. If the
 * expert never wins, any win is gold.
 */
export function targetsFrom(measure: Measure, results: readonly Summary[]): Targets {
  const middleWinOf = (player: string): number | undefined => {
    const wins = results.filter(
      ({ outcome }, index) => outcome === 'won' && MEDAL_BOTS[index]?.player === player,
    );
    return wins.map((summary) => figureOf(measure, summary)).sort((a, b) => a - b)[wins.length >> 1];
  };
  const gold = middleWinOf('expert') ?? (measure.won === 'seconds' ? -600 : 1);
  const casual = middleWinOf('casual') ?? gold;
  const slack = Math.floor(gold - SILVER_SLACK * Math.abs(gold));
  return { gold, silver: casual < gold ? casual : slack || 1 };
}

/** Any win is bronze. */
export function medalOf({ outcome, figure = -Infinity, targets }: Partial<DailyResult> = {}):
  Medal | undefined {
  if (outcome !== 'won') return undefined;
  return targets && figure >= targets.gold
    ? 'gold'
    : targets && figure >= targets.silver
      ? 'silver'
      : 'bronze';
}
