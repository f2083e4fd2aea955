import type { GameEditor } from '../../../editor/GameEditor';
import { copyOf } from '../../../editor/model/Draft';
import { newLevel } from '../../../editor/model/starter';
import { toHundredths } from '../../../editor/model/timeline';
import type { LevelDocument } from '../../../sim/levels/level';
import { readPack } from '../levels/long/acts';
import { CAMPAIGN } from '../levels/long/campaign';
import type { LongLevel } from '../levels/long/format';
import { isLong } from '../modes';
import { ARENA, arenaItems, arenaTools, erasePacks, movePacks, type ArenaScene } from './arena';
import { timeline, trackAt, tracksOf } from './fights';
import { sections } from './forms';
import { SHORT_EDITOR } from './short';

const LONG_EDITOR: GameEditor<LongLevel, ArenaScene> = {
  board: ARENA,
  tools: arenaTools,
  items: arenaItems,
  move: movePacks,
  erase: erasePacks,
  sections,
  tracks: (level) => tracksOf(level).map(({ name }) => name),
  timeline,
  scale({ acts }, factor) {
    for (const act of acts) act.toughness = toHundredths(act.toughness * factor);
  },
  /** The scene shows a run's first act. */
  preview(level, { track }) {
    level.acts = [{ ...trackAt(level, track).act, rows: [] }];
  },
};

export function editorFor(level: LevelDocument): GameEditor {
  return (isLong(level) ? LONG_EDITOR : SHORT_EDITOR) as unknown as GameEditor;
}

export function starter(): LongLevel {
  const wave = (...packs: string[]): ReturnType<typeof readPack>[] => packs.map(readPack);
  return {
    ...copyOf(CAMPAIGN[0] as LongLevel),
    ...newLevel('bastion'),
    problem: undefined,
    acts: [
      {
        arena: 'ashes',
        ground: ['firm', 'firm', 'firm', 'firm', 'firm', 'firm'],
        toughness: 1,
        rows: [['fight'], ['forge', 'rest']],
        fights: [[wave('6 raider 0', '5 hound 3 @6')]],
        elites: [],
        champion: [wave('8 raider 0', '1 brute 2 @4')],
      },
    ],
  };
}
