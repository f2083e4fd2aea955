/** SVG path data on a 60 by 36 picture. A layer with a width is stroked, and one without is filled. */
export type Layer = readonly [path: string, color: string, width?: number];

const [STEEL, SHADE, WOOD, DARK, STONE] = ['#eef1f4', '#9ba6b5', '#8a5226', '#26130f', '#bfae98'];
const [RED, ORANGE, YELLOW, PALE] = ['#d63a26', '#ff8a2a', '#ffd75e', '#fff6d6'];

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

function star(x: number, y: number, outer: number, inner: number, points: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
    return `${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
  });
  return `M${corners.join('L')}z`;
}

function flame(x: number, y: number, size: number): Layer[] {
  const tongue = (s: number): string =>
    `M${x} ${y}c${-7 * s} 0 ${-8 * s} ${-7 * s} ${-4 * s} ${-12 * s}l${1.5 * s} ${3 * s}c0 ${-4 * s} ${2 * s} ${-7 * s} ${4 * s} ${-10 * s}c0 ${6 * s} ${5 * s} ${7 * s} ${5 * s} ${13 * s}c0 ${4 * s} ${-3 * s} ${6 * s} ${-6.5 * s} ${6 * s}`;
  return [
    [tongue(size), RED],
    [tongue(size * 0.75), ORANGE],
    [tongue(size * 0.42), YELLOW],
  ];
}

/** An arrow with its tail at (x, y) and its tip at (x + dx, y + dy). */
function arrow(x: number, y: number, dx: number, dy: number): Layer[] {
  const length = Math.hypot(dx, dy);
  const at = (along: number, aside: number): string =>
    `${x + (dx * along - dy * aside) / length} ${y + (dy * along + dx * aside) / length}`;
  return [
    [`M${at(0, 0)}L${at(length - 4, 0)}`, '#e8c38a', 1.4],
    [`M${at(length, 0)}L${at(length - 7, 2.8)}L${at(length - 7, -2.8)}z`, STEEL],
    [`M${at(6, 0)}L${at(2, 2.6)}L${at(-2, 2.6)}L${at(1, 0)}L${at(-2, -2.6)}L${at(2, -2.6)}z`, RED],
  ];
}

const GROUND: Layer = ['M0 31q15-4 30-2t30-1v8H0z', DARK];
const WALL: readonly Layer[] = [
  ['M10 36V13h7v4h5v-4h7v4h5v-4h7v23z', STONE],
  ['M10 23h31M10 29h31M20 23v6M31 23v6M25 29v7M25 18v5', '#7d6c5a', 0.8],
];
const BLADES: readonly Layer[] = [
  ['M30 18Q24 4 38 2q-5 6-4 14zM30 18q15 1 11 15-3-7-11-10zM30 18q-9 12-19 2 8 1 15-5z', STEEL],
  [disc(30, 18, 4), WOOD],
  [disc(30, 18, 1.6), YELLOW],
];
const BOW: readonly Layer[] = [
  ['M27 3 14 18l13 15', PALE, 0.6],
  ['M27 3q15 15 0 30', WOOD, 2.8],
];

export const ART: Readonly<Record<string, readonly Layer[]>> = {
  blast: [
    [star(30, 20, 19, 9, 9), RED],
    [star(30, 20, 13, 7, 7), ORANGE],
    [star(30, 20, 7, 4, 6), PALE],
    GROUND,
    ['M9 14l3 1-1 3-3-1zM49 8l3 2-2 3-3-2z', DARK],
  ],
  repair: [
    ...WALL,
    ['M53 31 42 11', WOOD, 2.6],
    ['M34 11l13-8 4 7-13 8z', STEEL],
    [star(32, 9, 4, 1, 4), YELLOW],
  ],
  sharpen: [
    ['M20 25 44 4l6-1-1 6-25 20z', STEEL],
    ['M22 27 50 3l-1 6-25 20z', SHADE],
    ['M16 21l12 12', YELLOW, 2.6],
    ['M21 28l-7 6', WOOD, 3],
    [star(37, 8, 6, 1.2, 4) + star(47, 20, 4, 0.8, 4), PALE],
  ],
  quickBlades: [
    ['M12 12A20 16 0 0 1 26 2M48 12a20 16 0 0 1-2 16M16 29a20 16 0 0 0 16 5', PALE, 1],
    ...BLADES,
  ],
  spikes: [
    ['M6 32 4 13l10 19zM17 32l1-24 8 24zM28 32l6-28 3 28zM39 32l9-23-1 23zM48 32l10-15-3 15z', STEEL],
    ['M18 8l8 24h-4zM34 4l3 28h-4zM48 9l-1 23h-4z', SHADE],
    GROUND,
  ],
  hooks: [
    [[5, 12, 19].map((x, link) => disc(x + 2, 29 - link * 4, 3.6)).join(''), SHADE, 1.6],
    ['M24 19 42 9q11-4 11 7 0 9-11 10', STEEL, 3],
    ['M37 26l8-5v9z', STEEL],
  ],
  bloodAxe: [
    ['M17 35 38 3', WOOD, 3],
    ['M32 8q8 3 17 0 2 13-10 19-1-8-11-12zM33 7q-7-1-10-6-6 6-2 15 3-3 8-2z', STEEL],
    ['M49 8q2 13-10 19 7-8 7-18zM46 26q4 6 0 7-4-1 0-7', RED],
  ],
  quickDraw: [['M3 12h9M1 18h8M3 24h9', PALE, 1], ...BOW, ...arrow(14, 18, 40, 0)],
  doubleShot: [...arrow(8, 17, 44, -9), ...arrow(8, 29, 44, -7)],
  arrowStorm: [GROUND, ...[2, 13, 24, 35, 44].flatMap((x, index) => arrow(x, 2 + (index % 2) * 7, 11, 20))],
  fireArrows: [...flame(44, 25, 1.2), ...arrow(6, 30, 44, -13)],
  stun: [
    ['M19 36V26a11 11 0 0 1 22 0v10z', SHADE],
    ['M23 26h14M30 26v8', DARK, 2.2],
    ['M12 11a18 5 0 1 0 36 0', PALE, 0.8],
    [star(14, 10, 5, 2, 5) + star(31, 7, 6, 2.4, 5) + star(46, 11, 5, 2, 5), YELLOW],
  ],
  tarPit: [
    ...flame(21, 24, 0.8),
    ...flame(38, 25, 1.1),
    ['M4 28a26 7 0 1 0 52 0 26 7 0 1 0-52 0', DARK],
    [disc(17, 28, 2.4) + disc(31, 30, 1.6) + disc(45, 27, 2), '#8a6a80', 0.9],
  ],
  kindle: [
    ['M16 34l28-7M16 27l28 7', WOOD, 3.6],
    ...flame(30, 29, 1.4),
    [disc(16, 12, 1) + disc(45, 8, 1.2) + disc(48, 18, 0.8), YELLOW],
  ],
  meteor: [
    ['M2 0h20l22 14-12 15z', RED],
    ['M10 1l32 15-8 11z', ORANGE],
    [disc(39, 21, 9.5), YELLOW],
    [disc(40, 22, 7.5), '#4a2a22'],
    [disc(38, 20, 1.8) + disc(43, 24, 1.3), ORANGE],
    GROUND,
  ],
  energyBoost: [
    [star(30, 18, 17, 11, 12), ORANGE],
    [disc(30, 18, 10.5), YELLOW],
    ['M33 8l-9 12h5l-2 9 9-13h-5z', '#7a2e0c'],
  ],
  barricade: [
    ['M30 2l14 4v12q0 11-14 17-14-6-14-17V6z', STEEL],
    ['M30 5l11 3v10q0 9-11 14-11-5-11-14V8z', '#3f76b5'],
    ['M24 25V12h3v2h1.5v-2h3v2H33v-2h3v13z', PALE],
  ],
  greatBlades: [[star(30, 18, 18, 13, 14), RED], ...BLADES],
  twinBallista: [...BOW, ...arrow(14, 17, 40, -6), ...arrow(14, 19, 40, 6)],
  emberHeart: [
    ...flame(30, 24, 1.25),
    ['M30 35 20 25a6 6 0 0 1 10-7 6 6 0 0 1 10 7z', '#8f1420'],
    ['M23 22q1-3 4-2', PALE, 1],
  ],
};
