import {
  BELL,
  KICK,
  SHAKER,
  SNARE,
  STRINGS,
  SYNTH_BASS,
  SYNTH_LEAD,
  SYNTH_PLUCK,
} from '../../../platform/audio/music/instruments';
import { layersFor, type Part, type Piece, type Score } from '../../../platform/audio/music/score';
import type { NeonState } from '../rules/NeonState';
import { enemyType } from '../rules/tuning';

// Saw waves and a drum machine, around A minor.

const DRUMS: readonly Part[] = [
  { instrument: KICK, pattern: '0000', layer: 'pulse' },
  { instrument: SHAKER, pattern: '.0.0.0.0', layer: 'pulse' },
  { instrument: SNARE, pattern: '.0.0 .0.0 .0.0 ..0...00', layer: 'drive' },
  { instrument: SYNTH_PLUCK, pattern: '3.53.53.3.53.545', octave: 1, layer: 'alarm' },
];

const CUE = { key: 69, form: 'A' };
const CUE_PARTS: readonly Part[] = [
  { instrument: SYNTH_LEAD },
  { instrument: STRINGS, pattern: 'c', octave: -1 },
  { instrument: SYNTH_BASS, pattern: '0', octave: -2 },
];

const SKYLINE: Piece = {
  barSeconds: 2.9,
  key: 69,
  scale: 'minor',
  form: 'ABAC',
  gain: 0.83,
  sections: {
    A: ['16371645', '5-----3- 3-----.. 5---7-5- 4-----.. 5-----8- 8---6-.. 6-5-4-1- 2-----..'],
    B: ['67316755', '8--7--6- 7-----4- 5--7--A- 8-----.. A--9--8- 9-----7- 7--6--5- 5-----..'],
    C: ['41416375', '..4-6-8- 8---5--- ..4-6-9- 8-----.. ..6-8-A- A---7--- 9-7-4-2- 2-----..'],
  },
  parts: [
    { instrument: BELL, during: '023' },
    { instrument: SYNTH_LEAD, octave: -1, during: '123' },
    { instrument: SYNTH_PLUCK, pattern: '0.2.3.2.4.2.3.2.' },
    { instrument: STRINGS, pattern: 'c', octave: -1 },
    { instrument: SYNTH_BASS, pattern: '0-----0-', octave: -2 },
  ],
};

const ROOFTOP_RUN: Piece = {
  barSeconds: 2.05,
  key: 69,
  scale: 'minor',
  form: 'ABACBA',
  gain: 0.59,
  sections: {
    A: ['11671137', '1--1--3- 5---.543 3--3--6- 4---2-.. 1--1--3- 5---.578 7--5--3- 4---....'],
    B: ['67116755', '8--8-76- 7--7-65- 5-8-A-8- 8---.... A--A-98- 9--9-87- 7-5-7-9- 9---....'],
    C: ['44664457', '4-.4-.68 8---6--- 6-.6-.8A A---8--- B--A--8- 6--5--4- 5--7--9- 7-4-2-..'],
  },
  parts: [
    { instrument: SYNTH_LEAD, during: '12345' },
    { instrument: BELL, during: '045' },
    { instrument: SYNTH_PLUCK, pattern: '0232023202320243' },
    { instrument: STRINGS, pattern: 'c', octave: -1 },
    { instrument: SYNTH_BASS, pattern: '00300030', octave: -2 },
    ...DRUMS,
  ],
};

const NIGHT_MARKET: Piece = {
  barSeconds: 2.2,
  key: 62,
  scale: 'dorian',
  form: 'ABACBA',
  gain: 0.7,
  sections: {
    A: ['14141375', '5.5.78.5 6--4--.. 5.5.78.A 8--6--.. 5.5.78.5 7--5--3- 4-2-4-7- 5---....'],
    B: ['37413745', 'A---7-A- 9---7-4- 8---6-89 8---5-.. A---C-A- 9---B-9- 8-6-4-6- 5---....'],
    C: ['55117744', '..57.97. 5---.... ..58.A8. 5---.... ..79.B9. 7---4--- 6-8-B-8- 6---4-..'],
  },
  parts: [
    { instrument: BELL, octave: 1, during: '035' },
    { instrument: SYNTH_LEAD, during: '1245' },
    { instrument: SYNTH_PLUCK, pattern: '..c..c.. ..c..c.c', during: '02345' },
    { instrument: STRINGS, pattern: 'c' },
    { instrument: SYNTH_BASS, pattern: '0..0..3.0..0.23.', octave: -2 },
    ...DRUMS,
  ],
};

const CURFEW: Piece = {
  barSeconds: 1.75,
  key: 57,
  scale: 'phrygian',
  form: 'AB',
  gain: 0.76,
  sections: {
    A: ['11211172', '8--8--9- 8---5--- 9--9--B- A-9-8--- 8--8--9- A---C--- B-9-7-9- 9---....'],
    B: ['44216622', 'B-B-8-B- D---B--- D-B-9-B- C---8--- D--D--A- 8-A-D-A- B--B--9- 9-8-9-..'],
  },
  parts: [
    { instrument: SYNTH_LEAD },
    { instrument: STRINGS, pattern: 'c' },
    { instrument: SYNTH_BASS, pattern: '0.000.000.000.30', octave: -1 },
    ...DRUMS,
  ],
};

export const SCORE: Score<NeonState> = {
  map: SKYLINE,
  play: [ROOFTOP_RUN, NIGHT_MARKET],
  boss: CURFEW,
  victory: {
    ...CUE,
    gain: 0.98,
    barSeconds: 1.7,
    scale: 'mixolydian',
    sections: { A: ['471', '4--6--8- 7--9--B- A'] },
    parts: CUE_PARTS,
  },
  defeat: {
    ...CUE,
    gain: 0.99,
    barSeconds: 2,
    scale: 'phrygian',
    sections: { A: ['421', '6-4- 4-2- 1'] },
    parts: CUE_PARTS,
  },
  moodOf({ data, setup: { tuning }, waveActive }) {
    const isHurt = 2 * data.lives <= tuning.startingLives;
    return {
      layers: layersFor(waveActive ? 1 + Number(data.enemies.length >= 8) + Number(isHurt) : 0),
      hasBoss: data.enemies.some(({ kind }) => enemyType(tuning, kind).boss),
    };
  },
};
