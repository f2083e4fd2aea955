import { DIRECTION_KEYS, nearestToward, type KeyBindings } from '../../../platform/input/keys';
import { hasRested, type PointerHandler, type PointerSample } from '../../../platform/input/pointers';
import type { GameInput } from '../../../shell/game';
import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import type { Controller } from './Controller';

/** A press belongs to the nearest socket within this, which is over 44 pixels across on any phone. */
const REACH_PACES = 1.25;
/** A fixture stands above its socket, and that is where a finger goes. */
const LIFT_PACES = 0.35;

/** Taps, drags and keys on the sockets. */
export class SocketInput implements GameInput {
  readonly keys: KeyBindings;
  readonly pointer: PointerHandler;
  /** The socket under the mouse or the keyboard's cursor. */
  pointed: number | undefined;
  drag: { readonly from: number; readonly to: Point } | undefined;
  private held: { press: PointerSample; socket: number | undefined } | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly groundAt: (point: Readonly<Point>) => Point | undefined,
  ) {
    const { session } = controller;
    this.pointer = {
      down: (press) => this.down(press),
      move: (pointer) => this.move(pointer),
      up: (pointer) => this.up(pointer),
      cancel: ({ id }) => id === this.held?.press.id && (this.held = this.drag = this.pointed = undefined),
      hover: (pointer) => (pointer ? this.move(pointer) : (this.pointed = undefined)),
    };
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(
      (digit, socket) => [`Digit${digit}`, () => controller.tap((this.pointed = socket))] as const,
    );
    const arrows = DIRECTION_KEYS.flatMap((way) =>
      way.codes.map((code) => [code, () => this.step(way)] as const),
    );
    const choose = (): unknown =>
      this.pointed === undefined ? (this.pointed = 0) : controller.tap(this.pointed);
    this.keys = {
      ...Object.fromEntries([...digits, ...arrows]),
      Enter: choose,
      NumpadEnter: choose,
      Space: () => controller.flash(),
      Escape: () => controller.cancel() || session.togglePause(),
      p: () => session.togglePause(),
    };
  }

  private step(way: Readonly<Point>): void {
    const { sockets } = this.controller.state.setup.town;
    const from = sockets[this.pointed ?? -1];
    this.pointed = from ? sockets.indexOf(nearestToward(from, way, sockets, 0.2) ?? from) : 0;
  }

  private socketAt(pointer: Readonly<Point>): number | undefined {
    const at = this.groundAt(pointer);
    if (!at) return undefined;
    const gaps = this.controller.state.setup.town.sockets.map((socket) =>
      distanceSquared(socket, { x: at.x, y: at.y + LIFT_PACES }),
    );
    const least = Math.min(...gaps);
    return least <= REACH_PACES * REACH_PACES ? gaps.indexOf(least) : undefined;
  }

  private down(press: PointerSample): void {
    const { held } = this;
    if (this.drag || press.button !== 0) return;
    // Two fingers at once place nothing, but one that is resting gives way to the next.
    const pinching = held !== undefined && !hasRested(held.press, press);
    this.held = pinching ? undefined : { press, socket: this.socketAt(press) };
    this.pointed = this.held?.socket;
  }

  private move(pointer: PointerSample): void {
    const over = this.socketAt(pointer);
    const from = this.held?.press.id === pointer.id ? this.held.socket : undefined;
    const to = this.groundAt(pointer);
    this.drag =
      from !== undefined && from !== over && to && this.controller.state.fixtureAt(from)
        ? { from, to }
        : undefined;
    this.pointed = over;
  }

  private up(pointer: PointerSample): void {
    if (this.held?.press.id !== pointer.id) return;
    const { controller } = this;
    const [from, to] = [this.held.socket, this.socketAt(pointer)];
    const rested = from === to && hasRested(this.held.press, pointer);
    this.held = this.drag = undefined;
    if (pointer.touch) this.pointed = undefined;
    if (rested) return;
    if (from === undefined || to === undefined) controller.cancel();
    else if (from === to || !(controller.state.fixtureAt(from) ?? controller.state.fixtureAt(to)))
      controller.tap(to);
    else if (controller.state.fixtureAt(from)) controller.carry(from, to);
  }
}
