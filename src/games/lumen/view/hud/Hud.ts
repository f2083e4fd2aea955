import { Control } from '@babylonjs/gui/2D/controls/control';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { PlayArea } from '../../../../render/camera/framing';
import { cellOf, type Size } from '../../../../render/rect';
import { levelName } from '../../../../shell/campaign/levelName';
import type { HudHost } from '../../../../shell/game';
import { PaceButtons } from '../../../../shell/hud/PaceButtons';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Icon } from '../../../../ui/widgets/Icon';
import { Panel } from '../../../../ui/widgets/Panel';
import { TitleCard } from '../../../../ui/widgets/TitleCard';
import { Toast } from '../../../../ui/widgets/Toast';
import { fixtureType } from '../../rules/setup';
import type { Controller } from '../Controller';
import { FIXTURES, FLASH, fixtureName } from '../looks';
import { INKS, THEME } from '../theme';
import { layOutHud } from './layout';
import { Notebook } from './Notebook';

type Segment = 'lit' | 'warming' | 'spare' | 'none';

/** The ring moves in this many steps, since each one repaints the button. */
const RING_STEPS = 40;
const METER = { ...THEME.buttons.plain, radius: 38, ink: INKS.mist };
const READY = { ...THEME.buttons.primary, radius: 38 };

/** It has no numbers: a column of power, the fixture in hand, and the ring that Flash fills. */
export class Hud {
  readonly toast: Toast;
  private readonly title: TitleCard;
  private readonly notebook: Notebook;
  private readonly pace: PaceButtons;
  private readonly column: Panel;
  private readonly crate: Panel;
  private readonly crateIcon: Icon;
  private readonly crateName: TextBlock;
  private readonly flash: Button;
  private readonly ring: Drawing;
  private segments: Segment[] = [];
  private ringSteps = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    this.title = new TitleCard(overlay, t('Lumen'), INKS.lamp);
    this.notebook = new Notebook(overlay);
    this.column = new Panel(overlay.root, 'power', { ...THEME.panel, radius: 10 });
    new Drawing(this.column, 'power segments', (canvas, size) => this.paintColumn(canvas, size));
    const name = addLabel(this.column, 'power name', t('Power'), THEME, { size: 12, color: INKS.mist });
    name.textVerticalAlignment = Control.VERTICAL_ALIGNMENT_BOTTOM;
    name.topInPixels = -3;
    this.crate = new Panel(overlay.root, 'in hand', { ...THEME.panel, border: INKS.lamp, borderWidth: 2 });
    this.crateIcon = new Icon(this.crate, 'in hand icon', {}, 30);
    this.crateIcon.topInPixels = -8;
    this.crateName = addLabel(this.crate, 'in hand name', '', THEME, { size: 12, color: INKS.lamp });
    this.crateName.topInPixels = 16;
    this.crateIcon.color = INKS.lamp;
    this.flash = new Button(overlay, overlay.root, {
      name: 'flash',
      hint: t('Burns every shadow, once it is full (Space)'),
      icon: FLASH,
      text: t('Flash'),
      textSize: 13,
      skin: METER,
      onPress: () => controller.flash(),
    });
    this.ring = new Drawing(this.flash, 'flash ring', (canvas, size) => this.paintRing(canvas, size));
    this.pace = new PaceButtons(host, controller.session);
    this.toast = new Toast(overlay, THEME.panel, 14);
  }

  /** Returns the room that is left for the board. */
  layOut(): PlayArea {
    const layout = layOutHud(this.host.overlay.size);
    this.pace.place(layout);
    this.notebook.place(layout.notebook);
    this.title.place(layout.title);
    place(this.column, layout.column);
    place(this.crate, layout.crate);
    place(this.flash, layout.flash);
    this.toast.place(layout.toastLane);
    return layout.playArea;
  }

  update(): void {
    const { data, setup } = this.controller.state;
    const [kind] = data.crate;
    const lit = data.fixtures.reduce((sum, fixture) => sum + fixture.lit, 0);
    const placed = data.fixtures.reduce((sum, { slots }) => sum + slots.length, 0);
    const segments = setup.gifts
      .filter((gift) => gift.kind === 'slot')
      .map((_, index): Segment =>
        index < lit
          ? 'lit'
          : index < placed
            ? 'warming'
            : index < placed + data.spareSlots
              ? 'spare'
              : 'none',
      );
    const ringSteps = Math.floor(data.flashCharge * RING_STEPS);
    const { partialRepaint } = this.host.overlay;
    if (segments.some((segment, index) => segment !== this.segments[index]))
      partialRepaint.within(this.column, () => this.column.markAsDirty());
    if (ringSteps !== this.ringSteps) partialRepaint.within(this.flash, () => this.ring.markAsDirty());
    [this.segments, this.ringSteps] = [segments, ringSteps];
    this.crate.isVisible = kind !== undefined;
    if (kind) {
      const type = fixtureType(setup.tuning, kind);
      this.crateIcon.setGlyph(FIXTURES[type.look].glyph);
      this.crateName.text = fixtureName(type);
    }
    this.flash.restyle(data.flashCharge === 1 ? READY : METER);
    this.title.show(data.begun ? undefined : this.subtitle);
    this.notebook.update(this.controller.state);
    this.pace.update();
  }

  private get subtitle(): string {
    const { run } = this.controller.session;
    const { night } = run.setup;
    return run.level?.pack === 'original'
      ? t(
          '{night, select, 1 {The janitor’s first night} 2 {The janitor’s second night} 3 {The janitor’s third night} 4 {The janitor’s fourth night} other {The janitor’s fifth night}}',
          { night },
        )
      : levelName(run);
  }

  /** From the bottom up. Lit is full, warming is half full, and a spare slot is pale blue in a bright outline. */
  private paintColumn(canvas: CanvasRenderingContext2D, { width, height }: Size): void {
    const { segments } = this;
    for (const [index, segment] of segments.entries()) {
      const cell = cellOf(
        { x: 7, y: 7, width: width - 14, height: height - 28 },
        1,
        segments.length,
        segments.length - 1 - index,
        3,
      );
      canvas.fillStyle = INKS.cold;
      canvas.fillRect(cell.x, cell.y, cell.width, cell.height);
      canvas.fillStyle = segment === 'lit' ? INKS.lamp : segment === 'spare' ? '#d6e4ff' : INKS.ember;
      canvas.fillRect(
        cell.x,
        cell.y,
        cell.width * { lit: 1, warming: 0.5, spare: 1, none: 0 }[segment],
        cell.height,
      );
      canvas.strokeStyle = INKS.paper;
      canvas.lineWidth = 2;
      if (segment === 'spare') canvas.strokeRect(cell.x + 1, cell.y + 1, cell.width - 2, cell.height - 2);
    }
  }

  private paintRing(canvas: CanvasRenderingContext2D, { width }: Size): void {
    const share = this.ringSteps / RING_STEPS;
    canvas.lineWidth = 5;
    canvas.beginPath();
    canvas.arc(width / 2, width / 2, width / 2 - 3, 0, 2 * Math.PI);
    canvas.strokeStyle = INKS.cold;
    canvas.stroke();
    canvas.beginPath();
    canvas.arc(width / 2, width / 2, width / 2 - 3, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    canvas.strokeStyle = share < 1 ? INKS.lamp : '#ffffff';
    canvas.stroke();
  }
}
