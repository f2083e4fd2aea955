import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import type { Cell } from '../../../../sim/geometry/board';
import { covers, towerGun } from '../../rules/maze/guns';
import type { MazeState } from '../../rules/maze/MazeState';
import type { MazeCommand } from '../../rules/maze/model';
import { WALKING, type Ways } from '../../rules/maze/Ways';
import { followRule } from './habits';

/** Diagonal walls this far apart leave a staircase between them. */
const SPACING = 3;
/** What a tower is worth for each step that it adds to the way, and for standing on a diagonal, in cells of path in range. */
const WORTH = { step: 4, diagonal: 6 };
/** What a cell of path in range counts for. Any other kind counts nothing. */
const LIKING: Readonly<Record<string, number>> = { lance: 1, coil: 1, cannon: 1, mortar: 0.5 };
const BELL = { liking: 2, afterMachines: 2 };

/**
 * Builds on every third diagonal, where that lengthens the way and reaches most of it. From the second wave it works
 * toward the machine that reaches the most path for the fewest new towers, and its third machine is a Bell.
 */
export function createDiagonalBot(state: MazeState, profile: BotProfile): Bot<MazeCommand> {
  const { island, setup, data } = state;
  const { random } = profile;
  const [offset, slope] = [random.integer(0, SPACING - 1), random.chance(0.5) ? 1 : SPACING - 1];
  const cells = random.shuffled(island.ground.map((_, cell) => island.cellAt(cell)));
  const pathOf = (ways: Ways): Cell[] =>
    island.spawns.flatMap((_, spawn) => ways.path(WALKING, spawn)).map((cell) => island.cellAt(cell));

  function wallWorth(cell: Cell): number {
    const path = pathOf(state.defences.waysIfToggled(cell));
    const gun = towerGun(island, setup.tuning, cell);
    const reach = path.filter(({ x, y }) => covers(gun, x, y)).length;
    const isOnDiagonal = (cell.x + slope * cell.y) % SPACING === offset;
    return (reach + WORTH.step * path.length) / island.spawns.length + (isOnDiagonal ? WORTH.diagonal : 0);
  }

  function likingFor(kind: string): number {
    if (kind !== 'bell') return LIKING[kind] ?? 0;
    const isDue =
      data.machines.length >= BELL.afterMachines && !data.machines.some((machine) => machine.kind === kind);
    return isDue ? BELL.liking : 0;
  }

  return followRule(state, profile, {
    firstWaveToFuse: 2,
    buildsAhead: true,
    walls: () =>
      cells
        .filter((cell) => !state.check({ type: 'build', ...cell }))
        .map((cell) => ({ ...cell, worth: wallWorth(cell) }))
        .sort((a, b) => b.worth - a.worth),
    worth: ({ placement, missing }, reach) =>
      (likingFor(placement.kind) * reach) / island.spawns.length - missing.length,
  });
}
