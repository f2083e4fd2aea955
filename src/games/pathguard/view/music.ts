import {
  FLUTE,
  HARP,
  HORN,
  KICK,
  MUSIC_BOX,
  REED,
  ROUND_BASS,
  SHAKER,
  SNARE,
  SOFT_PAD,
  STRINGS,
  WAR_DRUM,
  WOODBLOCK,
} from '../../../platform/audio/music/instruments';
import { layersFor, type Part, type Piece, type Score } from '../../../platform/audio/music/score';
import type { MazeState } from '../rules/maze/MazeState';
import type { PathguardState } from '../rules/PathguardState';

// Village tunes for flute, harp and music box, around C major.

const DRUMS: readonly Part[] = [
  { instrument: SHAKER, pattern: '.0.0.0.0 .0.0.000', layer: 'pulse' },
  { instrument: KICK, pattern: '0...0... 0...0..0', layer: 'drive' },
  { instrument: WOODBLOCK, pattern: '..0...0. ..0..00.', layer: 'drive' },
  { instrument: STRINGS, pattern: 'c-.c-.c-', layer: 'alarm' },
];

const CUE = { key: 72, form: 'A' };
const CUE_PARTS: readonly Part[] = [
  { instrument: FLUTE },
  { instrument: SOFT_PAD, pattern: 'c', octave: -1 },
  { instrument: ROUND_BASS, pattern: '0', octave: -2 },
];

const ISLANDS: Piece = {
  barSeconds: 2.1,
  key: 72,
  scale: 'lydian',
  form: 'ABACBA',
  gain: 0.51,
  sections: {
    A: ['12161251', '3-5-8- 6--42- 3-5-3- 1---.. 3-5-8- 9--86- 7-5-2- 1-----'],
    B: ['63216355', '8-6-3- 5--73- 4-6-4- 5---.. 8-A-8- 7--53- 2-5-7- 9---..'],
    C: ['36362255', '7--653 6---3- 5--432 3---.. 2-4-6- 9--86- 7-6-5- 5---..'],
  },
  parts: [
    { instrument: MUSIC_BOX, during: '02345' },
    { instrument: FLUTE, during: '1345' },
    { instrument: FLUTE, octave: -1, during: '2' },
    { instrument: HARP, pattern: '023432', octave: -1 },
    { instrument: SOFT_PAD, pattern: 'c', octave: -1 },
    { instrument: ROUND_BASS, pattern: '0', octave: -2 },
  ],
};

const STONE_BY_STONE: Piece = {
  barSeconds: 2.3,
  key: 72,
  scale: 'major',
  form: 'ABACBA',
  gain: 0.52,
  sections: {
    A: ['16451425', '3-5-5-65 3-1-1--- 4-6-8-65 5---2-.. 3-5-8-78 6-4-6-54 2-4-6-42 5---....'],
    B: ['45364251', '8--86-8- 9--75-7- 7-5-3-5- 6---.345 6--64-6- 6-5-4-2- 5-7-9-7- 8---....'],
    C: ['63416255', '6-..3-6- 5-..3-2- 1-4-6-4- 5-3-1--- 6-..8-6- 9-8-6-4- 5--67--- 9-7-5-..'],
  },
  parts: [
    { instrument: FLUTE, during: '0145' },
    { instrument: REED, octave: -1, during: '235' },
    { instrument: MUSIC_BOX, octave: 1, during: '24' },
    { instrument: HARP, pattern: '02320232 02343212', octave: -1 },
    { instrument: SOFT_PAD, pattern: 'c', octave: -1, during: '12345' },
    { instrument: ROUND_BASS, pattern: '0--.2-0.', octave: -2 },
    ...DRUMS,
  ],
};

const THE_LONG_WAY: Piece = {
  barSeconds: 2.15,
  key: 69,
  scale: 'minor',
  form: 'ABACBA',
  gain: 0.51,
  sections: {
    A: ['17637511', '1-.135-3 4-2-x-2- 3-.136-5 5---3-.. 4-.247-6 5-7-5-2- 3-21x-2- 1---....'],
    B: ['37416375', '5-7-A--- 9-7-4--- 6-8-654- 5---.345 6-8-A-8- 7-5-7-A- 9--87-4- 5---....'],
    C: ['44116675', '4---6-54 8---6--- 5---3-21 5---.... 6---8-76 A---8--- 9-8-7-9- 7-5-2-..'],
  },
  parts: [
    { instrument: REED, during: '025' },
    { instrument: FLUTE, during: '1345' },
    { instrument: MUSIC_BOX, pattern: '...3..45 ..5.4.3.', during: '245' },
    { instrument: HARP, pattern: '0.23.243', octave: -1 },
    { instrument: SOFT_PAD, pattern: 'c', octave: -1 },
    { instrument: ROUND_BASS, pattern: '0-.0-.2-', octave: -2 },
    ...DRUMS,
  ],
};

const HEAVY_FEET: Piece = {
  barSeconds: 1.8,
  key: 57,
  scale: 'minor',
  form: 'AB',
  gain: 0.69,
  sections: {
    A: ['11671165', '1--13-1- 5--43-2- 1--13-6- 7--64--- 8--85-8- A--98-7- 6-8-6-3- 5---....'],
    B: ['44116755', '4-4-6-8- 8--76-4- 5-5-8-A- A--98-5- 6-8-A-8- 7-9-B-9- C---9--- 7-5-2-..'],
  },
  parts: [
    { instrument: HORN },
    { instrument: HARP, pattern: '03230323', octave: 1 },
    { instrument: ROUND_BASS, pattern: '0.0.0.02', octave: -1 },
    { instrument: WAR_DRUM, pattern: '0..0..0.' },
    { instrument: SNARE, pattern: '....0... ....0.00', layer: 'drive' },
    { instrument: STRINGS, pattern: 'c' },
  ],
};

export const SCORE: Score<PathguardState | MazeState> = {
  map: ISLANDS,
  play: [STONE_BY_STONE, THE_LONG_WAY],
  boss: HEAVY_FEET,
  victory: {
    ...CUE,
    gain: 0.55,
    barSeconds: 1.7,
    scale: 'major',
    sections: { A: ['451', '4-6-8-6- 5-7-9-7- 8'] },
    parts: CUE_PARTS,
  },
  defeat: {
    ...CUE,
    gain: 0.64,
    key: 69,
    barSeconds: 2,
    scale: 'minor',
    sections: { A: ['451', '6-4- 5-2- 1'] },
    parts: CUE_PARTS,
  },
  moodOf({ data, setup: { tuning } }) {
    const kinds: Partial<Record<string, object>> = tuning.enemies;
    const isHurt = 2 * data.lives <= tuning.startingLives;
    return {
      layers: layersFor(data.waveActive ? 1 + Number(data.enemies.length >= 6) + Number(isHurt) : 0),
      hasBoss: data.enemies.some(({ kind = '' }) => (kinds[kind] as { boss?: boolean } | undefined)?.boss),
    };
  },
};
