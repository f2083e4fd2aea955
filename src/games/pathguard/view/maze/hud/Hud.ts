import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { BoardView } from '../../../../../render/BoardView';
import type { PlayArea } from '../../../../../render/camera/framing';
import { cellOf } from '../../../../../render/rect';
import type { HudHost } from '../../../../../shell/game';
import { PaceButtons } from '../../../../../shell/hud/PaceButtons';
import type { Point } from '../../../../../sim/geometry/Route';
import { msg, t } from '../../../../../sim/text';
import { place } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { ICONS } from '../../../../../ui/widgets/icons';
import { Panel } from '../../../../../ui/widgets/Panel';
import { Toast } from '../../../../../ui/widgets/Toast';
import { INKS, THEME, TOAST } from '../../theme';
import type { Pages } from '../BoardInput';
import type { Controller } from '../Controller';
import { Actions } from './Actions';
import { layOutHud, type HudLayout } from './layout';
import { PreviewTag } from './PreviewTag';
import { ShapeBar } from './ShapeBar';
import { WaveCards } from './WaveCards';

const STATS = [
  ['wave', msg('Wave'), THEME.panel.ink],
  ['coins', msg('Coins'), INKS.gold],
  ['lives', msg('Lives'), INKS.red],
  ['path', msg('Path'), INKS.teal],
] as const;

export class Hud {
  readonly toast: Toast;
  private readonly stats: Panel;
  private readonly figures: { label: TextBlock; value: TextBlock }[];
  private readonly preview: PreviewTag;
  private readonly actions: Actions;
  private readonly shapes: ShapeBar;
  private readonly cards: WaveCards;
  private readonly frame: Button;
  private readonly pace: PaceButtons;
  private layout: HudLayout | undefined;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    scene: { readonly board: BoardView; screenPoint(cell: Readonly<Point>): Point },
    pages: Pages,
  ) {
    const { overlay } = host;
    this.preview = new PreviewTag(overlay, controller, (cell) => scene.screenPoint(cell));
    this.stats = new Panel(overlay.root, 'stats', THEME.panel);
    this.figures = STATS.map(([name, text, color]) => ({
      label: addLabel(this.stats, `${name} label`, t(text), THEME, { size: 12, color: THEME.mutedInk }),
      value: addLabel(this.stats, name, '', THEME, { size: 16, bold: true, color }),
    }));
    this.cards = new WaveCards(overlay, controller, () => pages.openBriefing());
    this.shapes = new ShapeBar(overlay, controller);
    this.actions = new Actions(overlay, controller);
    this.frame = new Button(overlay, overlay.root, {
      name: 'frame',
      hint: t('Frame the board (F)'),
      icon: ICONS.frame,
      onPress: () => scene.board.frame(),
    });
    this.pace = new PaceButtons(host, controller.session);
    this.toast = new Toast(overlay, TOAST, 15);
    controller.session.onStart.listen(() => this.placePace());
  }

  /** Returns the room that is left for the island. */
  layOut(): PlayArea {
    const layout = (this.layout = layOutHud(this.host.overlay.size));
    const { width, height } = layout.stats;
    place(this.stats, layout.stats);
    for (const [index, { label, value }] of this.figures.entries()) {
      const column = cellOf(
        { x: 4, y: height / 2 - 19, width: width - 8, height: 16 },
        STATS.length,
        1,
        index,
        2,
      );
      place(label, column);
      place(value, { ...column, y: column.y + 16, height: 21 });
    }
    this.cards.place(layout);
    this.shapes.place(layout.shapes);
    this.actions.place(layout);
    place(this.frame, layout.frame);
    this.placePace();
    this.toast.place(layout.toastLane);
    return layout.playArea;
  }

  update(): void {
    const { state, session } = this.controller;
    const { wave, coins, lives } = state.data;
    const { length } = state.setup.waves;
    const values = [
      length > 0 ? `${wave}/${length}` : wave,
      coins,
      lives,
      state.defences.ways.lengths.join('·'),
    ];
    this.stats.isVisible = this.frame.isVisible = this.pace.pause.isVisible = !session.page;
    this.host.overlay.partialRepaint.within(this.stats, () => {
      for (const [index, { value }] of this.figures.entries()) {
        value.text = String(values[index]);
        value.fontSizeInPixels = value.text.length > 4 ? 13 : 16;
      }
    });
    for (const part of [this.preview, this.cards, this.shapes, this.actions, this.pace]) part.update();
  }

  private placePace(): void {
    const { layout } = this;
    if (layout)
      this.pace.place({ ...layout, speed: this.controller.session.page ? undefined : layout.speed });
  }
}
