import { chime, type Sound, type Tone } from '../../../platform/audio/Mixer';
import { baseLookOf, type BaseLook, type TowerLook } from '../rules/tuning';

function synth(notes: readonly number[], gapSeconds: number, seconds: number, gain: number): Tone[] {
  return chime(notes, gapSeconds, seconds, gain).map((tone) => ({ ...tone, wave: 'sawtooth' }));
}

/** The tuned sounds are in A minor. */
export const SOUNDS = {
  press: { tones: [{ wave: 'square', hz: 880, toHz: 1047, seconds: 0.05, gain: 0.1 }] },
  built: {
    tones: [
      { wave: 'sine', hz: 110, toHz: 55, seconds: 0.2, gain: 0.35 },
      ...synth([440, 659], 0.06, 0.18, 0.1),
    ],
  },
  upgraded: { weight: 'heavy', tones: synth([440, 523, 659, 880], 0.05, 0.22, 0.1) },
  sold: { tones: chime([880, 659, 440], 0.05, 0.18, 0.2) },
  refused: { tones: [{ wave: 'square', hz: 131, toHz: 110, seconds: 0.16, gain: 0.12 }] },
  waveStarted: {
    weight: 'cue',
    tones: [
      { wave: 'sawtooth', hz: 55, toHz: 110, seconds: 0.7, gain: 0.2, attackSeconds: 0.2 },
      ...synth([220, 330], 0.18, 0.5, 0.12),
    ],
  },
  waveCleared: { weight: 'cue', tones: chime([440, 523, 659, 880], 0.08, 0.5, 0.22) },
  boss: { weight: 'cue', tones: synth([110, 104, 110, 104], 0.3, 0.4, 0.22), minGapSeconds: 1 },
  blast: {
    weight: 'heavy',
    tones: [{ wave: 'noise', hz: 420, toHz: 70, seconds: 0.35, gain: 0.9 }],
    minGapSeconds: 0.12,
    wobble: 0.2,
  },
  shieldBroken: {
    tones: [{ wave: 'sine', hz: 1760, toHz: 440, seconds: 0.16, gain: 0.1 }],
    minGapSeconds: 0.12,
    wobble: 0.1,
  },
  killed: {
    tones: [{ wave: 'noise', hz: 1800, toHz: 400, seconds: 0.14, gain: 0.45 }],
    minGapSeconds: 0.07,
    wobble: 0.25,
  },
  leaked: {
    weight: 'cue',
    tones: [{ wave: 'sawtooth', hz: 330, toHz: 82, seconds: 0.45, gain: 0.25 }],
    minGapSeconds: 0.15,
    wobble: 0.06,
  },
  switched: {
    tones: [
      { wave: 'square', hz: 220, toHz: 165, seconds: 0.06, gain: 0.14 },
      ...chime([659], 0, 0.14, 0.16),
    ],
  },
  abilityUsed: {
    weight: 'cue',
    tones: [
      { wave: 'sawtooth', hz: 110, toHz: 880, seconds: 0.35, gain: 0.14 },
      { wave: 'sine', hz: 110, toHz: 41, seconds: 0.5, gain: 0.35 },
    ],
  },
  combo: { tones: chime([1319, 1760], 0.04, 0.12, 0.07), wobble: 0.06, minGapSeconds: 0.6 },
  released: {
    tones: [{ wave: 'noise', hz: 900, toHz: 2400, seconds: 0.25, gain: 0.4 }],
    wobble: 0.06,
    minGapSeconds: 0.2,
  },
  bossWarned: { weight: 'cue', tones: synth([440, 415, 440, 415], 0.16, 0.15, 0.12), minGapSeconds: 1 },
  bossActed: {
    weight: 'heavy',
    tones: [{ wave: 'sawtooth', hz: 220, toHz: 41, seconds: 0.9, gain: 0.22 }],
    minGapSeconds: 1,
  },
  bossStopped: { tones: chime([523, 659, 1047], 0.06, 0.25, 0.2) },
  won: {
    weight: 'cue',
    tones: [...synth([440, 554, 659, 880], 0.14, 1.2, 0.1), ...chime([1109, 1319], 0.56, 1.4, 0.15)],
  },
  lost: { weight: 'cue', tones: synth([220, 196, 165, 110], 0.26, 1.1, 0.15) },
} satisfies Record<string, Sound>;

export const SHOTS: Record<BaseLook, Sound> & Partial<Record<TowerLook, Sound>> = {
  railgun: {
    tones: [{ wave: 'sawtooth', hz: 3500, toHz: 55, seconds: 0.4, gain: 0.12 }],
    wobble: 0.06,
    minGapSeconds: 0.15,
  },
  scorcher: {
    tones: [{ wave: 'noise', hz: 700, toHz: 350, seconds: 0.22, gain: 0.25 }],
    minGapSeconds: 0.18,
    wobble: 0.2,
  },
  capacitor: {
    tones: [
      { wave: 'noise', hz: 5200, toHz: 300, seconds: 0.6, gain: 0.5 },
      { wave: 'sine', hz: 165, toHz: 41, seconds: 0.5, gain: 0.35 },
    ],
    wobble: 0.06,
    minGapSeconds: 0.15,
  },
  blaster: {
    tones: [{ wave: 'square', hz: 700, toHz: 220, seconds: 0.09, gain: 0.09 }],
    minGapSeconds: 0.09,
    wobble: 0.08,
  },
  sniper: {
    tones: [{ wave: 'sawtooth', hz: 2200, toHz: 110, seconds: 0.24, gain: 0.1 }],
    minGapSeconds: 0.15,
    wobble: 0.05,
  },
  rapid: {
    tones: [{ wave: 'triangle', hz: 1100, toHz: 700, seconds: 0.05, gain: 0.12 }],
    minGapSeconds: 0.07,
    wobble: 0.12,
  },
  cannon: {
    tones: [{ wave: 'sine', hz: 150, toHz: 45, seconds: 0.22, gain: 0.3 }],
    minGapSeconds: 0.15,
    wobble: 0.08,
  },
  shock: {
    tones: [{ wave: 'noise', hz: 4200, toHz: 2200, seconds: 0.15, gain: 0.25 }],
    minGapSeconds: 0.14,
    wobble: 0.2,
  },
  ice: {
    tones: [{ wave: 'sine', hz: 1760, toHz: 2093, seconds: 0.3, gain: 0.06, attackSeconds: 0.06 }],
    minGapSeconds: 0.5,
    steps: [0, -5, -2, -7],
  },
};

/** A specialist with no sound of its own has that of the tower that it comes from. */
export function shotSound(look: TowerLook): Sound {
  return SHOTS[look] ?? SHOTS[baseLookOf(look)];
}
