import { DIRECTION_KEYS, nearestToward, type KeyBindings } from '../../../platform/input/keys';
import { hasRested, type PointerHandler, type PointerSample } from '../../../platform/input/pointers';
import type { GameInput } from '../../../shell/game';
import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import type { Overlay } from '../../../ui/Overlay';
import type { Controller } from './Controller';
import type { Menus } from './menus/Menus';
import type { FramedPainting } from './scene/FramedPainting';
import { isSame, type Target } from './targets';

/** A press belongs to the nearest target within this, which is over 44 pixels across on any phone. */
const REACH_PACES = 1.25;
/** A fixture stands above its socket, and that is where a finger goes. */
const LIFT_PACES = 0.35;

/** Taps, drags and keys on the sockets, breakers and ducts. */
export class BoardInput implements GameInput {
  readonly pointer: PointerHandler;
  /** `from` is a socket, and `to` is in the picture. */
  drag: { readonly from: number; readonly to: Point } | undefined;
  private readonly slotKeys: KeyBindings;
  private readonly networkKeys: KeyBindings;
  private cursor: Target | undefined;
  private held: { press: PointerSample; target: Target | undefined } | undefined;

  constructor(
    private readonly overlay: Pick<Overlay, 'input' | 'device'>,
    private readonly controller: Controller,
    private readonly painting: Pick<FramedPainting, 'pictureAt' | 'composition'>,
    private readonly menus: Pick<Menus, 'pageKeys' | 'openForecast'>,
  ) {
    const { session } = controller;
    this.pointer = {
      down: (press) => this.down(press),
      move: (pointer) => this.move(pointer),
      up: (pointer) => this.up(pointer),
      cancel: ({ id }) => id === this.held?.press.id && (this.held = this.drag = this.cursor = undefined),
      hover: (pointer) => (pointer ? this.move(pointer) : (this.cursor = undefined)),
    };
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(
      (digit, index) => [`Digit${digit}`, () => this.pressDigit(index)] as const,
    );
    const steps = (index: 0 | 1): KeyBindings =>
      Object.fromEntries(DIRECTION_KEYS.map((way) => [way.codes[index], () => this.step(way)]));
    const choose = (): void => (this.pointed ? this.press(this.pointed) : this.step({ x: 0, y: 1 }));
    const other = (): unknown =>
      controller.isDusk ? controller.chooseNextKind() : controller.toggleOverload();
    const forecast = (): void => menus.openForecast();
    const shared = {
      ...Object.fromEntries(digits),
      ...steps(0),
      Enter: choose,
      NumpadEnter: choose,
      Space: () => this.pressSpace(),
      Escape: () => controller.cancel() || session.togglePause(),
      p: () => session.togglePause(),
    };
    this.slotKeys = { ...shared, ...steps(1) };
    // S is speed here, as in the other games, so WASD does not move the cursor.
    this.networkKeys = {
      ...shared,
      s: () => controller.isDusk || session.cycleSpeed(),
      b: forecast,
      f: forecast,
      e: other,
      PageUp: other,
    };
    session.onStart.listen(() => (this.cursor = undefined));
  }

  get keys(): KeyBindings {
    return this.menus.pageKeys ?? (this.controller.state.wired ? this.networkKeys : this.slotKeys);
  }

  /** What is under the mouse or the keyboard's cursor. */
  get pointed(): Target | undefined {
    const { cursor } = this;
    return cursor && this.controller.targets.some((target) => isSame(target, cursor)) ? cursor : undefined;
  }

  get showsKeys(): boolean {
    return this.overlay.device === 'keyboard' || this.overlay.device === 'mouse';
  }

  private press(target: Target): void {
    this.controller.press(target);
    // On a network, a second press undoes the first.
    if (this.controller.state.wired) this.overlay.input.controlsChanged();
  }

  /** The digits are the breakers, or the sockets in a town that has none. */
  private pressDigit(index: number): void {
    const { controller } = this;
    const type = controller.state.wired ? 'box' : 'socket';
    const target = controller.targets.find(
      (candidate) => candidate.type === type && candidate.index === index,
    );
    this.cursor = target ?? this.cursor;
    this.press(target ?? { type, index, at: { x: 0, y: 0 } });
  }

  private pressSpace(): void {
    const { controller } = this;
    if (!controller.isDusk) return controller.flash();
    controller.begin();
    this.overlay.input.controlsChanged();
  }

  /** At night the cursor stops only at the breakers, and not at their fixtures too. */
  private step(way: Readonly<Point>): void {
    const { controller, pointed } = this;
    const { toPicture } = this.painting.composition;
    const stops = controller.targets
      .filter((target) => target.type === 'box' || controller.boxOf(target) === undefined)
      .map((target) => ({ ...toPicture(target.at), target }));
    this.cursor = pointed
      ? (nearestToward(toPicture(pointed.at), way, stops, 0.2)?.target ?? pointed)
      : stops[0]?.target;
  }

  private targetAt(pointer: Readonly<Point>): Target | undefined {
    const { controller, painting } = this;
    const at = controller.session.page ? undefined : painting.pictureAt(pointer);
    if (!at) return undefined;
    const { targets, state } = controller;
    const gaps = targets.map(({ type, index, at: place }) => {
      const stands = type === 'socket' && (!state.wired || state.fixtureAt(index));
      return distanceSquared(painting.composition.toPicture(place), {
        x: at.x,
        y: at.y + (stands ? LIFT_PACES : 0),
      });
    });
    const least = Math.min(...gaps);
    return least <= REACH_PACES * REACH_PACES ? targets[gaps.indexOf(least)] : undefined;
  }

  /** The socket of the fixture that a drag from this target would carry. */
  private carried(target: Target | undefined): number | undefined {
    const { controller } = this;
    const isFixture =
      target?.type === 'socket' &&
      controller.state.fixtureAt(target.index) &&
      controller.boxOf(target) === undefined;
    return isFixture ? target.index : undefined;
  }

  private down(press: PointerSample): void {
    const { held } = this;
    if (this.drag || press.button !== 0) return;
    // Two fingers at once place nothing, but one that is resting gives way to the next.
    const pinching = held !== undefined && !hasRested(held.press, press);
    this.held = pinching ? undefined : { press, target: this.targetAt(press) };
    this.cursor = this.held?.target;
  }

  private move(pointer: PointerSample): void {
    const over = this.targetAt(pointer);
    const start = this.held?.press.id === pointer.id ? this.held.target : undefined;
    const [from, to] = [this.carried(start), this.painting.pictureAt(pointer)];
    this.drag = from !== undefined && !isSame(start, over) && to ? { from, to } : undefined;
    this.cursor = over;
  }

  private up(pointer: PointerSample): void {
    if (this.held?.press.id !== pointer.id) return;
    const { controller } = this;
    const [from, to] = [this.held.target, this.targetAt(pointer)];
    const rested = isSame(from, to) && hasRested(this.held.press, pointer);
    const carried = this.carried(from);
    this.held = this.drag = undefined;
    if (pointer.touch) this.cursor = undefined;
    if (rested) return;
    if (!from || !to) controller.cancel();
    else if (isSame(from, to)) this.press(to);
    else if (carried !== undefined && to.type === 'socket') controller.carry(carried, to.index);
    // A finger may slide to another empty socket, to compare the light before it lets go.
    else if (
      from.type === 'socket' &&
      to.type === 'socket' &&
      !controller.state.fixtureAt(from.index) &&
      !controller.state.fixtureAt(to.index)
    )
      this.press(to);
  }
}
