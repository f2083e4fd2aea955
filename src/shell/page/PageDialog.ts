import type { InputLayer, LayerStack } from '../../platform/input/LayerStack';
import { elementOf } from './dom';

/** One of the page's HTML dialogs, as a modal input layer. The browser handles the presses and keys inside it. */
export class PageDialog {
  private readonly element: HTMLDialogElement;
  private readonly layer: InputLayer = { modal: true, dismiss: () => this.close() };

  constructor(
    private readonly layers: LayerStack,
    id: string,
  ) {
    this.element = elementOf(HTMLDialogElement, id);
    // Escape and the close button close it directly. The event comes later, when it may have been opened again.
    this.element.addEventListener('close', () => this.isOpen || this.close());
  }

  get isOpen(): boolean {
    return this.element.open;
  }

  open(): void {
    this.element.showModal();
    this.layers.push(this.layer);
  }

  close(): void {
    this.element.close();
    this.layers.remove(this.layer);
  }
}
