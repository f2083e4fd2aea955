import { translatable } from '../../../../sim/text';
import { cable, crate, night, packs, periods, standing, SUBSTATION, wiredTown } from './writing';

// prettier-ignore
const wired = wiredTown(
  'ferryden',
  [
    [2, 7], [1.9, 10.7], [1.6, 14.5], [-0.4, 8.3], [-0.9, 11.2], [-0.7, 13.2],
    [-3.9, 7.2], [-2.5, 9.6], [-2.2, 12.3], [-1.4, 16], [-3.6, 15.2],
  ],
  [
    { at: [0.6, 6], sockets: [0, 3] },
    { at: [1.7, 9.3], sockets: [1, 4] },
    { at: [0.5, 15.3], sockets: [2, 5] },
    { at: [-1.9, 8.4], sockets: [6, 7] },
    { at: [-2.3, 13.5], sockets: [8, 9, 10] },
  ],
);

const CABLES = [
  cable(SUBSTATION, 2, 6),
  cable(2, 1, 5),
  cable(1, 0, 5),
  cable(SUBSTATION, 4, 6),
  cable(4, 3, 3),
];
const MARKERS = standing('marker', 0, 1, 2);

export const FERRYDEN = [
  night('ferryden', 1, {
    revision: 2,
    name: translatable('The Last Boat'),
    problem: translatable(
      'The ferry moves only while its next marker is lit, so the packs should be sent along the shore beside it.',
    ),
    dawnSeconds: 220,
    town: wired(CABLES, [...MARKERS, ...standing('lamp', 6)]),
    supply: { slots: 6, spareCable: 0, fuses: 0 },
    gifts: crate('lamp', 'lamp', 'lamp', 'lamp'),
    ferry: { legSeconds: 5, crossings: periods([12, 58], [84, 128], [156, 196]) },
    // prettier-ignore
    arrivals: packs(
      [3, 0, 3, 'walker', 0.35], [26, 0, 4, 'walker', 0.8], [42, 0, 3, 'walker', 0.45],
      [58, 0, 5, 'wisp', 1.15, 0.3], [70, 0, 3, 'walker', 0.45], [82, 0, 4, 'walker', 1.3],
      [100, 0, 5, 'wisp', 1.35, 0.3], [114, 0, 3, 'walker', 0.45], [142, 0, 1, 'hulk', 0.8],
      [142, 0, 4, 'wisp', 0.8, 0.3], [164, 0, 4, 'walker', 1.55], [170, 0, 4, 'walker', 1.25],
      [190, 0, 5, 'wisp', 1.6, 0.3],
    ),
  }),
  night('ferryden', 2, {
    name: translatable('The Searchlight'),
    problem: translatable(
      'A searchlight holds on the strongest shadow in reach, so it suits a lone hulk and is wasted on a swarm.',
    ),
    dawnSeconds: 230,
    town: wired(CABLES, [...MARKERS, ...standing('lamp', 6)]),
    supply: { slots: 6, spareCable: 0, fuses: 1 },
    gifts: crate('searchlight', 'lamp', 'lamp', 'prism'),
    ferry: { legSeconds: 5, crossings: periods([36, 80], [140, 182]) },
    // prettier-ignore
    arrivals: packs(
      [3, 0, 1, 'hulk', 1.2], [20, 0, 4, 'wisp', 0.9, 0.4], [32, 0, 1, 'hulk', 1.95],
      [44, 0, 6, 'wisp', 1.15, 0.6], [62, 0, 3, 'walker', 0.65], [76, 0, 1, 'hulk', 2.9],
      [104, 0, 5, 'walker', 0.9, 1], [120, 0, 4, 'wisp', 1.05, 0.4], [132, 0, 1, 'hulk', 2.6],
      [146, 0, 6, 'wisp', 1.35, 0.6], [166, 0, 3, 'walker', 0.75], [182, 0, 1, 'giant', 1.45],
      [187, 0, 3, 'walker', 0.65],
    ),
  }),
  night('ferryden', 3, {
    revision: 2,
    name: translatable('Splitters'),
    problem: translatable(
      'Splitters burst into quick shards in strong light, so they must be sent along the shore, where the markers keep the lamps dim.',
    ),
    dawnSeconds: 240,
    town: wired(
      [cable(SUBSTATION, 2, 8), cable(2, 1, 4), cable(1, 0, 4), cable(SUBSTATION, 4, 6), cable(4, 3, 3)],
      [...MARKERS, ...standing('lamp', 3, 4, 7)],
    ),
    supply: { slots: 7, spareCable: 0, fuses: 0 },
    gifts: crate('lamp', 'lamp', 'sodium'),
    ferry: { legSeconds: 5, crossings: periods([56, 106], [160, 210]) },
    // prettier-ignore
    arrivals: packs(
      [3, 0, 2, 'splitter', 0.5], [20, 0, 4, 'wisp', 0.7, 0.4], [30, 0, 3, 'splitter', 1.45],
      [58, 0, 4, 'walker', 1], [72, 0, 4, 'wisp', 0.85, 0.4], [96, 0, 3, 'splitter', 1.65],
      [108, 0, 3, 'splitter', 1.75], [132, 0, 4, 'walker', 1.4], [160, 0, 3, 'splitter', 1.65],
      [168, 0, 4, 'wisp', 0.85, 0.4], [178, 0, 4, 'walker', 1], [196, 0, 4, 'splitter', 1.75],
    ),
  }),
];
