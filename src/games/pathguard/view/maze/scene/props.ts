import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from '../../../../../render/camera/framing';
import { around, ball, bothSides, box, join, put, rod, stretch, sweep } from '../../../../../render/shapes';
import type { Ground } from '../../../rules/maze/Island';
import type { Region } from '../../../rules/maze/setup';
import { hex, type Shades } from './regions';
import { HIGH_GROUND, WATER_LEVEL } from './terrain';

export const WOOD = hex('#7a5540');
const PLASTER = hex('#f3e3c8');
const SNOW = hex('#e6f0ff');
export const GATE = hex('#b06bff');
export const LAMP_HEIGHT = 0.72;

/** What a prop is made from. `luck` gives a number from 0 to 1 for each purpose, and is the same for one cell. */
interface Plot {
  readonly region: Region;
  readonly shades: Shades;
  readonly luck: (purpose: number) => number;
  /** A miniature on the map has fewer sides and no small things. */
  readonly steps: number;
}

/** Bright enough to stay lit on its dark side. */
const lit = (color: Color3): Color3 => color.scale(2.2);

function tree({ region, shades, luck, steps }: Plot, which: number): VertexData[] {
  const leaf = shades.leaf.scale(0.8 + 0.45 * luck(which));
  if (region === 'peak')
    return [0, 1, 2].map((tier) => {
      const [radius, y] = [0.34 - 0.08 * tier, 0.1 + 0.24 * tier];
      return sweep(
        [
          [radius, y, leaf],
          [radius * 0.55, y + 0.2, leaf],
          [0, y + 0.42, SNOW],
        ],
        { steps },
      );
    });
  if (region === 'fen' && luck(which + 20) < 0.45) {
    const cap = sweep(
      [
        [0.08, 0.42, lit(shades.lamp)],
        [0.33, 0.4, shades.bloom],
        [0.26, 0.57, shades.bloom],
        [0, 0.66, shades.bloom.scale(1.3)],
      ],
      { steps: steps + 1, smooth: true },
    );
    return [rod([0.1, 0.07], 0.45, PLASTER, 1, 1), cap];
  }
  const crown = region === 'meadow' && luck(which + 20) < 0.3 ? shades.bloom : leaf;
  const tops =
    region === 'fen'
      ? [
          sweep(
            [
              [0.3, 0.2, leaf.scale(0.6)],
              [0.34, 0.55, leaf],
              [0.2, 0.8, leaf],
              [0, 0.86, leaf.scale(1.2)],
            ],
            { steps },
          ),
        ]
      : [
          put(ball(0.3, crown, steps), [0, 0.52, 0]),
          put(ball(0.2, crown.scale(1.15), steps), [0.1, 0.76, 0.05]),
        ];
  return [rod([0.07, 0.05], 0.35, WOOD, 1, 1), ...tops];
}

function rocks({ region, shades, luck }: Plot): VertexData[] {
  return [0.46, 0.3, 0.22].map((radius, index) => {
    const height = radius * (region === 'peak' ? 1.5 + luck(index) : 1 + 0.5 * luck(index));
    const [stone, cap] = [
      shades.rock.scale(0.85 + 0.3 * luck(index + 3)),
      region === 'peak' ? SNOW : shades.rock.scale(1.2),
    ];
    const crag = sweep(
      [
        [radius, 0, stone.scale(0.6)],
        [radius * 0.85, 0.6 * height, stone],
        [radius * 0.45, height, cap],
        [0, 1.08 * height, cap],
      ],
      { steps: 1 },
    );
    return put(put(crag, [index && 0.26, 0, 0], 6 * luck(index + 6)), [0, 0, 0], 6 * luck(9) + 2.4 * index);
  });
}

function house({ shades, luck }: Plot): VertexData[] {
  const [width, height] = [0.56 + 0.12 * luck(1), 0.34 + 0.26 * luck(2)];
  const roof = shades.roof.scale(0.75 + 0.45 * luck(3));
  const pitch = (side: number): VertexData =>
    put(
      box([width + 0.14, 0.05, 0.5], roof.scale(1 + 0.15 * side)),
      [0, height + 0.13, side * 0.18],
      0,
      side * 0.72,
    );
  const windows = around(4, () =>
    bothSides((side) =>
      put(box([0.1, 0.13, 0.02], lit(hex('#ffc46b'))), [side * 0.13, height * 0.6, width / 2]),
    ).reduce((a, b) => join([a, b])),
  );
  return [
    put(box([width, height, width], PLASTER), [0, height / 2, 0]),
    ...bothSides(pitch),
    put(box([width - 0.01, 0.38, 0.38], PLASTER), [0, height, 0], 0, Math.PI / 4),
    put(box([0.1, 0.3, 0.1], shades.rock), [0.16, height + 0.22, 0.12]),
    ...windows,
  ].map((part) => put(part, [0, 0, 0], Math.round(4 * luck(4)) * (Math.PI / 2) + 0.3 * (luck(5) - 0.5)));
}

function slabs({ shades, luck }: Plot): VertexData[] {
  return [0, 1, 2, 3].map((index) => {
    const color = shades.paving.scale(0.82 + 0.3 * luck(index));
    const slab = sweep(
      [
        [0.04, 0, color],
        [0, 0.012, color],
      ],
      { steps: 1, halfX: 0.19, halfZ: 0.19 },
    );
    return put(slab, [(index % 2) * 0.49 - 0.245, 0.002, (index >> 1) * 0.49 - 0.245]);
  });
}

