import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Size } from '../../../../render/rect';
import type { LevelChoice } from '../../../../shell/campaign/Campaign';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import type { TownName } from '../../rules/setup';
import { MAP_PAGE } from '../catalog';
import type { Controller } from '../Controller';
import { describeDawn } from '../resultText';
import { CHAPTERS } from '../story';
import { INKS, THEME } from '../theme';

const PITCH = 62;

/** One town's nights, with the best dawn on each. */
export class NightsDialog {
  readonly dialog: Dialog;
  private readonly words: TextBlock;
  private readonly buttons = new Map<string, Button>();
  private readonly map: Button;
  private shown: Button[] = [];

  constructor(
    private readonly overlay: Overlay,
    private readonly controller: Controller,
  ) {
    this.dialog = new Dialog(overlay, { name: 'nights', title: '', layOut: (room) => this.layOut(room) });
    this.words = addLabel(this.dialog.panel, 'nights words', '', THEME, {
      size: 14,
      color: INKS.mist,
      align: 'left',
      wrap: true,
    });
    this.map = new Button(overlay, this.dialog.panel, {
      name: 'coast map',
      text: t('Campaign'),
      caption: t('The map of the coast'),
      onPress: () => controller.navigation.goTo(MAP_PAGE),
    });
  }

  open(town: TownName): void {
    const { towns, session } = this.controller;
    const nights = towns.find(({ name }) => name === town)?.nights ?? [];
    const { name, line, opening, closing } = CHAPTERS[town];
    this.dialog.title.text = t(name);
    this.words.text = t(nights.at(-1)?.stars ? closing : nights.some(({ stars }) => stars) ? opening : line);
    for (const button of [this.map, ...this.buttons.values()]) button.isVisible = false;
    this.shown = [...nights.map((night) => this.buttonFor(night)), ...(session.page ? [] : [this.map])];
    for (const button of this.shown) button.isVisible = true;
    this.dialog.open(this.shown[nights.findIndex(({ locked, stars }) => !locked && stars === 0)]);
  }

  private buttonFor({ id, name, stars, locked, unfinished }: LevelChoice): Button {
    const { campaign, navigation } = this.controller;
    const onPress = (): void => {
      if (!campaign.level(id).locked) return navigation.goTo(id);
      this.words.text = t('That night is locked. Win an earlier one first.');
      this.overlay.onSpeak.emit(this.words.text);
    };
    const button =
      this.buttons.get(id) ?? new Button(this.overlay, this.dialog.panel, { name: `night ${id}`, onPress });
    const standing = stars > 0 ? describeDawn(stars) : locked ? t('Locked') : t('Open');
    this.buttons.set(id, button);
    button.alpha = locked ? 0.5 : 1;
    button.setText(name, unfinished ? t('Continue') : standing);
    return button;
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const { shown } = this;
    const isWide = room.width >= 520;
    const width = Math.min(room.width, isWide ? 560 : 380);
    const inner = { x: margin, width: width - 2 * margin };
    const columns = isWide ? (shown.length === 4 ? 4 : 3) : shown.length === 3 ? 1 : 2;
    const rows = Math.ceil(shown.length / columns);
    const wordsHeight = lineCount(this.words, inner.width - 8) * 20 + 8;
    const area = { ...inner, y: headHeight + wordsHeight + 6, height: rows * PITCH - 8 };
    place(this.words, { x: margin + 2, y: headHeight - 2, width: inner.width - 2, height: wordsHeight });
    for (const [index, button] of shown.entries()) place(button, cellOf(area, columns, rows, index, 8));
    return { width, height: area.y + area.height + margin };
  }
}
