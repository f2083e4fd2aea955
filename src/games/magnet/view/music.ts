import {
  FLUTE,
  KICK,
  MARIMBA,
  MUSIC_BOX,
  REED,
  ROUND_BASS,
  SHAKER,
  SNARE,
  SOFT_PAD,
  STRUM,
  WOODBLOCK,
} from '../../../platform/audio/music/instruments';
import { layersFor, type Part, type Piece, type Score } from '../../../platform/audio/music/score';
import { toSeconds } from '../../../sim/state/ticks';
import type { MagnetState } from '../rules/MagnetState';
import type { PuzzleState } from '../rules/puzzle/PuzzleState';

// A toy band, around C major. The clock is the danger, and a world's last level is its boss.

const DRUMS: readonly Part[] = [
  { instrument: SHAKER, pattern: '0.00.00.00.0', layer: 'pulse' },
  { instrument: KICK, pattern: '0.0.', layer: 'drive' },
  { instrument: SNARE, pattern: '.0.0', layer: 'drive' },
  { instrument: WOODBLOCK, pattern: '0000', layer: 'alarm' },
];

const CUE = { key: 72, form: 'A' };
const CUE_PARTS: readonly Part[] = [
  { instrument: MARIMBA },
  { instrument: REED, octave: -1 },
  { instrument: SOFT_PAD, pattern: 'c', octave: -1 },
  { instrument: ROUND_BASS, pattern: '0', octave: -2 },
];

const TOY_BOX: Piece = {
  barSeconds: 2.4,
  key: 72,
  scale: 'major',
  form: 'ABACBA',
  gain: 0.59,
  sections: {
    A: ['16451351', '1.3.5.3. 6.5.3... 4.6.8.6. 5...2... 1.3.5.8. 7.5.3.5. 5.432.x. 1.......'],
    B: ['41416255', '6.68..6. 5.53..1. 4.46..8. 5....... 6.68..A. 9.8.6.4. 5.6.7.9. 5.......'],
    C: ['33662455', '..357.5. 3....... ..68A.8. 6....... ..246.4. 8.6.4.6. 7.5.2.5. 7.......'],
  },
  parts: [
    { instrument: MARIMBA, during: '01345' },
    { instrument: MUSIC_BOX, during: '25' },
    { instrument: FLUTE, during: '24' },
    { instrument: STRUM, pattern: '.c.c', octave: -1 },
    { instrument: SOFT_PAD, pattern: 'c', octave: -1 },
    { instrument: ROUND_BASS, pattern: '0-.2-.', octave: -2 },
  ],
};

const ROLL_ALONG: Piece = {
  barSeconds: 2,
  key: 72,
  scale: 'major',
  form: 'ABACBA',
  gain: 0.56,
  sections: {
    A: [
      '11451625',
      '3.45..3.15.. 8..5..3..... 4.56..4.16.. 5..7..5..... 3.45..8.78.. A..8..6..3.. 4.32..6.54.. 2..5........',
    ],
    B: [
      '44114255',
      '8.86..8.86.. 4..6..8..... 5.53..5.53.. 1..3..5..... 6.78..6.78.. 9..6..4..6.. 5.67.89..7.. 5...........',
    ],
    C: [
      '63636255',
      '6..6.53..6.. 5..3........ 6..6.78..A.. 7..5........ 8.76..8.76.. 6.54..6.54.. 2..5..7..9.. 7..5........',
    ],
  },
  parts: [
    { instrument: MARIMBA, during: '01345' },
    { instrument: REED, octave: -1, during: '235' },
    { instrument: MUSIC_BOX, octave: 1, during: '24' },
    { instrument: STRUM, pattern: '...c.c...c..', octave: -1 },
    { instrument: SOFT_PAD, pattern: 'c', octave: -1 },
    { instrument: ROUND_BASS, pattern: '0-.2-.3-.2-.', octave: -2 },
    ...DRUMS,
  ],
};

const WHICH_WAY: Piece = {
  barSeconds: 2.3,
  key: 67,
  scale: 'mixolydian',
  form: 'ABACBA',
  gain: 0.56,
  sections: {
    A: [
      '17411741',
      '5..5.35..8.. 7..4........ 6..6.46..8.. 5..3........ 5..5.35..8.. 9..7..4..7.. 6.54..1..4.. 3...........',
    ],
    B: [
      '22662477',
      '...2.46..4.. 9..6........ ...3.68..6.. A..8........ 9.86..9.86.. 8.64..8.64.. 4..7..9..B.. 9..7........',
    ],
    C: [
      '41416275',
      '4--6--8--6-- 5-----3--... 4--6--8--B-- A-----8--... 8--6--3--6-- 6--4--2--4-- 7--4--2--4-- 5-----......',
    ],
  },
  parts: [
    { instrument: MARIMBA, during: '01245' },
    { instrument: FLUTE, during: '235' },
    { instrument: MUSIC_BOX, pattern: '.........345 ......5..4..', during: '345' },
    { instrument: STRUM, pattern: '..c..c..c..c', octave: -1 },
    { instrument: SOFT_PAD, pattern: 'c', octave: -1 },
    { instrument: ROUND_BASS, pattern: '0--..02--...', octave: -2 },
    ...DRUMS,
  ],
};

const MAYHEM: Piece = {
  barSeconds: 1.7,
  key: 69,
  scale: 'minor',
  form: 'AB',
  gain: 0.58,
  sections: {
    A: [
      '11441655',
      '1.35.31.35.8 5..3..1..... 4.68.64.68.B 8..6..4..... 8.75.38.75.3 6..8..A..8.. 7.65.67..9.. 5...........',
    ],
    B: [
      '63736755',
      '6.66..8..6.. 5.55..7..5.. 4.44..7..9.. A..7..5..... 8.88..A..8.. 9.99..B..9.. C..9..7..5.. 2..5........',
    ],
  },
  parts: [
    { instrument: MARIMBA },
    { instrument: REED, octave: -1 },
    { instrument: STRUM, pattern: '.c.c', octave: -1 },
    { instrument: ROUND_BASS, pattern: '0-.2-.3-.2-.', octave: -2 },
    ...DRUMS,
  ],
};

export const SCORE: Score<MagnetState | PuzzleState> = {
  map: TOY_BOX,
  play: [ROLL_ALONG, WHICH_WAY],
  boss: MAYHEM,
  victory: {
    ...CUE,
    gain: 0.56,
    barSeconds: 1.2,
    scale: 'major',
    sections: { A: ['451', '4.68.6 5.79.7 8'] },
    parts: CUE_PARTS,
  },
  defeat: {
    ...CUE,
    gain: 0.7,
    key: 69,
    barSeconds: 1.5,
    scale: 'minor',
    sections: { A: ['451', '6.4. 5.2. 1'] },
    parts: CUE_PARTS,
  },
  moodOf({ data: { started, timerTicks }, setup }) {
    const share = toSeconds(timerTicks) / ('level' in setup ? setup.level.parSeconds : setup.medals.seconds);
    // Once the time is missed there is no hurry, and the player may be thinking.
    const isRacing = started && share < 1;
    return {
      layers: layersFor(isRacing ? 1 + Number(share > 0.3) + Number(share > 0.7) : 0),
      hasBoss: isRacing && /^(10|\w+-8)$/.test(setup.origin.id),
    };
  },
};
