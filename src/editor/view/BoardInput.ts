import { Gestures } from '../../platform/input/Gestures';
import { DIRECTION_KEYS, type KeyBindings, type KeyPress } from '../../platform/input/keys';
import { hasMoved, type PointerHandler, type PointerSample } from '../../platform/input/pointers';
import { clamp } from '../../render/motion';
import { centred, type Rect, type Size } from '../../render/rect';
import type { Point } from '../../sim/geometry/Route';
import { t } from '../../sim/text';
import type { Spot } from '../GameEditor';
import type { Editing } from '../model/Editing';
import { moved, samePlace } from '../model/strokes';
import type { Projection } from './Projection';

const ZOOM = { least: 0.6, most: 3.5, perKey: 1.25 };
/** In CSS pixels round the board. The status line lies along the bottom. */
const MARGIN = { side: 10, bottom: 40 };

export interface BoardListener {
  /** The view was zoomed or slid. */
  reframe(): void;
  /** The pointed place or the stroke has changed. */
  redraw(): void;
  /** The keys have gone to the board. */
  takeFocus(): void;
}

/** Mouse, touch and keys on the editor's board. One pointer uses the tool; two fingers or another button move the view. */
export class BoardInput {
  readonly pointer: PointerHandler;
  /** Under the mouse, or the keyboard's cursor. */
  pointed: Spot | undefined;
  private cursor: Spot | undefined;
  private view = { zoom: 1, x: 0, y: 0 };
  private drawing: PointerSample | undefined;
  private readonly held = new Set<number>();

  constructor(
    private readonly editing: Editing,
    private readonly projection: Projection,
    private readonly listener: BoardListener,
  ) {
    const gestures = new Gestures({
      drag: () => undefined,
      pan: (dx, dy) => this.pan(dx, dy),
      pinch: (ratio) => this.zoom(ratio),
    });
    const release = (pointer: PointerSample): void => {
      gestures.end(pointer);
      this.held.delete(pointer.id);
    };
    this.pointer = {
      down: (press) => {
        gestures.down(press);
        this.held.add(press.id);
        this.dropStroke();
        if (press.button === 0 && this.held.size === 1) this.begin(press);
      },
      move: (pointer) => {
        gestures.move(pointer);
        if (
          pointer.id === this.drawing?.id &&
          (editing.stroke?.length !== 1 || hasMoved(this.drawing, pointer))
        )
          this.extend(pointer);
      },
      up: (pointer, isTap) => {
        release(pointer);
        if (pointer.id === this.drawing?.id) this.finish(pointer);
        else if (isTap && pointer.button === 2) editing.cancel();
      },
      cancel: (press) => {
        release(press);
        this.dropStroke();
      },
      hover: (pointer) => this.point(pointer && projection.pick(pointer)),
      zoom: (factor) => this.zoom(factor),
    };
  }

  get keys(): KeyBindings {
    const { editing } = this;
    const arrows = DIRECTION_KEYS.map(
      (way) => [way.codes[0], (press: KeyPress) => this.step(way, press.shiftKey)] as const,
    );
    const digits = editing.tools
      .slice(0, 10)
      .map(({ id }, index) => [`Digit${(index + 1) % 10}`, () => editing.chooseTool(id)] as const);
    return {
      ...Object.fromEntries([...arrows, ...digits]),
      Enter: () => this.press(editing.tool.gesture === 'line' && editing.tool.id !== 'select'),
      NumpadEnter: () => this.press(editing.tool.gesture === 'line' && editing.tool.id !== 'select'),
      Space: () => this.press(true),
      Escape: () => editing.cancel(),
      Delete: () => editing.eraseSelection(),
      Backspace: () => editing.eraseSelection(),
      q: () => this.cycleTool(-1),
      e: () => this.cycleTool(1),
      c: () => editing.startPlacing('copy'),
      v: () => editing.startPlacing('move'),
      f: () => this.resetView(),
      '-': () => this.zoom(1 / ZOOM.perKey),
      '=': () => this.zoom(ZOOM.perKey),
      '+': () => this.zoom(ZOOM.perKey),
    };
  }

  get isZoomed(): boolean {
    return this.view.zoom !== 1 || this.view.x !== 0 || this.view.y !== 0;
  }

