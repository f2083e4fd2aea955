/** A list of listeners, for the layers that load before Babylon and so cannot use its Observable. */
export class Signal<Value = void> {
  private readonly listeners = new Set<{ hear(value: Value): void }>();

  /** The listener is removed when `until` aborts. */
  listen(listener: (value: Value) => void, until?: AbortSignal): void {
    const entry = { hear: listener };
    this.listeners.add(entry);
    until?.addEventListener('abort', () => this.listeners.delete(entry));
  }

  emit(value: Value): void {
    for (const listener of this.listeners) listener.hear(value);
  }
}
