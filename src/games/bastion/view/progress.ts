import * as v from 'valibot';
import type { StoredFormat } from '../../../platform/storage/LocalStore';
import type { Progress } from '../../../shell/session/LevelCatalog';
import { wholeIn } from '../../../sim/levels/schemas';
import type { BastionState } from '../rules/BastionState';

const schema = v.object({
  version: v.literal(1),
  wavesCleared: wholeIn(0, 1000),
  /** The most health left at a victory. 0 until there is one. */
  health: wholeIn(0, 100_000),
});

export type Best = v.InferOutput<typeof schema>;

export const BEST: StoredFormat<Best> = {
  key: 'pathguard.best.bastion',
  title: 'Last Bastion results',
  schema,
  initial: { version: 1, wavesCleared: 0, health: 0 },
};

export function resultOf({ data }: BastionState): Best {
  const { wave, phase, outcome, health } = data;
  const won = outcome === 'won';
  return {
    version: 1,
    wavesCleared: phase === 'fight' && !won ? wave - 1 : wave,
    health: won ? Math.ceil(health) : 0,
  };
}

export function beats(result: Best, { wavesCleared = 0, health = 0 }: Partial<Best>): boolean {
  return result.wavesCleared > wavesCleared || result.health > health;
}

export function better(a: Best, b: Best): Best {
  return {
    ...a,
    wavesCleared: Math.max(a.wavesCleared, b.wavesCleared),
    health: Math.max(a.health, b.health),
  };
}

export const PROGRESS: Progress<Best> = {
  format: BEST,
  merge: better,
  describe: ({ wavesCleared, health }) =>
    health > 0 ? `Held with ${health} health` : wavesCleared > 0 ? `Best: wave ${wavesCleared}` : '',
  describeRun: ({ outcome, wave, health }) =>
    outcome === 'won' ? `Held with ${health} health` : `Wave ${Math.max(1, Number(wave))}`,
  levelAtBareAddress: () => 'siege',
};
