import * as v from 'valibot';
import type { Shape } from '../../../platform/storage';
import { wholeIn } from '../../../sim/schemas';

const resultSchema = v.object({
  wavesCleared: wholeIn(0, 1000),
  /** Left at the victory. 0 until there is one. */
  lives: wholeIn(0, 1000),
});
const schema = v.object({ version: v.literal(1), missions: v.record(v.string(), resultSchema) });

export type Result = v.InferOutput<typeof resultSchema>;
export type Bests = v.InferOutput<typeof schema>;

export const BESTS: Shape<Bests> = {
  key: 'pathguard.best.neon',
  title: 'Neon Siege results',
  schema,
  initial: { version: 1, missions: {} },
};

export function beats(result: Result, best: Result | undefined): boolean {
  return result.lives > (best?.lives ?? 0) || result.wavesCleared > (best?.wavesCleared ?? 0);
}

export function withResult(bests: Bests, mission: string, result: Result): Bests {
  if (!beats(result, bests.missions[mission])) return bests;
  return { ...bests, missions: { ...bests.missions, [mission]: result } };
}

export function describeResult(result: Result | undefined): string {
  if (!result) return 'Not played';
  if (result.lives > 0) return `Won, ${result.lives} ${result.lives === 1 ? 'life' : 'lives'} left`;
  return `Cleared wave ${result.wavesCleared}`;
}
