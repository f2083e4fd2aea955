import type { StageFacts } from '../../../metagame/MetagameGame';
import { formatClock } from '../../../sim/state/ticks';
import { joinSentences, t } from '../../../sim/text';
import type { LumenState } from '../rules/LumenState';
import type { Loss } from '../rules/model';
import { describeLosses } from '../view/losses';

export function describeStage({ stage, after, state }: StageFacts<LumenState>): string {
  const { tick, mishaps, moves, summary } = stage;
  const losses = Object.entries(mishaps).flatMap(([cause, count]) =>
    Array<Loss>(count).fill(JSON.parse(cause) as Loss),
  );
  const values = {
    from: formatClock(tick),
    to: formatClock(after.tick),
    lost: losses.length,
    alive: Number(after.alive),
  };
  const shifts = (moves.switchOn ?? 0) + (moves.power ?? 0);
  return joinSentences(
    losses.length > 0
      ? t('From {from} to {to} you lost {lost, plural, one {# district} other {# districts}}.', values)
      : t(
          'From {from} to {to} no district was lost, but it ended with {alive, plural, one {# shadow} other {# shadows}} on the road.',
          values,
        ),
    describeLosses(losses, state.setup.tuning),
    t(
      '{shifts, plural, =0 {You never moved the power.} one {You moved the power once.} other {You moved the power # times.}}',
      { shifts },
    ),
    summary.flashReady === true && !moves.flash && t('The Flash was ready, and went unused.'),
  );
}
