import { DoubleTap } from '../../../platform/DoubleTap';
import { Gestures } from '../../../platform/Gestures';
import { watchPointers, type PointerSample } from '../../../platform/pointers';
import type { Host } from '../../../shell/game';
import type { Point } from '../../../sim/Route';
import type { OrbitCamera } from '../../../stage/OrbitCamera';
import type { Cell } from '../../../sim/board';
import type { Play } from './Play';
import { SOUNDS } from './sounds';

export interface BoardTarget {
  readonly orbit: OrbitCamera;
  cellAt(point: Readonly<Point>): Cell | undefined;
  frameBoard(): void;
}

const OFF_BOARD: Cell = { x: -1, y: -1 };
const ZOOM_PER_WHEEL_PIXEL = 0.0012;

/** Mouse and touch on the board: the camera, the hovered cell, and clicks that may become double-clicks. */
export class BoardInput {
  private readonly doubleTap = new DoubleTap();
  private readonly gestures: Gestures;
  private mouse: Point | undefined;

  constructor(
    private readonly host: Host,
    private readonly play: Play,
    private readonly board: BoardTarget,
  ) {
    const { canvas, closed: signal } = host;
    const { orbit } = board;
    this.gestures = new Gestures({
      tap: (press) => this.tap(press),
      drag: (dx, dy) => orbit.orbit(dx, dy),
      pan: (dx, dy) => orbit.pan(dx, dy, canvas.clientHeight),
      pinch: (ratio) => orbit.zoom(ratio),
    });
    watchPointers(
      canvas,
      {
        down: (press) => this.down(press),
        move: (pointer) => {
          this.mouse = pointer.touch ? undefined : pointer;
          this.gestures.move(pointer);
        },
        up: (pointer) => this.gestures.up(pointer),
        cancel: (pointer) => this.gestures.cancel(pointer),
        leave: () => (this.mouse = undefined),
        wheel: (pixels) => this.isOverHud || orbit.zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL)),
      },
      signal,
    );
    // Captured, so that the tower is built before the key does whatever it does.
    window.addEventListener('keydown', () => this.settle(), { signal, capture: true });
    document.addEventListener('visibilitychange', () => this.settle(), { signal });
  }

  /** Picked afresh each time, since the board can move under a still mouse. */
  get hoveredCell(): Cell | undefined {
    return this.mouse && !this.gestures.moving && !this.isOverHud ? this.board.cellAt(this.mouse) : undefined;
  }

  update(now: number): void {
    this.doubleTap.update(now);
  }

  /** Carries out the click that is waiting, if one is. */
  settle(): void {
    this.doubleTap.settle();
  }

  private get isOverHud(): boolean {
    return this.mouse !== undefined && this.host.overlay.blocks(this.mouse);
  }

  private down(press: PointerSample): void {
    if (this.host.overlay.blocks(press)) this.settle();
    else if (this.doubleTap.press(press)) this.board.frameBoard();
    else this.gestures.down(press);
  }

  private tap(press: PointerSample): void {
    if (press.button !== 0) return;
    const { play } = this;
    const cell = this.board.cellAt(press) ?? OFF_BOARD;
    if (play.state.check({ type: 'build', ...cell }) === undefined) {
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