/** Four posts and their beams, so that it reads as a gate from any side. */
function gate(posts: Color3, beams: Color3): VertexData[] {
  return around(4, () =>
    join([
      put(rod([0.065, 0.05], 0.74, posts, 1, 1), [0.4, 0, 0.4]),
      put(box([0.98, 0.09, 0.12], beams), [0, 0.76, 0.4]),
    ]),
  );
}

const disc = (radius: number, color: Color3, y: number): VertexData =>
  sweep(
    [
      [radius, y, color],
      [0, y, color],
    ],
    { steps: 3 },
  );

function strewn({ luck }: Plot, count: number, make: (index: number) => VertexData): VertexData[] {
  return Array.from({ length: count }, (_, index) =>
    put(make(index), [0.7 * luck(30 + index) - 0.35, 0, 0.7 * luck(40 + index) - 0.35]),
  );
}

function spike(radius: number, height: number, foot: Color3, tip: Color3): VertexData {
  return sweep(
    [
      [radius, 0, foot],
      [0, height, tip],
    ],
    { steps: 1 },
  );
}

/** Floes on the peaks, reeds and lilies in the fen, and a few leaves in the meadows. */
function waterProps(plot: Plot): VertexData[] {
  const { region, shades, luck } = plot;
  const afloat = (shape: VertexData, index = 0): VertexData =>
    put(shape, [0, WATER_LEVEL + 0.01 + 0.002 * index, 0], 6 * luck(index));
  if (luck(0) > (region === 'meadow' ? 0.4 : 0.75)) return [];
  if (region === 'peak')
    return strewn(plot, 2, (index) =>
      afloat(rod([0.12 + 0.12 * luck(index + 1), 0.09 + 0.1 * luck(index + 1)], 0.06, SNOW, 1, 2), index),
    );
  if (region === 'fen' && luck(0) < 0.3)
    return strewn(plot, 7, (index) =>
      afloat(spike(0.035, 0.35 + 0.25 * luck(index + 1), shades.leaf.scale(0.6), shades.roof)),
    );
  const size = region === 'fen' ? 1.5 : 1;
  return strewn(plot, 2, (index) =>
    afloat(
      join([
        disc(size * (0.08 + 0.07 * luck(index)), shades.leaf.scale(1.3), 0),
        ...(region === 'fen' && index === 0
          ? [rod([0.03, 0.08], 0.07, lit(shades.bloom).scale(0.7), 1, 1)]
          : []),
      ]),
      index,
    ),
  );
}

export function propsOn(ground: Ground, plot: Plot): VertexData[] {
  const { region, shades, luck, steps } = plot;
  const isMiniature = steps === 1;
  switch (ground) {
    case 'trees':
      return [0, 1].slice(0, steps).flatMap((which) =>
        tree(plot, which).map((part) => {
          const size = (which ? 0.62 : 1) * (0.9 + 0.3 * luck(8));
          return put(
            put(stretch(part, [size, size, size]), [which ? -0.28 : 0.12, 0, 0]),
            [0, 0, 0],
            6 * luck(7),
          );
        }),
      );
    case 'rock':
      return rocks(plot).slice(0, isMiniature ? 1 : 3);
    case 'house':
      return house(plot).slice(0, isMiniature ? 3 : undefined);
    case 'paving':
      return isMiniature ? [] : slabs(plot);
    case 'spawn':
      return [
        ...gate(GATE.scale(0.6), GATE.scale(1.4)),
        disc(0.42, lit(GATE).scale(0.55), 0.012),
        disc(0.3, GATE.scale(0.25), 0.016),
      ];
    case 'checkpoint':
      return [
        ...gate(PLASTER, shades.roof),
        put(rod([0.62, 0], 0.3, shades.roof, 1, 1), [0, 0.8, 0], Math.PI / 4),
        disc(0.42, shades.lamp, 0.012),
      ];
    case 'goal':
      return [
        ...gate(WOOD, hex('#ffd257')),
        disc(0.44, hex('#ffd257'), 0.012),
        disc(0.34, shades.paving, 0.016),
      ];
    case 'mud':
      return isMiniature
        ? []
        : strewn(plot, 3, (index) =>
            disc(0.1 + 0.06 * luck(index), shades.mud.scale(1.35 + 0.2 * index), -0.035 + 0.002 * index),
          );
    case 'water':
      return isMiniature ? [] : waterProps(plot);
    case 'grass':
    case 'high':
      if (isMiniature || luck(0) > 0.42) return [];
      return strewn(plot, 3, (index) => {
        const color = luck(0) < 0.12 ? shades.bloom.scale(1.2) : shades[ground].scale(1.45);
        const tuft =
          region === 'peak' && luck(0) >= 0.12
            ? spike(0.1 + 0.1 * luck(index), 0.04, color, SNOW)
            : spike(0.035, 0.08 + 0.05 * luck(index), color.scale(0.7), color);
        return put(tuft, [0, ground === 'high' ? HIGH_GROUND : 0, 0], 6 * luck(index + 1));
      });
    default:
      return [];
  }
}

export function lantern({ x, z }: Point3, { lamp, roof }: Shades): VertexData[] {
  return [
    put(rod([0.035, 0.025], LAMP_HEIGHT, WOOD, 1, 1), [x, 0, z]),
    put(rod([0.06, 0.09], 0.15, lit(lamp), 1, 1), [x, LAMP_HEIGHT - 0.07, z]),
    put(rod([0.13, 0], 0.09, roof, 1, 1), [x, LAMP_HEIGHT + 0.08, z]),
  ];
}
