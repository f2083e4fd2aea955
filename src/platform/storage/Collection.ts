import * as v from 'valibot';
import type { LocalStore } from './LocalStore';

/**
 * Items that are stored under a key each, so that two tabs never overwrite each other's. One that cannot be read is
 * passed over and left as it is, and one that cannot be stored lasts for this visit.
 */
export class Collection<Item extends { id: string; order: number }> {
  private readonly unsaved = new Map<string, Item>();

  constructor(
    private readonly store: LocalStore,
    private readonly prefix: string,
    private readonly schema: v.GenericSchema<unknown, Item>,
  ) {}

  get nextOrder(): number {
    return (this.list()[0]?.order ?? 0) + 1;
  }

  /** The highest `order` first. */
  list(): Item[] {
    const { prefix } = this;
    const stored = this.store
      .keys()
      .flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
    const ids = new Set([...stored, ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.order - a.order);
  }

  get(id: string): Item | undefined {
    const json = this.unsaved.get(id) ?? this.store.peek(this.prefix + id);
    return v.is(this.schema, json) ? (json as Item) : undefined;
  }

  /** False if it holds only for this visit. */
  put(item: Item): boolean {
    const saved = this.store.attempt(
      (backend) => (backend.setItem(this.prefix + item.id, JSON.stringify(item)), true),
    );
    if (saved) this.unsaved.delete(item.id);
    else this.unsaved.set(item.id, item);
    return saved ?? false;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.store.attempt((backend) => backend.removeItem(this.prefix + id));
  }
}
