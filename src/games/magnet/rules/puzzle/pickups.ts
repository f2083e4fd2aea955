import { toTicks } from '../../../../sim/state/ticks';
import type { Node } from './Course';
import { trackOf, type Ball, type World } from './model';
import type { PieceOf } from './setup';

function setPad({ data, emit }: World, pad: number, value: number): void {
  if (value > 0 !== (data.pads[pad] as number) > 0) emit({ type: 'padSwitched', pad, on: value > 0 });
  data.pads[pad] = value;
}

export function isPressedBy(pad: PieceOf<'pad'>, pole: number | undefined): boolean {
  return pad.pole === undefined || pad.pole === pole;
}

/** A ball works whatever is on a cell as it enters, so no speed can skip it. */
export function enterCell(world: World, ball: Ball, cell: number): void {
  const { course, data, emit } = world;
  const { piece, pieceIndex } = course.nodes[cell] as Node;
  if (!piece) return;
  const index = data.balls.indexOf(ball);
  if (piece.kind === 'pad' && piece.mode !== 'hold' && isPressedBy(piece, ball.pole))
    setPad(world, pieceIndex, piece.mode === 'toggle' ? 1 - (data.pads[pieceIndex] as number) : 1);
  if (piece.kind === 'gap') emit({ type: 'jumped', ball: index });
  if (piece.kind === 'coil') {
    ball.pole = -ball.pole;
    emit({ type: 'flipped', ball: index });
  }
  if (piece.kind === 'flag' && ball.checkpoint !== cell) {
    ball.checkpoint = cell;
    emit({ type: 'flagReached', ball: index, cell });
  }
  if (piece.kind === 'gem' && !(data.gems & (1 << pieceIndex))) {
    data.gems |= 1 << pieceIndex;
    emit({ type: 'gemTaken', ball: index, cell });
  }
}

export function holdPads(world: World): void {
  const { course, data } = world;
  for (let index = 0; index < course.pads.length; index++) {
    const pad = course.pads[index] as PieceOf<'pad'>;
    if (pad.mode !== 'hold') continue;
    let ticks = Math.max(0, (data.pads[index] as number) - 1);
    for (const ball of data.balls)
      if (
        ball.status === 'rolling' &&
        course.nodeOf(trackOf(world, ball)).piece === pad &&
        isPressedBy(pad, ball.pole)
      )
        ticks = 1 + toTicks(pad.seconds ?? 0);
    setPad(world, index, ticks);
  }
}
