import type { Point } from '../../sim/geometry/Route';
import { Signal } from '../Signal';
import type { KeyPress } from './keys';
import { LayerStack } from './LayerStack';
import { hasMoved, hasRested, isDoublePress, type PointerHandler, type PointerSample } from './pointers';

export type TimedKeyPress = KeyPress & Pick<KeyboardEvent, 'timeStamp' | 'repeat'>;

export type Device = 'mouse' | 'touch' | 'keyboard' | 'gamepad';

/** A gamepad's sticks, each at most 1 from its centre, with `y` pointing down. */
export type Sticks = Readonly<Record<'left' | 'right', Readonly<Point>>>;
export const CENTRED_STICKS: Sticks = { left: { x: 0, y: 0 }, right: { x: 0, y: 0 } };

/** A pointer that is down on the canvas. */
interface Contact {
  readonly press: PointerSample;
  readonly handler: PointerHandler;
  mayBeTap: boolean;
}

/** A finger that lands this soon after another is part of its gesture. A later one starts its own. */
const SAME_GESTURE_MS = 400;
/** From one press of a key to the next. */
const DOUBLE_KEY_MS = 400;
/** The keys that pick something. Escape, Tab and the arrows are pressed in quick runs on purpose. */
const PICKING_KEY = /^(Enter|NumpadEnter|Space|Digit\d)$/;
/** The bindings that act again while their key is held: those that move or zoom. */
const REPEATING_BINDING = /^(Arrow\w+|Key[WASD]|Tab|Page\w+|[-+=])$/;
const IGNORE: PointerHandler = {};

/**
 * Decides what each press means and who gets it. It knows nothing of the DOM: `listenToPage` feeds it.
 * All timing is by the events' own timestamps, so slow frames change nothing.
 */
export class InputRouter {
  readonly layers = new LayerStack();
  /** A press is about to be routed. Controls must now show the effects of the last one, though no frame has passed. */
  readonly onBeforePress = new Signal();
  /** A press was accepted, and is about to go to this target. For a key it is undefined. */
  readonly onPress = new Signal<object | undefined>();
  readonly onKeyUp = new Signal<string>();
  /** Whatever was held has been cancelled, and its release may never come. */
  readonly onInterrupt = new Signal();
  /** A letter moved something, though it is also a shortcut. Once for each letter. */
  readonly onKeyClash = new Signal<string>();
  sticks = CENTRED_STICKS;
  private readonly clashes = new Set<string>();
  private readonly contacts = new Map<number, Contact>();
  /** Counts changes to the layers and their controls. */
  private version = 0;
  private lastPress:
    { sample: PointerSample; target: object; version: number; released?: boolean } | undefined;
  private lastKey: { name: string; time: number; version: number } | undefined;
  private hovered: { pointer: PointerSample; handler: PointerHandler | undefined } | undefined;

  /** `device` is the one last used, which decides how prompts are worded. */
  constructor(public device: Device = 'mouse') {
    let hadModal = false;
    this.layers.onChange.listen(() => {
      const opened = this.layers.hasModal && !hadModal;
      hadModal = this.layers.hasModal;
      this.controlsChanged();
      if (opened) this.interrupt();
      else if (hadModal) this.cancelContacts();
    });
  }

  /** Call when a control changes its meaning in place, so that the second half of a double press does not act on it. */
  controlsChanged(): void {
    this.version++;
  }

  /** `element` is given for a press on the page's HTML, which the browser delivers. False if the press is dropped. */
  down(press: PointerSample, element?: object): boolean {
    this.device = press.touch ? 'touch' : 'mouse';
    this.cancel(press.id);
    this.onBeforePress.emit();
    const others = [...this.contacts.values()];
    const leader = others.find((other) => press.time - other.press.time < SAME_GESTURE_MS);
    for (const other of others) other.mayBeTap = false;

    const handler = element ? IGNORE : (leader?.handler ?? this.layers.handlerAt(press) ?? IGNORE);
    const target = element ?? handler;
    const { lastPress: last, version } = this;
    const changed = last?.target !== target || last.version !== version;
    if (last && changed && isDoublePress(last.sample, press)) return false;

    this.lastPress = { sample: press, target, version };
    this.onPress.emit(target);
    if (!element) this.contacts.set(press.id, { press, handler, mayBeTap: others.length === 0 });
    handler.down?.(press);
    return true;
  }

