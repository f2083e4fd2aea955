import { msg, t, type Text } from '../../../../sim/text';
import type { HandbookEntry } from '../../../../ui/widgets/Handbook';
import { paintGlyph } from '../../../../ui/widgets/icons';
import { layCells } from '../../rules/puzzle/cells';
import type { Piece, PuzzleSetup, Tuning } from '../../rules/puzzle/setup';
import { COLORS } from '../theme';
import { PIECE_GLYPHS } from './glyphs';

export type Topic = keyof typeof PIECE_GLYPHS;

interface Lesson {
  readonly name: Text;
  /** It is the tip on the level that brings the piece in, and its line in the handbook. */
  readonly line: Text;
  figures?(tuning: Tuning): string;
}

/** In the order that the campaign brings them in. */
export const LESSONS: Record<Topic, Lesson> = {
  junction: {
    name: msg('Junction'),
    line: msg('Hold the magnet to one side to take that branch'),
    figures: () => t('The white arrows show which way the ball will go.'),
  },
  latch: { name: msg('Switch pad'), line: msg('A pad works whatever its cable leads to') },
  gem: { name: msg('Gem'), line: msg('Finish with the gem for a medal') },
  gap: {
    name: msg('Gap'),
    line: msg('Near a gap, swipe back over the ball and let go BEHIND it'),
    figures: ({ jumpSpeed, rechargeSeconds }) =>
      t(
        'It takes {jumpSpeed} cells a second, which a gold trail shows. A push recharges in {rechargeSeconds} s.',
        { jumpSpeed, rechargeSeconds },
      ),
  },
  flag: {
    name: msg('Flag'),
    line: msg('A fall returns the ball to the last flag that it touched'),
    figures: ({ fallSeconds }) => t('It takes {fallSeconds} s, with the clock running.', { fallSeconds }),
  },
  open: {
    name: msg('Open corner'),
    line: msg('Open corners throw a fast ball. Hold close to it to go slowly'),
    figures: ({ cornerSpeed }) =>
      t('It throws above {cornerSpeed} cells a second. A thrown ball lands on any rail below.', {
        cornerSpeed,
      }),
  },
  timer: { name: msg('Timer pad'), line: msg('This pad stays on only until its beads run out') },
  toggle: {
    name: msg('Toggle pad'),
    line: msg('A lever pad switches each time a ball rolls on'),
    figures: () => t('Two on one cable undo each other.'),
  },
  red: {
    name: msg('Red ball'),
    line: msg('Holding PUSHES the red ball, and letting go pulls it'),
    figures: ({ knock }) =>
      t('A knock passes on {share}% of a ball’s speed.', { share: Math.round(50 * (1 + knock)) }),
  },
  hold: { name: msg('Square pad'), line: msg('A square pad is on only while a ball is on it') },
  redJunction: {
    name: msg('Steering the red ball'),
    line: msg('The red ball takes the branch AWAY from the magnet'),
  },
  screen: {
    name: msg('Lead'),
    line: msg('The magnet cannot reach through lead'),
    figures: ({ trapdoorSeconds }) =>
      t('A ball that rolls in and stops for {trapdoorSeconds} s drops out.', { trapdoorSeconds }),
  },
  coil: { name: msg('Coil'), line: msg('A coil turns a red ball to steel, and a steel one red') },
  polePad: {
    name: msg('Red and steel pads'),
    line: msg('A red pad wants a red ball, and a grey one a steel ball'),
  },
  turntable: {
    name: msg('Turntable'),
    line: msg('Hold the magnet on the ball to stop it on the turntable'),
    figures: ({ travelSeconds }) => t('A turn takes {seconds} s.', { seconds: travelSeconds.turntable }),
  },
  lift: {
    name: msg('Lift'),
    line: msg('A lift carries whatever has stopped on it'),
    figures: ({ travelSeconds }) => t('A ride takes {seconds} s.', { seconds: travelSeconds.lift }),
  },
  seesaw: {
    name: msg('See-saw'),
    line: msg('A see-saw tips under a slow ball. Push just before the middle'),
    figures: ({ travelSeconds }) =>
      t('It tips in {seconds} s, once a ball is past the middle.', { seconds: travelSeconds.seesaw }),
  },
  belt: { name: msg('Belt'), line: msg('A belt drags a ball the way that its arrows run') },
  magnet: {
    name: msg('Fixed magnet'),
    line: msg('A blue magnet pulls the steel ball, and a red one pushes it'),
    figures: ({ fixedMagnet }) =>
      t('It reaches {cells} cells, and does the opposite to a red ball.', { cells: fixedMagnet.reachCells }),
  },
};

function topicOf(piece: Piece): string {
  if (piece.kind === 'pad') return piece.pole ? 'polePad' : piece.seconds ? 'timer' : piece.mode;
  return piece.kind === 'ball' && piece.pole < 0 ? 'red' : piece.kind;
}

export function topicsIn({ rails, pieces }: Pick<PuzzleSetup, 'rails' | 'pieces'>): Topic[] {
  const found = pieces.map(topicOf);
  if (layCells(rails).some(({ ports }) => ports.length > 2)) found.push('junction');
  if (found.includes('red') && found.includes('hold')) found.push('redJunction');
  return (Object.keys(LESSONS) as Topic[]).filter((topic) => found.includes(topic));
}

export function handbookEntry(topic: Topic, tuning: Tuning): HandbookEntry {
  const lesson = LESSONS[topic];
  return {
    name: t(lesson.name),
    line: t(lesson.line),
    figures: lesson.figures?.(tuning) ?? '',
    paint: (canvas, size) => paintGlyph(canvas, PIECE_GLYPHS[topic], size, COLORS.white),
  };
}
