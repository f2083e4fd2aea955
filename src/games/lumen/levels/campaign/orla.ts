import { translatable } from '../../../../sim/text';
import { cable, crate, night, packs, standing, SUBSTATION, wiredTown } from './writing';

// prettier-ignore
const wired = wiredTown(
  'orla',
  [
    [-0.6, 10.2], [-1.5, 6.8], [1.9, 7.2], [3.4, 10], [1.7, 11.9], [-3.7, 12.1],
    [-2, 13.2], [0, 15], [2.1, 15], [0.9, 16.9],
  ],
  [
    { at: [0.3, 11.3], sockets: [0] },
    { at: [0.6, 7.9], sockets: [1, 2] },
    { at: [3.8, 12.6], sockets: [3, 4] },
    { at: [-3.4, 15.5], sockets: [5, 6] },
    { at: [-1.4, 15.7], sockets: [7, 8, 9] },
  ],
);

const CABLES = [
  cable(SUBSTATION, 4, 6),
  cable(4, 0, 6),
  cable(0, 1, 6),
  cable(0, 2, 3),
  cable(SUBSTATION, 3, 3),
];

export const ORLA = [
  night('orla', 1, {
    revision: 2,
    name: translatable('The Night Ward'),
    problem: translatable(
      'The hospital needs the same power, so its battery must be filled in the lulls and not when it is empty.',
    ),
    dawnSeconds: 210,
    town: wired(CABLES, [...standing('hospital', 0), ...standing('lamp', 6)]),
    supply: { slots: 6, spareCable: 0, fuses: 0 },
    gifts: crate('lamp', 'lamp', 'lamp', 'beacon'),
    // prettier-ignore
    arrivals: packs(
      [3, 0, 3, 'walker', 0.9], [12, 1, 4, 'wisp', 1.1, 0.3], [22, 1, 4, 'walker', 1.2],
      [32, 0, 3, 'walker', 1.1], [44, 0, 4, 'walker', 2], [52, 1, 4, 'walker', 1.3],
      [68, 1, 3, 'walker', 1.1], [80, 0, 4, 'walker', 1.3], [94, 1, 1, 'hulk', 1.7], [106, 1, 2, 'hulk', 1.5],
      [115, 0, 5, 'wisp', 2.7, 0.3], [124, 1, 5, 'wisp', 1.75, 0.3], [140, 1, 3, 'walker', 2],
      [150, 1, 4, 'walker', 1.65], [152, 0, 4, 'walker', 2.4], [176, 0, 5, 'wisp', 2.75, 0.3],
      [184, 1, 4, 'walker', 2.05],
    ),
  }),
  night('orla', 2, {
    revision: 2,
    name: translatable('Lanterns'),
    problem: translatable(
      'Both roads fill at once with more than the supply can burn, so lanterns must be charged beforehand.',
    ),
    dawnSeconds: 220,
    town: wired(CABLES, [...standing('hospital', 0), ...standing('lamp', 7)]),
    supply: { slots: 4, spareCable: 0, fuses: 0 },
    gifts: crate('lantern', 'lantern', 'lantern', 'lamp'),
    // prettier-ignore
    arrivals: packs(
      [6, 1, 3, 'walker', 0.6], [28, 0, 4, 'walker', 0.8, 1], [38, 1, 4, 'walker', 0.7, 1],
      [60, 1, 3, 'wisp', 0.8, 0.3], [76, 0, 4, 'wisp', 1.35, 1], [80, 0, 3, 'walker', 0.6],
      [106, 1, 4, 'walker', 1, 1], [124, 1, 5, 'wisp', 3, 0.9], [126, 0, 5, 'walker', 1.8, 1.1],
      [158, 1, 3, 'wisp', 0.8, 0.3], [170, 0, 5, 'walker', 1.75, 1.1], [178, 1, 5, 'walker', 1.35, 1.1],
    ),
  }),
  night('orla', 3, {
    name: translatable('Moths'),
    problem: translatable(
      'Moths put out the brightest light just as it is needed, so they must be offered one that is not.',
    ),
    dawnSeconds: 230,
    town: wired(
      [...CABLES, cable(3, 0, 3, 1), cable(4, 2, 3, 1)],
      [...standing('hospital', 0), ...standing('lamp', 6, 7)],
    ),
    supply: { slots: 6, spareCable: 1, fuses: 0 },
    gifts: crate('lamp', 'lamp', 'lamp', 'lantern'),
    // prettier-ignore
    arrivals: packs(
      [3, 0, 3, 'walker', 0.7], [6, 0, 1, 'moth', 1], [20, 1, 4, 'wisp', 1, 0.3], [34, 1, 4, 'walker', 1.75],
      [35, 1, 1, 'moth', 1], [54, 0, 1, 'hulk', 1.1], [58, 0, 1, 'moth', 1], [71, 1, 5, 'wisp', 3.6, 0.3],
      [92, 1, 4, 'walker', 2.1], [92, 1, 2, 'moth', 1, 1], [116, 0, 2, 'hulk', 1.35], [122, 0, 1, 'moth', 1],
      [133, 1, 5, 'wisp', 3.6, 0.3], [150, 0, 3, 'walker', 1], [163, 1, 2, 'moth', 1, 1],
      [164, 1, 5, 'wisp', 3.25, 0.3], [182, 0, 4, 'walker', 2.05], [186, 0, 1, 'moth', 1],
      [200, 1, 4, 'walker', 2.1], [200, 1, 2, 'moth', 1, 1],
    ),
  }),
];
