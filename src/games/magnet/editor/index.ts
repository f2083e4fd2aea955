import type { GameEditor, Spot } from '../../../editor/GameEditor';
import { Form } from '../../../editor/model/fields';
import { newLevel } from '../../../editor/model/starter';
import { boundsOf, grow } from '../../../render/rect';
import type { Point } from '../../../sim/geometry/Route';
import type { LevelDocument } from '../../../sim/levels/level';
import { t } from '../../../sim/text';
import type { PuzzleLevel } from '../levels/puzzle/format';
import { isPuzzle } from '../modes';
import { layCells } from '../rules/puzzle/cells';
import { WORLDS } from '../rules/puzzle/setup';
import { WORLD_LOOKS } from '../view/puzzle/looks';
import { eraseItems, moveItems, previewCourse, puzzleItems } from './items';
import { PAR_MARGIN, RACE_EDITOR, ROOM_CELLS } from './race';
import { puzzleTools } from './tools';

const PUZZLE_EDITOR: GameEditor<PuzzleLevel, { railPoint(position: Spot, steps: number): Point }> = {
  board: {
    hasCells: true,
    bounds: ({ rails }) => grow(boundsOf(layCells(rails)), ROOM_CELLS),
    project: (scene, spot) => scene.railPoint(spot, spot.height ?? 0),
  },
  tools: puzzleTools,
  items: puzzleItems,
  move: moveItems,
  erase: eraseItems,
  preview: previewCourse,
  sections(level) {
    const form = new Form(level);
    const medals = [
      form.number(t('Within, s'), 'medals.seconds', { min: 1, max: 600, step: 1 }),
      form.number(t('Most presses'), 'medals.presses', { min: 1, max: 999 }),
    ];
    return [
      {
        title: t('Medals'),
        rows: [medals, { type: 'note', label: t('On the Rate tab, the solver suggests both.') }],
      },
      {
        title: t('The course'),
        rows: [
          form.choice(
            t('Scenery'),
            'world',
            WORLDS.map((value) => ({ value, name: t(WORLD_LOOKS[value].name) })),
          ),
        ],
      },
    ];
  },
  pars: {
    tighten: ({ medals }, seconds) => void (medals.seconds = seconds),
    suggest(solved) {
      const medals = {
        seconds: Math.ceil(PAR_MARGIN * Number(solved.seconds)),
        presses: Math.max(1, Number(solved.presses)),
      };
      return {
        text: t(
          'The solver takes {time, number} s. It suggests medals for {seconds} s and {presses, plural, one {# press} other {# presses}}.',
          {
            ...medals,
            time: Math.round(10 * Number(solved.seconds)) / 10,
          },
        ),
        change: (level) => void (level.medals = medals),
      };
    },
  },
};

export function editorFor(level: LevelDocument): GameEditor {
  return (isPuzzle(level) ? PUZZLE_EDITOR : RACE_EDITOR) as unknown as GameEditor;
}

export function starter(): PuzzleLevel {
  return {
    ...newLevel('magnet'),
    mode: 'puzzle',
    world: 'garden',
    rails: [{ x: 0, y: 0, height: 0, path: 'U4 R4' }],
    pieces: [
      { kind: 'ball', x: 0, y: 0, height: 0, pole: 1 },
      { kind: 'hole', x: 4, y: 4, height: 0, ball: 0 },
    ],
    medals: { seconds: 10, presses: 2 },
    tuning: {},
  };
}
