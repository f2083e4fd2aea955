import type { PointerSample } from '../../../platform/input/pointers';
import type { BoardView } from '../../../render/BoardView';
import type { Host } from '../../../shell/game';
import { BoardControls } from '../../../shell/hud/BoardControls';
import type { Cell } from '../../../sim/geometry/board';
import type { Controller } from './Controller';
import { DoubleTap } from './DoubleTap';
import { SOUNDS } from './sounds';

const OFF_BOARD: Cell = { x: -1, y: -1 };

/** Clicks on the board, each of which may yet become a double-click. */
export class BoardInput {
  readonly controls: BoardControls;
  private readonly doubleTap = new DoubleTap();

  constructor(
    private readonly host: Host,
    private readonly controller: Controller,
    private readonly board: BoardView,
  ) {
    const { closed: signal } = host;
    this.controls = new BoardControls(host, board, {
      press: (press, onHud) => this.press(press, onHud),
      tap: (cell, press) => this.tap(cell ?? OFF_BOARD, press),
      choose: (cell) => controller.click(cell),
    });
    // Captured, so that the tower is built before the key does whatever it does.
    window.addEventListener('keydown', () => this.settle(), { signal, capture: true });
    document.addEventListener('visibilitychange', () => this.settle(), { signal });
  }

  update(now: number): void {
    this.doubleTap.update(now);
  }

  /** Carries out the click that is waiting, if one is. */
  settle(): void {
    this.doubleTap.settle();
  }

  private press(press: PointerSample, onHud: boolean): boolean {
    if (onHud) this.settle();
    const doubled = !onHud && this.doubleTap.press(press);
    if (doubled) this.board.frame();
    return doubled;
  }

  private tap(cell: Cell, press: PointerSample): void {
    if (press.button !== 0) return;
    const { controller } = this;
    if (!controller.session.timeline && controller.state.check({ type: 'build', ...cell }) === undefined) {
      controller.pendingCell = cell;
      this.host.speaker.play(SOUNDS.rise);
    }
    // A refusal waits too: a double-click on the sky or the path frames the board and is not told off.
    this.doubleTap.hold(press, {
      withdraw: () => (controller.pendingCell = undefined),
      commit: () => {
        controller.pendingCell = undefined;
        controller.click(cell);
      },
    });
  }
}
