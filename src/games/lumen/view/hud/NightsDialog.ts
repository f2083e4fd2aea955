import { cellOf, type Size } from '../../../../render/rect';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import type { Controller } from '../Controller';
import { describeDawn } from '../resultText';

const SIZE = { width: 340, height: 250 };

/** The nights that are open, with the best dawn on each. */
export class NightsDialog {
  private readonly dialog: Dialog;
  private readonly buttons: Button[];

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
  ) {
    this.dialog = new Dialog(overlay, { name: 'nights', title: t('Nights'), layOut: (): Size => SIZE });
    const area = {
      x: DIALOG.margin,
      y: DIALOG.headHeight + 4,
      width: SIZE.width - 2 * DIALOG.margin,
      height: 180,
    };
    this.buttons = controller.campaign.levels('original').map(({ id }, index) => {
      const onPress = (): unknown => controller.campaign.level(id).locked || controller.navigation.goTo(id);
      return place(
        new Button(overlay, this.dialog.panel, { name: `night ${id}`, onPress }),
        cellOf(area, 2, 3, index, 8),
      );
    });
  }

  open(): void {
    for (const [index, { name, stars, locked, unfinished }] of this.controller.campaign
      .levels('original')
      .entries()) {
      const button = this.buttons[index] as Button;
      const standing = stars > 0 ? describeDawn(stars) : locked ? t('Locked') : t('Open');
      button.alpha = locked ? 0.5 : 1;
      button.setText(name, unfinished ? t('Continue') : standing);
    }
    this.dialog.open();
  }
}
