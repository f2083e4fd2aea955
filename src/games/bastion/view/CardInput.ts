import type { Sticks } from '../../../platform/input/InputRouter';
import { DIRECTION_KEYS, type KeyBindings, type KeyPress } from '../../../platform/input/keys';
import { hasRested, type PointerHandler, type PointerSample } from '../../../platform/input/pointers';
import { contains } from '../../../render/rect';
import type { GameInput } from '../../../shell/game';
import type { Frame } from '../../../shell/screen/FrameLoop';
import type { Point } from '../../../sim/geometry/Route';
import type { Overlay } from '../../../ui/Overlay';
import type { HandController } from './HandController';
import type { Hand } from './hud/Hand';

const DRAG_PIXELS = 12;
const STICK_CELLS_PER_SECOND = 10;
const MOST_SLOTS = 6;

/** Cards by click, drag, touch and key. */
export class CardInput implements GameInput {
  readonly keys: KeyBindings;
  readonly pointer: PointerHandler;
  /** `slot` is -1 for a press that began on the field. */
  private held: { press: PointerSample; slot: number; dragged: boolean } | undefined;
  private mouseOnField = false;
  /** Whether it was the arrows, and not a pointer, that last raised a card. */
  private browsing = false;
  /** Where the stick has got to. The aim itself is rounded, which would swallow a gentle lean. */
  private stickAim: Point | undefined;

  constructor(
    private readonly overlay: Overlay,
    private readonly controller: HandController,
    private readonly hand: Hand,
    private readonly groundAt: (point: Readonly<Point>) => Point | undefined,
    showDeck: () => void,
  ) {
    const { session } = controller;
    this.pointer = {
      down: (press) => this.down(press),
      move: (pointer) => this.move(pointer),
      up: (pointer) => this.up(pointer),
      cancel: ({ id }) => id === this.held?.press.id && this.letGo(),
      hover: (pointer) => (pointer ? this.move(pointer) : this.leaveField()),
    };
    const digits = Array.from({ length: MOST_SLOTS }, (_, slot) => {
      return [
        `Digit${slot + 1}`,
        ({ shiftKey }: KeyPress) => (shiftKey ? controller.discard(slot) : this.pickByKey(slot)),
      ] as const;
    });
    const arrows = DIRECTION_KEYS.map(({ codes, x, y }) => [codes[0], () => this.nudgeAim(x, y)] as const);
    const confirm = (): void =>
      this.browsing && hand.hoveredSlot >= 0 && controller.armedSlot < 0
        ? this.pickByKey(hand.hoveredSlot)
        : controller.confirm();
    this.keys = {
      ...Object.fromEntries([...digits, ...arrows]),
      Space: confirm,
      Enter: confirm,
      NumpadEnter: confirm,
      Escape: () => controller.cancel() || session.togglePause(),
      p: () => session.togglePause(),
      s: () => session.cycleSpeed(),
      d: showDeck,
    };
    hand.onPick.listen((slot) => this.pickByKey(slot));
  }

  interrupt(): void {
    this.letGo();
  }

  get readsStick(): boolean {
    return this.controller.armedSlot >= 0;
  }

  update({ seconds }: Frame, { left }: Sticks): void {
    const { controller } = this;
    if (left.x === 0 && left.y === 0) return void (this.stickAim = undefined);
    const { x = 0, y = 0 } = this.stickAim ?? controller.aim ?? {};
    const step = STICK_CELLS_PER_SECOND * seconds;
    const to = { x: x + left.x * step, y: y - left.y * step };
    this.stickAim = Math.hypot(to.x, to.y) < controller.state.setup.arenaRadius ? to : undefined;
    this.mouseOnField = false;
    controller.aimAt(to);
  }

  private pickByKey(slot: number): void {
    if (!this.mouseOnField) this.controller.aimByDefault();
    this.controller.pick(slot);
  }

  /** With no card taken up, left and right go along the hand. */
  private nudgeAim(x: number, y: number): void {
    const { controller, hand } = this;
    const { length } = controller.state.data.hand;
    this.mouseOnField = false;
    if (controller.armedSlot >= 0) return controller.nudgeAim({ x, y: -y });
    hand.hoveredSlot =
      length === 0
        ? -1
        : hand.hoveredSlot < 0
          ? 0
          : (Math.min(hand.hoveredSlot, length - 1) + x + length) % length;
    this.browsing = true;
  }

  private leaveField(): void {
    this.hand.hoveredSlot = -1;
    if (this.mouseOnField) this.controller.aim = undefined;
    this.mouseOnField = false;
  }

  private down(press: PointerSample): void {
    const { held } = this;
    if (held?.dragged) return;
    // Two fingers at once play nothing, but one that is resting gives way to the next.
    this.held = undefined;
    this.controller.pressedSlot = -1;
    if (held && !hasRested(held.press, press)) return;
    const slot = this.hand.slotAt(press);
    if (press.button === 0) this.held = { press, slot, dragged: false };
    else if (slot >= 0) this.controller.discard(slot);
    else this.controller.cancel();
    this.controller.pressedSlot = this.held?.slot ?? -1;
    this.move(press);
  }

  private move(pointer: PointerSample): void {
    const { held, hand, controller } = this;
    if (held && pointer.id !== held.press.id) return;
    const onHud = this.overlay.handlerAt(pointer) !== undefined;
    const onField = !hand.covers(pointer) && !onHud;
    const ground = onField ? this.groundAt(pointer) : undefined;
    this.mouseOnField = onField && !pointer.touch;
    this.browsing = false;
    hand.hoveredSlot = pointer.touch || onHud ? -1 : hand.slotAt(pointer);
    if (ground) controller.aimAt(ground);
    else controller.aim = undefined;
    if (!held || held.slot < 0) return;
    if (!held.dragged && Math.hypot(pointer.x - held.press.x, pointer.y - held.press.y) > DRAG_PIXELS) {
      held.dragged = true;
      controller.arm(held.slot);
    }
    if (held.dragged) hand.dragTo(pointer);
  }

  private up(pointer: PointerSample): void {
    const { held, controller } = this;
    if (held?.press.id !== pointer.id) return;
    this.move(pointer);
    const pile = this.overlay.rectOf('discard');
    // A finger that rests on a card is reading it.
    if (held.slot >= 0 && !held.dragged) {
      if (!hasRested(held.press, pointer)) controller.pick(held.slot);
    } else if (held.dragged && pile && contains(pile, pointer)) {
      if (controller.armedSlot >= 0) controller.discard(controller.armedSlot);
    } else if (controller.aim) controller.cast();
    this.letGo();
    if (pointer.touch) controller.aim = undefined;
  }

  private letGo(): void {
    if (this.held?.dragged) this.controller.cancel();
    this.held = undefined;
    this.controller.pressedSlot = -1;
    this.hand.dragTo(undefined);
  }
}
