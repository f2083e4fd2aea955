import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import type { Cell } from '../../../../sim/geometry/board';
import { covers, towerGun } from '../../rules/maze/guns';
import type { MazeState } from '../../rules/maze/MazeState';
import type { MazeCommand } from '../../rules/maze/model';
import { WALKING, type Ways } from '../../rules/maze/Ways';
import { followRule } from './habits';

/** What a cell of path in range counts for. Any other kind counts 1. */
const LIKING: Readonly<Record<string, number>> = { lance: 2, coil: 2, cannon: 2, bell: 0 };

/** Builds the tower that lengthens the way most, and later the machine that reaches the most path for the fewest new towers. */
export function createGreedyBot(state: MazeState, profile: BotProfile): Bot<MazeCommand> {
  const { island, setup } = state;
  const lengthOf = ({ lengths }: Ways): number => lengths.reduce((sum, length) => sum + length);

  function walls(): Cell[] {
    const { defences } = state;
    const path = island.spawns
      .flatMap((_, spawn) => defences.ways.path(WALKING, spawn))
      .map((cell) => island.cellAt(cell));
    const rated = profile.random.shuffled(path).map((cell) => {
      const gun = towerGun(island, setup.tuning, cell);
      const gain = lengthOf(defences.waysIfToggled(cell)) - lengthOf(defences.ways);
      return { ...cell, gain, reach: path.filter(({ x, y }) => covers(gun, x, y)).length };
    });
    return rated.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain || b.reach - a.reach);
  }

  return followRule(state, profile, {
    walls,
    worth: ({ placement, missing }, reach) => reach * (LIKING[placement.kind] ?? 1) - missing.length,
  });
}
