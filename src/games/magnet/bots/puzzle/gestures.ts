import { tracksAhead, turnOf } from '../../rules/puzzle/junctions';
import { trackOf, type WorldView } from '../../rules/puzzle/model';
import { REST, type Gesture } from './Hand';

/** `hold` never lets go, and `tap` never holds for longer than a tap. */
export type Technique = 'both' | 'hold' | 'tap';

const LEAST_CHARGE = 0.7;

/** What is worth trying next. `mover` is the ball that has to move. The other is only nudged. */
export function gesturesFor(world: WorldView, technique: Technique, mover: number): Gesture[] {
  const { course, data } = world;
  const gestures = data.started ? [REST] : [];
  for (const [index, ball] of data.balls.entries()) {
    if (ball.status !== 'rolling') continue;
    const track = trackOf(world, ball);
    const add = (kind: Gesture['kind'], way: number, side = 0): number =>
      gestures.push({ kind, ball: index, x: way * ball.headingX, y: way * ball.headingY, side });
    if (index !== mover) {
      for (const way of [-1, 1]) add(technique === 'tap' ? 'push' : 'lead', way);
      continue;
    }
    if (technique !== 'tap') add('brake', 1);
    for (const end of [0, 1] as const) {
      const way = 2 * end - 1;
      const ahead = tracksAhead(world, ball, end, 1.2);
      const last = ahead.at(-1);
      const branches = [...track.branches[end === 0 ? 1 : 0], ...(last?.track.branches[last.end] ?? [])];
      const sides = [0, -1, 1].filter(
        (side) => side === 0 || branches.some((branch) => turnOf(branch) === side),
      );
      if (technique !== 'hold' && data.charge > LEAST_CHARGE)
        for (const side of technique === 'tap' ? sides : [0]) add('push', way, side);
      if (technique === 'tap') continue;
      for (const side of sides) add('lead', way, side);
      if ([{ track }, ...ahead].some((link) => course.nodeOf(link.track).piece?.kind === 'open'))
        add('carry', way);
    }
  }
  return gestures;
}
