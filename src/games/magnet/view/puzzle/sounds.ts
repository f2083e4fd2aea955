import { chime, type Sound } from '../../../../platform/audio/Mixer';

export const PUZZLE_SOUNDS = {
  jump: {
    tones: [{ wave: 'sine', hz: 330, toHz: 880, seconds: 0.2, gain: 0.2 }],
    minGapSeconds: 0.15,
    wobble: 0.06,
  },
  fall: {
    tones: [{ wave: 'sine', hz: 988, toHz: 165, seconds: 0.5, gain: 0.2, attackSeconds: 0.02 }],
    minGapSeconds: 0.2,
    wobble: 0.06,
  },
  pop: {
    tones: [{ wave: 'sine', hz: 220, toHz: 660, seconds: 0.08, gain: 0.25 }],
    minGapSeconds: 0.1,
    wobble: 0.08,
  },
  clack: {
    tones: [
      { wave: 'triangle', hz: 1760, toHz: 1320, seconds: 0.06, gain: 0.3, attackSeconds: 0.001 },
      { wave: 'noise', hz: 5000, seconds: 0.02, gain: 0.3, attackSeconds: 0.001 },
    ],
    minGapSeconds: 0.08,
    wobble: 0.05,
  },
  flip: {
    tones: [
      { wave: 'sawtooth', hz: 165, toHz: 660, seconds: 0.12, gain: 0.09 },
      { wave: 'sawtooth', hz: 660, toHz: 165, seconds: 0.14, gain: 0.09, delaySeconds: 0.1 },
    ],
    minGapSeconds: 0.15,
    wobble: 0.05,
  },
  gem: { tones: chime([1319, 1760, 2093, 2637], 0.05, 0.3, 0.15) },
  flag: { tones: chime([587, 784], 0.08, 0.25, 0.2), minGapSeconds: 0.3, wobble: 0.02 },
  padOff: { tones: chime([659, 440], 0.07, 0.2, 0.18), minGapSeconds: 0.15, wobble: 0.02 },
  motor: {
    tones: [{ wave: 'square', hz: 82, toHz: 123, seconds: 0.5, gain: 0.05, attackSeconds: 0.08 }],
    minGapSeconds: 0.3,
    wobble: 0.08,
  },
} satisfies Record<string, Sound>;
