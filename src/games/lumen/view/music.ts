import {
  BELL,
  FLUTE,
  HARP,
  HORN,
  MUSIC_BOX,
  ROUND_BASS,
  SHAKER,
  SOFT_PAD,
  STRINGS,
  WAR_DRUM,
} from '../../../platform/audio/music/instruments';
import { layersFor, type Part, type Piece, type Score } from '../../../platform/audio/music/score';
import type { LumenState } from '../rules/LumenState';
import { shadowType } from '../rules/setup';

// Slow bells over a harbour, around E minor. Each lit district is a voice, and the melody is the last to go.

const DISTRICTS = ['district 1', 'district 2', 'district 3', 'district 4'];

function voices(harp: string, descant: string, heartbeat: string): Part[] {
  return [
    { instrument: ROUND_BASS, pattern: '0', octave: -1 },
    { instrument: BELL, octave: 1, layer: DISTRICTS[0] },
    { instrument: SOFT_PAD, pattern: 'c', layer: DISTRICTS[1] },
    { instrument: HARP, pattern: harp, layer: DISTRICTS[2] },
    { instrument: MUSIC_BOX, pattern: descant, octave: 1, layer: DISTRICTS[3] },
    { instrument: WAR_DRUM, pattern: heartbeat, layer: 'pulse' },
    { instrument: SHAKER, pattern: '.0.0.0.0.0.0', layer: 'drive' },
    { instrument: STRINGS, pattern: 'c', octave: 1, layer: 'alarm' },
  ];
}

const CUE = { form: 'A' };
const CUE_PARTS: readonly Part[] = [
  { instrument: BELL, octave: 1 },
  { instrument: SOFT_PAD, pattern: 'c' },
  { instrument: ROUND_BASS, pattern: '0', octave: -1 },
];

const THE_COAST: Piece = {
  barSeconds: 3.2,
  key: 67,
  scale: 'major',
  form: 'ABCA',
  gain: 0.61,
  sections: {
    A: ['14636425', '5--3-5 6---.. 8--6-3 5---.. 6--8-A 8--6-4 4-3-2- 2---..'],
    B: ['45164255', '8--9-8 7--5-- 8-5-3- 6---.. 6--8-6 4--2-4 5--7-9 9---..'],
    C: ['63416245', 'A--8-6 7---5- 6--4-1 3---.. 3--6-8 9--6-- 8-6-4- 5---..'],
  },
  parts: [
    { instrument: BELL, during: '023' },
    { instrument: FLUTE, during: '13' },
    { instrument: HARP, pattern: '0234.2', octave: -1 },
    { instrument: SOFT_PAD, pattern: 'c', octave: -1 },
    { instrument: ROUND_BASS, pattern: '0', octave: -2 },
  ],
};

const LAMPLIGHTER: Piece = {
  barSeconds: 3,
  key: 64,
  scale: 'minor',
  form: 'ABCD',
  gain: 0.59,
  sections: {
    A: ['16371645', '5--3-1 3--1.. 3--5-7 4---.. 5--8-5 6--3-- 4-1-4- 2---..'],
    B: ['37413675', '7--5-3 4--7-- 8-6-4- 5---.. 5--7-A 8--6-- 7-4-2- 5---..'],
    C: ['66334455', '..3-6- 8--6-- ..3-5- 7--5-- ..4-6- 8-6-4- 5--2-x 2---..'],
    D: ['16374511', '5--3-1 3--6-8 7--5-3 4---.. 4--6-4 2--x-2 1----- ......'],
  },
  parts: voices('0.23.2', '....4. ..5..3', '00..........'),
};

const SLACK_WATER: Piece = {
  barSeconds: 3.3,
  key: 64,
  scale: 'dorian',
  form: 'ABCD',
  gain: 0.62,
  sections: {
    A: ['14141375', '1-3-5--- 6---4-.. 5-3-1--- 4---.... 1-3-5-8- 7---5-.. 4-2-x-2- 2---....'],
    B: ['33771145', '5--57--- A-7-5--- 4--47--- 9-7-4--- 8---5-3- 5---.... 6-4-1-4- 5---....'],
    C: ['41413755', '8---6--- 5---3-.. 6---8-9- 8---.... A---7--- 9---7-4- 5-7-9-7- 5---....'],
    D: ['14743511', '5-3-1--- 4---6-.. 7-4-2--- 4---.... 3-5-7-5- 5---2-x- 1------- ........'],
  },
  parts: voices('02.3.24.', '.....4.3 ...5....', '00......00......'),
};

const THE_GIANT: Piece = {
  barSeconds: 2.6,
  key: 64,
  scale: 'phrygian',
  form: 'AB',
  gain: 0.53,
  sections: {
    A: ['11221172', '1--2-1 5---.. 2--4-2 6---.. 5--6-5 3--1-- 2-4-2- 2---..'],
    B: ['44116622', '4--6-8 8--6-- 5--3-5 1---.. 6--8-6 3--6-- 4--2-4 2---..'],
  },
  parts: [{ instrument: HORN, octave: -1 }, ...voices('020202', '..3..3', '00....00....')],
};

export const SCORE: Score<LumenState> = {
  map: THE_COAST,
  play: [LAMPLIGHTER, SLACK_WATER],
  boss: THE_GIANT,
  victory: {
    ...CUE,
    gain: 0.69,
    key: 67,
    barSeconds: 2.4,
    scale: 'major',
    sections: { A: ['451', '1-4-6- 2-5-7- 8'] },
    parts: CUE_PARTS,
  },
  defeat: {
    ...CUE,
    gain: 0.7,
    key: 64,
    barSeconds: 2.6,
    scale: 'minor',
    sections: { A: ['641', '3-1- 1-w- v'] },
    parts: CUE_PARTS,
  },
  moodOf({ data: { districts, shadows }, setup: { tuning } }) {
    const lit = Math.ceil((DISTRICTS.length * districts) / tuning.districts);
    const danger = [1, 6, 12].filter((count) => shadows.length >= count).length;
    return {
      layers: [...DISTRICTS.slice(0, lit), ...layersFor(danger)],
      hasBoss: shadows.some(({ kind }) => shadowType(tuning, kind).shadePaces),
    };
  },
};
