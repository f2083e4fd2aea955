import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { JumpableRandomGenerator } from 'pure-rand/types/JumpableRandomGenerator';

export const MAX_SEED = 0xffffffff;

/** Each purpose gets its own sequence from one seed, so a bot's choices never change level generation (`course`). */
const STREAMS = { course: 1, bot: 2, deck: 3, rewards: 4, solver: 5, daily: 6 };

export class Random {
  private readonly generator: JumpableRandomGenerator;

  /** Draws from a generator state kept in a run's `data`, and writes the advanced state back into `saved`. */
  static resume<Result>(saved: number[], use: (random: Random) => Result): Result {
    const random = new Random(saved);
    const result = use(random);
    saved.splice(0, saved.length, ...random.save());
    return result;
  }

  constructor(seed: number, stream: keyof typeof STREAMS);
  constructor(saved: readonly number[]);
  constructor(start: number | readonly number[], stream?: keyof typeof STREAMS) {
    this.generator = typeof start === 'number' ? xoroshiro128plus(start) : xoroshiro128plusFromState(start);
    // Neighbouring seeds begin with similar outputs. A jump decorrelates them, so every stream jumps at least once.
    for (let jumps = stream ? STREAMS[stream] : 0; jumps > 0; jumps--) this.generator.jump();
  }

  save(): number[] {
    return [...this.generator.getState()];
  }

  /** Both ends are included. */
  integer(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  between(min: number, max: number): number {
    return min + uniformFloat64(this.generator) * (max - min);
  }

  chance(probability: number): boolean {
    return uniformFloat64(this.generator) < probability;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 0 ? undefined : items[this.integer(0, items.length - 1)];
  }

  /** Picks an item with probability proportional to its weight. Undefined if every weight is 0. */
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    let left = this.between(
      0,
      items.reduce((sum, item) => sum + weightOf(item), 0),
    );
    return items.find((item) => (left -= weightOf(item)) < 0);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result: Item[] = [];
    for (const item of items) result.splice(this.integer(0, result.length), 0, item);
    return result;
  }
}
