import { boundsOf, cornersOf, grow, type Rect } from '../../render/rect';
import type { RatedRun } from '../../sim/bots/rating';
import type { Point } from '../../sim/geometry/Route';
import type { Spot } from '../GameEditor';
import type { Editing } from '../model/Editing';
import { moved } from '../model/strokes';
import type { Projection } from './Projection';

const INKS = { grid: '#ffffff30', shade: '#0b1022', white: '#ffffff', chosen: '#ffd84a', problem: '#ff3b52' };

/** What the editor draws over the scene: the grid, names, the stroke, the selection, problems, and where bots lose. */
export class Marks {
  private readonly canvas: CanvasRenderingContext2D;

  constructor(
    private readonly element: HTMLCanvasElement,
    private readonly editing: Editing,
    private readonly projection: Projection,
  ) {
    this.canvas = element.getContext('2d') as CanvasRenderingContext2D;
  }

  draw(pointed: Spot | undefined, rated: readonly RatedRun[]): void {
    const { canvas, element, editing } = this;
    const [width, height] = [element.clientWidth, element.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    // Setting its size also clears it.
    Object.assign(element, { width, height });
    canvas.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(canvas, {
      lineJoin: 'round',
      lineCap: 'round',
      textAlign: 'center',
      textBaseline: 'middle',
    });
    canvas.font = `700 13px ${document.body.style.getPropertyValue('--font')}`;
    if (editing.game.board.hasCells) this.drawGrid();
    this.drawLosses(rated);
    this.drawSelection(pointed);
    this.drawStroke();
    if (pointed) this.outline(this.shapeOf(pointed), INKS.white);
    for (const { at, label } of editing.items) if (label) this.tag(at, label, INKS.shade);
    for (const { at, name } of editing.timeline?.lanes ?? []) if (at) this.tag(at, name, INKS.shade, 0.75);
    for (const { place } of editing.draft.problems) if (place) this.drawProblem(place);
  }

  private drawGrid(): void {
    const { x, y, width, height } = grow(this.editing.game.board.bounds(this.editing.level), 0.5);
    const lines = new Path2D();
    for (let column = x; column <= x + width; column++)
      lines.addPath(
        this.pathThrough([
          { x: column, y },
          { x: column, y: y + height },
        ]),
      );
    for (let row = y; row <= y + height; row++)
      lines.addPath(
        this.pathThrough([
          { x, y: row },
          { x: x + width, y: row },
        ]),
      );
    for (const [ink, lineWidth] of [
      ['#00000018', 2.5],
      [INKS.grid, 1],
    ] as const) {
      Object.assign(this.canvas, { strokeStyle: ink, lineWidth });
      this.canvas.stroke(lines);
    }
  }

  /** Larger and redder where more of the runs went wrong. */
  private drawLosses(runs: readonly RatedRun[]): void {
    const { canvas, projection } = this;
    const places = new Map<string, Point & { weight: number }>();
    for (const { x, y, weight } of runs.flatMap(({ losses }) => losses))
      places.set(`${x} ${y}`, { x, y, weight: weight + (places.get(`${x} ${y}`)?.weight ?? 0) });
    const most = Math.max(...[...places.values()].map(({ weight }) => weight));
    const troubled = runs.filter(({ losses }) => losses.length > 0).length / runs.length;
    // A few places, such as where balls fell, are each drawn larger than the dots of a trail.
    const isSparse = places.size < 20;
    const radius = (isSparse ? 0.6 : 0.22) * projection.scaleAt(projection.middle);
    for (const place of [...places.values()].sort((a, b) => a.weight - b.weight)) {
      const share = Math.sqrt(place.weight / most) * (0.4 + 0.6 * troubled);
      const { x, y } = projection.toScreen(this.raised(place));
      canvas.beginPath();
      canvas.arc(x, y, Math.max(2, radius * share), 0, 2 * Math.PI);
      Object.assign(canvas, {
        fillStyle: `hsl(${isSparse ? 0 : 45 * (1 - share)} 100% 55% / ${0.45 + 0.5 * share})`,
        strokeStyle: isSparse ? INKS.white : '#00000070',
        lineWidth: isSparse ? 2 : 1,
      });
      canvas.fill();
      canvas.stroke();
    }
  }

  private drawSelection(pointed: Spot | undefined): void {
    const { selection } = this.editing;
    const shift = this.editing.shiftTo(pointed);
    for (const { at } of selection) this.outline(this.shapeOf(at), INKS.chosen, '#ffd84a30');
    for (const { at } of shift ? selection : [])
      this.outline(this.shapeOf({ ...at, ...moved(at, shift as Spot) }), INKS.white, '#ffffff50');
  }

  private drawStroke(): void {
    const { stroke, tool, isBoxing, placing, game } = this.editing;
    if (!stroke || placing) return;
    if (isBoxing)
      this.outline(
        this.boxOf(grow(boundsOf(stroke), game.board.hasCells ? 0.5 : 0), stroke[0].height),
        INKS.white,
        '#ffffff28',
      );
    if (tool.id === 'select') return;
    if (tool.gesture === 'line') this.outline(this.pathThrough(stroke), INKS.chosen, undefined, 6);
    for (const spot of tool.gesture === 'line' ? stroke.slice(0, 1) : stroke)
      this.outline(this.shapeOf(spot), INKS.chosen, '#ffd84a60');
  }

  private drawProblem(place: Spot): void {
    const spot = this.raised(place);
    this.outline(this.shapeOf(spot), INKS.problem, '#ff3b5250', 3);
    this.tag(spot, '!', INKS.problem, 0.6);
  }

  /** At the height of whatever stands there. */
  private raised(place: Spot): Spot {
    const here = this.editing.items.find(
      ({ at }) => at.x === Math.round(place.x) && at.y === Math.round(place.y),
    );
    return { ...place, height: here?.at.height };
  }

  private tag(spot: Spot, text: string, fill: string, lift = 0): void {
    const { canvas, projection, element } = this;
    const at = projection.toScreen(spot);
    const half = Math.max(10, canvas.measureText(text).width / 2 + 6);
    const [x, y] = [
      Math.max(half, Math.min(at.x, element.clientWidth - half)),
      Math.max(10, at.y - lift * projection.scaleAt(spot)),
    ];
    const plate = new Path2D();
    plate.roundRect(x - half, y - 10, 2 * half, 20, 10);
    Object.assign(canvas, { fillStyle: `${fill}dd`, strokeStyle: '#ffffff80', lineWidth: 1 });
    canvas.fill(plate);
    canvas.stroke(plate);
    canvas.fillStyle = INKS.white;
    canvas.fillText(text, x, y + 0.5);
  }

  /** With a dark edge, so that it shows on any ground. */
  private outline(path: Path2D, ink: string, fill?: string, lineWidth = 2): void {
    const { canvas } = this;
    canvas.fillStyle = fill ?? 'transparent';
    canvas.fill(path);
    Object.assign(canvas, { strokeStyle: `${INKS.shade}a0`, lineWidth: lineWidth + 2 }).stroke(path);
    Object.assign(canvas, { strokeStyle: ink, lineWidth }).stroke(path);
  }

  private shapeOf(spot: Spot): Path2D {
    if (this.editing.game.board.hasCells)
      return this.boxOf(grow({ ...spot, width: 0, height: 0 }, 0.47), spot.height);
    const { x, y } = this.projection.toScreen(spot);
    const ring = new Path2D();
    ring.arc(x, y, Math.max(14, 0.4 * this.projection.scaleAt(spot)), 0, 2 * Math.PI);
    return ring;
  }

  private boxOf(box: Rect, height: number | undefined): Path2D {
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const angleOf = ({ x, y }: Point): number => Math.atan2(y - middle.y, x - middle.x);
    const path = this.pathThrough(
      cornersOf(box)
        .sort((a, b) => angleOf(a) - angleOf(b))
        .map((corner) => ({ ...corner, height })),
    );
    path.closePath();
    return path;
  }

  private pathThrough(spots: readonly Spot[]): Path2D {
    const path = new Path2D();
    for (const { x, y } of spots.map((spot) => this.projection.toScreen(spot))) path.lineTo(x, y);
    return path;
  }
}
