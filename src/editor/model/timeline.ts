import type { LevelDocument } from '../../sim/levels/level';
import { overridesFor } from '../../sim/levels/overrides';
import { Random } from '../../sim/state/Random';
import { t } from '../../sim/text';
import type { Picture, Spot } from '../GameEditor';
import type { Refusal } from './fields';

// Waves as the timeline shows them. Each game turns its own into these and back, and leaves out what it does not have.

export interface Pack {
  kind: string;
  count: number;
  /** From the start of the wave until its first. */
  seconds: number;
  gapSeconds?: number;
  /** Where it comes from. */
  lane: number;
  toughness?: number;
}

export interface Wave {
  packs: Pack[];
  toughness?: number;
  reward?: number;
}

export interface EnemyKind {
  readonly id: string;
  readonly name: string;
  readonly picture: Picture;
  readonly health: number;
  readonly boss?: boolean;
}

export interface Lane {
  readonly id: number;
  readonly name: string;
  /** Where its name is shown on the board. */
  readonly at?: Spot;
}

export interface Timeline<Level> {
  readonly waves: readonly Wave[];
  readonly kinds: readonly EnemyKind[];
  readonly lanes: readonly Lane[];
  readonly most: Readonly<Record<'waves' | 'packs' | 'count' | 'seconds', number>>;
  /** A pack and a wave to add, which also show the fields that this game has. */
  readonly newPack: Pack;
  readonly newWave: Omit<Wave, 'packs'>;
  /** The level is one long wave, of `most.seconds`. */
  readonly isContinuous?: boolean;
  /** A wave may have no packs. */
  readonly mayBeEmpty?: boolean;
  write(level: Level, waves: Wave[]): Refusal;
  /** For a test: cuts off all that comes earlier, and pays what that would have earned. */
  startFrom?(level: Level, wave: number, seconds: number): void;
}

/** A `GameEditor`'s `scale`, for a game whose tuning has one figure for the health of all enemies. */
export function scaleToughness({ tuning }: { tuning: Record<string, unknown> }, factor: number): void {
  tuning.toughness = toHundredths(Number(tuning.toughness ?? 1) * factor);
}

export function toHundredths(value: number): number {
  return Math.max(0.01, Math.round(100 * value) / 100);
}

export function endOf({ seconds, count, gapSeconds = 0.3 }: Pack): number {
  return seconds + (count - 1) * gapSeconds;
}

/** The health of all in it. */
export function strengthOf({ packs, toughness = 1 }: Wave, kinds: readonly EnemyKind[]): number {
  const healthOf = (kind: string): number => kinds.find(({ id }) => id === kind)?.health ?? 0;
  return packs.reduce(
    (sum, pack) => sum + toughness * (pack.toughness ?? 1) * pack.count * healthOf(pack.kind),
    0,
  );
}

/** The standard kinds, and then those that the level makes as copies of one, each with the level's own figures. */
export function withOwnKinds<Entry extends { readonly id: string }>(
  standard: readonly Entry[],
  { tuning }: LevelDocument,
  table: string,
): Entry[] {
  const overrides = overridesFor(tuning, table);
  return [...new Set([...standard.map(({ id }) => id), ...Object.keys(overrides)])].flatMap((id) => {
    const own = overridesFor(overrides, id);
    const base = standard.find((entry) => entry.id === (own.like ?? id)) ?? standard[0];
    return base ? [{ ...base, ...own, id }] : [];
  });
}

/** Applies a change to a copy of the waves, and writes them back. */
export function changeWaves<Level>(
  timeline: Timeline<Level>,
  level: Level,
  change: (waves: Wave[]) => unknown,
): Refusal {
  const waves = structuredClone(timeline.waves) as Wave[];
  change(waves);
  const { most, mayBeEmpty } = timeline;
  if (waves.length === 0) return t('A level needs at least one wave.');
  if (waves.length > most.waves)
    return t('There is room for {count, plural, one {# wave} other {# waves}}.', { count: most.waves });
  if (!mayBeEmpty && waves.some(({ packs }) => packs.length === 0))
    return t('A wave needs at least one pack.');
  if (waves.some(({ packs }) => packs.length > most.packs))
    return t('A wave has room for {count} packs.', { count: most.packs });
  return timeline.write(level, waves);
}

/** A pack like the wave's last, to come after it. */
export function nextPack({ newPack, most }: Timeline<never>, { packs }: Wave): Pack {
  const last = packs.at(-1);
  return last
    ? { ...last, seconds: Math.min(most.seconds, Math.ceil(Math.max(...packs.map(endOf))) + 4) }
    : { ...newPack };
}

const PACK_SECONDS = 15;
/** Of the kinds' middling health, in the first wave's packs. */
const FIRST_PACK = 6;

/**
 * Waves that bring the kinds in one at a time, the weakest first, then mix them, and grow as they go. Bosses come last.
 * Their strength is only a start, for the bots to tune.
 */
export function generateWaves(
  timeline: Timeline<never>,
  chosen: readonly string[],
  count: number,
  seed: number,
): Wave[] {
  const { lanes, most, newPack, newWave, isContinuous } = timeline;
  const random = new Random(seed, 'course');
  const kinds = timeline.kinds.filter(({ id }) => chosen.includes(id)).sort((a, b) => a.health - b.health);
  const bosses = kinds.filter(({ boss }) => boss);
  const troops = bosses.length < kinds.length ? kinds.filter(({ boss }) => !boss) : kinds;
  const middling = troops[(troops.length - 1) >> 1]?.health ?? 1;
  const steps = isContinuous ? Math.max(1, Math.floor((most.seconds - 20) / PACK_SECONDS)) : count;
  const knownBy = (step: number): number => Math.ceil((troops.length * step) / Math.ceil(0.6 * steps));
  const waves = Array.from({ length: steps }, (_, step) => {
    const known = troops.slice(0, knownBy(step + 1));
    const fresh = known.slice(knownBy(step));
    const size = isContinuous || step === 0 ? 1 : Math.min(3, 2 + Math.floor(step / 4));
    const members = Array.from(
      { length: Math.max(size, fresh.length) },
      (_, index) => (fresh[index] ?? random.pick(known)) as EnemyKind,
    );
    const toughness = toHundredths(1 + 0.22 * step);
    const packs = [
      ...members,
      ...(step === steps - 1 ? bosses.filter((boss) => !troops.includes(boss)) : []),
    ].map(({ id, health, boss }, index): Pack => ({
      ...newPack,
      kind: id,
      count: boss
        ? 1
        : Math.min(
            most.count,
            16,
            Math.ceil(((isContinuous ? 0.5 : 1) * (FIRST_PACK + step / 2) * middling) / health),
          ),
      seconds: Math.min(most.seconds, isContinuous ? 3 + PACK_SECONDS * step : 6 * index),
      lane: random.pick(lanes)?.id ?? 0,
      ...(newPack.toughness && { toughness: toHundredths(newPack.toughness * toughness) }),
    }));
    return { ...newWave, ...(newWave.toughness && { toughness }), packs };
  });
  return isContinuous ? [{ packs: waves.flatMap(({ packs }) => packs) }] : waves;
}
