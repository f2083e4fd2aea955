import { translatable } from '../../../../sim/text';
import { cable, crate, night, packs, standing, SUBSTATION, wiredTown } from './writing';

// prettier-ignore
const wired = wiredTown(
  'quay',
  [
    [-3.2, 6.8], [-2.3, 9.4], [-3.1, 11.8], [-1.1, 12.9], [2.4, 6.5], [3.3, 8.8],
    [2.4, 11.4], [3.1, 13.9], [0.7, 15.7], [-1, 17],
  ],
  [
    { at: [-3.9, 7.9], sockets: [0, 1] },
    { at: [-3.1, 13.6], sockets: [2, 3] },
    { at: [1.4, 9.8], sockets: [4, 5] },
    { at: [1, 12.4], sockets: [6, 7] },
    { at: [-1.9, 15.6], sockets: [8, 9] },
  ],
);

const CABLES = [
  cable(SUBSTATION, 4, 6),
  cable(4, 1, 3),
  cable(1, 0, 3),
  cable(SUBSTATION, 3, 3),
  cable(3, 2, 3),
];

export const QUAY = [
  night('quay', 1, {
    name: translatable('Two Roads'),
    problem: translatable(
      'There is power for one lamp, so it has to be swung to whichever road the shadows are on.',
    ),
    dawnSeconds: 180,
    town: wired(CABLES, standing('lamp', 1, 5, 6)),
    supply: { slots: 3, spareCable: 0, fuses: 0 },
    gifts: crate('lamp', 'lamp'),
    tuning: { flash: { shadows: 12, chargeAtDusk: 0.5 } },
    // prettier-ignore
    arrivals: packs(
      [3, 0, 3, 'walker', 0.45], [20, 1, 3, 'walker', 0.45], [38, 0, 4, 'walker', 1.2],
      [39, 1, 5, 'walker', 1.2], [54, 0, 3, 'walker', 1.5], [66, 1, 5, 'wisp', 0.9, 0.3],
      [82, 0, 4, 'walker', 1.6], [92, 1, 4, 'wisp', 0.9, 0.3], [102, 1, 3, 'walker', 1.6],
      [110, 0, 5, 'wisp', 0.9, 0.3], [128, 0, 1, 'hulk', 1.1], [136, 1, 3, 'walker', 0.75],
      [146, 1, 5, 'walker', 1.6], [155, 0, 5, 'wisp', 1.05, 0.3],
    ),
  }),
  night('quay', 2, {
    name: translatable('Both at Once'),
    problem: translatable(
      'A slow hulk leads on one road while quick wisps overtake it on the other, so the leader is not the only danger.',
    ),
    dawnSeconds: 205,
    town: wired(CABLES, standing('lamp', 1, 2, 5, 8)),
    supply: { slots: 6, spareCable: 0, fuses: 0 },
    gifts: crate('lamp', 'prism'),
    // prettier-ignore
    arrivals: packs(
      [3, 0, 3, 'walker', 0.9], [13, 1, 4, 'walker', 1], [24, 1, 1, 'hulk', 1], [32, 0, 5, 'wisp', 3.5, 0.3],
      [46, 0, 3, 'walker', 0.9], [49, 1, 3, 'walker', 0.9], [62, 0, 1, 'hulk', 1.2],
      [71, 1, 6, 'wisp', 3.45, 0.3], [85, 0, 1, 'hulk', 1.2], [94, 1, 6, 'wisp', 3.55, 0.3],
      [108, 0, 1, 'hulk', 1.2], [117, 1, 6, 'wisp', 3.5, 0.3], [131, 1, 1, 'hulk', 1.1],
      [139, 0, 6, 'wisp', 3.3, 0.3], [152, 0, 1, 'hulk', 1.2], [161, 1, 6, 'wisp', 3.5, 0.3],
      [174, 0, 1, 'hulk', 1.2], [183, 1, 6, 'wisp', 3.7, 0.3],
    ),
  }),
  night('quay', 3, {
    revision: 2,
    name: translatable('Thin Cable'),
    problem: translatable(
      'The old cables feed one lamp a side, so the spare cable must go to the side where the long columns come.',
    ),
    dawnSeconds: 210,
    town: wired(
      [...CABLES, cable(3, 1, 3, 1), cable(2, 0, 3, 2), cable(SUBSTATION, 1, 3, 2), cable(4, 3, 3, 1)],
      standing('lamp', 1, 2, 5, 6),
    ),
    supply: { slots: 9, spareCable: 2, fuses: 0 },
    gifts: crate('lamp'),
    // prettier-ignore
    arrivals: packs(
      [3, 0, 3, 'walker', 1.3], [18, 1, 5, 'wisp', 1.3, 0.3], [30, 0, 5, 'walker', 2.4, 1.6],
      [50, 1, 4, 'wisp', 1.3, 0.3], [60, 1, 3, 'walker', 1.5], [81, 0, 7, 'walker', 2.9, 1.5],
      [90, 1, 4, 'walker', 2.95], [108, 1, 5, 'wisp', 2.75, 0.3], [122, 0, 2, 'hulk', 1.75],
      [125, 1, 4, 'walker', 2.95], [150, 1, 4, 'wisp', 1.5, 0.3], [160, 0, 1, 'hulk', 1.6],
      [168, 0, 7, 'walker', 3.3, 1.5], [180, 1, 5, 'wisp', 3.45, 0.3],
    ),
  }),
];
