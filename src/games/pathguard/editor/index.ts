import type { GameEditor } from '../../../editor/GameEditor';
import { newLevel } from '../../../editor/model/starter';
import type { LevelDocument } from '../../../sim/levels/level';
import type { MazeLevel } from '../levels/maze/format';
import { waves } from '../levels/maze/writing';
import { isMaze } from '../modes';
import { MAZE_EDITOR } from './maze';
import { ROAD_EDITOR } from './road';

export function editorFor(level: LevelDocument): GameEditor {
  return (isMaze(level) ? MAZE_EDITOR : ROAD_EDITOR) as unknown as GameEditor;
}

export function starter(): MazeLevel {
  return {
    ...newLevel('pathguard'),
    mode: 'maze',
    region: 'meadow',
    // prettier-ignore
    ground: [
      ' *........# ',
      '............',
      '...........V',
      '1.........GV',
      '...........V',
      '............',
      ' #........* ',
    ],
    machines: ['lance', 'mortar', 'bell'],
    waves: waves(
      30,
      [1, [5, 'hopper']],
      [1.4, [6, 'hopper'], [4, 'runner']],
      [2, [8, 'hopper'], [6, 'runner']],
    ),
    tuning: { startingCoins: 80 },
  };
}
