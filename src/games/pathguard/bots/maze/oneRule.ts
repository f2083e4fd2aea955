import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import type { Cell } from '../../../../sim/geometry/board';
import type { MazeState } from '../../rules/maze/MazeState';
import type { MazeCommand } from '../../rules/maze/model';
import { followRule } from './habits';

/** A wall on every other line across the way from the spawn to the goal, each begun from the other side. */
function serpentine({ island }: MazeState, { random }: BotProfile): Cell[] {
  const [from, to] = [island.spawns[0] as number, island.stops[0] as number].map((cell) =>
    island.cellAt(cell),
  ) as [Cell, Cell];
  const isWide = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  const [first, last] = isWide ? [from.x, to.x] : [from.y, to.y];
  const [breadth, onward] = [isWide ? island.rows : island.columns, Math.sign(last - first)];
  const cells: Cell[] = [];
  let backward = random.chance(0.5);
  for (let line = first + onward * random.integer(1, 2); (last - line) * onward > 0; line += 2 * onward) {
    for (let step = 0; step < breadth; step++) {
      const across = backward ? breadth - 1 - step : step;
      cells.push(isWide ? { x: line, y: across } : { x: across, y: line });
    }
    backward = !backward;
  }
  return cells;
}

/** Builds a plain serpentine and fuses whatever it can, beginning with the ready shape that reaches the most path. */
export function createRuleBot(state: MazeState, profile: BotProfile): Bot<MazeCommand> {
  const walls = serpentine(state, profile);
  return followRule(state, profile, {
    walls: () => walls,
    worth: ({ missing }, reach) => (missing.length > 0 ? 0 : reach),
  });
}
