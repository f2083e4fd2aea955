import { translatable } from '../../../../sim/text';
import { cable, crate, night, packs, standing, SUBSTATION, wiredTown } from './writing';

// prettier-ignore
const wired = wiredTown(
  'cape',
  [
    [3, 17.4], [-2.2, 8.2], [-2.1, 10.5], [1.9, 7.6], [2.5, 9.6], [-1.3, 13.7],
    [-3.4, 12.6], [1.3, 12.2], [3.3, 13.6], [0.5, 16], [-1.9, 16], [0.2, 10.2],
  ],
  [
    { at: [1.9, 17], sockets: [0] },
    { at: [-1.7, 6.8], sockets: [1, 2] },
    { at: [1.7, 6.1], sockets: [3, 4, 11] },
    { at: [-3.5, 14.4], sockets: [5, 6] },
    { at: [2, 14.8], sockets: [7, 8] },
    { at: [-0.4, 17.6], sockets: [9, 10] },
  ],
);

const CABLES = [
  cable(SUBSTATION, 5, 3),
  cable(SUBSTATION, 0, 9),
  cable(0, 4, 6),
  cable(4, 2, 3),
  cable(SUBSTATION, 3, 6),
  cable(3, 1, 3),
];

export const CAPE = [
  night('cape', 1, {
    revision: 2,
    name: translatable('The Great Lamp'),
    problem: translatable(
      'The lighthouse burns gently everywhere but takes all the power and warms slowly, so it must be started before each crowd and put out for the strong.',
    ),
    dawnSeconds: 220,
    town: wired(CABLES, standing('lighthouse', 0)),
    supply: { slots: 6, spareCable: 0, fuses: 0 },
    gifts: crate('lamp', 'lamp', 'lamp', 'beacon'),
    // prettier-ignore
    arrivals: packs(
      [14, 0, 3, 'walker', 0.5, 1], [14, 1, 3, 'walker', 0.5, 1], [14, 1, 4, 'wisp', 0.9, 0.3],
      [36, 2, 3, 'walker', 0.5, 1], [50, 0, 3, 'walker', 2.3], [52, 0, 11, 'wisp', 3, 1.2],
      [78, 1, 8, 'walker', 1.75, 1.8], [88, 2, 10, 'wisp', 0.4, 1], [88, 2, 11, 'wisp', 3, 1.2],
      [120, 0, 4, 'wisp', 3.9, 0.3], [134, 1, 3, 'walker', 0.8], [146, 0, 1, 'hulk', 1.5],
      [178, 0, 7, 'walker', 1.75, 1.8], [178, 2, 7, 'walker', 1.75, 1.8], [182, 1, 8, 'wisp', 3, 1.3],
    ),
  }),
  night('cape', 2, {
    name: translatable('Wings and Shears'),
    problem: translatable(
      'Moths make for the lighthouse before any lamp, so it must still be warming up when they come, just ahead of each crowd.',
    ),
    dawnSeconds: 240,
    town: wired(
      [...CABLES, cable(3, 4, 6, 2), cable(1, 2, 3, 1), cable(3, 5, 6, 1)],
      standing('lighthouse', 0),
    ),
    supply: { slots: 9, spareCable: 2, fuses: 1 },
    gifts: crate('lamp', 'lamp', 'lamp', 'lantern'),
    // prettier-ignore
    arrivals: packs(
      [3, 1, 3, 'walker', 1.1], [6, 1, 1, 'moth', 1], [24, 0, 6, 'walker', 1.3, 2],
      [24, 1, 8, 'wisp', 2.2, 1.5], [24, 2, 6, 'walker', 1.3, 2], [54, 2, 1, 'snuffer', 3.05],
      [62, 1, 2, 'hulk', 1.3], [78, 0, 3, 'walker', 2.6], [96, 1, 2, 'moth', 1, 2],
      [106, 0, 8, 'wisp', 2.85, 1.5], [106, 1, 6, 'walker', 1.7, 2], [106, 2, 8, 'wisp', 2.85, 1.5],
      [134, 0, 2, 'snuffer', 4.35], [142, 0, 4, 'walker', 2.2], [150, 2, 4, 'walker', 2.4],
      [174, 2, 1, 'snuffer', 4.35], [184, 1, 2, 'moth', 1, 2], [194, 0, 6, 'walker', 1.7, 2],
      [194, 1, 8, 'wisp', 2.85, 1.5], [194, 2, 6, 'walker', 1.7, 2],
    ),
  }),
  night('cape', 3, {
    name: translatable('The Longest Night'),
    problem: translatable(
      'Every kind of shadow comes in turn, and each asks for a different light, with a giant on every road at the end.',
    ),
    dawnSeconds: 290,
    town: wired(
      [...CABLES, cable(3, 4, 6, 2), cable(1, 2, 3, 1), cable(3, 5, 6, 1)],
      standing('lighthouse', 0),
    ),
    supply: { slots: 9, spareCable: 2, fuses: 2 },
    gifts: crate('lamp', 'lamp', 'lamp', 'sodium', 'lantern', 'searchlight'),
    // prettier-ignore
    arrivals: packs(
      [10, 0, 6, 'walker', 1.25, 2], [10, 1, 8, 'wisp', 2.2, 1.5], [10, 2, 6, 'walker', 1.25, 2],
      [46, 1, 1, 'giant', 2], [49, 1, 4, 'walker', 1.5], [58, 2, 5, 'wisp', 2.55, 0.3],
      [76, 0, 4, 'wisp', 2.2, 0.3], [92, 0, 3, 'splitter', 1.65, 1.5], [92, 2, 3, 'splitter', 2, 1.5],
      [116, 1, 4, 'wisp', 2.2, 0.3], [126, 2, 2, 'snuffer', 3.25], [132, 0, 1, 'moth', 1],
      [132, 0, 2, 'hulk', 2], [138, 2, 4, 'walker', 2.2], [164, 1, 2, 'moth', 1, 2],
      [176, 0, 8, 'wisp', 2.85, 1.5], [176, 1, 6, 'walker', 1.7, 2], [176, 2, 8, 'wisp', 2.85, 1.5],
      [208, 1, 3, 'splitter', 2.3], [224, 2, 4, 'wisp', 2.2, 0.3], [238, 0, 1, 'giant', 1.85],
      [238, 1, 1, 'giant', 1.85], [238, 2, 1, 'giant', 1.85], [241, 0, 3, 'walker', 1.1],
      [241, 2, 3, 'walker', 1.1],
    ),
  }),
];
