import type { Size } from '../../../../render/rect';

/** A neon sign of a building, 100 units wide, that stands on (0, 0). `mass` is filled dark and edged, and `lights` only stroked. */
interface Landmark {
  readonly mass: string;
  readonly lights: string;
  readonly color: string;
  readonly lit: string;
  /** Its foot, as shares of a wide map and of an upright one, clear of the line of missions. */
  readonly wide: readonly [x: number, y: number];
  readonly upright: readonly [x: number, y: number];
  readonly size: number;
}

// prettier-ignore
const LANDMARKS: readonly Landmark[] = [
  { // A container ship
    mass: 'M-50-14h100l-12 14h-80zM-42-14v-22h16v22zM-20-14v-9h18v9zM0-14v-9h18v9zM20-14v-9h18v9zM-10-23v-9h18v9zM10-23v-9h18v9z',
    lights: 'M-38-30h8M-38-24h8M-34-36v-9M-44 5h22M-10 7h30M-40-7h72',
    color: '#2ee6c8', lit: '#ffa51e', wide: [0.11, 0.95], upright: [0.16, 0.17], size: 0.85,
  },
  { // A gantry crane
    mass: 'M-22 0v-52h6v52zM14 0v-52h6v52zM-50-52h92v-7h-92zM-48-22h20v-11h-20z',
    lights: 'M-16-6 14-30l-30-18M-19-59 0-80l30 21M0-80l-44 21M-38-52v19',
    color: '#ffa51e', lit: '#ffe0a0', wide: [0.28, 0.36], upright: [0.3, 0.32], size: 0.62,
  },
  { // A pagoda
    mass: 'M-24 0v-20h48v20zM-46-24q20 2 28-12h36q8 14 28 12-4 5-14 5h-64q-10 0-14-5zM-16-36v-12h32v12zM-35-52q16 1 23-11h24q7 12 23 11-3 5-11 5h-48q-8 0-11-5zM-10-63v-10h20v10zM-25-77q16 0 25-16 9 16 25 16-2 4-8 4h-34q-6 0-8-4z',
    lights: 'M0-93v-12M-7 0v-13h14v13M-8-42h16M-4-68h8M-42-18v6M42-18v6M-32-46v5M32-46v5',
    color: '#ff5a3c', lit: '#ffd84a', wide: [0.48, 0.94], upright: [0.13, 0.6], size: 0.85,
  },
  { // A market gate
    mass: 'M-30 0v-48h8v48zM22 0v-48h8v48zM-46-62q46 10 92 0l-5 12h-82zM-36-34h72v-6h-72z',
    lights: 'M-12-34v10M0-34v14M12-34v10',
    color: '#ff7a4a', lit: '#ffd84a', wide: [0.62, 0.3], upright: [0.87, 0.48], size: 0.55,
  },
  { // The Spire
    mass: 'M-26 0v-36l10-8v-40l8-8v-34l8-26 8 26v34l8 8v40l10 8v36zM-20-96h40l-6 8h-28z',
    lights: 'M0-152v-20M0-4v-120M-9-6v-70M9-6v-70M-19-6v-26M19-6v-26',
    color: '#dbe8ff', lit: '#6ec8ff', wide: [0.92, 0.98], upright: [0.87, 1], size: 0.72,
  },
];

export function paintLandmarks(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  isUpright: boolean,
): void {
  for (const { mass, lights, color, lit, wide, upright, size } of LANDMARKS) {
    const [x, y] = isUpright ? upright : wide;
    canvas.save();
    canvas.translate(x * width, y * height);
    canvas.scale(size, size);
    const clearing = canvas.createRadialGradient(0, -35, 30, 0, -35, 80);
    clearing.addColorStop(0, 'rgba(6, 6, 20, 0.85)');
    clearing.addColorStop(1, 'rgba(6, 6, 20, 0)');
    canvas.fillStyle = clearing;
    canvas.fillRect(-80, -115, 160, 160);
    Object.assign(canvas, {
      fillStyle: '#151733',
      strokeStyle: color,
      lineWidth: 2,
      lineJoin: 'round',
      lineCap: 'round',
    });
    Object.assign(canvas, { shadowColor: color, shadowBlur: 12 });
    canvas.fill(new Path2D(mass));
    canvas.stroke(new Path2D(mass));
    Object.assign(canvas, { strokeStyle: lit, shadowColor: lit });
    canvas.stroke(new Path2D(lights));
    canvas.restore();
  }
}
