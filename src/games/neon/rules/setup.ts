import * as v from 'valibot';
import { lineProblems } from '../../../sim/geometry/Route';
import { kindsOf, unknownKind } from '../../../sim/levels/content';
import { originSchema } from '../../../sim/levels/level';
import { overLimit, shotsInFlight } from '../../../sim/levels/limits';
import type { Problem } from '../../../sim/levels/Problem';
import { idSchema, listOf, numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';
import { DISTRICTS } from './mission/tuning';
import { flightOf, gatesOf, MOST_BRANCHES, trackProblems, trackSchema } from './track';
import {
  availableTowers,
  credits,
  enemyType,
  specialisationsOf,
  towerType,
  tuningSchema,
  type Tuning,
} from './tuning';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The dock has this many cards. */
export const MOST_TOWER_KINDS = 6;
const MOST_SPECIALISATIONS = 2;

const groupSchema = v.object({
  kind: idSchema,
  count: wholeIn(1, 200),
  gapSeconds: numberIn(0, 30),
  /** From the start of the wave to the group's first enemy. */
  delaySeconds: numberIn(0, 300),
  /** 0, the default, is the start of the main route. Then come the entrances. */
  gate: v.optional(wholeIn(0, MOST_BRANCHES)),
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

export const setupSchema = v.pipe(
  v.object({
    origin: v.optional(originSchema),
    /** Where the choice of track shows it. The rules read neither. */
    trackName: idSchema,
    difficulty: v.picklist(DIFFICULTIES),
    /** A mission's skyline and weather. */
    district: v.optional(v.picklist(DISTRICTS)),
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
  const { raisedRange = 1, poweredRate = 1, overdriveRate = 1 } = tuning.mission ?? {};
  const shooters = Object.values(tuning.towers).filter(
    ({ available, attack }) => available && (attack === 'bolt' || attack === 'shell'),
  );
  const counts = shooters.flatMap(({ tiers, cellsPerSecond }) => {
    const range = raisedRange * Math.max(...tiers.map(({ rangeCells }) => rangeCells));
    return tiers.map(({ reloadSeconds }) =>
      shotsInFlight(range / cellsPerSecond, reloadSeconds / poweredRate / overdriveRate),
    );
  });
  return Math.max(0, ...counts);
}

function problemIf(isWrong: unknown, path: string, message: string): Problem[] {
  return isWrong ? [{ path, message }] : [];
}

function towerProblems(tuning: Tuning): Problem[] {
  return [
    ...problemIf(
      availableTowers(tuning).length > MOST_TOWER_KINDS,
      'tuning.towers',
      t('A level offers at most {limit} kinds of tower', { limit: MOST_TOWER_KINDS }),
    ),
    ...kindsOf(tuning.towers).flatMap((kind) =>
      problemIf(
        specialisationsOf(tuning, kind).length > (towerType(tuning, kind).from ? 0 : MOST_SPECIALISATIONS),
        `tuning.towers.${kind}`,
        t('A tower has at most {limit} specialisations, and they have none', { limit: MOST_SPECIALISATIONS }),
      ),
    ),
  ];
}

function enemyProblems({ track, tuning }: NeonSetup): Problem[] {
  return kindsOf(tuning.enemies).flatMap((kind) => {
    const { carries, flies } = enemyType(tuning, kind);
    const path = `tuning.enemies.${kind}.carries.kind`;
    const cargo = carries && unknownKind(tuning.enemies, carries.kind, path);
    if (cargo?.length) return cargo;
    return [
      ...problemIf(
        carries && enemyType(tuning, carries.kind).carries,
        path,
        t('What a carrier holds cannot be a carrier'),
      ),
      ...(flies ? lineProblems(flightOf(track), 'track.flyway') : []),
    ];
  });
}

/** Whether it has anything that the rules run only in a mission. */
function needsMission({ track, tuning }: NeonSetup): boolean {
  const { branches, tunnels, raised, powered } = track;
  return (
    [branches, tunnels, raised, powered].some((list) => list?.length) ||
    Object.values(tuning.towers).some(
      ({ from, inflicts, bonus, attack }) => from ?? inflicts ?? bonus ?? attack === 'discharge',
    ) ||
    Object.values(tuning.enemies).some(
      (type) => type.flies ?? type.cloaked ?? type.jamCells ?? type.carries ?? type.attack,
    )
  );
}

export function setupProblems(setup: NeonSetup): Problem[] {
  const { track, waves, tuning } = setup;
  const gates = gatesOf(track).length;
  return [
    ...trackProblems(track),
    ...towerProblems(tuning),
    ...enemyProblems(setup),
    ...overLimit('shots', track.plots.length * mostShots(tuning), 'tuning.towers'),
    ...problemIf(
      !tuning.mission && needsMission(setup),
      'district',
      t('A level with the campaign’s roads, plots, towers or enemies must name a district'),
    ),
    ...waves.flatMap(({ groups }, wave) =>
      groups.flatMap(({ kind, gate = 0 }, group) => [
        ...unknownKind(tuning.enemies, kind, `waves.${wave}.groups.${group}.kind`),
        ...problemIf(
          gate > 0 && gate >= gates,
          `waves.${wave}.groups.${group}.gate`,
          t('The track has no such gate'),
        ),
      ]),
    ),
  ];
}
