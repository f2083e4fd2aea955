import { chime, type Sound, type Tone } from '../../../platform/audio/Mixer';

function bells(notes: readonly number[], gapSeconds: number, seconds: number, gain: number): Tone[] {
  return chime(notes, gapSeconds, seconds, gain).map((tone) => ({ ...tone, wave: 'sine' }));
}

const clack: Tone = { wave: 'noise', hz: 1500, toHz: 500, seconds: 0.06, gain: 0.5 };

/** Switches, filaments and far-off bells, in E minor pentatonic. */
export const SOUNDS = {
  press: { tones: [{ wave: 'sine', hz: 494, seconds: 0.09, gain: 0.14 }] },
  refused: { tones: [{ wave: 'sine', hz: 165, toHz: 147, seconds: 0.2, gain: 0.28 }] },
  given: { tones: bells([659, 988], 0.12, 0.7, 0.14), minGapSeconds: 0.3, steps: [0, -2, 3] },
  placed: { weight: 'heavy', tones: [clack, { wave: 'sine', hz: 147, toHz: 82, seconds: 0.18, gain: 0.3 }] },
  moved: { tones: [clack, { ...clack, delaySeconds: 0.12 }] },
  powered: {
    tones: [clack, { wave: 'triangle', hz: 82, toHz: 165, seconds: 1.5, gain: 0.09, attackSeconds: 0.9 }],
  },
  lit: { tones: bells([330, 659], 0.02, 0.6, 0.13), minGapSeconds: 0.08, steps: [0, 3, 5, 7, 3] },
  arrived: {
    tones: [{ wave: 'noise', hz: 160, toHz: 320, seconds: 1.4, gain: 0.6, attackSeconds: 0.5 }],
    minGapSeconds: 4,
  },
  burned: {
    tones: [
      { wave: 'noise', hz: 2400, toHz: 6000, seconds: 0.35, gain: 0.2, attackSeconds: 0.03 },
      ...bells([1175], 0, 0.4, 0.06),
    ],
    minGapSeconds: 0.06,
    wobble: 0.06,
  },
  absorbed: {
    tones: [{ wave: 'sine', hz: 98, toHz: 55, seconds: 0.3, gain: 0.25 }],
    minGapSeconds: 0.2,
    wobble: 0.08,
  },
  districtLost: {
    weight: 'cue',
    tones: [
      { wave: 'sawtooth', hz: 165, toHz: 35, seconds: 1.3, gain: 0.2 },
      { ...clack, gain: 0.9 },
    ],
  },
  charged: { tones: bells([784, 988, 1319], 0.09, 0.8, 0.14) },
  flashed: {
    weight: 'cue',
    tones: [
      { wave: 'noise', hz: 400, toHz: 7000, seconds: 1.3, gain: 0.6, attackSeconds: 0.1 },
      ...bells([330, 494, 659, 988, 1319], 0.14, 1, 0.13),
    ],
  },
  removed: { tones: [clack, { wave: 'sine', hz: 82, toHz: 147, seconds: 0.14, gain: 0.25 }] },
  laid: {
    tones: [
      { wave: 'noise', hz: 500, toHz: 1400, seconds: 0.25, gain: 0.3 },
      { ...clack, delaySeconds: 0.22 },
    ],
  },
  lifted: { tones: [clack, { wave: 'noise', hz: 1400, toHz: 500, seconds: 0.25, gain: 0.3 }] },
  begun: { weight: 'cue', tones: bells([165, 247], 0.5, 1.8, 0.2) },
  switchedOn: {
    tones: [
      clack,
      { wave: 'sine', hz: 110, toHz: 55, seconds: 0.12, gain: 0.35 },
      { wave: 'triangle', hz: 82, toHz: 165, seconds: 1.5, gain: 0.09, attackSeconds: 0.9 },
    ],
  },
  switchedOff: { tones: [clack, { wave: 'triangle', hz: 165, toHz: 62, seconds: 0.4, gain: 0.12 }] },
  overloaded: {
    weight: 'heavy',
    tones: [clack, { wave: 'sawtooth', hz: 82, toHz: 330, seconds: 3.6, gain: 0.1, attackSeconds: 0.4 }],
  },
  tripped: {
    weight: 'heavy',
    tones: [
      { ...clack, gain: 0.9 },
      { wave: 'sawtooth', hz: 330, toHz: 41, seconds: 0.5, gain: 0.14 },
    ],
  },
  cut: {
    tones: [
      { wave: 'noise', hz: 6000, toHz: 1500, seconds: 0.22, gain: 0.45 },
      { ...clack, delaySeconds: 0.08 },
    ],
    minGapSeconds: 0.2,
    wobble: 0.08,
  },
  mended: { tones: [clack, ...bells([392, 494], 0.1, 0.4, 0.1)], minGapSeconds: 0.2, wobble: 0.02 },
  smothered: {
    tones: [{ wave: 'noise', hz: 900, toHz: 200, seconds: 0.5, gain: 0.4, attackSeconds: 0.08 }],
    minGapSeconds: 0.2,
    wobble: 0.1,
  },
  drowned: {
    tones: [{ wave: 'sine', hz: 392, toHz: 131, seconds: 0.25, gain: 0.2 }],
    minGapSeconds: 0.1,
    wobble: 0.15,
  },
  split: { tones: bells([1568, 1319, 1976], 0.04, 0.2, 0.09), minGapSeconds: 0.15, wobble: 0.04 },
  ferryHome: {
    weight: 'cue',
    tones: [
      { wave: 'triangle', hz: 123, seconds: 1.3, gain: 0.22, attackSeconds: 0.15 },
      ...bells([494, 659], 0.3, 1, 0.1),
    ],
  },
  won: { weight: 'cue', tones: bells([196, 294, 392, 494, 587, 784], 0.35, 2, 0.16) },
  lost: { weight: 'cue', tones: bells([330, 294, 247, 165, 82], 0.55, 1.6, 0.2) },
} satisfies Record<string, Sound>;
