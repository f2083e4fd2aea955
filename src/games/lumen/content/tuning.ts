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
];

export const SHADOWS: readonly StandardEntry<ShadowType>[] = [
  { id: 'wisp', look: 'wisp', health: 3, pacesPerSecond: 1.35 },
  { id: 'walker', look: 'walker', health: 8.5, pacesPerSecond: 0.85 },
  { id: 'hulk', look: 'hulk', health: 19, pacesPerSecond: 0.6 },
];
