import { DIRECTION_KEYS, type KeyBindings, type KeyPress } from '../../../platform/keys';
import { watchPointers, type PointerSample } from '../../../platform/pointers';
import type { Host } from '../../../shell/game';
import type { Point } from '../../../sim/Route';
import { contains } from '../../../stage/rect';
import type { Hand } from './hud/Hand';
import type { Play } from './Play';

const DRAG_PIXELS = 12;
const KEY_STEP_CELLS = 1;
const MOST_SLOTS = 6;

/** Cards by click, drag, touch and key. */
export class CardInput {
  readonly keys: KeyBindings;
  /** `slot` is -1 for a press that began on the field. */
  private held: { press: PointerSample; slot: number; dragged: boolean } | undefined;
  private mouseOnField = false;

  constructor(
    private readonly host: Host,
    private readonly play: Play,
    private readonly hand: Hand,
    private readonly groundAt: (point: Readonly<Point>) => Point | undefined,
  ) {
    watchPointers(
      host.canvas,
      {
        down: (press) => this.down(press),
        move: (pointer) => this.move(pointer),
        up: (pointer) => this.up(pointer),
        cancel: () => this.letGo(),
        leave: () => (hand.hoveredSlot = -1),
      },
      host.closed,
    );
    const digits = Array.from({ length: MOST_SLOTS }, (_, slot) => {
      return [
        `Digit${slot + 1}`,
        ({ shiftKey }: KeyPress) => (shiftKey ? play.discard(slot) : this.pickByKey(slot)),
      ] as const;
    });
    const arrows = DIRECTION_KEYS.map(({ codes, x, y }) => [codes[0], () => this.nudgeAim(x, y)] as const);
    const cast = (): void => play.cast();
    this.keys = { ...Object.fromEntries([...digits, ...arrows]), Enter: cast, NumpadEnter: cast };
    hand.onPick.listen((slot) => this.pickByKey(slot));
  }

  /** With no mouse to say where, an aimed card starts on whatever is nearest the walls. */
  private pickByKey(slot: number): void {
    const { play } = this;
    const [nearest] = play.state.data.enemies.toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
    if (!this.mouseOnField) play.aimAt(nearest ?? { x: 0, y: 0 });
    play.pick(slot);
  }

  private nudgeAim(dx: number, dy: number): void {
    const { x = 0, y = 0 } = this.play.aim ?? {};
    this.mouseOnField = false;
    this.play.aimAt({ x: x + dx * KEY_STEP_CELLS, y: y - dy * KEY_STEP_CELLS });
  }

  private down(press: PointerSample): void {
    if (this.held || this.host.overlay.blocks(press)) return;
    const slot = this.hand.slotAt(press);
    if (press.button === 0) this.held = { press, slot, dragged: false };
    else if (slot >= 0) this.play.discard(slot);
    else this.play.cancel();
    this.move(press);
  }

  private move(pointer: PointerSample): void {
    const { held, hand, play, host } = this;
    if (held && pointer.id !== held.press.id) return;
    const onField = !hand.covers(pointer) && !host.overlay.blocks(pointer);
    const ground = onField ? this.groundAt(pointer) : undefined;
    this.mouseOnField = onField && !pointer.touch;
    hand.hoveredSlot = pointer.touch || host.overlay.blocks(pointer) ? -1 : hand.slotAt(pointer);
    if (ground) play.aimAt(ground);
    else play.aim = undefined;
    if (!held || held.slot < 0) return;
    if (!held.dragged && Math.hypot(pointer.x - held.press.x, pointer.y - held.press.y) > DRAG_PIXELS) {
      held.dragged = true;
      play.arm(held.slot);
    }
    if (held.dragged) hand.dragTo(pointer);
  }

  private up(pointer: PointerSample): void {
    const { held, play } = this;
    if (held?.press.id !== pointer.id) return;
    this.move(pointer);
    const pile = this.host.overlay.rectOf('discard');
    if (held.slot >= 0 && !held.dragged) play.pick(held.slot);
    else if (held.dragged && pile && contains(pile, pointer)) play.discard(held.slot);
    else if (play.aim) play.cast();
    this.letGo();
    if (pointer.touch) play.aim = undefined;
  }

  private letGo(): void {
    if (this.held?.dragged) this.play.cancel();
    this.held = undefined;
    this.hand.dragTo(undefined);
  }
}
