import type { NeonState } from '../../rules/NeonState';
import { mouthsOf } from '../../rules/track';
import { enemyType, type EnemyType, type Tuning } from '../../rules/tuning';
import { toughnessOf, waveAt } from '../../rules/waveList';
import { FLIGHT, wayFrom } from '../../rules/Ways';

/** A group of enemies from the briefing's list of waves. */
export interface Threat {
  readonly kind: string;
  readonly type: EnemyType;
  readonly wave: number;
  readonly gate: number;
  readonly count: number;
  readonly gapSeconds: number;
  /** When its first enemy is about halfway, from the start of its wave. */
  readonly seconds: number;
  readonly toughness: number;
  /** The ways that the player can send it. */
  readonly ways: readonly number[];
}

/** The defence will have grown by a later wave, so each wave further off counts as this much less tough. */
const DISCOUNT = 0.8;
const LEAST_DISCOUNT = 0.55;
/** What a carrier holds comes out partway, and so meets only some of the towers. */
const CARGO_TOUGHNESS = 1.8;

function waysFrom(
  { setup: { track, tuning }, ways }: NeonState,
  gate: number,
  isBreached: boolean,
): number[] {
  const bits = (kind: 'junction' | 'breach'): number[] =>
    mouthsOf(track, kind).map(({ branch }) => 1 << branch);
  const fixed = isBreached ? bits('breach').reduce((all, bit) => all | bit, 0) : 0;
  const settings = (tuning.mission?.junctions.available ? bits('junction') : []).reduce(
    (masks, bit) => masks.flatMap((mask) => [mask, mask | bit]),
    [fixed],
  );
  // A junction that a way never comes to makes no other way of it.
  return [...new Set(settings.map((mask) => ways.rerouted(wayFrom(gate, mask), Infinity, 0)))];
}

function threatsIn(state: NeonState, believed: Tuning, wave: number, toughness: number): Threat[] {
  const { setup, route } = state;
  const drills = (number: number): boolean =>
    waveAt(setup, number).groups.some(({ kind }) => enemyType(believed, kind).attack?.type === 'drill');
  const isBreached = Array.from({ length: wave }, (_, index) => index + 1).some(drills);
  return waveAt(setup, wave).groups.flatMap(({ kind, count, gapSeconds, delaySeconds, gate = 0 }) => {
    const type = enemyType(believed, kind);
    const ways = type.flies ? [FLIGHT] : waysFrom(state, gate, isBreached);
    const seconds = delaySeconds + route.length / 3 / type.cellsPerSecond;
    const threat = { kind, type, wave, gate, count, gapSeconds, seconds, toughness, ways };
    const { carries } = type;
    if (!carries) return [threat];
    const cargo = {
      kind: carries.kind,
      type: enemyType(believed, carries.kind),
      count: count * carries.count,
      gapSeconds: gapSeconds / carries.count,
      toughness: toughness * CARGO_TOUGHNESS,
    };
    return [threat, { ...threat, ...cargo }];
  });
}

/** All of the waves that are on or next, and from the rest of `lookAhead` the largest group of each kind at each gate. */
export function threatsAhead(state: NeonState, lookAhead: number, believed: Tuning): Threat[] {
  const { setup, data, wave: first } = state;
  const last = Math.min(first + lookAhead, data.mission?.endless ? first + 3 : setup.waves.length);
  const all = Array.from({ length: last - first + 1 }, (_, ahead) => {
    const discount = Math.max(
      LEAST_DISCOUNT,
      Array(ahead)
        .fill(DISCOUNT)
        .reduce((a: number, b: number) => a * b, 1) as number,
    );
    const toughness = Math.min(
      toughnessOf(setup, first + ahead),
      toughnessOf(setup, first + Math.min(ahead, 2)) * discount,
    );
    return threatsIn(state, believed, first + ahead, toughness);
  }).flat();
  const isSoon = ({ wave }: Threat): boolean => wave <= first + 1;
  const largest = (threat: Threat): Threat =>
    all
      .filter(({ kind, gate }) => kind === threat.kind && gate === threat.gate)
      .reduce((a, b) => (b.count > a.count ? b : a));
  return all.filter((threat) => isSoon(threat) || largest(threat) === threat);
}
