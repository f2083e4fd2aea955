import { chime, type Sound, type Tone } from '../../../platform/audio/Mixer';

function horn(notes: readonly number[], gapSeconds: number, seconds: number): Tone[] {
  return chime(notes, gapSeconds, seconds, 0.13).map((tone) => ({
    ...tone,
    wave: 'sawtooth',
    attackSeconds: 0.07,
  }));
}

const drum = (hz: number, gain: number): Tone => ({ wave: 'sine', hz, toHz: hz / 2.5, seconds: 0.3, gain });

/** Wood, iron and horns, in D dorian. */
export const SOUNDS = {
  press: { tones: [{ wave: 'triangle', hz: 330, toHz: 220, seconds: 0.07, gain: 0.22 }] },
  refused: { tones: [{ wave: 'triangle', hz: 147, toHz: 110, seconds: 0.18, gain: 0.3 }] },
  drawn: {
    tones: [{ wave: 'noise', hz: 1800, toHz: 4200, seconds: 0.12, gain: 0.3, attackSeconds: 0.04 }],
    minGapSeconds: 0.05,
    wobble: 0.1,
  },
  reshuffled: {
    tones: [0, 0.05, 0.1].map((delaySeconds) => ({
      wave: 'noise',
      hz: 2600,
      seconds: 0.06,
      gain: 0.25,
      delaySeconds,
    })),
  },
  discarded: { tones: [{ wave: 'noise', hz: 2600, toHz: 700, seconds: 0.18, gain: 0.4 }] },
  played: { tones: chime([587, 880, 1175], 0.05, 0.35, 0.18), steps: [0, -2, -5, 0, 2] },
  blast: {
    tones: [{ wave: 'noise', hz: 600, toHz: 70, seconds: 0.6, gain: 1 }, drum(110, 0.35)],
    wobble: 0.15,
  },
  chosen: { weight: 'heavy', tones: chime([440, 587, 880], 0.07, 0.4, 0.2) },
  swung: {
    tones: [{ wave: 'noise', hz: 900, toHz: 2400, seconds: 0.16, gain: 0.35, attackSeconds: 0.05 }],
    minGapSeconds: 0.15,
    wobble: 0.15,
  },
  loosed: {
    tones: [{ wave: 'triangle', hz: 260, toHz: 130, seconds: 0.1, gain: 0.13 }],
    minGapSeconds: 0.12,
    wobble: 0.1,
  },
  shot: {
    tones: [{ wave: 'sine', hz: 1300, toHz: 800, seconds: 0.12, gain: 0.09 }],
    minGapSeconds: 0.2,
    wobble: 0.1,
  },
  killed: {
    tones: [{ wave: 'triangle', hz: 196, toHz: 98, seconds: 0.11, gain: 0.2 }],
    minGapSeconds: 0.08,
    wobble: 0.2,
  },
  struck: {
    weight: 'heavy',
    tones: [{ wave: 'noise', hz: 320, toHz: 120, seconds: 0.18, gain: 0.9 }],
    minGapSeconds: 0.14,
    wobble: 0.2,
  },
  champion: { weight: 'cue', tones: [...horn([73, 78], 0.5, 1), drum(80, 0.4)] },
  enraged: { weight: 'cue', tones: horn([147, 156, 147], 0.16, 0.3) },
  waveStarted: { weight: 'cue', tones: [...horn([147, 220], 0.25, 0.8), drum(100, 0.3)] },
  waveCleared: { weight: 'cue', tones: horn([294, 370, 440], 0.13, 0.8) },
  won: { weight: 'cue', tones: [...horn([294, 370, 440, 587], 0.2, 1.6), drum(100, 0.3)] },
  lost: {
    weight: 'cue',
    tones: [
      ...horn([220, 175, 147], 0.35, 1.3),
      { wave: 'noise', hz: 400, toHz: 50, seconds: 1.6, gain: 0.9 },
    ],
  },
} satisfies Record<string, Sound>;
