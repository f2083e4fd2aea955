import type { Frozen } from '../../../../sim/state/GameState';
import { t } from '../../../../sim/text';
import type { Leak } from '../../rules/mission/model';
import type { NeonState } from '../../rules/NeonState';
import { gatesOf } from '../../rules/track';
import { enemyType } from '../../rules/tuning';
import { FLIGHT, gateOf } from '../../rules/Ways';
import { enemyProfile } from '../looks';
import { gateLetter } from '../missionLooks';

// What a mission's ending tells: what each tower did for its price, and what got through.

export interface Return {
  readonly kind: string;
  readonly count: number;
  readonly spent: number;
  readonly damagePerCredit: number;
}

/** For each kind of standing tower, best first. */
export function returnsOf({ data: { towers } }: NeonState): Return[] {
  return [...new Set(towers.map(({ kind }) => kind))]
    .map((kind) => {
      const own = towers.filter((tower) => tower.kind === kind);
      const total = (field: 'damage' | 'spent'): number => own.reduce((sum, tower) => sum + tower[field], 0);
      return {
        kind,
        count: own.length,
        spent: total('spent'),
        damagePerCredit: total('damage') / Math.max(1, total('spent')),
      };
    })
    .sort((a, b) => b.damagePerCredit - a.damagePerCredit);
}

/** The costliest first. */
export function leaksOf({ data, setup }: NeonState): Frozen<Leak>[] {
  const cost = ({ kind, count }: Frozen<Leak>): number => count * enemyType(setup.tuning, kind).livesCost;
  return data.mission?.leaks.toSorted((a, b) => cost(b) - cost(a)) ?? [];
}

/** The costliest leak, and how to stop it. Undefined if nothing got through. */
export function describeLeaks(state: NeonState): string | undefined {
  const { tuning, track } = state.setup;
  const [worst] = leaksOf(state);
  if (!worst) return undefined;
  const { name, answer } = enemyProfile(tuning, worst.kind);
  const values = { count: worst.count, name, wave: worst.wave, gate: gateLetter(gateOf(worst.way)) };
  if (enemyType(tuning, worst.kind).attack)
    return `${t('Wave {wave}: {name} got through.', values)} ${answer}`;
  const leak =
    gatesOf(track).length > 1 && worst.way !== FLIGHT
      ? t('Wave {wave}: {count} × {name} got through from gate {gate}.', values)
      : t('Wave {wave}: {count} × {name} got through.', values);
  return `${leak} ${answer}`;
}
