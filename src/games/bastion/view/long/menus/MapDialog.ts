import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { DIRECTION_KEYS, nearestToward } from '../../../../../platform/input/keys';
import { between, centred, type Rect, type Size } from '../../../../../render/rect';
import type { HudHost } from '../../../../../shell/game';
import type { Point } from '../../../../../sim/geometry/Route';
import { t } from '../../../../../sim/text';
import { place, type Overlay } from '../../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Drawing } from '../../../../../ui/widgets/Drawing';
import { openColumns } from '../../../rules/long/journey/map';
import type { Fight } from '../../../rules/long/setup';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { ARENA_NAMES, STOPS } from '../looks';
import { JourneyDialog, type Books } from './JourneyDialog';
import { paintMap, placeOnMap, type Place } from './paintMap';
import { paintCompass, paintRoster, rosterOf } from './paintStop';

const MOST = { rows: 10, columns: 3 };
const UNSEEN = { fill: 'transparent', hoverFill: 'rgba(255, 255, 255, 0.3)', radius: 22, ink: '' };
const TARGET = 44;

/** The act's roads. Any stop can be looked at, and one that is next can be marched to. */
export class MapDialog extends JourneyDialog {
  private readonly overlay: Overlay;
  private readonly map: Drawing;
  private readonly preview: Drawing;
  private readonly stops: (Place & { button: Button })[];
  private readonly name: TextBlock;
  private readonly line: TextBlock;
  private selected: Place = { row: 0, column: 0 };
  private fight: Fight = [];

  constructor(host: HudHost, controller: Controller, books: Books) {
    const arrows = DIRECTION_KEYS.map((way) => [way.codes[0], () => this.step(way)] as const);
    super(host, controller, books, 'map', Object.fromEntries(arrows));
    const { panel } = this.dialog;
    this.overlay = host.overlay;
    this.map = new Drawing(panel, 'roads', (canvas, size) =>
      paintMap(canvas, controller.state, this.selected, size),
    );
    this.preview = new Drawing(panel, 'enemies ahead', (canvas, size) => this.paintPreview(canvas, size));
    this.name = addLabel(panel, 'stop name', '', THEME, { size: 17, bold: true, align: 'left' });
    this.line = addLabel(panel, 'stop line', '', THEME, {
      size: 13,
      color: INKS.muted,
      align: 'left',
      wrap: true,
    });
    this.stops = Array.from({ length: MOST.rows * MOST.columns }, (_, index) => {
      const stop = { row: Math.floor(index / MOST.columns), column: index % MOST.columns };
      const name = `stop ${stop.row + 1} ${stop.column + 1}`;
      return {
        ...stop,
        button: new Button(host.overlay, panel, { name, skin: UNSEEN, onPress: () => this.pressStop(stop) }),
      };
    });
  }

  open(): void {
    const { state } = this.controller;
    for (const { row, column, button } of this.stops) {
      const stop = state.data.map[row]?.[column];
      button.isVisible = stop !== undefined;
      button.spoken =
        stop &&
        [t(STOPS[stop.kind][0]), ...rosterOf(state, state.fightAt(stop)).map(({ text }) => text)].join('. ');
    }
    this.select({ row: state.data.route.length, column: openColumns(state.data)[0] ?? 0 });
    this.show(
      t('Act {act}: {arena}', { act: state.data.act + 1, arena: t(ARENA_NAMES[state.act.arena]) }),
      this.onward,
    );
  }

  protected pressDigit(index: number): void {
    const { data } = this.controller.state;
    const column = openColumns(data)[index] ?? openColumns(data).at(-1) ?? 0;
    this.select({ row: data.route.length, column });
    this.dialog.focus.moveTo(this.onward);
  }

  protected goOn(): void {
    if (this.isNext(this.selected)) this.controller.decide({ type: 'go', column: this.selected.column });
    else this.pressDigit(0);
  }

  protected measureBody({ width, height }: Size): Size {
    return width > height
      ? { width: Math.min(width, 940), height: Math.min(height, 380) }
      : { width: Math.min(width, 480), height: Math.min(height, 720) };
  }

