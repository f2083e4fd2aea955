import type { GameEditor } from '../../../editor/GameEditor';
import { boundsOfGrid } from '../../../editor/model/Letters';
import { newLevel } from '../../../editor/model/starter';
import { scaleToughness } from '../../../editor/model/timeline';
import type { BoardView } from '../../../render/BoardView';
import type { NeonLevel } from '../levels/format';
import { BASE_LOOKS } from '../rules/tuning';
import { sections, timeline } from './forms';
import { eraseTrack, moveTrack, previewTrack, roofOf, trackItems, trackTools } from './track';

const EDITOR: GameEditor<NeonLevel, { board: BoardView }> = {
  board: {
    hasCells: true,
    bounds: (level) => boundsOfGrid(roofOf(level)),
    project: ({ board }, spot) => board.screenPoint(spot),
  },
  tools: trackTools,
  items: trackItems,
  move: moveTrack,
  erase: eraseTrack,
  preview: previewTrack,
  sections,
  timeline,
  scale: scaleToughness,
};

export function editorFor(): GameEditor {
  return EDITOR as unknown as GameEditor;
}

export function starter(): NeonLevel {
  const wave = (
    toughness: number,
    ...packs: [count: number, kind: string][]
  ): NeonLevel['waves'][number] => ({
    toughness,
    bonus: 50,
    groups: packs.map(([count, kind], index) => ({ kind, count, gapSeconds: 0.8, delaySeconds: 6 * index })),
  });
  return {
    ...newLevel('neon'),
    trackName: 'my-level',
    difficulty: 'normal',
    district: 'docks',
    // prettier-ignore
    track: {
      route: [[0, 2], [5, 2], [5, 5], [11, 5]],
      plots: [
        '............',
        '..o.o.......',
        '######o.....',
        '..o.o#......',
        '....o#o.o...',
        '.....#######',
        '......o.o...',
        '............',
      ],
    },
    towers: [...BASE_LOOKS],
    waves: [
      wave(1, [8, 'drone']),
      wave(1.3, [8, 'drone'], [4, 'cruiser']),
      wave(1.6, [6, 'cruiser'], [10, 'speedster']),
    ],
    tuning: { startingCredits: 300 },
  };
}
