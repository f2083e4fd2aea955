import { translatable } from '../../../../sim/text';
import { cable, crate, night, packs, standing, SUBSTATION, wiredTown } from './writing';

// prettier-ignore
const wired = wiredTown(
  'stairfoot',
  [
    [-2.8, 8], [-2.7, 9.9], [2.3, 7.6], [0.6, 5.4], [2.1, 9], [3.2, 10.8],
    [1.3, 11.1], [2.4, 13], [2.9, 15.2], [-2.3, 14.4], [-2.9, 12.4], [-1.1, 15.1],
    [-0.3, 17],
  ],
  [
    { at: [-3.8, 9], sockets: [0, 1] },
    { at: [0.5, 8.3], sockets: [2, 3, 4] },
    { at: [2.4, 11.8], sockets: [5, 6] },
    { at: [3.7, 14], sockets: [7, 8] },
    { at: [-3.9, 12], sockets: [9, 10] },
    { at: [0.5, 14.9], sockets: [11, 12] },
  ],
);

const CABLES = [
  cable(SUBSTATION, 3, 6),
  cable(3, 2, 6),
  cable(2, 1, 6),
  cable(1, 0, 3),
  cable(SUBSTATION, 5, 6),
  cable(5, 4, 3),
];

export const STAIRFOOT = [
  night('stairfoot', 1, {
    name: translatable('The Short Cut'),
    problem: translatable(
      'Shadows take the darker road, so a lamp on the stairs sends them the long way round.',
    ),
    dawnSeconds: 200,
    town: wired(CABLES, standing('lamp', 0, 7, 2, 9)),
    supply: { slots: 6, spareCable: 0, fuses: 0 },
    gifts: crate('lamp'),
    // prettier-ignore
    arrivals: packs(
      [3, 0, 3, 'walker', 0.7], [26, 0, 4, 'walker', 1.9], [50, 0, 4, 'wisp', 0.8, 0.4],
      [62, 0, 4, 'walker', 1.65], [92, 0, 4, 'wisp', 0.8, 0.4], [104, 0, 6, 'wisp', 3.8, 0.3],
      [126, 0, 3, 'walker', 0.65], [140, 0, 4, 'wisp', 0.8, 0.4], [156, 0, 4, 'walker', 2.2],
    ),
  }),
  night('stairfoot', 2, {
    revision: 2,
    name: translatable('Three Fuses'),
    problem: translatable(
      'Some packs need an overload, and the cable that it trips may be the one that the next pack needs.',
    ),
    dawnSeconds: 220,
    town: wired(CABLES, standing('lamp', 0, 7, 2, 9)),
    supply: { slots: 6, spareCable: 0, fuses: 3 },
    gifts: crate('beacon'),
    // prettier-ignore
    arrivals: packs(
      [3, 0, 4, 'walker', 0.7], [22, 0, 4, 'wisp', 4.05, 0.2], [48, 0, 4, 'wisp', 0.7, 0.4],
      [60, 0, 4, 'wisp', 0.7, 0.4], [70, 0, 7, 'walker', 1.1, 0.3], [101, 0, 4, 'wisp', 0.7, 0.4],
      [124, 0, 3, 'walker', 2.7, 0.3], [132, 0, 7, 'walker', 1.1, 0.3], [154, 0, 4, 'wisp', 7.55, 0.2],
      [175, 0, 4, 'walker', 0.8], [186, 0, 4, 'walker', 0.9],
    ),
  }),
  night('stairfoot', 3, {
    name: translatable('The Giant'),
    problem: translatable(
      'A giant shades all who catch it up, so let it take the stairs, and then light them to turn its followers away.',
    ),
    dawnSeconds: 230,
    town: wired(
      [
        cable(SUBSTATION, 3, 9),
        cable(3, 2, 3),
        cable(2, 1, 3),
        cable(SUBSTATION, 5, 9),
        cable(5, 4, 9),
        cable(4, 0, 6),
      ],
      standing('lamp', 0, 1, 7, 8, 2, 9),
    ),
    supply: { slots: 9, spareCable: 0, fuses: 1 },
    gifts: crate('lamp'),
    // prettier-ignore
    arrivals: packs(
      [3, 0, 1, 'giant', 0.5], [10, 0, 3, 'walker', 0.8], [32, 0, 4, 'wisp', 1, 0.4],
      [44, 0, 1, 'giant', 1.1], [51, 0, 3, 'walker', 2.4], [86, 0, 1, 'giant', 1.1],
      [93, 0, 4, 'walker', 2.4, 0.4], [126, 0, 4, 'wisp', 0.9, 0.4], [136, 0, 1, 'giant', 1.1],
      [145, 0, 5, 'wisp', 4.4, 0.3], [176, 0, 1, 'giant', 1.1], [183, 0, 3, 'walker', 3, 0.4],
    ),
  }),
];
