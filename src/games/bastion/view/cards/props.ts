/** SVG path data. A layer with a width is stroked, and one without is filled. */
export type Layer = readonly [path: string, color: string, width?: number];

/** A prop stands on the origin, is about 20 tall, and faces left. One that glows is not shaded and casts no shadow. */
export interface Prop {
  readonly layers: readonly Layer[];
  readonly glow?: string;
}

const [STEEL, IRON, WOOD, BARK, DARK] = ['#e6ecf2', '#7f8b9c', '#a9672f', '#6a3c1c', '#24130f'];
const [STONE, SLATE, BONE, RED, GOLD] = ['#d2bfa2', '#8f7d6c', '#f3eedd', '#d63a26', '#ffcb4a'];
const [BLUE, TEAL, VIOLET, NAVY, TAR] = ['#4f8fe8', '#46d3a6', '#8468d8', '#2f3566', '#1d1020'];

const disc = (x: number, y: number, r: number, ry = r): string =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0z`;

function star(y: number, outer: number, inner: number, points: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}

const solid = (...layers: Layer[]): Prop => ({ layers });
const glowing = (glow: string, ...layers: Layer[]): Prop => ({ layers, glow });
const wheel = (x: number, r: number): Layer[] => [
  [disc(x, -r, r), BARK],
  [disc(x, -r, r * 0.35), IRON],
];

function soldier(cloth: string, ...gear: Layer[]): Prop {
  return solid(
    ['M-3.5 0l1.5-7h4l2 7h-2.5l-1.5-4-1 4z', NAVY],
    ['M-4-5l.5-7q3.5-2 7 0l.5 7q-4 1.5-8 0z', cloth],
    [disc(-0.5, -14.5, 3), BONE],
    ['M-3.7-15a3.2 3.5 0 0 1 6.4 0z', cloth],
    [disc(-2, -14, 0.5), DARK],
    ...gear,
  );
}

function lord(robe: string, crown: string, ...gear: Layer[]): Prop {
  return solid(
    ['M-7 0l2-14h10l5 14z', robe],
    ['M-7-13q7-5 14 0l-3 6h-8z', IRON],
    [disc(0, -17, 3.2), NAVY],
    ['M-2.5-17.5h3', '#ff6f5e', 0.9],
    ['M-3.5-19l-1-5 2.5 2.5 2-4 2 4 2.5-2.5-1 5z', crown],
    ...gear,
  );
}

// prettier-ignore
export const PROPS = {
  keep: solid(
    ['M-8 0l1.5-17h13l1.5 17z', STONE], ['M-8.5-16v-6h3v2h2v-2h3v2h1v-2h3v2h2v-2h3v6z', STONE],
    ['M-7-16h14M-7-11h5M2-8h5M-7.5-4h4', SLATE, 0.6], ['M-2 0v-4a2 2 0 0 1 4 0v4zM-.7-13h1.4v3h-1.4z', DARK],
    ['M4-22v-6', BARK, 0.6], ['M4-28l6 1.5-6 1.5z', RED]),
  wall: solid(
    ['M-13 0v-12h4v2h3v-2h4v2h4v-2h4v2h3v-2h4v12z', STONE],
    ['M-13-7h26M-13-3.5h26M-7-7v3.5M1-7v3.5M8-7v3.5M-3 0v-3.5M5 0v-3.5', SLATE, 0.5]),
  stakes: solid(
    [[-12, -7, -2, 3, 8].map((x, index) => `M${x} 0v-${11 + (index % 2) * 2}l2.2-4 2.2 4V0z`).join(''), WOOD],
    ['M-13-4h26M-13-9h26', BARK, 1.1]),
  post: solid(
    ['M-5 0l2-13M5 0l-2-13M-4.5-2l8-9M4.5-2l-8-9M-5-16v-5M5-16v-5', BARK, 1.1],
    ['M-6-12v-4h12v4z', WOOD], [disc(0, -18, 1.7), BONE], ['M-8-20l8-6 8 6z', RED]),
  house: solid(['M-8 0v-10h16v10z', STONE], ['M-10-9l10-10 10 10z', '#d9a441'], ['M-2 0v-6h4v6z', BARK]),
  spikes: solid(
    [[-12, -6, 0, 6].map((x) => `M${x + 2} -1l2-8 2 8z`).join(''), IRON],
    [[-15, -9, -3, 3, 9].map((x) => `M${x + 1} 1l2.2-9 2.2 9z`).join(''), STEEL]),
  pool: solid([disc(0, -1, 15, 4), TAR], ['M-9-2q4-1.5 8-1M4 0q3 0 5-1', '#7d5a93', 0.7], [disc(5, -3.5, 1.5), TAR]),
  rock: solid(['M-7-2l-1-7 5-5 8 1 3 6-2 7h-10z', SLATE], ['M-8-9l5-5 8 1-4 5z', STONE]),
  pot: solid(['M-4 0q-7-9 1-13v-2h6v2q8 4 1 13z', '#b5623a'], ['M-4-16h8v2l-1.5 5-1.5-4-2 7-1.5-7-1.5-1z', TAR]),
  keg: solid(['M-6 0q-3-8 0-16h12q3 8 0 16z', WOOD], ['M-7-4h14M-7-12h14', DARK, 1.2], ['M0-16q0-4 4-4', BONE, 0.8]),
  brazier: solid(['M-5 0l5-8 5 8M0 0v-8', IRON, 1.2], ['M-8-13h16q-1 6-8 6t-8-6z', IRON]),
  anvil: solid(['M-6 0l3-4v-3q-7 0-10-5h22v3l-5 2v3l3 4z', IRON], ['M-13-12h22v1h-21z', STEEL]),
  tent: solid(['M-13 0l13-17 13 17z', '#dfc79a'], ['M-4 0l4-11 4 11z', DARK], ['M0-17v-4l4 1-4 1', RED, 0.9]),
  stones: solid(['M-10 0l1-15h5l1 15zM3 0l1-15h5l1 15z', SLATE], ['M-12-14l1-4h22l1 4z', STONE]),
  chest: solid(['M-9 0v-9q0-6 9-6t9 6v9z', WOOD], ['M-9-8h18M-5 0v-14M5 0v-14', GOLD, 1.2], [disc(0, -7, 1.6), GOLD]),
  coins: solid([disc(-3, -2, 6, 2.5), '#c98f22'], [disc(-3, -4, 6, 2.5), GOLD], [disc(5, -6, 4.5, 5), GOLD], [star(-6, 2.5, 1, 4), '#c98f22']),
  book: solid(['M-12 0v-12l12 2 12-2v12l-12 2z', RED], ['M-11-2v-12q6-2 11 2 5-4 11-2v12q-6-1-11 2-5-3-11-2z', BONE], ['M0-12v12M-8-10l5 1M-8-7l5 1M3-9l5-1M3-6l5-1', SLATE, 0.6]),
  candle: solid(['M-6 0q6-5 12 0z', GOLD], ['M-2.5-2v-12h5v12z', BONE]),
  bell: solid(['M0-22v4', BARK, 1.6], [disc(0, -2, 2), BARK], ['M-9-3q3-2 3-8t6-7 6 7 3 8z', GOLD], ['M-7-6h14', '#b97a1c', 0.9]),
  horn: solid(['M10-6q-10 3-15-12l-6 8q8 12 21 6z', BONE], ['M-5-18l-6 8M0-9l-3 4', GOLD, 1.6]),
  drum: solid(['M-9-12v10q9 4 18 0v-10z', RED], [disc(0, -12, 9, 3), BONE], ['M-9-10l4 9 5-8 5 8 4-9', GOLD, 0.7], ['M2-14l8-7', WOOD, 1.3]),
  hourglass: solid(['M-5-18h10q0 6-4 8 4 2 4 9h-10q0-7 4-9-4-2-4-8z', '#bfe6ff'], ['M-4-1l4-5 4 5zM-3-14h6l-3 4z', GOLD], ['M-7-19h14M-7-.5h14', WOOD, 2]),
  crown: solid(['M-9 0l-2-14 6 5 5-9 5 9 6-5-2 14z', GOLD], [disc(0, -4, 2) + disc(-6, -3.5, 1.2) + disc(6, -3.5, 1.2), RED]),
  ring: solid(['M-3-17a8 8 0 1 0 6 0', GOLD, 2.6], [disc(-3.5, -17, 2.2) + disc(3.5, -17, 2.2), RED]),
  idol: solid(['M-6 0l2-9-3-2 1-9h12l1 9-3 2 2 9z', '#4fae86'], ['M-4-16h2.5M1.5-16h2.5M-2-12h4', DARK, 1.3]),
  anchor: solid(['M0-17v16M-5-14h10M-9-7q1 6 9 6t9-6', IRON, 2.2], [disc(0, -19, 2.2), STEEL]),
  wheel: solid([disc(0, -9, 9), SLATE], [disc(0, -9, 6.5), STONE], [disc(0, -9, 2), BARK], ['M0-9l-7 9M0-9l7 9', WOOD, 1.5]),
  heart: solid(['M0 0l-8-9a5 5 0 0 1 8-6 5 5 0 0 1 8 6z', RED]),
  shield: solid(['M0 0q-9-5-9-18l9-2 9 2q0 13-9 18z', STEEL], ['M0-2q-7-4-7-14.5l7-1.5 7 1.5q0 10.5-7 14.5z', RED], [star(-11, 4, 1.8, 4), GOLD]),
  hammer: solid(['M0 0v-16', WOOD, 2], ['M-6-14v-7h12v7z', IRON]),
  sword: solid(['M-1.8-6v-14l1.8-4 1.8 4v14z', STEEL], ['M0 0v-6', BARK, 1.8], ['M-4-6h8', GOLD, 1.6]),
  axe: solid(['M0 0v-22', WOOD, 1.8], ['M0-19q-5 0-8-4-4 7 0 13 3-4 8-4zM0-19q5 0 8-4 4 7 0 13-3-4-8-4z', STEEL]),
  bow: solid(['M0 0v-22', BONE, 0.4], ['M0 0q10-5 7-11 3-6-7-11', WOOD, 1.8]),
  arrow: solid(['M0 0v-17', '#e8cf9c', 0.8], ['M-1.7-16l1.7-5 1.7 5z', STEEL], ['M0-4l-1.8 2v3l1.8-2 1.8 2v-3z', RED]),
  hook: solid([[0, 1, 2, 3, 4].map((link) => disc(0, -1.7 - link * 3.2, 1, 1.8)).join(''), IRON, 0.7], ['M0-16v-8M-5-19q0-5 5-5t5 5', STEEL, 1.5]),
  ram: solid(['M-13-6v-6h24v6z', WOOD], ['M11-13h4l4 4-4 4h-4z', IRON], ...wheel(-7, 3.5), ...wheel(6, 3.5)),
  hawk: solid(['M-2-8q-8-2-14-10 9 0 15 6 4-9 15-10-3 10-10 13l3 7-5-2-3 2z', '#c98545'], [disc(-3, -9, 2.2), BONE], ['M-5-10l-3 2h3z', GOLD]),
  cloud: solid(['M-16 0a5 5 0 0 1 3-8 7 7 0 0 1 13-2 6 6 0 0 1 11 2 4 4 0 0 1 4 8z', '#4a3c58']),
  rain: solid([[-12, -6, 0, 6, 12].map((x, index) => `M${x} ${-14 + (index % 2) * 5}l-2 7`).join(''), TAR, 1.2]),
  guard: soldier(RED, ['M-6 0v-20', WOOD, 0.8], ['M-7-19l1-4 1 4z', STEEL]),

  raider: soldier(BLUE, ['M-3-17q-3-1-2-4M2-17q3-1 2-4', BONE, 1], ['M-4-8l-4-8', WOOD, 0.9], ['M-7-15l-4 1-1-4 4 1z', STEEL]),
  archer: soldier(TEAL, ['M-6-3q-6-7 0-15', GOLD, 1], ['M-6-3v-15M-10-10h8', BONE, 0.4], ['M2-17l4 2-4 1z', TEAL]),
  bearer: soldier(NAVY, ['M-10-1v-15l4-2 4 2v15l-4 1z', STEEL], ['M-6-16v14M-9-10h6', BLUE, 1.3]),
  sapper: soldier('#5fc9e8', ['M3-6q-2-5 0-11h7q2 6 0 11z', RED], ['M2.5-9h8M2.5-14h8', DARK, 0.7], [star(-20, 2.5, 1, 5), GOLD]),
  banner: soldier(NAVY, ['M-5 0v-25', WOOD, 0.9], ['M-5-25h13l-3 4 3 4h-13z', '#e45fe0']),
  hexer: soldier('#b04fd8', ['M-5 0l2-8h6l2 8zM-5-16l5-8 4 8z', '#b04fd8'], ['M-7 0v-17', BARK, 0.9], [disc(-7, -19, 2.3), '#b9ff7a']),
  brute: solid(['M-6 0l1-6h10l1 6h-4l-2-3-2 3z', NAVY], ['M-8-5q-3-11 8-12 11 1 8 12z', VIOLET], ['M-10-13q2-5 7-3l-2 4zM10-13q-2-5-7-3l2 4z', NAVY],
    [disc(-1, -17, 3), '#a48cf0'], ['M-3-15l-.5-2M0-15l.5-2', BONE, 0.7], ['M-8-7l-7-10 3-3 6 12z', WOOD]),
  hound: solid(['M-6 0l1-5-3-3-5 .5v-2.5l4-2 1-3 2 4 12 1 5-4-3 6 1 8h-2l-2-4h-6l-3 4z', '#9fc4e8'], [disc(-9, -10, 0.6), RED]),
  crow: solid(['M-3-9q-3-7 0-13l5 9q5-7 12-7-3 7-8 10l6 4-10-1z', '#5865c9'], [disc(-3, -9, 2.5), '#5865c9'], ['M-5-10l-4 2h4z', GOLD]),
  catapult: solid(['M-11-4h22M-5-4l4-9 4 9', WOOD, 2], ['M-5-6l14-13', BARK, 1.6], [disc(10, -20, 2.8), SLATE], ...wheel(-7, 3.5), ...wheel(7, 3.5)),
  wagon: solid(['M-11-4v-6h22v6z', WOOD], ['M-10-10q0-10 10-10t10 10z', BLUE], ['M-4-10v-9M4-10v-9', NAVY, 0.8], ...wheel(-6, 4), ...wheel(6, 4)),
  breaker: lord(VIOLET, BONE, ['M-3-19q-6 0-6-6M3-19q6 0 6-6', BONE, 1.4], ['M-9-2v-16', WOOD, 1.4], ['M-13-16v-6h8v6z', IRON]),
  mireQueen: lord('#2f9a7a', '#b9ff7a', ['M-9 0v-19q-4-2 0-5', BARK, 1.2]),
  winterKing: lord('#7cc8ff', STEEL, ['M-10-8v-14l1-3 1 3v14zM-12-8h6', '#d8f3ff', 1]),

  flame: glowing('#ff8a2a', ['M0 0q-9-1-7-9 1 2 3 2-2-8 4-14 0 6 4 8 1-1 1-3 6 14-5 16z', '#ff6a1f'], ['M0 0q-5-1-4-6l2 1q0-5 2-7 1 4 4 6 1 5-4 6z', '#ffd75e']),
  burst: glowing('#ff9b3d', [star(-8, 12, 6, 9), '#ff7a24'], [star(-8, 8, 4, 7), '#ffd75e'], [disc(0, -8, 3), '#fff6d6']),
  spark: glowing('#ffe58a', [star(-5, 5, 1.3, 4), '#fff6d6']),
  bolt: glowing('#9fdcff', ['M3-26l-8 13h5l-4 13 11-16h-5l6-10z', '#f2fbff']),
  ward: glowing('#4f9dff', ['M-15 0a15 19 0 0 1 30 0z', 'rgba(140, 205, 255, 0.3)'], ['M-15 0a15 19 0 0 1 30 0', '#cfeeff', 0.8]),
  sight: glowing('#ff3b2e', [`${disc(0, -10, 7)}M0-20v6M0-6v6M-10-10h6M4-10h6`, '#ffe0d0', 1.2]),
  swish: glowing('#fff0c0', ['M-15-6q15 12 30 0-15 7-30 0zM-10-12q10 6 20 0-10 3-20 0z', '#fff6d6']),
} satisfies Record<string, Prop>;