  protected placeBody(body: Rect): void {
    const { state } = this.controller;
    const isWide = body.width > body.height;
    const [right, bottom] = [body.x + body.width, body.y + body.height];
    const map = isWide
      ? { ...body, width: body.width - Math.min(290, 0.36 * body.width) }
      : { ...body, height: body.height - Math.min(196, 0.34 * body.height) };
    const about = isWide
      ? between(map.x + map.width + 12, body.y, right, bottom)
      : between(body.x + 6, map.y + map.height + 6, right, bottom - 2);
    const lineHeight = Math.max(isWide ? 52 : 36, 17 * lineCount(this.line, about.width - 4));
    place(this.map, map);
    place(this.name, { ...about, height: 22 });
    place(this.line, { ...about, y: about.y + 22, height: lineHeight });
    place(this.preview, between(about.x, about.y + 24 + lineHeight, right, about.y + about.height));
    for (const stop of this.stops) {
      const { x, y } = placeOnMap(state, stop, map);
      place(
        stop.button,
        centred({ width: TARGET, height: TARGET }, { x: map.x + x, y: map.y + y, width: 0, height: 0 }),
      );
    }
  }

  private isNext({ row, column }: Place): boolean {
    const { data } = this.controller.state;
    return row === data.route.length && openColumns(data).includes(column);
  }

  /** An arrow looks at the next stop that way, and Enter then marches. */
  private step(way: Readonly<Point>): void {
    const places = this.stops
      .filter(({ button }) => button.isVisible)
      .map((stop) => ({ ...stop, x: stop.button.centerX, y: stop.button.centerY }));
    const from = places.find(
      ({ row, column }) => row === this.selected.row && column === this.selected.column,
    );
    const next = from && nearestToward(from, way, places, TARGET / 2);
    if (next) this.select(next);
    this.dialog.focus.moveTo(this.onward);
    if (next?.button.spoken) this.overlay.onSpeak.emit(next.button.spoken);
  }

  private pressStop(stop: Place): void {
    this.select(stop);
    if (this.isNext(stop)) this.dialog.focus.moveTo(this.onward);
  }

  private select({ row, column }: Place): void {
    const { state, session } = this.controller;
    const stop = state.data.map[row]?.[column];
    if (!stop) return;
    const [name, , line] = STOPS[stop.kind];
    const isNext = this.isNext({ row, column });
    const { ground } = state.act;
    const footing = ground.includes('bog')
      ? t('Bog slows walkers, and holds no trap.')
      : ground.includes('ice')
        ? t('On ice they run, and are dragged further.')
        : '';
    this.selected = { row, column };
    this.fight = state.fightAt(stop);
    const waves = this.fight.length;
    this.name.text =
      waves > 0
        ? t('{name}: {waves, plural, one {# wave} other {# waves}}', { name: t(name), waves })
        : t(name);
    // A daily level's twists are told before the first march.
    const twists = !session.run.level && session.run.commands.length === 0 && session.briefing;
    this.line.text = twists || `${t(line)} ${waves > 0 ? footing : ''}`;
    this.line.color = twists ? INKS.gold : INKS.muted;
    this.onward.setText(isNext ? t('March') : t('Next stop'));
    this.onward.restyle(isNext ? THEME.buttons.primary : THEME.buttons.plain);
    this.map.markAsDirty();
  }

  private paintPreview(canvas: CanvasRenderingContext2D, { width, height }: Size): void {
    const { state } = this.controller;
    const isStacked = height > 250;
    const side = isStacked ? 116 : Math.min(height, 0.36 * width);
    paintCompass(canvas, state, this.fight, {
      x: isStacked ? (width - side) / 2 : 0,
      y: 0,
      width: side,
      height: side,
    });
    paintRoster(
      canvas,
      rosterOf(state, this.fight),
      isStacked ? between(0, side + 6, width, height) : between(side + 8, 0, width, height),
    );
  }
}
