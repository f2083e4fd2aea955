export interface Instrument {
  readonly wave: OscillatorType | 'noise';
  /** A second oscillator, at this many times the pitch and this share of the gain. Just above 1 it thickens the sound. */
  readonly overtone?: readonly [ratio: number, share: number];
  readonly gain: number;
  readonly attackSeconds: number;
  /** After the attack the level and the filter both fall toward their held values, by two thirds in this time. */
  readonly decaySeconds: number;
  /** The share of its gain that it holds. At 0 it rings out, however short the note. */
  readonly sustain: number;
  /** A low-pass filter as the note starts, and as it is held. For noise it is a band-pass one. */
  readonly filterHz?: readonly [from: number, to: number];
  readonly resonance?: number;
  /** A drum sweeps between these, whatever its note. */
  readonly drumHz?: readonly [from: number, to: number];
  /** From -1 to 1. */
  readonly pan?: number;
}

const struck = (
  wave: Instrument['wave'],
  gain: number,
  decaySeconds: number,
  rest: Partial<Instrument> = {},
): Instrument => ({
  wave,
  gain,
  attackSeconds: 0.006,
  decaySeconds,
  sustain: 0,
  ...rest,
});

const held = (
  wave: Instrument['wave'],
  gain: number,
  attackSeconds: number,
  rest: Partial<Instrument> = {},
): Instrument => ({
  wave,
  gain,
  attackSeconds,
  decaySeconds: 0.3,
  sustain: 0.7,
  ...rest,
});

export const FLUTE = held('triangle', 0.2, 0.05, { overtone: [2, 0.12], pan: 0.1 });
export const REED = held('square', 0.085, 0.03, { filterHz: [2200, 1400], pan: 0.1 });
export const HORN = held('sawtooth', 0.12, 0.07, {
  overtone: [1.004, 0.6],
  filterHz: [1500, 950],
  pan: -0.1,
});
export const SYNTH_LEAD = held('sawtooth', 0.085, 0.015, {
  overtone: [1.007, 0.8],
  filterHz: [4200, 1900],
  resonance: 3,
});
export const STRINGS = held('sawtooth', 0.03, 0.4, {
  overtone: [1.005, 1],
  filterHz: [700, 1100],
  sustain: 0.9,
  pan: -0.2,
});
export const SOFT_PAD = held('triangle', 0.055, 0.5, { overtone: [1.003, 0.7], sustain: 0.9, pan: -0.2 });
export const ROUND_BASS = held('triangle', 0.16, 0.012, { sustain: 0.5 });
export const SYNTH_BASS = held('sawtooth', 0.13, 0.008, {
  filterHz: [900, 240],
  resonance: 5,
  decaySeconds: 0.09,
});

export const BELL = struck('sine', 0.17, 0.7, { overtone: [3, 0.18], pan: 0.25 });
export const MUSIC_BOX = struck('sine', 0.12, 0.35, { overtone: [4, 0.15], pan: 0.35 });
export const MARIMBA = struck('sine', 0.27, 0.16, { overtone: [4, 0.12], pan: 0.15 });
export const HARP = struck('triangle', 0.11, 0.28, { pan: -0.35 });
export const LUTE = struck('sawtooth', 0.085, 0.2, { filterHz: [2600, 500], pan: 0.35 });
export const STRUM = struck('triangle', 0.075, 0.08, { overtone: [2, 0.3], pan: -0.3 });
export const SYNTH_PLUCK = struck('square', 0.05, 0.08, { filterHz: [3600, 500], resonance: 6, pan: 0.4 });

export const KICK = struck('sine', 0.3, 0.08, { drumHz: [130, 44] });
export const WAR_DRUM = struck('sine', 0.24, 0.17, { drumHz: [105, 58] });
export const WOODBLOCK = struck('sine', 0.1, 0.025, { drumHz: [980, 820], pan: -0.4 });
export const SNARE = struck('noise', 0.3, 0.06, { filterHz: [2200, 1300] });
export const SHAKER = struck('noise', 0.09, 0.025, { filterHz: [7500, 6500], pan: 0.3 });
