import { chime, type Sound } from '../../../../platform/audio/Mixer';

/** Those that only the long siege has. */
export const SOUNDS = {
  built: {
    tones: [0, 0.09, 0.18].map((delaySeconds) => ({
      wave: 'triangle',
      hz: 220,
      toHz: 120,
      seconds: 0.08,
      gain: 0.3,
      delaySeconds,
    })),
    wobble: 0.1,
  },
  fell: {
    tones: [{ wave: 'noise', hz: 500, toHz: 90, seconds: 0.5, gain: 0.8 }],
    minGapSeconds: 0.2,
    wobble: 0.04,
  },
  blazed: {
    tones: [{ wave: 'noise', hz: 300, toHz: 1600, seconds: 0.4, gain: 0.6, attackSeconds: 0.06 }],
    minGapSeconds: 0.15,
    wobble: 0.15,
  },
  interrupted: { tones: chime([880, 1319, 1760], 0.03, 0.5, 0.16), minGapSeconds: 0.2, wobble: 0.04 },
  trapped: {
    tones: [{ wave: 'square', hz: 1400, toHz: 700, seconds: 0.05, gain: 0.06 }],
    minGapSeconds: 0.06,
    wobble: 0.2,
  },
  cursed: { tones: chime([311, 294, 208], 0.1, 0.5, 0.16), minGapSeconds: 0.3, wobble: 0.04 },
} satisfies Record<string, Sound>;
