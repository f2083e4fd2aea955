import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { around, ball, join, put, rod, stretch } from '../../../../../render/shapes';
import { Random } from '../../../../../sim/state/Random';
import type { Arena } from '../../../rules/long/looks';
import { ALL_SECTORS } from '../../../rules/long/sectors';
import type { Act, LongSetup } from '../../../rules/long/setup';
import { ASHES, fir, LAND_RADIUS, paintGround, ruins, type Terrain } from '../../scene/land';
import { hex, PALETTE } from '../../scene/palette';

const SNOW = hex('#e6eefa');

export const TERRAINS: Record<Arena, Terrain> = {
  ashes: ASHES,
  mire: {
    soil: ['#5d5a34', '#47502c', '#263d2c', '#1a3230'],
    grass: 'rgba(150, 200, 90, 0.25)',
    flags: [52, 14],
    dark: '#081618',
    ruin: '#4f6050',
    trees: ['#5d8a3c', '#2f5a3c'],
    daylight: {
      sky: { above: '#cfe8d8', below: '#3f5a2c', intensity: 0.72 },
      sun: { direction: [-0.6, -0.65, 0.4], color: '#f2ffc8', intensity: 0.7 },
      shadowBox: 28,
    },
  },
  pass: {
    soil: ['#6a5f63', '#5c5866', '#b9c6dc', '#a4b4d4'],
    grass: 'rgba(255, 255, 255, 0.4)',
    flags: [15, 5],
    dark: '#151c36',
    ruin: '#8f97ad',
    trees: ['#2f5a5c', '#23424f'],
    daylight: {
      sky: { above: '#d4dcff', below: '#5a5f86', intensity: 0.74 },
      sun: { direction: [0.55, -0.6, 0.55], color: '#ffe9d6', intensity: 0.72 },
      shadowBox: 28,
    },
  },
};

const willow = (color: Color3): VertexData =>
  join([
    rod([0.26, 0.12], 1.5, PALETTE.bark, 1, 1),
    put(stretch(ball(0.85, color, 2), [1, 0.5, 1]), [0, 1.7, 0]),
    ...around(5, () => put(rod([0, 0.22], 1.1, color.scale(0.8), 1, 1), [0, 0.55, 0.7])),
  ]);

const snowyFir = (color: Color3): VertexData =>
  join([fir(color), put(rod([0.36, 0], 0.92, SNOW.scale(0.85)), [0, 1.92, 0], 2)]);

export function sceneryOf(arena: Arena): VertexData[] {
  const random = new Random(7, 'course');
  if (arena === 'ashes') return ruins(ASHES);
  if (arena === 'mire')
    return [
      ...ruins(TERRAINS.mire, willow),
      ...around(140, () =>
        put(
          rod([0.04, 0], random.between(0.5, 1), hex('#8fae4a'), 1, 1),
          [0, 0, random.between(8, 11)],
          0,
          random.between(-0.3, 0.3),
        ),
      ),
    ];
  return [
    ...ruins(TERRAINS.pass, snowyFir),
    ...around(16, (index) => {
      const height = random.between(1.6, 3.4) * (Math.abs(index - 8) < 4 ? 0.4 : 1);
      const crag = join([
        rod([1.3, 0.5], 0.6 * height, hex('#5f6782'), 1, 1),
        put(rod([0.5, 0], 0.4 * height, SNOW, 1, 1), [0, 0.6 * height, 0]),
      ]);
      return put(crag, [0, 0, random.between(10.8, 12.5)], index);
    }),
  ];
}

/** The canvas is turned so that the sector runs along +x. */
function paintFooting(
  canvas: CanvasRenderingContext2D,
  ground: 'bog' | 'ice',
  inner: number,
  random: Random,
): void {
  const [pool, glint] =
    ground === 'bog' ? ['#16393c', 'rgba(170, 230, 170, 0.4)'] : ['#7fa6c4', 'rgba(255, 255, 255, 0.6)'];
  const scatter = (count: number, paint: (x: number, y: number) => void): void => {
    for (let index = 0; index < count; index++) {
      const [out, angle] = [random.between(inner + 0.5, 10.5), random.between(-0.41, 0.41)];
      canvas.beginPath();
      paint(out * Math.cos(angle), out * Math.sin(angle));
    }
  };
  canvas.fillStyle = `${pool}70`;
  scatter(260, (x, y) => {
    canvas.ellipse(x, y, random.between(0.25, 0.6), random.between(0.25, 0.5), 0, 0, 7);
    canvas.fill();
  });
  canvas.strokeStyle = glint;
  canvas.lineWidth = 0.03;
  scatter(40, (x, y) => {
    if (ground === 'bog') canvas.arc(x, y, random.between(0.06, 0.25), 0, 7);
    else for (let step = 0; step < 3; step++) canvas.lineTo(x + step * 0.25, y + random.between(-0.2, 0.2));
    canvas.stroke();
  });
}

/** The ground, with its bog or ice, the lines between the sectors, and each sector's plot for a building. */
export function paintArena(
  canvas: CanvasRenderingContext2D,
  { tuning, arenaRadius }: LongSetup,
  act: Act,
): void {
  const random = new Random(9, 'course');
  const plot = (tuning.field.buildingRadius * LAND_RADIUS) / arenaRadius;
  paintGround(canvas, TERRAINS[act.arena], () => {
    for (const sector of ALL_SECTORS) {
      const ground = act.ground[sector];
      canvas.save();
      canvas.rotate(((sector - 1.5) * Math.PI) / 3);
      if (ground && ground !== 'firm') paintFooting(canvas, ground, plot, random);
      canvas.beginPath();
      canvas.arc(0, 0, plot, -0.46, 0.46);
      canvas.lineWidth = 0.42;
      canvas.strokeStyle = 'rgba(24, 10, 6, 0.3)';
      canvas.stroke();
      canvas.rotate(Math.PI / 6);
      canvas.fillStyle = 'rgba(24, 10, 6, 0.4)';
      canvas.fillRect(1.5, -0.06, LAND_RADIUS - 1.5, 0.12);
      canvas.fillStyle = 'rgba(255, 226, 180, 0.4)';
      for (let out = 2; out < LAND_RADIUS; out += 0.6) canvas.fillRect(out, -0.04, 0.3, 0.08);
      canvas.restore();
    }
  });
}
