import { stepOf } from '../../rules/puzzle/cells';
import type { Course, Node } from '../../rules/puzzle/Course';
import { newSpot, type Need, type Spot } from '../../rules/puzzle/Track';

/** A way for a ball to get from one cell to another. */
export interface Move {
  /** -1 for a fall to the ball's checkpoint. */
  readonly to: number;
  /** Where it leaves its cell. */
  readonly exit: Readonly<Spot>;
  readonly needs: readonly Need[];
  /** Steps climbed in the cell that it enters. Down is negative. */
  readonly climb: number;
  readonly isFall: boolean;
}

function falls(course: Course, node: Node): Move[] {
  const { x, y, height: z, piece, ports, underLead } = node;
  const fall = (stepX: number, stepY: number): Move => ({
    to: course.landingAt(x + stepX, y + stepY, z - 1),
    exit: { x: x + stepX / 4, y: y + stepY / 4, z, headingX: stepX, headingY: stepY },
    needs: [],
    climb: 0,
    isFall: true,
  });
  if (piece?.kind === 'open') return ports.map(({ side }) => fall(stepOf(side + 2).x, stepOf(side + 2).y));
  return piece?.kind === 'gap' || (underLead && node.rise === 0) ? [fall(0, 0)] : [];
}

/** By cell. They leave out speed and timing, which only playing them out can settle. */
export function movesBetweenCells(course: Course): Move[][] {
  return course.nodes.map((node, cell) => {
    const moves: Move[] = [];
    for (const track of node.tracks)
      for (const end of [0, 1] as const)
        for (const link of track.links[end]) {
          if (link.track.cell === cell || moves.some(({ to }) => to === link.track.cell)) continue;
          const position = link.needs.find(({ machine }) => machine === track.carrier)?.position ?? 0;
          const exit = track.locate(end * track.length, position, newSpot());
          const next = course.nodeOf(link.track);
          // A gate is counted against entering its cell.
          const gate =
            next.piece?.kind === 'gate' ? [{ machine: next.pieceIndex, position: 1, slack: 0 }] : [];
          moves.push({
            to: link.track.cell,
            exit: {
              ...exit,
              headingX: exit.headingX * (2 * end - 1),
              headingY: exit.headingY * (2 * end - 1),
            },
            needs: [...link.needs, ...gate],
            climb: exit.z > next.height + 0.5 ? -next.rise : next.rise,
            isFall: false,
          });
        }
    return [...moves, ...falls(course, node)];
  });
}