  move(pointer: PointerSample): void {
    const contact = this.contacts.get(pointer.id);
    if (!contact) return this.hover(pointer.touch ? undefined : pointer);
    contact.mayBeTap &&= !hasMoved(contact.press, pointer);
    contact.handler.move?.(pointer);
  }

  up(release: PointerSample): void {
    const { lastPress: last } = this;
    // A dropped press does not extend the wait, or steady tapping would never get through.
    if (last?.sample.id === release.id && !last.released)
      this.lastPress = { ...last, sample: release, released: true };
    const contact = this.contacts.get(release.id);
    if (!contact) return;
    const { press, handler, mayBeTap } = contact;
    this.contacts.delete(release.id);
    if (this.hovered && !release.touch) this.hovered.pointer = release;
    handler.up?.(release, mayBeTap && !hasMoved(press, release) && !hasRested(press, release));
  }

  cancel(pointerId: number): void {
    const contact = this.contacts.get(pointerId);
    this.contacts.delete(pointerId);
    contact?.handler.cancel?.(contact.press);
  }

  interrupt(): void {
    this.cancelContacts();
    this.onInterrupt.emit();
  }

  /** Undefined when the mouse is not over the canvas. */
  hover(pointer: PointerSample | undefined): void {
    const handler = pointer && this.layers.handlerAt(pointer);
    if (handler !== this.hovered?.handler) this.hovered?.handler?.hover?.(undefined);
    this.hovered = pointer && { pointer, handler };
    handler?.hover?.(pointer);
  }

  /** Call each frame, since a control can appear or vanish under a still mouse. */
  refreshHover(): void {
    const { hovered } = this;
    if (hovered && this.contacts.size === 0 && this.layers.handlerAt(hovered.pointer) !== hovered.handler)
      this.hover(hovered.pointer);
  }

  zoom(pointer: PointerSample, factor: number): void {
    this.layers.handlerAt(pointer)?.zoom?.(factor);
  }

  /** `native` keys belong to a control of the page that has the focus. True if the browser must not act on the key. */
  keyDown(press: TimedKeyPress, native = false, device: Device = 'keyboard'): boolean {
    this.device = device;
    if (!press.repeat) this.onBeforePress.emit();
    const { lastKey: last, version } = this;
    const name = `${press.code} ${press.shiftKey}`;
    const again = last?.name === name && (press.repeat || press.timeStamp - last.time <= DOUBLE_KEY_MS);
    if (again && last.version !== version && PICKING_KEY.test(press.code)) return true;

    if (!press.repeat) {
      this.lastKey = { name, time: press.timeStamp, version };
      this.onPress.emit(undefined);
    }
    const binding = native ? undefined : this.layers.bindingFor(press);
    if (binding?.name.startsWith('Key')) this.checkForClash(press);
    if (binding && (!press.repeat || REPEATING_BINDING.test(binding.name))) binding.action?.(press);
    return binding !== undefined;
  }

  private checkForClash({ key, code }: KeyPress): void {
    const shifted = { key, code, shiftKey: true, ctrlKey: false, metaKey: false, altKey: false };
    const letter = key.toUpperCase();
    if (this.clashes.has(letter) || !/^[A-Z]$/.test(letter) || !this.layers.bindingFor(shifted)) return;
    this.clashes.add(letter);
    this.onKeyClash.emit(letter);
  }

  private cancelContacts(): void {
    for (const id of [...this.contacts.keys()]) this.cancel(id);
  }
}
