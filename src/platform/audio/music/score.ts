import type { Instrument } from './instruments';

// A bar is a string with one sign for each of its equal steps. `-` holds the note before it, and `.` is a rest.
// In a melody, 1 to 7 are the scale, 8 9 A B C D E go on upward, and u v w x are 4 5 6 7 an octave down.
// In a pattern, 0 1 2 are the chord's root, third and fifth, 3 4 5 the same an octave up, and c is the whole chord.

const DEGREES = 'uvwx123456789ABCDE';

/** In semitones from the key's note. */
export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
};

/** The degree of each bar's chord, and the bars of its melody with spaces between. */
export type Section = readonly [chords: string, melody: string];

export interface Part {
  readonly instrument: Instrument;
  /** Bars with spaces between, which repeat. Without one, it plays the melody. */
  readonly pattern?: string;
  readonly octave?: number;
  /** It plays only in the bars that begin while this layer is on. */
  readonly layer?: string;
  /** The places in the form where it plays, counted from 0. Without this, it plays in all. */
  readonly during?: string;
}

export interface Piece {
  readonly barSeconds: number;
  /** The MIDI number of the melody's 1. */
  readonly key: number;
  readonly scale: keyof typeof SCALES;
  readonly sections: Readonly<Record<string, Section>>;
  /** The sections' letters, in order. */
  readonly form: string;
  readonly parts: readonly Part[];
  /** It brings the piece to the same loudness as the others. */
  readonly gain: number;
}

export interface Mood {
  readonly layers: readonly string[];
  readonly hasBoss?: boolean;
}

/** One game's music. */
export interface Score<State = never> {
  readonly map: Piece;
  readonly play: readonly Piece[];
  readonly boss: Piece;
  readonly victory: Piece;
  readonly defeat: Piece;
  moodOf(state: State): Mood;
}

export interface Note {
  readonly instrument: Instrument;
  readonly midi: number;
  /** From the start of its bar. */
  readonly atSeconds: number;
  readonly seconds: number;
}

export interface Bar {
  readonly place: number;
  readonly chord: number;
  readonly melody: string;
}

export function barsOf({ form, sections }: Piece): Bar[] {
  return [...form].flatMap((letter, place) => {
    const [chords, melody] = sections[letter] as Section;
    return melody.split(' ').map((bar, index) => ({ place, chord: Number(chords[index]) - 1, melody: bar }));
  });
}

/** Counted from 0. Undefined if the sign is no note of a melody. */
export function degreeOf(sign: string): number | undefined {
  return DEGREES.includes(sign) ? DEGREES.indexOf(sign) - 4 : undefined;
}

/** Chords stay within one octave, so that their voices move by small steps. A root above the fourth is taken from below. */
function degreesIn(chord: number, sign: string): number[] {
  if (sign === 'c') return [0, 2, 4].map((step) => (chord + step) % 7);
  return [(chord > 3 ? chord - 7 : chord) + 2 * (Number(sign) % 3) + (Number(sign) > 2 ? 7 : 0)];
}

export function notesIn(piece: Piece, bar: Bar, index: number, layers: readonly string[]): Note[] {
  const scale = SCALES[piece.scale];
  return piece.parts.flatMap(({ instrument, pattern, octave = 0, layer, during }) => {
    if ((layer && !layers.includes(layer)) || during?.includes(String(bar.place)) === false) return [];
    const patterns = pattern?.split(' ');
    const signs = patterns ? (patterns[index % patterns.length] as string) : bar.melody;
    const stepSeconds = piece.barSeconds / signs.length;
    return [...signs.matchAll(/([^.-])-*/g)].flatMap(({ 0: held, 1: sign = '', index: step }) =>
      (patterns ? degreesIn(bar.chord, sign) : [degreeOf(sign) as number]).map((degree) => ({
        instrument,
        midi: piece.key + 12 * (octave + Math.floor(degree / 7)) + (scale.at(degree % 7) as number),
        atSeconds: step * stepSeconds,
        seconds: held.length * stepSeconds,
      })),
    );
  });
}

/** The layers that most games have: `pulse` while anything is happening, then `drive`, then `alarm`. `danger` is from 0 to 3. */
export function layersFor(danger: number): string[] {
  return ['pulse', 'drive', 'alarm'].slice(0, danger);
}
