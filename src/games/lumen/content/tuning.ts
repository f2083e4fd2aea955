import type { StandardEntry } from '../../../sim/levels/content';
import type { FixtureType, ShadowType, Tuning } from '../rules/setup';

export const TUNING: Omit<Tuning, 'fixtures' | 'shadows'> = {
  toughness: 1,
  districts: 4,
  graceSeconds: 5,
  warmUpSeconds: 1.5,
  refitSeconds: 4,
  recovery: { delaySeconds: 1, share: 0.05 },
  flash: { shadows: 34, pacesPerSecond: 22 },
  beamLength: [3, 3.8, 4.6],
  prismSpacing: 2,
  neighbourPaces: 3.2,
};

/** What a town with wiring adds to that, or changes. */
export const NETWORK_TUNING: Partial<typeof TUNING> = {
  flash: { shadows: 50, pacesPerSecond: 22, chargeAtDusk: 0 },
  forkPaces: 2.5,
  overload: { seconds: 4, burn: 3, tripSeconds: 20 },
};

const NO_LIGHT = { light: 'none' as const, available: true, radius: [0, 0, 0], burn: [0, 0, 0] };

export const FIXTURES: readonly StandardEntry<FixtureType>[] = [
  {
    id: 'lamp',
    look: 'lamp',
    light: 'pool',
    available: true,
    radius: [1.35, 1.65, 1.9],
    burn: [0.9, 1.5, 2.2],
  },
  {
    id: 'beacon',
    look: 'beacon',
    light: 'beam',
    available: true,
    radius: [0.5, 0.62, 0.74],
    burn: [0.9, 1.6, 2.4],
  },
  {
    id: 'prism',
    look: 'prism',
    light: 'spots',
    available: true,
    radius: [0.6, 0.76, 0.92],
    burn: [0.8, 1.45, 2.2],
  },
  {
    id: 'mirror',
    look: 'mirror',
    light: 'reflected',
    available: true,
    radius: [0.75, 0.9, 1.05],
    burn: [0.5, 0.8, 1.2],
  },
  {
    id: 'sodium',
    look: 'sodium',
    light: 'pool',
    available: true,
    radius: [1.5, 1.8, 2.1],
    burn: [0.2, 0.3, 0.4],
    slow: 0.6,
  },
  {
    id: 'lantern',
    look: 'lantern',
    light: 'pool',
    available: true,
    radius: [1.3, 1.5, 1.7],
    burn: [0.7, 1.2, 1.8],
    battery: { seconds: 16, fillSeconds: 4, vital: false },
  },
  {
    id: 'searchlight',
    look: 'searchlight',
    light: 'tracking',
    available: true,
    radius: [0.4, 0.45, 0.5],
    burn: [1, 1.9, 3],
    tracking: { reachPaces: 4, pacesPerSecond: 7 },
  },
  {
    id: 'hospital',
    look: 'hospital',
    ...NO_LIGHT,
    fixedSlots: 4,
    battery: { seconds: 28, fillSeconds: 8, vital: true },
  },
  { id: 'marker', look: 'marker', ...NO_LIGHT, fixedSlots: 2, guidesFerry: true },
  {
    id: 'lighthouse',
    look: 'lighthouse',
    light: 'pool',
    available: true,
    radius: [0, 0, 15],
    burn: [0, 0, 1],
    fixedSlots: 6,
    warmUpSeconds: 6,
  },
];

export const SHADOWS: readonly StandardEntry<ShadowType>[] = [
  { id: 'wisp', look: 'wisp', health: 3, pacesPerSecond: 1.35 },
  { id: 'walker', look: 'walker', health: 8.5, pacesPerSecond: 0.85 },
  { id: 'hulk', look: 'hulk', health: 19, pacesPerSecond: 0.6 },
  { id: 'giant', look: 'giant', health: 24, pacesPerSecond: 0.5, shadePaces: 2.4 },
  { id: 'snuffer', look: 'snuffer', health: 5, pacesPerSecond: 1, cutSeconds: 20 },
  { id: 'moth', look: 'moth', health: 1, pacesPerSecond: 1.8, smotherSeconds: 14 },
  {
    id: 'splitter',
    look: 'splitter',
    health: 6,
    pacesPerSecond: 0.65,
    splits: { burn: 2, into: 'shard', count: 3 },
  },
  { id: 'shard', look: 'shard', health: 9, pacesPerSecond: 1.5 },
];
