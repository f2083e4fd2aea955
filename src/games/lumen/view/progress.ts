import * as v from 'valibot';
import type { StoredFormat } from '../../../platform/storage/LocalStore';
import type { Progress } from '../../../shell/session/LevelCatalog';
import { wholeIn } from '../../../sim/levels/schemas';
import { plural } from '../../../ui/text/plural';

const schema = v.object({
  version: v.literal(1),
  /** By night: the most districts kept until dawn. */
  nights: v.record(v.pipe(v.string(), v.digits()), wholeIn(1, 100)),
});

export type Dawns = v.InferOutput<typeof schema>;

export const DAWNS: StoredFormat<Dawns> = {
  key: 'pathguard.best.lumen',
  title: 'Lumen results',
  schema,
  initial: { version: 1, nights: {} },
};

export function withDawn(dawns: Dawns, night: number, districts: number): Dawns {
  return { ...dawns, nights: { ...dawns.nights, [night]: Math.max(districts, dawns.nights[night] ?? 0) } };
}

/** 0 until a night has been won. */
export function latestWon({ nights }: Dawns): number {
  return Math.max(0, ...Object.keys(nights).map(Number));
}

/** Each dawn opens the next night, so this is one more than there are once the last has been won. */
export function latestOpen(dawns: Dawns): number {
  return latestWon(dawns) + 1;
}

export const PROGRESS: Progress<Dawns> = {
  format: DAWNS,
  merge: (own, other) =>
    Object.entries(other.nights).reduce((dawns, [night, kept]) => withDawn(dawns, Number(night), kept), own),
  describe: (dawns) => (latestWon(dawns) > 0 ? `${plural(latestWon(dawns), 'dawn')} reached` : ''),
  describeRun: ({ outcome, districts }) =>
    outcome === 'lost'
      ? 'The city stayed dark'
      : `${plural(Number(districts), 'district')} ${outcome === 'won' ? 'kept' : 'lit'}`,
  levelAtBareAddress: ({ night }) => String(night),
};
