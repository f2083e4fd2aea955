import type { StageFacts } from '../../../metagame/MetagameGame';
import { t } from '../../../sim/text';

export function describeStage({ stage: { mishaps, moves } }: StageFacts): string {
  const { fell: falls = 0, bounced: bounces = 0 } = mishaps;
  if (falls > 0) return t('The ball fell {falls, plural, one {once} other {# times}}.', { falls });
  if (bounces > 0)
    return t('The ball ran into something {bounces, plural, one {once} other {# times}}.', { bounces });
  return t(
    '{pushes, plural, =0 {You did not push there.} one {You pushed once there.} other {You pushed # times there.}}',
    {
      pushes: moves.release ?? 0,
    },
  );
}
