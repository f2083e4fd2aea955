import type { StandardEntry } from '../../../../sim/levels/content';
import type { SiteLook } from '../../rules/long/looks';
import type { Tuning } from '../../rules/long/setup';

type Site = Tuning['sites'][string];

const site = (id: SiteLook, stop: Site['stop'], ...options: Site['options']): StandardEntry<Site> => ({
  id,
  look: id,
  stop,
  options,
});

// prettier-ignore
export const SITES: readonly StandardEntry<Site>[] = [
  site('forge', 'forge', { gains: [{ type: 'upgrade' }] }, { gains: [{ type: 'remove' }] }),
  site('rest', 'rest', { gains: [{ type: 'repair', amount: 30 }] }, { gains: [{ type: 'fortify', amount: 8 }] }),
  site('deserters', 'event',
    { price: 40, gains: [{ type: 'rareCards' }] },
    { gains: [{ type: 'rareCards' }, { type: 'harm', amount: 10 }] }),
  site('barrow', 'event',
    { gains: [{ type: 'anyRelic' }, { type: 'curse' }] },
    { gains: [{ type: 'gold', amount: 25 }] }),
  site('armourer', 'event',
    { price: 30, gains: [{ type: 'upgrade' }] },
    { gains: [{ type: 'upgrade' }, { type: 'harm', amount: 8 }] }),
  site('refugees', 'event',
    { price: 35, gains: [{ type: 'fortify', amount: 14 }] },
    { gains: [{ type: 'gold', amount: 75 }, { type: 'curse' }] }),
  site('scriptorium', 'event',
    { gains: [{ type: 'duplicate' }] },
    { gains: [{ type: 'remove' }, { type: 'harm', amount: 5 }] }),
  site('spring', 'event',
    { gains: [{ type: 'repair', amount: 18 }] },
    { price: 25, gains: [{ type: 'remove' }] }),
  site('wreck', 'event',
    { gains: [{ type: 'gold', amount: 65 }, { type: 'harm', amount: 9 }] },
    { price: 70, gains: [{ type: 'anyRelic' }] }),
];
