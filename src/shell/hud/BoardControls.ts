import { Gestures } from '../../platform/input/Gestures';
import { DIRECTION_KEYS, type KeyBindings } from '../../platform/input/keys';
import { watchPointers, type PointerSample } from '../../platform/input/pointers';
import type { BoardView } from '../../render/BoardView';
import type { Cell } from '../../sim/geometry/board';
import type { Point } from '../../sim/geometry/Route';
import type { Host } from '../game';

export interface BoardListener {
  /** Hears every press first. If it answers true, the press starts no gesture. */
  press?(press: PointerSample, onHud: boolean): boolean;
  /** `cell` is undefined off the board. */
  tap(cell: Cell | undefined, press: PointerSample): void;
  /** Enter, on the keyboard's cursor. */
  choose(cell: Cell): void;
}

const ZOOM_PER_WHEEL_PIXEL = 0.0012;
const ZOOM_PER_KEY = 1.25;

/** Mouse, touch and keys on a grid board: they move its camera and point at its cells. */
export class BoardControls {
  readonly keys: KeyBindings;
  private readonly gestures: Gestures;
  private mouse: Point | undefined;
  private cursor: Cell | undefined;
  private cursorShown = false;

  constructor(
    private readonly host: Host,
    private readonly board: BoardView,
    listener: BoardListener,
  ) {
    const { canvas, overlay, closed } = host;
    const { orbit } = board;
    this.gestures = new Gestures({
      tap: (press) => listener.tap(board.cellAt(press), press),
      drag: (dx, dy) => orbit.orbit(dx, dy),
      pan: (dx, dy) => orbit.pan(dx, dy, canvas.clientHeight),
      pinch: (ratio) => orbit.zoom(ratio),
    });
    watchPointers(
      canvas,
      {
        down: (press) => {
          const onHud = overlay.blocks(press);
          this.cursorShown = false;
          if (!listener.press?.(press, onHud) && !onHud) this.gestures.down(press);
        },
        move: (pointer) => {
          this.mouse = pointer.touch ? undefined : pointer;
          this.cursorShown = false;
          this.gestures.move(pointer);
        },
        up: (pointer) => this.gestures.up(pointer),
        cancel: (pointer) => this.gestures.cancel(pointer),
        leave: () => (this.mouse = undefined),
        wheel: (pixels) => this.isOverHud || orbit.zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL)),
      },
      closed,
    );
    const arrows = DIRECTION_KEYS.map((way) => [way.codes[0], () => this.moveCursor(way)] as const);
    const choose = (): void =>
      this.cursor && this.cursorShown ? listener.choose(this.cursor) : this.moveCursor();
    this.keys = {
      ...Object.fromEntries(arrows),
      Enter: choose,
      NumpadEnter: choose,
      Equal: () => orbit.zoom(ZOOM_PER_KEY),
      Minus: () => orbit.zoom(1 / ZOOM_PER_KEY),
      f: () => board.frame(),
    };
  }

  /** Picked afresh each time, since the board can move under a still mouse. */
  get pointedCell(): Cell | undefined {
    if (this.cursorShown) return this.cursor;
    return this.mouse && !this.gestures.moving && !this.isOverHud ? this.board.cellAt(this.mouse) : undefined;
  }

  private get isOverHud(): boolean {
    return this.mouse !== undefined && this.host.overlay.blocks(this.mouse);
  }

  /** The first key only shows the cursor. */
  private moveCursor(way?: Readonly<Point>): void {
    const from = this.cursor ?? this.board.middle;
    this.cursor = way && this.cursorShown ? this.board.neighbour(from, way) : from;
    this.cursorShown = true;
  }
}
