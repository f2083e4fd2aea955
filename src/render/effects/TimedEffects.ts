/**
 * A list of short-lived visual effects. Each one's `age` runs from 0 to 1 over its `seconds`, and then it is
 * removed.
 */
export class TimedEffects<Item> {
  live: (Item & { readonly seconds: number; age: number })[] = [];

  /** Beyond `limit`, new ones are dropped. */
  constructor(private readonly limit: number) {}

  add(item: Item, seconds: number): void {
    if (this.live.length < this.limit) this.live.push({ ...item, seconds, age: 0 });
  }

  /** Returns true if any effect was live. */
  update(seconds: number): boolean {
    if (this.live.length === 0) return false;
    this.live = this.live.filter((item) => (item.age += seconds / item.seconds) < 1);
    return true;
  }

  clear(): void {
    this.live = [];
  }
}
