import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { JumpableRandomGenerator } from 'pure-rand/types/JumpableRandomGenerator';

export const MAX_SEED = 0xffffffff;

/** One seed gives each purpose a sequence of its own, so a bot's choices never disturb a course. */
const STREAMS = { course: 1, bot: 2 };

export class Random {
  private readonly generator: JumpableRandomGenerator;

  constructor(seed: number, stream: keyof typeof STREAMS) {
    this.generator = xoroshiro128plus(seed);
    // Neighbouring seeds begin with similar outputs; a jump scatters them, so no stream goes without one.
    for (let jumps = 0; jumps < STREAMS[stream]; jumps++) this.generator.jump();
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

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result: Item[] = [];
    for (const item of items) result.splice(this.integer(0, result.length), 0, item);
    return result;
  }
}
