import type { PointerSample } from '../../../platform/pointers';
import { BoardControls } from '../../../shell/BoardControls';
import type { Host } from '../../../shell/game';
import type { Cell } from '../../../sim/board';
import type { BoardView } from '../../../stage/BoardView';
import { DoubleTap } from './DoubleTap';
import type { Play } from './Play';
import { SOUNDS } from './sounds';

const OFF_BOARD: Cell = { x: -1, y: -1 };

/** Clicks on the board, each of which may yet become a double-click. */
export class BoardInput {
  readonly controls: BoardControls;
  private readonly doubleTap = new DoubleTap();

  constructor(
    private readonly host: Host,
    private readonly play: Play,
    private readonly board: BoardView,
  ) {
    const { closed: signal } = host;
    this.controls = new BoardControls(host, board, {
      press: (press, onHud) => this.press(press, onHud),
      tap: (cell, press) => this.tap(cell ?? OFF_BOARD, press),
      choose: (cell) => play.click(cell),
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
    const { play } = this;
    if (!play.session.timeline && play.state.check({ type: 'build', ...cell }) === undefined) {
      play.pendingCell = cell;
      this.host.speaker.play(SOUNDS.rise);
    }
    // A refusal waits too: a double-click on the sky or the path frames the board and is not told off.
    this.doubleTap.hold(press, {
      withdraw: () => (play.pendingCell = undefined),
      commit: () => {
        play.pendingCell = undefined;
        play.click(cell);
      },
    });
  }
}
