import { Gestures } from '../../platform/input/Gestures';
import type { Sticks } from '../../platform/input/InputRouter';
import { DIRECTION_KEYS, type KeyBindings } from '../../platform/input/keys';
import type { PointerHandler, PointerSample } from '../../platform/input/pointers';
import type { BoardView } from '../../render/BoardView';
import type { Cell } from '../../sim/geometry/board';
import type { Point } from '../../sim/geometry/Route';
import type { GameInput } from '../game';
import type { Frame } from '../screen/FrameLoop';

export interface BoardListener {
  /** Every press on the board, before it is known to be a tap or a drag. */
  press?(press: PointerSample): void;
  /** `cell` is undefined off the board. */
  tap(cell: Cell | undefined, release: PointerSample): void;
  /** Enter, on the keyboard's cursor. */
  choose(cell: Cell): void;
}

/** A stick at full lean turns the camera as a drag of this many pixels a second would. */
const STICK_PIXELS_PER_SECOND = 320;
const ZOOM_PER_KEY = 1.25;

/** Mouse, touch and keys on a grid board: they move its camera and point at its cells. */
export class BoardControls implements GameInput {
  readonly keys: KeyBindings;
  readonly pointer: PointerHandler;
  private readonly gestures: Gestures;
  private mouse: Point | undefined;
  private cursor: Cell | undefined;
  private cursorShown = false;

  constructor(
    private readonly board: BoardView,
    listener: BoardListener,
  ) {
    const { orbit } = board;
    const gestures = (this.gestures = new Gestures({
      drag: (dx, dy) => orbit.orbit(dx, dy),
      pan: (dx, dy) => board.pan(dx, dy),
      pinch: (ratio) => orbit.zoom(ratio),
    }));
    const follow = (pointer: PointerSample | undefined): void => {
      this.mouse = pointer?.touch ? undefined : pointer;
      if (pointer) this.cursorShown = false;
    };
    let lastHover: PointerSample | undefined;
    this.pointer = {
      down(press) {
        follow(press);
        listener.press?.(press);
        gestures.down(press);
      },
      move(pointer) {
        follow(pointer);
        gestures.move(pointer);
      },
      up(release, isTap) {
        gestures.move(release);
        const press = gestures.end(release);
        if (press && isTap) listener.tap(board.cellAt(press), release);
      },
      cancel: (press) => gestures.end(press),
      hover: (pointer) => {
        // A dialog that closes hands a resting mouse back to the board, which must not hide the keyboard's cursor.
        if (pointer?.x === lastHover?.x && pointer?.y === lastHover?.y) this.mouse = pointer;
        else follow(pointer);
        lastHover = pointer ?? lastHover;
      },
      zoom: (factor) => orbit.zoom(factor),
    };
    const arrows = DIRECTION_KEYS.map((way) => [way.codes[0], () => this.moveCursor(way)] as const);
    const choose = (): void =>
      this.cursor && this.cursorShown ? listener.choose(this.cursor) : this.moveCursor();
    this.keys = {
      ...Object.fromEntries(arrows),
      Enter: choose,
      NumpadEnter: choose,
      ...Object.fromEntries(['+', '=', 'PageUp'].map((key) => [key, () => orbit.zoom(ZOOM_PER_KEY)])),
      ...Object.fromEntries(['-', 'PageDown'].map((key) => [key, () => orbit.zoom(1 / ZOOM_PER_KEY)])),
      f: () => board.frame(),
    };
  }

  /** Picked afresh each time, since the board can move under a still mouse. */
  get pointedCell(): Cell | undefined {
    if (this.cursorShown) return this.cursor;
    return this.mouse && !this.gestures.moving ? this.board.cellAt(this.mouse) : undefined;
  }

  update({ seconds }: Frame, { right }: Sticks): void {
    const pixels = STICK_PIXELS_PER_SECOND * seconds;
    if (right.x !== 0 || right.y !== 0) this.board.orbit.orbit(right.x * pixels, right.y * pixels);
  }

  /** The first key only shows the cursor. */
  private moveCursor(way?: Readonly<Point>): void {
    const from = this.cursor ?? this.board.middle;
    this.cursor = way && this.cursorShown ? this.board.neighbour(from, way) : from;
    this.cursorShown = true;
  }
}
