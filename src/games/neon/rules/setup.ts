import * as v from 'valibot';
import { boardSchema, cellsSchema, isOnBoard, isOnRoute, routeProblems } from '../../../sim/geometry/board';
import { unknownKind } from '../../../sim/levels/content';
import { originSchema } from '../../../sim/levels/level';
import { overLimit, shotsInFlight } from '../../../sim/levels/limits';
import type { Problem } from '../../../sim/levels/Problem';
import { idSchema, listOf, numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';
import { availableTowers, credits, towerType, tuningSchema, type Tuning } from './tuning';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The dock has this many cards. */
export const MOST_TOWER_KINDS = 6;

const groupSchema = v.object({
  kind: idSchema,
  count: wholeIn(1, 200),
  gapSeconds: numberIn(0, 30),
  /** From the start of the wave to the group's first enemy. */
  delaySeconds: numberIn(0, 300),
});

const waveSchema = v.object({
  /** Multiplies health and shields. */
  toughness: numberIn(0.01, 100),
  /** Paid when the last of its enemies is gone. */
  bonus: credits,
  groups: listOf(groupSchema, 1, 10),
});

export type Group = v.InferOutput<typeof groupSchema>;
export type Wave = v.InferOutput<typeof waveSchema>;

export const wavesSchema = listOf(waveSchema, 1, 50);

const trackSchema = v.object({
  ...boardSchema.entries,
  /** The cells that can hold a tower. */
  plots: cellsSchema,
});
export type Track = v.InferOutput<typeof trackSchema>;

export const setupSchema = v.pipe(
  v.object({
    origin: v.optional(originSchema),
    /** Where the choice of track shows it. The rules read neither. */
    trackName: idSchema,
    difficulty: v.picklist(DIFFICULTIES),
    /** The rules use no randomness. The seed only varies a bot's choices. */
    seed: seedSchema,
    track: trackSchema,
    waves: wavesSchema,
    tuning: tuningSchema,
  }),
  v.transform((setup) => ({
    ...setup,
    origin: setup.origin ?? { id: `${setup.trackName}-${setup.difficulty}`, revision: 1 },
  })),
);
export type NeonSetup = v.InferOutput<typeof setupSchema>;

/** The most shots that any one tower can have in flight. */
function mostShots(tuning: Tuning): number {
  const shooters = availableTowers(tuning)
    .map((kind) => towerType(tuning, kind))
    .filter(({ attack }) => attack === 'bolt' || attack === 'shell');
  const counts = shooters.flatMap(({ tiers, cellsPerSecond }) => {
    const range = Math.max(...tiers.map(({ rangeCells }) => rangeCells));
    return tiers.map(({ reloadSeconds }) => shotsInFlight(range / cellsPerSecond, reloadSeconds));
  });
  return Math.max(0, ...counts);
}

export function setupProblems({ track, waves, tuning }: NeonSetup): Problem[] {
  const stray = track.plots.find((plot) => !isOnBoard(track, plot) || isOnRoute(track, plot));
  const tooManyKinds = availableTowers(tuning).length > MOST_TOWER_KINDS;
  return [
    ...overLimit('towers', track.plots.length, 'track.plots'),
    ...routeProblems(track, 'track.route'),
    ...(stray
      ? [
          {
            path: 'track.plots',
            message: t('The plot at ({x}, {y}) is on the road or off the board', stray),
            place: stray,
          },
        ]
      : []),
    ...(tooManyKinds
      ? [
          {
            path: 'tuning.towers',
            message: t('A level offers at most {limit} kinds of tower', { limit: MOST_TOWER_KINDS }),
          },
        ]
      : []),
    ...overLimit('shots', track.plots.length * mostShots(tuning), 'tuning.towers'),
    ...waves.flatMap(({ groups }, wave) =>
      groups.flatMap(({ kind }, group) =>
        unknownKind(tuning.enemies, kind, `waves.${wave}.groups.${group}.kind`),
      ),
    ),
  ];
}
