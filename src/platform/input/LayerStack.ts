import type { Point } from '../../sim/geometry/Route';
import { Signal } from '../Signal';
import { bindingFor, type KeyBindings, type KeyPress } from './keys';
import type { PointerHandler } from './pointers';

/** Something that takes input: a board, a HUD, a dialog in Babylon GUI or a dialog in HTML. */
export interface InputLayer {
  /** No input passes through it to the layers below, and the game is paused. */
  readonly modal?: boolean;
  /** Asked at each press, since what a key does can change. */
  keys?(): KeyBindings;
  /** What a press here would go to. Undefined lets it fall to the layer below. */
  handlerAt?(point: Readonly<Point>): PointerHandler | undefined;
  /** Whether it reads the left stick by degrees. If not, the stick presses the arrow keys. Undefined leaves it to the layer below. */
  readsStick?(): boolean | undefined;
  /** A layer that has this is an entry in the browser's history. It must remove itself when this is called. */
  dismiss?(cause: 'back' | 'navigation'): void;
}

/** The layers that are open, from the board at the bottom to the newest dialog on top. */
export class LayerStack {
  readonly onChange = new Signal();
  private layers: InputLayer[] = [];

  get hasModal(): boolean {
    return this.layers.some(({ modal }) => modal);
  }

  /** From the top down. */
  get dismissible(): InputLayer[] {
    return this.layers.filter((layer) => 'dismiss' in layer).reverse();
  }

  push(layer: InputLayer): void {
    if (!this.layers.includes(layer)) this.set([...this.layers, layer]);
  }

  /** For a game's own layers, which go under any dialog that is already open. */
  addAtBottom(layers: readonly InputLayer[], until: AbortSignal): void {
    this.set([...layers, ...this.layers]);
    until.addEventListener('abort', () => layers.forEach((layer) => this.remove(layer)));
  }

  remove(layer: InputLayer): void {
    if (this.layers.includes(layer)) this.set(this.layers.filter((other) => other !== layer));
  }

  handlerAt(point: Readonly<Point>): PointerHandler | undefined {
    return this.firstOffered((layer) => layer.handlerAt?.(point));
  }

  bindingFor(press: KeyPress): { name: string; action: KeyBindings[string] } | undefined {
    return this.firstOffered((layer) => {
      const keys = layer.keys?.() ?? {};
      const name = bindingFor(press, keys);
      return name === undefined ? undefined : { name, action: keys[name] };
    });
  }

  get readsStick(): boolean {
    return this.firstOffered((layer) => layer.readsStick?.()) ?? false;
  }

  private firstOffered<Offer>(ask: (layer: InputLayer) => Offer | undefined): Offer | undefined {
    for (const layer of this.layers.toReversed()) {
      const offer = ask(layer);
      if (offer !== undefined || layer.modal) return offer;
    }
    return undefined;
  }

  private set(layers: InputLayer[]): void {
    this.layers = layers;
    this.onChange.emit();
  }
}
