import { cellOf, type Size } from '../../../../render/rect';
import { place, type Overlay } from '../../../../ui/Overlay';
import { plural } from '../../../../ui/text/plural';
import { Button } from '../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import { NIGHTS } from '../../rules/setup';
import type { Controller } from '../Controller';
import { NIGHT_NAMES } from '../looks';

const SIZE = { width: 340, height: 250 };

/** The nights that are open, with the best dawn on each. */
export class NightsDialog {
  private readonly dialog: Dialog;
  private readonly buttons: Button[];

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
  ) {
    this.dialog = new Dialog(overlay, { name: 'nights', title: 'Nights', layOut: (): Size => SIZE });
    const area = {
      x: DIALOG.margin,
      y: DIALOG.headHeight + 4,
      width: SIZE.width - 2 * DIALOG.margin,
      height: 180,
    };
    this.buttons = NIGHTS.map((night, index) => {
      const onPress = (): unknown => this.isOpen(night) && controller.goToNight(night);
      return place(
        new Button(overlay, this.dialog.panel, { name: `night ${night}`, onPress }),
        cellOf(area, 2, 3, index, 8),
      );
    });
  }

  open(): void {
    const { dawns, navigation } = this.controller;
    for (const [index, button] of this.buttons.entries()) {
      const night = index + 1;
      const kept = dawns.value.nights[night];
      const standing = kept ? `${plural(kept, 'district')} kept` : this.isOpen(night) ? 'Open' : 'Locked';
      button.alpha = this.isOpen(night) ? 1 : 0.5;
      button.setText(
        `${NIGHT_NAMES[index]} night`,
        navigation.unfinishedRun(String(night)) ? 'Continue' : standing,
      );
    }
    this.dialog.open();
  }

  private isOpen(night: number): boolean {
    const { latestOpen, navigation } = this.controller;
    return night <= latestOpen || navigation.unfinishedRun(String(night)) !== undefined;
  }
}
