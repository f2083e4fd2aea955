import * as v from 'valibot';
import { unknownKind } from '../../../sim/levels/content';
import { originSchema } from '../../../sim/levels/level';
import { overLimit, shotsInFlight } from '../../../sim/levels/limits';
import type { Problem } from '../../../sim/levels/Problem';
import { idSchema, listOf, numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';
import { tuningSchema } from './tuning';

const waveSchema = v.object({
  count: wholeIn(1, 2000),
  /** From the first spawn to the last. */
  seconds: numberIn(0, 300),
  /** Enemies spawn in packs of about this size. Each pack comes from one direction. */
  pack: wholeIn(1, 100),
  toughness: numberIn(0.01, 100),
  /** How often each kind of enemy comes, against the others. */
  weights: v.pipe(v.record(idSchema, numberIn(0, 1000)), v.maxEntries(60)),
  champion: v.boolean(),
});

export const setupSchema = v.object({
  origin: v.optional(originSchema, { id: 'siege', revision: 1 }),
  seed: seedSchema,
  /** Enemies appear on this circle. */
  arenaRadius: numberIn(4, 40),
  waves: listOf(waveSchema, 1, 50),
  tuning: tuningSchema,
});

export type Wave = v.InferOutput<typeof waveSchema>;
export type BastionSetup = v.InferOutput<typeof setupSchema>;

/** In rules version 1, a spent card went straight back into the shuffle, and so could draw itself. */
export function forRulesVersion(setup: BastionSetup, version: number): BastionSetup {
  const { tuning } = setup;
  return version > 1 ? setup : { ...setup, tuning: { ...tuning, hand: { ...tuning.hand, restSeconds: 0 } } };
}

export function setupProblems({ waves, tuning }: BastionSetup): Problem[] {
  const { tower, boltCellsPerSecond, crowd } = tuning;
  const types = Object.values(tuning.enemies);
  const boltsEach = types.map(({ standOff, radius, attackSeconds }) =>
    standOff > 0
      ? shotsInFlight(
          (Math.min(standOff, tower.bowshot) + radius + crowd.attackMargin) / boltCellsPerSecond,
          attackSeconds,
        )
      : 0,
  );
  const champions = types.filter(({ champion }) => champion).length;
  return waves.flatMap(({ count, weights, champion }, index): Problem[] => {
    const path = `waves.${index}`;
    const alive = count + (champion ? champions : 0);
    return [
      ...overLimit('enemies', alive, `${path}.count`),
      ...overLimit('shots', alive * Math.max(0, ...boltsEach), `${path}.count`),
      ...Object.keys(weights).flatMap((kind) => unknownKind(tuning.enemies, kind, `${path}.weights.${kind}`)),
      ...(Object.values(weights).some(Boolean)
        ? []
        : [{ path: `${path}.weights`, message: t('No kind of enemy has any weight') }]),
    ];
  });
}
