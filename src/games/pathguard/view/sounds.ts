import { chime, type Sound } from '../../../platform/audio/Mixer';

/** The pitched sounds are all in C major pentatonic, so that they harmonise however they overlap. */
export const SOUNDS = {
  press: { tones: [{ wave: 'sine', hz: 587, toHz: 659, seconds: 0.07, gain: 0.16 }] },
  rise: { tones: [{ wave: 'sine', hz: 196, toHz: 392, seconds: 0.2, gain: 0.22, attackSeconds: 0.03 }] },
  built: {
    weight: 'heavy',
    tones: [
      { wave: 'sine', hz: 165, toHz: 110, seconds: 0.14, gain: 0.3 },
      ...chime([523, 784], 0.06, 0.26, 0.22),
    ],
  },
  sold: { tones: chime([784, 659, 523], 0.06, 0.2, 0.22) },
  fired: {
    tones: [{ wave: 'sine', hz: 880, toHz: 440, seconds: 0.09, gain: 0.1 }],
    minGapSeconds: 0.07,
    wobble: 0.07,
  },
  hit: {
    tones: [{ wave: 'triangle', hz: 294, toHz: 196, seconds: 0.07, gain: 0.15 }],
    minGapSeconds: 0.08,
    wobble: 0.1,
  },
  killed: {
    tones: chime([1047, 1568], 0.05, 0.2, 0.15),
    minGapSeconds: 0.09,
    steps: [0, 2, -3, 0, -5, -3, 2],
  },
  waveStarted: { weight: 'cue', tones: chime([262, 392, 523], 0.1, 0.45, 0.28) },
  waveCleared: { weight: 'cue', tones: chime([523, 659, 784, 1047], 0.085, 0.6, 0.24) },
  refused: { tones: [{ wave: 'noise', hz: 700, toHz: 350, seconds: 0.2, gain: 0.9 }] },
  leaked: {
    weight: 'cue',
    tones: [
      { wave: 'noise', hz: 1300, toHz: 180, seconds: 0.45, gain: 1 },
      { wave: 'sine', hz: 131, toHz: 55, seconds: 0.35, gain: 0.35 },
    ],
    minGapSeconds: 0.1,
    wobble: 0.08,
  },
  won: { weight: 'cue', tones: chime([392, 523, 659, 784, 1047], 0.14, 1, 0.26) },
  lost: { weight: 'cue', tones: chime([440, 330, 262, 220], 0.22, 1, 0.28) },
} satisfies Record<string, Sound>;
