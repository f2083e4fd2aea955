import { translatable } from '../../../../sim/text';
import { cable, crate, night, packs, periods, standing, SUBSTATION, wiredTown } from './writing';

// prettier-ignore
const wired = wiredTown(
  'saltmere',
  [
    [0.9, 5.9], [0.3, 8], [-3.3, 7.4], [-1.7, 10.4], [2.6, 7.9], [3.3, 10.5],
    [1.9, 12.4], [3.4, 14.7], [-1.4, 13.5], [-0.4, 16.1], [-2.6, 16],
  ],
  [
    { at: [2.2, 6.4], sockets: [0, 1] },
    { at: [-1.1, 8.8], sockets: [2, 3] },
    { at: [1, 10.3], sockets: [4, 5] },
    { at: [1.9, 15.6], sockets: [6, 7] },
    { at: [0.2, 13], sockets: [8, 9, 10] },
  ],
);

const CABLES = [
  cable(SUBSTATION, 3, 6),
  cable(3, 2, 6),
  cable(2, 0, 3),
  cable(SUBSTATION, 4, 6),
  cable(4, 1, 3),
];

export const SALTMERE = [
  night('saltmere', 1, {
    name: translatable('Low Water'),
    problem: translatable(
      'The tide drowns whatever is on the causeway, so the packs that it will catch are best left in the dark.',
    ),
    dawnSeconds: 220,
    town: wired(CABLES, standing('lamp', 2, 0, 6)),
    supply: { slots: 6, spareCable: 0, fuses: 0 },
    gifts: crate('lamp', 'lamp'),
    tides: periods([16, 34], [70, 88], [124, 142], [178, 196]),
    // prettier-ignore
    arrivals: packs(
      [3, 0, 4, 'walker', 1.1], [10, 1, 3, 'wisp', 0.75, 0.3], [22, 1, 4, 'walker', 0.75],
      [38, 0, 4, 'walker', 0.9], [44, 1, 4, 'wisp', 0.9, 0.3], [54, 0, 2, 'hulk', 3.2],
      [58, 1, 4, 'walker', 1], [74, 0, 4, 'wisp', 0.9, 0.3], [84, 1, 3, 'walker', 0.75],
      [92, 0, 5, 'walker', 0.9], [106, 0, 4, 'walker', 3.35], [112, 1, 1, 'hulk', 0.75],
      [128, 0, 3, 'walker', 0.75], [140, 1, 3, 'walker', 0.75], [146, 0, 6, 'wisp', 1.65, 0.3],
      [162, 0, 3, 'hulk', 2.1], [166, 1, 4, 'walker', 1.1], [188, 0, 4, 'walker', 1.15],
    ),
  }),
  night('saltmere', 2, {
    revision: 2,
    name: translatable('Sodium'),
    problem: translatable(
      'These packs would be across before the water rises, unless the sodium lamp is lit once they are on the causeway.',
    ),
    dawnSeconds: 220,
    town: wired(CABLES, [...standing('sodium', 3), ...standing('lamp', 2, 5)]),
    supply: { slots: 6, spareCable: 0, fuses: 1 },
    gifts: crate('lamp', 'lamp'),
    tides: periods([19, 32], [71, 84], [123, 136], [175, 188]),
    // prettier-ignore
    arrivals: packs(
      [2, 0, 3, 'walker', 0.9], [14, 1, 3, 'walker', 0.5], [28, 1, 4, 'walker', 0.6],
      [49, 0, 4, 'wisp', 0.8, 0.3], [54, 0, 4, 'walker', 3.3, 0.4], [62, 0, 5, 'wisp', 1, 0.3],
      [86, 1, 1, 'hulk', 0.55], [94, 0, 4, 'wisp', 0.8, 0.3], [106, 0, 4, 'walker', 5, 0.4],
      [110, 1, 4, 'walker', 0.55], [126, 1, 4, 'wisp', 1, 0.3], [138, 0, 4, 'walker', 0.55],
      [148, 1, 3, 'walker', 0.5], [158, 0, 4, 'walker', 5, 0.4], [159, 1, 4, 'walker', 1],
      [188, 1, 6, 'wisp', 1.1, 0.3], [194, 0, 4, 'wisp', 1.1, 0.3],
    ),
  }),
  night('saltmere', 3, {
    name: translatable('Snuffers'),
    problem: translatable(
      'Snuffers cut each cable that they pass under, so a loop must keep the lamps behind them alive.',
    ),
    dawnSeconds: 230,
    town: wired(
      [
        cable(SUBSTATION, 4, 6),
        cable(4, 1, 6),
        cable(1, 0, 3),
        cable(0, 2, 6),
        cable(2, 3, 6),
        cable(1, 2, 6, 1),
        cable(4, 3, 3, 1),
      ],
      standing('lamp', 2, 5, 6),
    ),
    supply: { slots: 6, spareCable: 1, fuses: 0 },
    gifts: crate('lamp', 'beacon'),
    tides: periods([20, 44], [72, 96], [126, 150], [180, 204]),
    // prettier-ignore
    arrivals: packs(
      [3, 1, 3, 'walker', 0.9], [12, 0, 3, 'walker', 0.7], [21, 0, 1, 'snuffer', 2],
      [26, 1, 4, 'walker', 1.9], [42, 1, 1, 'hulk', 1.55], [46, 0, 4, 'walker', 1.8],
      [73, 0, 1, 'snuffer', 3], [78, 1, 4, 'walker', 2.8], [94, 1, 1, 'hulk', 1.8], [98, 0, 4, 'walker', 2],
      [112, 1, 4, 'wisp', 3.3, 0.3], [127, 0, 2, 'snuffer', 3], [131, 0, 4, 'walker', 2.8],
      [134, 1, 4, 'wisp', 3.3, 0.3], [148, 1, 1, 'hulk', 1.8], [156, 0, 5, 'wisp', 3.5, 0.3],
      [181, 0, 2, 'snuffer', 3], [186, 1, 4, 'walker', 2.8], [190, 0, 5, 'wisp', 3.3, 0.3],
    ),
  }),
];
