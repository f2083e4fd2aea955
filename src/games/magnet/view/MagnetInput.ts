import { CENTRED_STICKS, type Sticks } from '../../../platform/input/InputRouter';
import { DIRECTION_KEYS, type KeyBindings } from '../../../platform/input/keys';
import { pixelsBetween, type PointerHandler, type PointerSample } from '../../../platform/input/pointers';
import type { GameInput } from '../../../shell/game';
import type { Frame } from '../../../shell/screen/FrameLoop';
import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import { TICKS_PER_SECOND } from '../../../sim/state/ticks';
import type { Overlay } from '../../../ui/Overlay';
import { quantise } from '../rules/model';
import type { BaseController } from './BaseController';

export interface Surface {
  /** How far above a finger that is steering the magnet comes to be held, in CSS pixels. A tap is never offset. */
  readonly fingerLift: number;
  /** The board position under a screen position. */
  pick(point: Readonly<Point>): Point | undefined;
  /** A board position after a step in screen directions, kept near the course. */
  slide(from: Readonly<Point>, right: number, down: number): Point;
}

/** A little faster than a pulled ball, so that holding a key leads it down a straight. */
const CURSOR_CELLS_PER_SECOND = 3;
/** A stick at full lean. It can be quicker than a key, since it can also be slower. */
const STICK_CELLS_PER_SECOND = 4.5;
/** With nothing held there is no ball to keep pace with, and there may be another to get to. */
const FREE_CURSOR_SPEED_UP = 2;
/** The magnet moves up the screen from under a finger by this share of the finger's travel. */
const LIFT_SHARE = 0.6;
/** Finer steps would make no difference to the pull, and a longer link. */
const STEPS_PER_CELL = 16;

/** The magnet in the player's hand: one pointer, or Space and a cursor that the keys move. */
export class MagnetInput implements GameInput {
  readonly pointer: PointerHandler;
  private readonly magnetKeys: KeyBindings;
  private holder: PointerSample | 'keyboard' | undefined;
  private cursor: Point | undefined;
  private picked: Point | undefined;
  private lift = 0;
  private wasUpright = false;
  private stick = CENTRED_STICKS.left;
  private readonly down = new Set<string>();

  constructor(
    private readonly overlay: Pick<Overlay, 'usingKeys' | 'size'>,
    private readonly controller: BaseController,
    private readonly surface: Surface,
    private readonly menus: { readonly keys: KeyBindings | undefined },
  ) {
    const steering = DIRECTION_KEYS.flatMap(({ codes }) => codes).map(
      (code) => [code, () => this.steer(code)] as const,
    );
    this.magnetKeys = { ...Object.fromEntries(steering), Space: () => this.take('keyboard') };
    this.pointer = {
      down: (pointer) => pointer.button === 0 && this.take(pointer),
      move: (pointer) => this.track(pointer),
      up: (pointer) => this.track(pointer) && this.letGo('release'),
      cancel: (pointer) => this.isHolder(pointer) && this.letGo('cancel'),
    };
    controller.session.onTick.listen(() => this.afterTick());
    controller.session.onStart.listen(() => {
      this.holder = this.cursor = undefined;
      this.down.clear();
    });
  }

  get keys(): KeyBindings {
    const { controller, menus } = this;
    if (controller.menu) return menus.keys ?? {};
    const togglePause = (): void => controller.session.togglePause();
    return {
      p: togglePause,
      Escape: togglePause,
      r: () => controller.retry(),
      ...controller.keys,
      ...(menus.keys ?? this.magnetKeys),
    };
  }

  get readsStick(): boolean {
    return this.inPlay;
  }

  update(_: Frame, { left }: Sticks): void {
    this.stick = left;
    const { session, state } = this.controller;
    // Turning the screen puts another part of the course under the finger.
    const isUpright = this.overlay.size.height > this.overlay.size.width;
    if (session.paused || isUpright !== this.wasUpright) this.interrupt();
    this.wasUpright = isUpright;
    // A resumed run may have been holding with a finger that is long gone.
    if (session.paused && session.awaitsPlayer && state.data.holding) this.letGo('cancel');
  }

