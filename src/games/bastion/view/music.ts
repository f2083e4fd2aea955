import {
  FLUTE,
  HORN,
  LUTE,
  REED,
  ROUND_BASS,
  SHAKER,
  SNARE,
  STRINGS,
  WAR_DRUM,
} from '../../../platform/audio/music/instruments';
import { layersFor, type Part, type Piece, type Score } from '../../../platform/audio/music/score';
import type { BastionState } from '../rules/BastionState';
import type { LongState } from '../rules/long/LongState';

// Horns, a lute and war drums, around D dorian.

const CUE = { key: 62, form: 'A' };
const CUE_PARTS: readonly Part[] = [
  { instrument: HORN },
  { instrument: STRINGS, pattern: 'c' },
  { instrument: ROUND_BASS, pattern: '0', octave: -2 },
  { instrument: WAR_DRUM, pattern: '0..0 0.00 0' },
];

const BY_THE_FIRE: Piece = {
  barSeconds: 2.4,
  key: 62,
  scale: 'dorian',
  form: 'ABACBA',
  gain: 0.67,
  sections: {
    A: ['17131751', '5--8-5 4--2-4 3-21-3 5---.. 5--8-9 7--4-7 5-42-x 1---..'],
    B: ['37413455', 'A--7-A 9--7-9 8-64-6 5---.. 7--A-C B--8-6 7-65-2 5---..'],
    C: ['44117755', '4-6-8- 8--76- 5-3-5- 8---.. 9-7-4- 7--89- 9-7-5- 5---..'],
  },
  parts: [
    { instrument: FLUTE, octave: 1, during: '0345' },
    { instrument: REED, during: '125' },
    { instrument: LUTE, pattern: '023432 023132', octave: -1 },
    { instrument: STRINGS, pattern: 'c', during: '12345' },
    { instrument: ROUND_BASS, pattern: '0', octave: -1 },
  ],
};

const HOLD_THE_GATE: Piece = {
  barSeconds: 2.25,
  key: 62,
  scale: 'dorian',
  form: 'ABACBA',
  gain: 0.55,
  sections: {
    A: ['11711375', '1--15--- 5-435--- 4--47-4- 5---1-.. 1--15--- 7-657--- 7-4-2-4- 5---....'],
    B: ['44113751', '8--86-4- 6--78--- 8--75-3- 5---.... 7--7A-7- 9--87-4- 5-7-5-2- 1---....'],
    C: ['33773455', '3-5-7--- 7-653--- 2-4-7--- 9-874--- A---7-5- 8---6-4- 5--57-9- 9---....'],
  },
  parts: [
    { instrument: HORN, during: '0145' },
    { instrument: REED, during: '23' },
    { instrument: FLUTE, octave: 1, during: '345' },
    { instrument: LUTE, pattern: '0.230.23', octave: -1 },
    { instrument: STRINGS, pattern: 'c' },
    { instrument: ROUND_BASS, pattern: '0--00---', octave: -1 },
    { instrument: WAR_DRUM, pattern: '0..00... 0..00.0.', layer: 'pulse' },
    { instrument: SNARE, pattern: '....0.00....0... ....0.00..0.0.00', layer: 'drive' },
    { instrument: HORN, pattern: '2.2.2.22', octave: -1, layer: 'alarm' },
  ],
};

const SALLY_FORTH: Piece = {
  barSeconds: 1.7,
  key: 62,
  scale: 'minor',
  form: 'ABACBCA',
  gain: 0.53,
  sections: {
    A: ['11771651', '1-35-5 8-75-3 4-27-4 2--x-- 1-35-5 6-8A-8 7-52-x 1--...'],
    B: ['33776455', '7-7A-7 5-35-7 9-97-4 7--... 8-8A-8 8-64-6 5-79-7 5--...'],
    C: ['41416755', '4--6-8 8--5-- 4--689 8--... A--8-6 9--7-4 5-67-9 9--...'],
  },
  parts: [
    { instrument: REED, during: '0156' },
    { instrument: HORN, during: '2346' },
    { instrument: FLUTE, octave: 1, during: '45' },
    { instrument: LUTE, pattern: '0.23.2 0.2432', octave: -1 },
    { instrument: STRINGS, pattern: 'c', during: '123456' },
    { instrument: ROUND_BASS, pattern: '0-.2-.', octave: -1 },
    { instrument: WAR_DRUM, pattern: '0..0.. 0..0.0', layer: 'pulse' },
    { instrument: SHAKER, pattern: '0.00.0', layer: 'drive' },
    { instrument: SNARE, pattern: '...0.. ...000', layer: 'drive' },
    { instrument: HORN, pattern: '2.22.2', octave: -1, layer: 'alarm' },
  ],
};

const THE_CHAMPION: Piece = {
  barSeconds: 1.9,
  key: 50,
  scale: 'phrygian',
  form: 'AB',
  gain: 0.68,
  sections: {
    A: ['11221172', '8---8-9- A---8--- 9---9-A- B---9--- C---C-D- C-A-8--- 9-B-9-7- 9---....'],
    B: ['44116622', 'B--BD-B- 8---B--- C--CA-C- 8---.... D--DA-8- A---D--- D-B-9-B- 9---....'],
  },
  parts: [
    { instrument: HORN },
    { instrument: REED, octave: 1, layer: 'alarm' },
    { instrument: STRINGS, pattern: 'c', octave: 1 },
    { instrument: LUTE, pattern: '00300302', octave: 1 },
    { instrument: ROUND_BASS, pattern: '0-.0-.0-' },
    { instrument: WAR_DRUM, pattern: '0..0..0. 0..0.000' },
    { instrument: SNARE, pattern: '....0...', layer: 'drive' },
  ],
};

export const SCORE: Score<BastionState | LongState> = {
  map: BY_THE_FIRE,
  play: [HOLD_THE_GATE, SALLY_FORTH],
  boss: THE_CHAMPION,
  victory: {
    ...CUE,
    gain: 0.9,
    barSeconds: 1.9,
    scale: 'mixolydian',
    sections: { A: ['471', '4--46-8- 7--79-B- A'] },
    parts: CUE_PARTS,
  },
  defeat: {
    ...CUE,
    gain: 0.89,
    barSeconds: 2.3,
    scale: 'minor',
    sections: { A: ['651', '6-3- 5-2- 1'] },
    parts: CUE_PARTS,
  },
  moodOf(state) {
    const { data, setup } = state;
    // The long siege names a kind by its index, and the short one by its id.
    const isChampion = (kind: string | number): boolean | undefined =>
      typeof kind === 'number'
        ? (state as LongState).world.types[kind]?.champion
        : (state as BastionState).setup.tuning.enemies[kind]?.champion;
    const fullHealth = 'keep' in setup.tuning ? setup.tuning.keep.health : setup.tuning.tower.health;
    const danger = 1 + Number(data.enemies.length >= 12) + Number(2 * data.health <= fullHealth);
    return {
      layers: layersFor(data.phase === 'fight' ? danger : 0),
      hasBoss: data.enemies.some(({ kind }) => isChampion(kind)),
    };
  },
};
