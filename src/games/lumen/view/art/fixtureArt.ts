import type { Point } from '../../../../sim/geometry/Route';
import type { FixtureLook } from '../../rules/setup';

/** From shade to moonlight. */
const MATERIALS = {
  iron: ['#16282e', '#3c6468', '#9cccc8'],
  brass: ['#4c3010', '#b08030', '#fce0a0'],
  steel: ['#28303e', '#6c7c94', '#dce6f4'],
  stone: ['#38383c', '#807c78', '#ccc6b8'],
  white: ['#68708c', '#c8ccd8', '#fffaf0'],
  red: ['#4c1418', '#b03430', '#f08468'],
  wood: ['#2c1c10', '#785430', '#c89c64'],
} as const;

/** SVG path data on a 48 by 48 grid, facing right, with the foot at (24, 44). With a width it is a rod, and else a solid. */
type Part = readonly [material: keyof typeof MATERIALS | 'glass', path: string, width?: number];

export interface FixtureArt {
  /** From the back to the front. */
  readonly parts: readonly Part[];
  /** The middle of the glass. */
  readonly bulb: Point;
  /** The colour of the glass when it is lit. */
  readonly glow: string;
  /** The height of the grid. */
  readonly paces: number;
}

export type ArtName = FixtureLook | 'ferry';

export const ART_GRID = 48;
export const ART_FOOT: Point = { x: 24, y: 44 };

const PLINTH: Part = ['stone', 'M17 45.5q7 2.5 14 0l-1.5-5.5q-5.5-1.5-11 0z'];
const COLUMN: Part = ['iron', 'M21 41l1.2-9h3.6l1.2 9z'];
const USUAL = { glow: '#ffe6a8', paces: 1.3 };

// prettier-ignore
export const FIXTURE_ART: Record<ArtName, FixtureArt> = {
  lamp: { ...USUAL, bulb: { x: 37, y: 18 }, parts: [
    PLINTH, ['iron', 'M24 34V13q0-8 7-8 6 0 6 5', 2.8], ['iron', 'M24 19q1-7 7-8', 1.4], COLUMN, ['brass', 'M21.5 31h5v2h-5z'],
    ['glass', 'M31 14h12l-2.5 10h-7z'], ['iron', 'M29.5 14.5l7.5-6 7.5 6z'], ['brass', 'M33 23.5h8l-4 3.5z'],
  ] },
  beacon: { ...USUAL, glow: '#fff2c4', bulb: { x: 34, y: 20 }, parts: [
    ['wood', 'M24 28 15 44M24 28l9 16M24 26v19', 2.6], ['brass', 'M10 17l5-4 17-3v20l-17-3-5-4z'], ['iron', 'M18 12.2h3.5v15.6H18z'],
    ['brass', 'M33 8.5a5.5 11.5 0 1 0 .01 0'], ['glass', 'M34 11a3.8 9 0 1 0 .01 0'],
  ] },
  prism: { ...USUAL, glow: '#ffd0e4', bulb: { x: 24, y: 18 }, parts: [
    PLINTH, ['brass', 'M24 40V30', 3.4], ['glass', 'M23 3l14 22-11 4-14-4z'], ['steel', 'M23 3l3 26', 0.6], ['brass', 'M11 23q13 14 27 0', 2.4],
  ] },
  mirror: { ...USUAL, glow: '#d8f8ff', bulb: { x: 27, y: 16 }, parts: [
    PLINTH, ['brass', 'M24 40V32M13 19q0 14 14 13', 2.6], ['brass', 'M21 2c11-3 20 17 13 28-10 4-21-17-13-28'], ['glass', 'M23 5c7-1 14 13 10 22-7 2-15-13-10-22'],
  ] },
  sodium: { ...USUAL, glow: '#ffa030', bulb: { x: 34, y: 12 }, parts: [
    PLINTH, ['stone', 'M21.5 41l1-31q0-4 5-4v4h-2l1 31z'], ['glass', 'M26 10h18q0 6-5 6h-9q-4 0-4-6z'], ['steel', 'M24 10.5q1-6 8-6h8q5 0 6 6z'], ['red', 'M21.5 27h5v6h-5z'],
  ] },
  lantern: { ...USUAL, glow: '#c8ffd0', bulb: { x: 24, y: 24 }, parts: [
    PLINTH, ['brass', 'M16 16q-1-12 8-12t8 12', 1.5], ['glass', 'M18 15q-8 9 0 19h12q8-10 0-19z'], ['red', 'M14 20q-2 9 2 15M34 20q2 9-2 15', 1.8],
    ['red', 'M15 16q1-7 9-7t9 7z'], ['red', 'M14 33h20l1.5 8h-23z'],
  ] },
  searchlight: { ...USUAL, glow: '#e4f0ff', bulb: { x: 31, y: 17 }, parts: [
    ['iron', 'M13 45l4-8h14l4 8z'], ['steel', 'M9 20l17-15 14 19-21 9q-9-3-10-13z'], ['iron', 'M22 38V22', 4], ['brass', 'M22 19a3 3 0 1 0 .01 0'],
    ['steel', 'M25 4c9-4 21 14 16 21-8 5-22-13-16-21'], ['glass', 'M27.5 6.5c6-2 15 11 11.5 16-6 3-15.5-10-11.5-16'],
  ] },
  hospital: { ...USUAL, glow: '#a8ffd8', bulb: { x: 24, y: 16 }, parts: [
    PLINTH, COLUMN, ['white', 'M24 2a14 14 0 1 0 .01 0'], ['iron', 'M24 4.5a11.5 11.5 0 1 0 .01 0'], ['glass', 'M21 7h6v6h6v6h-6v6h-6v-6h-6v-6h6z'],
  ] },
  marker: { ...USUAL, glow: '#88ff98', bulb: { x: 24, y: 11 }, parts: [
    PLINTH, ['white', 'M18 41l3-24h6l3 24z'], ['iron', 'M19.8 27h8.4l.9 7H18.9z'], ['glass', 'M20 7h8v9h-8z'], ['iron', 'M17 15.5h14v2.5H17z'], ['iron', 'M18 7.5l6-6 6 6z'],
  ] },
  lighthouse: { glow: '#fffbe0', paces: 3.3, bulb: { x: 24, y: 9 }, parts: [
    ['stone', 'M16 45q8 2.5 16 0l-1-4H17z'], ['white', 'M18 42q6 1.5 12 0l-2.5-29h-7z'], ['red', 'M18.5 36q5.5 1.3 11 0l-.5-6q-5 1.2-10 0z'],
    ['red', 'M19.5 24.5q4.5 1.2 9 0L28 19q-4 1-8 0z'], ['wood', 'M22.8 42.5v-4h2.4v4z'], ['glass', 'M21 6.5h6v6h-6z'],
    ['iron', 'M18.5 12h11l-1.5 2.2h-8z'], ['red', 'M20 6.8q4-6 8 0z'], ['iron', 'M24 4V1.5', 0.5],
  ] },
  ferry: { ...USUAL, paces: 1.7, bulb: { x: 24, y: 32 }, parts: [
    ['wood', 'M34 34V18', 1], ['red', 'M17 28l1-10h5l.5 10z'], ['white', 'M10 38v-10h22l3 10z'], ['white', 'M25 28v-5h6l1 5z'],
    ['glass', 'M12.5 30.5h4v3.5h-4zM19 30.5h4v3.5h-4zM25.5 30.5h4v3.5h-4z'], ['iron', 'M3 36.5q22 2 43-2l-6 10H7z'], ['white', 'M3.5 36.8q22 2 42-2', 1],
  ] },
};