  /** The keyboard's cursor, while the keys are in use. */
  get shownCursor(): Readonly<Point> | undefined {
    return this.overlay.usingKeys && this.inPlay ? this.ensureCursor() : undefined;
  }

  /** Exactly where the pointer holds the magnet. Commands are rounded, so a ring drawn from them would move in steps. */
  get heldAt(): Readonly<Point> | undefined {
    return typeof this.holder === 'object' ? this.picked : undefined;
  }

  /** Where the finger is, once the magnet has moved out from under it. */
  get finger(): Readonly<Point> | undefined {
    return typeof this.holder === 'object' && this.lift > 0 ? this.holder : undefined;
  }

  /** Ends any hold without a repel, and forgets the keys, whose release may never be heard. */
  interrupt(): void {
    this.down.clear();
    if (this.holder) this.letGo('cancel');
  }

  private get inPlay(): boolean {
    const { session } = this.controller;
    return session.running && session.awaitsPlayer;
  }

  private ensureCursor(): Point {
    return (this.cursor ??= this.controller.aheadOfBall);
  }

  private steer(code: string): void {
    if (this.inPlay) this.down.add(code);
  }

  keyUp(code: string): void {
    this.down.delete(code);
    if (code === 'Space' && this.holder === 'keyboard') this.letGo('release');
  }

  private isHolder({ id }: PointerSample): boolean {
    return typeof this.holder === 'object' && this.holder.id === id;
  }

  /** A second finger, or Space while the mouse is down, does nothing. */
  private take(holder: PointerSample | 'keyboard'): void {
    if (!this.holder) this.lift = 0;
    const at = this.inPlay && !this.holder && this.positionOf(holder);
    if (!at || !this.controller.session.send({ type: 'press', ...at })) return;
    this.holder = holder;
    if (holder !== 'keyboard') this.cursor = undefined;
  }

  /** True if this is the pointer that holds the magnet. */
  private track(pointer: PointerSample): boolean {
    if (!this.isHolder(pointer)) return false;
    const travel = pointer.touch ? pixelsBetween(this.holder as PointerSample, pointer) : 0;
    this.lift = Math.min(this.surface.fingerLift, this.lift + LIFT_SHARE * travel);
    this.holder = pointer;
    this.follow();
    return true;
  }

  private letGo(type: 'release' | 'cancel'): void {
    const { session } = this.controller;
    this.holder = undefined;
    session.send({ type: session.running ? type : 'cancel' });
  }

  private positionOf(holder: PointerSample | 'keyboard'): Point | undefined {
    const at = (this.picked =
      holder === 'keyboard'
        ? this.ensureCursor()
        : this.surface.pick({ x: holder.x, y: holder.y - this.lift }));
    return at && quantise(at, STEPS_PER_CELL);
  }

  private follow(): void {
    const { session, state } = this.controller;
    const at = this.holder && this.positionOf(this.holder);
    if (at && distanceSquared(at, state.data.magnet) > 0) session.send({ type: 'move', ...at });
  }

  private afterTick(): void {
    const held = DIRECTION_KEYS.filter(({ codes }) => codes.some((code) => this.down.has(code)));
    const [right, down] = [held.reduce((sum, { x }) => sum + x, 0), held.reduce((sum, { y }) => sum + y, 0)];
    const keyed = CURSOR_CELLS_PER_SECOND / (Math.hypot(right, down) || 1);
    const x = (right * keyed + this.stick.x * STICK_CELLS_PER_SECOND) / TICKS_PER_SECOND;
    const y = (down * keyed + this.stick.y * STICK_CELLS_PER_SECOND) / TICKS_PER_SECOND;
    const speedUp = this.holder ? 1 : FREE_CURSOR_SPEED_UP;
    if (x !== 0 || y !== 0) this.cursor = this.surface.slide(this.ensureCursor(), x * speedUp, y * speedUp);
    // Even under a still finger, since the magnet rises and falls with the ball.
    this.follow();
  }
}
