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
      const onPress = (): unknown => night <= controller.latestOpen && controller.startNight(night);
      return place(
        new Button(overlay, this.dialog.panel, { name: `night ${night}`, onPress }),
        cellOf(area, 2, 3, index, 8),
      );
    });
    controller.session.onStart.listen(() => this.dialog.close());
  }

  open(): void {
    const { dawns, latestOpen, session } = this.controller;
    session.paused = true;
    for (const [index, button] of this.buttons.entries()) {
      const kept = dawns.value.nights[index + 1];
      button.alpha = index < latestOpen ? 1 : 0.5;
      button.setText(
        `${NIGHT_NAMES[index]} night`,
        kept ? `${plural(kept, 'district')} kept` : index < latestOpen ? 'Open' : 'Locked',
      );
    }
    this.dialog.open();
  }
}
