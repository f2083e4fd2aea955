import type { BoardSpace } from '../../../../render/BoardSpace';
import { approach } from '../../../../render/motion';
import { isOnRoute, sameCell, type Cell } from '../../../../sim/geometry/board';
import type { Controller } from '../Controller';
import type { Batches } from './Batches';
import { PALETTE } from './palette';
import { PATH_HEIGHT } from './space';

const RING_HEIGHT = PATH_HEIGHT + 0.04;
const FADE_RATE = 16;
/** A finger cannot hover, so the cell that it tapped shows the range for this long. */
const LINGER_SECONDS = 1;

/** The hover tile and the range ring. */
export class Cursor {
  private tile: { cell: Cell; valid: boolean } | undefined;
  private ringCell: Cell | undefined;
  private justBuilt: Cell | undefined;
  private ringStrength = 0;
  private lingerSeconds = 0;
  private lastPicture = '';

  constructor(
    private readonly batches: Batches,
    private readonly space: BoardSpace,
    private readonly controller: Controller,
  ) {
    controller.session.onRefused.listen(({ command, refusal }) => {
      this.justBuilt = undefined;
      if (command.type !== 'build' || (refusal !== 'occupied' && refusal !== 'notEnoughCoins')) return;
      this.ringCell = command;
      this.lingerSeconds = LINGER_SECONDS;
    });
  }

  /** A tower that was just built is not marked as refused until the pointer has left it. */
  spare(cell: Cell): void {
    this.justBuilt = cell;
  }

  clear(): void {
    this.justBuilt = undefined;
  }

  /** True if the picture has changed. */
  update(hovered: Cell | undefined, seconds: number): boolean {
    const { controller } = this;
    const { state, pendingCell, selected } = controller;
    if (!hovered || !this.justBuilt || !sameCell(hovered, this.justBuilt)) this.justBuilt = undefined;
    const cell = hovered && !this.justBuilt && !controller.isSelectable(hovered) ? hovered : undefined;
    this.tile = cell && { cell, valid: state.check({ type: 'build', ...cell }) === undefined };

    const surveyed =
      hovered && !controller.session.run.over && !isOnRoute(state.setup.board, hovered) ? hovered : undefined;
    const ringed = pendingCell ?? surveyed ?? selected;
    this.lingerSeconds = pendingCell && !hovered ? LINGER_SECONDS : this.lingerSeconds - seconds;
    this.ringCell = ringed ?? this.ringCell;
    this.ringStrength = approach(
      this.ringStrength,
      ringed || this.lingerSeconds > 0 ? 1 : 0,
      FADE_RATE,
      seconds,
    );

    const { ringCell, ringStrength } = this;
    const picture = [
      cell?.x,
      cell?.y,
      this.tile?.valid,
      ringCell?.x,
      ringCell?.y,
      ringStrength,
      selected?.id,
    ].join();
    const changed = picture !== this.lastPicture;
    this.lastPicture = picture;
    return changed;
  }

  draw(): void {
    const { batches, space, tile, ringCell } = this;
    const { state, selected } = this.controller;
    if (tile) {
      const { cell, valid } = tile;
      const y = (isOnRoute(state.setup.board, cell) ? PATH_HEIGHT : 0) + 0.02;
      const batch = valid ? batches.validTile : batches.invalidTile;
      batch.add(space.x(cell.x), y, space.z(cell.y)).tint(valid ? PALETTE.valid : PALETTE.invalid);
    }
    if (ringCell && this.ringStrength > 0) {
      batches.rings
        .add(space.x(ringCell.x), RING_HEIGHT, space.z(ringCell.y), state.setup.tuning.tower.rangeCells)
        .tint(PALETTE.range, 0.7 * this.ringStrength);
    }
    if (selected) batches.addRipple(space.at(selected, 0.03), 0.56, PALETTE.enemy, 1);
  }
}
