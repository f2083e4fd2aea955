/** SVG path data on a 24 by 24 grid. Drawn, because symbol glyphs turn into boxes where a font lacks them. */
export interface Glyph {
  readonly stroke?: string;
  readonly fill?: string;
}

const SPEAKER = 'M4 9.5h3.5L12 5.5v13l-4.5-4H4z';

export const ICONS = {
  play: { fill: 'M8 5.5v13l10.5-6.5z' },
  pause: { fill: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z' },
  restart: { stroke: 'M5.4 9.5A7.2 7.2 0 1 1 5.3 14.5M5 4.5v5.2h5.2' },
  frame: { stroke: 'M4 9V5h4M16 5h4v4M20 15v4h-4M8 19H4v-4M9.5 10.5h5v3h-5z' },
  home: { stroke: 'M4 11.5 12 4.5l8 7M6.5 10v9.5h3.7V14.5h3.6v5h3.7V10' },
  sound: { fill: SPEAKER, stroke: 'M15.6 9.2a4 4 0 0 1 0 5.6M18.3 6.5a8 8 0 0 1 0 11' },
  muted: { fill: SPEAKER, stroke: 'M16 9.5l5 5M21 9.5l-5 5' },
  settings: {
    stroke: 'M4 7.5h7M17 7.5h3M4 16.5h3M13 16.5h7M14 5a2.5 2.5 0 1 0 .01 0M10 14a2.5 2.5 0 1 0 .01 0',
  },
  back: { stroke: 'M19 12H5.5M11 6l-6 6 6 6' },
  forward: { stroke: 'M5 12h13.5M13 6l6 6-6 6' },
  book: { stroke: 'M12 7q-3-3-8-2v13q5-1 8 2 3-3 8-2V5q-5-1-8 2v13' },
  map: { stroke: 'M4 7l5-2 6 2 5-2v12l-5 2-6-2-5 2zM9 5v12M15 7v12' },
  grid: { stroke: 'M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z' },
  star: { fill: 'M12 2.8l2.8 5.8 6.3.9-4.6 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3-4.6-4.4 6.3-.9z' },
  menu: { stroke: 'M5 7h14M5 12h14M5 17h14' },
  help: { stroke: 'M8.6 8.6a3.5 3.5 0 1 1 5.2 3.4c-1.2.7-1.8 1.4-1.8 2.7M12 18.8v.1' },
  keys: { stroke: 'M3 7h18v11H3zM7 11h.1M10.3 11h.1M13.6 11h.1M17 11h.1M8.5 14.6h7' },
  heart: { fill: 'M12 19.5 5.3 12.6a4.1 4.1 0 0 1 6.7-4.7 4.1 4.1 0 0 1 6.7 4.7z' },
  rewind: { fill: 'M11 7v10l-7-5zM20 7v10l-7-5z' },
  share: { stroke: 'M12 15V4M8 7.5 12 4l4 3.5M5 12v7.5h14V12' },
  film: { stroke: 'M4 5.5h16v13H4z', fill: 'M10.5 10v4l3.5-2z' },
  pencil: { stroke: 'M5 19l1-4.5L16 4.5 19.5 8l-10 10zM14 6.5l3.5 3.5' },
  podium: { stroke: 'M3.5 19v-7H9V6h6v9h5.5v4zM9 12v7M15 15v4' },
  minus: { stroke: 'M7 12h10' },
  plus: { stroke: 'M7 12h10M12 7v10' },
  close: { stroke: 'M6.5 6.5l11 11M17.5 6.5l-11 11' },
} satisfies Record<string, Glyph>;

/** Paints a glyph with its top left at the canvas's origin. */
export function paintGlyph(
  canvas: CanvasRenderingContext2D,
  { fill = '', stroke = '' }: Glyph,
  size: number,
  color: string,
): void {
  canvas.save();
  canvas.scale(size / 24, size / 24);
  canvas.fillStyle = canvas.strokeStyle = color;
  canvas.lineWidth = 2;
  canvas.lineCap = canvas.lineJoin = 'round';
  canvas.fill(new Path2D(fill));
  // Outlining the filled parts as well rounds their corners.
  canvas.stroke(new Path2D(fill + stroke));
  canvas.restore();
}
