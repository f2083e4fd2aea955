import { BELL } from '../../../src/platform/audio/music/instruments';
import { barsOf, degreeOf, notesIn } from '../../../src/platform/audio/music/score';
import { layersIn, PIECES } from '../../scores';

test('a bar’s signs become notes of the key, the chord and the layers that are on', () => {
  const parts = [{ instrument: BELL }, { instrument: BELL, pattern: 'c0', octave: -1, layer: 'pulse' }];
  const piece = { barSeconds: 2, key: 69, scale: 'minor', form: 'A', sections: { A: ['6', '3-.x'] }, parts };
  const notesWith = (layers) =>
    notesIn(piece, barsOf(piece)[0], 0, layers).map(({ midi, atSeconds, seconds }) => [
      midi,
      atSeconds,
      seconds,
    ]);
  // C and the G below A. Then the chord of F within the octave from A, and the F below that.
  const melody = [
    [72, 0, 1],
    [67, 1.5, 0.5],
  ];
  expect(notesWith([])).toEqual(melody);
  expect(notesWith(['pulse'])).toEqual([...melody, [65, 0, 1], [57, 0, 1], [60, 0, 1], [53, 1, 1]]);
});

describe.each(PIECES)('%s', (name, piece) => {
  const bars = barsOf(piece);

  test('has a chord for each bar, and notes that a small loudspeaker can play', () => {
    for (const [chords, melody] of Object.values(piece.sections))
      expect(melody.split(' ')).toHaveLength(chords.length);
    const notes = bars.flatMap((bar, index) => notesIn(piece, bar, index, layersIn(piece)));
    expect(notes.filter(({ midi }) => !(midi >= 31 && midi <= 105))).toEqual([]);
  });

  test('begins nearly every bar of its melody on a note of the chord', () => {
    const openings = bars.flatMap(({ chord, melody }) => {
      const degree = degreeOf(melody.replaceAll('.', '').charAt(0) || '.');
      return degree === undefined ? [] : [[0, 2, 4].includes((degree - chord + 14) % 7)];
    });
    expect(openings.filter(Boolean).length / openings.length).toBeGreaterThanOrEqual(0.85);
  });

  if (/map|play/.test(name))
    test('lasts 90 s, in three sections or more, and no two of its parts in the form sound the same', () => {
      const sounds = [...piece.form].map((_, place) =>
        JSON.stringify(
          bars.flatMap((bar, index) =>
            bar.place === place ? [notesIn(piece, bar, index, layersIn(piece))] : [],
          ),
        ),
      );
      expect(bars.length * piece.barSeconds).toBeGreaterThanOrEqual(90);
      expect(new Set(piece.form).size).toBeGreaterThanOrEqual(3);
      expect(new Set(sounds).size).toBe(piece.form.length);
    });
});