function shaded(canvas: CanvasRenderingContext2D, colors: readonly string[]): CanvasGradient {
  const gradient = canvas.createLinearGradient(14, 34, 34, 22);
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

/** Each part has a dark edge, a shaded body, and a highlight on the side toward the moon. */
export function paintFixture(
  canvas: CanvasRenderingContext2D,
  { parts, bulb, glow, paces }: FixtureArt,
  lit: boolean,
): void {
  const detail = USUAL.paces / paces;
  canvas.lineCap = canvas.lineJoin = 'round';
  for (const [material, data, width] of parts) {
    const path = new Path2D(data);
    const stroke = (style: string | CanvasGradient, lineWidth: number, shift = 0): void => {
      canvas.save();
      canvas.translate(shift, -shift / 2);
      Object.assign(canvas, { strokeStyle: style, lineWidth }).stroke(path);
      canvas.restore();
    };
    stroke('#080c18', (width ?? 0) + 1.5 * detail);
    if (material === 'glass') {
      const glass = canvas.createRadialGradient(bulb.x + 1, bulb.y - 1, 0, bulb.x, bulb.y, 9);
      for (const [index, color] of (lit ? ['#ffffff', glow] : ['#7c94bc', '#243050']).entries())
        glass.addColorStop(index, color);
      canvas.fillStyle = glass;
      canvas.fill(path);
      continue;
    }
    const [dark, middle, light] = MATERIALS[material];
    if (width) {
      stroke(middle, width);
      stroke(light, width / 3, width / 4);
      continue;
    }
    canvas.fillStyle = shaded(canvas, [dark, middle, middle]);
    canvas.fill(path);
    canvas.save();
    canvas.clip(path);
    stroke(light, 2 * detail, -1.1 * detail);
    stroke(`${dark}aa`, 2.4 * detail, 1.3 * detail);
    canvas.restore();
  }
}