  /** Zooming only gives the game a larger or smaller area to fit its board into, so it works with any camera. */
  areaOn({ width, height }: Size): Rect {
    const room = {
      x: MARGIN.side,
      y: MARGIN.side,
      width: width - 2 * MARGIN.side,
      height: height - MARGIN.side - MARGIN.bottom,
    };
    const { zoom } = this.view;
    const area = centred({ width: room.width * zoom, height: room.height * zoom }, room);
    this.view.x = clamp(this.view.x, -area.width / 2, area.width / 2);
    this.view.y = clamp(this.view.y, -area.height / 2, area.height / 2);
    return { ...area, x: area.x + this.view.x, y: area.y + this.view.y };
  }

  resetView(): void {
    this.view = { zoom: 1, x: 0, y: 0 };
    this.listener.reframe();
  }

  private showCursorAt(spot: Spot): void {
    const here = this.editing.items.filter(({ at }) => samePlace(at, spot));
    this.cursor = (here.find(({ at }) => at.height === spot.height) ?? here[0])?.at ?? spot;
    this.point(this.cursor);
  }

  private begin(press: PointerSample): void {
    const spot = this.projection.pick(press);
    this.point(spot);
    if (!spot)
      return this.editing.refuse(
        this.editing.tool.id === 'select' ? undefined : t('That is outside the board.'),
      );
    this.drawing = press;
    this.editing.begin(spot);
    this.listener.redraw();
  }

  /** A line stays at the height where it began. Other strokes follow whatever is under the pointer. */
  private extend(pointer: PointerSample): void {
    const { editing, projection } = this;
    const height = editing.stroke?.[0].height;
    const level = projection.snap(projection.onPlane(pointer, height));
    const spot = editing.tool.gesture === 'line' ? level : (projection.pick(pointer, height) ?? level);
    editing.extend(spot);
    this.point(spot);
  }

  private finish(release: PointerSample): void {
    const { editing, drawing } = this;
    const end =
      drawing && hasMoved(drawing, release) && this.projection.pick(release, editing.stroke?.[0].height);
    this.drawing = undefined;
    if (end) editing.extend(end);
    if (release.touch) this.pointed = undefined;
    editing.finish();
  }

  private dropStroke(): void {
    this.drawing = this.editing.stroke = undefined;
    this.listener.redraw();
  }

  private point(spot: Spot | undefined): void {
    this.pointed = spot;
    this.listener.redraw();
  }

  /** The first key only shows the cursor. With Shift, an arrow moves the selection. */
  private step(way: Readonly<Point>, movesSelection: boolean): void {
    const { editing, projection, cursor } = this;
    const by = projection.stepToward(way);
    this.listener.takeFocus();
    if (movesSelection) editing.moveSelection(by);
    const from = cursor ?? this.pointed ?? projection.middle;
    this.showCursorAt(
      projection.snap(cursor && this.pointed === cursor ? { ...from, ...moved(from, by) } : from),
    );
    editing.extend(this.cursor as Spot);
  }

  /** If `drags`, the first press puts the pen down, the arrows draw, and the second lifts it. */
  private press(drags: boolean): void {
    const { editing, pointed } = this;
    if (editing.stroke) return editing.finish();
    this.showCursorAt(pointed ?? this.cursor ?? this.projection.middle);
    if (!pointed) return;
    editing.begin(pointed);
    if (drags && !editing.placing) editing.onChange.emit();
    else editing.finish();
  }

  private cycleTool(by: number): void {
    const { tools, tool } = this.editing;
    const next = tools.at((tools.findIndex(({ id }) => id === tool.id) + by) % tools.length);
    this.editing.chooseTool(next?.id ?? tool.id);
  }

  private pan(dx: number, dy: number): void {
    this.view.x += dx;
    this.view.y += dy;
    this.listener.reframe();
  }

  private zoom(factor: number): void {
    const { zoom, x, y } = this.view;
    const next = clamp(zoom * factor, ZOOM.least, ZOOM.most);
    this.view = { zoom: next, x: (x * next) / zoom, y: (y * next) / zoom };
    this.listener.reframe();
  }
}
