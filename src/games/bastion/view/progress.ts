import * as v from 'valibot';
import type { Shape } from '../../../platform/storage';
import type { Progress } from '../../../shell/game';
import { wholeIn } from '../../../sim/schemas';

const schema = v.object({
  version: v.literal(1),
  wavesCleared: wholeIn(0, 1000),
  /** The most health left at a victory. 0 until there is one. */
  health: wholeIn(0, 100_000),
});

export type Best = v.InferOutput<typeof schema>;

export const BEST: Shape<Best> = {
  key: 'pathguard.best.bastion',
  title: 'Last Bastion results',
  schema,
  initial: { version: 1, wavesCleared: 0, health: 0 },
};

export function better(a: Best, b: Best): Best {
  return {
    ...a,
    wavesCleared: Math.max(a.wavesCleared, b.wavesCleared),
    health: Math.max(a.health, b.health),
  };
}

export const PROGRESS: Progress<Best> = {
  shape: BEST,
  merge: better,
  describe: ({ wavesCleared, health }) =>
    health > 0 ? `Held with ${health} health` : wavesCleared > 0 ? `Best: wave ${wavesCleared}` : '',
};
