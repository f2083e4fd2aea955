import { chime, type Sound, type Tone } from '../../../platform/audio/Mixer';

function knock(hz: number, gain: number): Tone[] {
  return [
    { wave: 'sine', hz, toHz: hz * 0.7, seconds: 0.07, gain, attackSeconds: 0.002 },
    { wave: 'noise', hz: hz * 4, seconds: 0.03, gain: gain * 1.2, attackSeconds: 0.001 },
  ];
}

export const SOUNDS = {
  press: { tones: [{ wave: 'triangle', hz: 440, toHz: 700, seconds: 0.09, gain: 0.22 }] },
  grab: {
    tones: [{ wave: 'sine', hz: 262, toHz: 523, seconds: 0.12, gain: 0.14 }],
    minGapSeconds: 0.08,
    steps: [0, 2, 4, 2],
  },
  repel: {
    weight: 'heavy',
    tones: [
      { wave: 'triangle', hz: 740, toHz: 147, seconds: 0.24, gain: 0.32 },
      { wave: 'noise', hz: 1800, toHz: 400, seconds: 0.16, gain: 0.3 },
    ],
    minGapSeconds: 0.08,
    wobble: 0.04,
  },
  /** The ball crossing from one piece of rail to the next. */
  joint: { tones: knock(620, 0.09), minGapSeconds: 0.1, wobble: 0.08 },
  bounce: { tones: knock(330, 0.42), minGapSeconds: 0.07, wobble: 0.05 },
  pad: { weight: 'heavy', tones: chime([659, 988], 0.07, 0.25, 0.26) },
  gateOpen: {
    tones: [{ wave: 'sine', hz: 392, toHz: 784, seconds: 0.22, gain: 0.16, attackSeconds: 0.03 }],
    minGapSeconds: 0.2,
    wobble: 0.02,
  },
  gateShut: { tones: knock(196, 0.22), minGapSeconds: 0.2, wobble: 0.05 },
  goal: {
    weight: 'cue',
    tones: [...knock(220, 0.3), ...chime([523, 659, 784, 1047, 1319], 0.08, 0.6, 0.22)],
  },
  firstStar: { tones: chime([784], 0, 0.4, 0.25) },
  secondStar: { tones: chime([988], 0, 0.4, 0.25) },
  thirdStar: { tones: chime([1175, 1568], 0.07, 0.6, 0.22) },
  fanfare: { weight: 'cue', tones: chime([392, 523, 659, 784, 659, 784, 1047], 0.13, 0.7, 0.22) },
} satisfies Record<string, Sound>;
