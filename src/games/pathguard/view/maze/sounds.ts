import { chime, type Sound } from '../../../../platform/audio/Mixer';
import type { MazeEvent } from '../../rules/maze/model';
import type { Weapon } from '../../rules/maze/setup';
import { SOUNDS as ROAD } from '../sounds';

/** The towers meet this long after the press. The sound and the picture both keep to it. */
export const FUSE_SECONDS = 0.5;

const THUD: Sound = {
  tones: [
    { wave: 'sine', hz: 110, toHz: 44, seconds: 0.3, gain: 0.3 },
    { wave: 'noise', hz: 500, toHz: 140, seconds: 0.25, gain: 0.5 },
  ],
  minGapSeconds: 0.12,
  wobble: 0.08,
};

export const ATTACK_SOUNDS: Record<Weapon['attack'], Sound> = {
  bolt: ROAD.fired,
  beam: {
    tones: [{ wave: 'sawtooth', hz: 1319, toHz: 330, seconds: 0.2, gain: 0.06 }],
    minGapSeconds: 0.1,
    wobble: 0.04,
  },
  shell: {
    tones: [{ wave: 'sine', hz: 147, toHz: 330, seconds: 0.14, gain: 0.22 }],
    minGapSeconds: 0.1,
    wobble: 0.05,
  },
  toll: {
    tones: [
      { wave: 'sine', hz: 392, seconds: 0.9, gain: 0.1 },
      { wave: 'sine', hz: 1047, seconds: 0.4, gain: 0.04 },
    ],
    minGapSeconds: 0.5,
    steps: [0, -5, 2, -3],
  },
  arc: {
    tones: [{ wave: 'noise', hz: 4200, toHz: 1800, seconds: 0.12, gain: 0.35 }],
    minGapSeconds: 0.1,
    wobble: 0.15,
  },
};

export const SOUNDS: Partial<Record<MazeEvent['type'], Sound>> = {
  ...ROAD,
  hit: undefined,
  split: ROAD.sold,
  undone: { tones: chime([659, 523], 0.05, 0.12, 0.18) },
  fused: {
    tones: [
      { wave: 'sine', hz: 196, toHz: 784, seconds: FUSE_SECONDS, gain: 0.2, attackSeconds: 0.3 },
      ...[...THUD.tones, ...chime([523, 784, 1047, 1319], 0.03, 0.9, 0.16)].map((tone) => ({
        ...tone,
        delaySeconds: FUSE_SECONDS + (tone.delaySeconds ?? 0),
      })),
    ],
  },
  upgraded: { tones: chime([523, 659, 784, 1047, 1319], 0.05, 0.5, 0.18) },
  burst: THUD,
  smashed: { tones: [...THUD.tones, { wave: 'noise', hz: 1800, toHz: 300, seconds: 0.5, gain: 0.9 }] },
  leapt: {
    tones: [{ wave: 'sine', hz: 262, toHz: 659, seconds: 0.16, gain: 0.12 }],
    minGapSeconds: 0.15,
    wobble: 0.06,
  },
  bridgesOpened: {
    tones: [{ wave: 'sawtooth', hz: 98, toHz: 65, seconds: 0.8, gain: 0.1, attackSeconds: 0.2 }],
  },
};

export const BOSS_SOUND: Sound = { tones: chime([131, 131, 98], 0.28, 0.8, 0.45) };
