import * as v from 'valibot';
import { seedSchema } from '../../../sim/levels/schemas';
import { TUNING } from '../content/roster';
import { TRACK_NAMES, TRACKS, trackSchema, type TrackName } from '../levels/tracks';
import { WAVES, waveSchema } from '../levels/waves';
import { tuningSchema } from './tuning';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const setupSchema = v.object({
  /** Labels for the player's records. The rules read neither. */
  trackName: v.picklist(TRACK_NAMES),
  difficulty: v.picklist(DIFFICULTIES),
  /** The rules use no randomness. The seed only varies a bot's choices. */
  seed: seedSchema,
  track: trackSchema,
  waves: v.pipe(v.array(waveSchema), v.minLength(1), v.maxLength(50)),
  tuning: tuningSchema,
});

export type NeonSetup = v.InferOutput<typeof setupSchema>;
export type Mission = Pick<NeonSetup, 'trackName' | 'difficulty'>;

/**
 * Multiplies the roster's enemy health and shields. A longer road gives towers more time, so its multiplier
 * is higher.
 */
const TOUGHNESS: Record<TrackName, Record<Difficulty, number>> = {
  downtown: { easy: 0.78, normal: 1.15, hard: 1.23 },
  skyway: { easy: 0.48, normal: 0.78, hard: 0.93 },
  coil: { easy: 0.95, normal: 1.34, hard: 1.43 },
};

export const DEFAULT_MISSION: Mission = { trackName: 'downtown', difficulty: 'normal' };

export const MISSIONS: readonly Mission[] = TRACK_NAMES.flatMap((trackName) =>
  (['normal', 'easy', 'hard'] as const).map((difficulty) => ({ trackName, difficulty })),
);

/** A mission's name in URLs, on the command line and in stored results. */
export function missionName({ trackName, difficulty }: Mission): string {
  return `${trackName}-${difficulty}`;
}

export function createSetup({ trackName, difficulty }: Mission, seed: number): NeonSetup {
  const tuning = { ...TUNING, toughness: TOUGHNESS[trackName][difficulty] };
  return { trackName, difficulty, seed, track: TRACKS[trackName], waves: [...WAVES], tuning };
}
