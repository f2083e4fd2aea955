import { joinSentences, t } from '../../../sim/text';
import type { Loss } from '../rules/model';
import { fixtureType, shadowType, type Tuning } from '../rules/setup';
import { fixtureName, shadowName } from './looks';

export function describeLoss(loss: Loss, tuning: Tuning): string {
  if (loss.cause === 'ferry') return t('The ferry ran out of time');
  return loss.cause === 'battery'
    ? t('{name}: battery ran out', { name: fixtureName(fixtureType(tuning, loss.kind)) })
    : t('{name} got through', { name: shadowName(shadowType(tuning, loss.kind)) });
}

/** Each cause once, with how many districts it cost. */
export function describeLosses(losses: readonly Loss[], tuning: Tuning): string {
  const causes = losses.map((loss) => describeLoss(loss, tuning));
  return joinSentences(
    ...[...new Set(causes)].map((cause) => {
      const count = causes.filter((other) => other === cause).length;
      return t('{count, plural, =2 {{cause} twice.} one {{cause}.} other {{cause} # times.}}', {
        cause,
        count,
      });
    }),
  );
}
