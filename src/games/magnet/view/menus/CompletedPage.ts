import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { centred, type Size } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Focus } from '../../../../ui/widgets/Focus';
import { Icon } from '../../../../ui/widgets/Icon';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import type { Controller } from '../Controller';
import { SOUNDS } from '../sounds';
import { BUTTONS, COLORS, THEME } from '../theme';
import type { Page } from './Page';
import { LETTERING, Wordmark } from './Wordmark';

const SIZE = { width: 344, height: 284 };

export class CompletedPage implements Page {
  readonly root: Panel;
  readonly focus: Focus;
  private readonly total: TextBlock;
  private readonly again: Button;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    const { width } = SIZE;
    const root = (this.root = new Panel(overlay.root, 'mission completed', THEME.dialog));
    new Wordmark(root, 'mission', t('MISSION'), LETTERING.warm).place(width, 16, 46);
    new Wordmark(root, 'completed', t('COMPLETED'), LETTERING.cool).place(width, 64, 46);
    place(new Icon(root, 'completed star', ICONS.star, 40), { x: 96, y: 126, width: 40, height: 40 }).color =
      COLORS.gold;
    this.total = addLabel(root, 'completed stars', '', THEME, { size: 30, bold: true, align: 'left' });
    place(this.total, { x: 142, y: 128, width: 160, height: 40 });
    const praise = addLabel(
      root,
      'completed text',
      t('All {tracks} tracks mastered. The magnet is yours!', {
        tracks: controller.campaign.levels('original').length,
      }),
      THEME,
      {
        size: 15,
      },
    );
    place(praise, { x: 0, y: 174, width, height: 26 });

    const left = { x: 16, y: 214, width: 151, height: 50 };
    const again = {
      name: 'play again',
      text: t('PLAY AGAIN'),
      textSize: 17,
      skin: BUTTONS.orange,
      onPress: () => controller.play(controller.firstLevel),
    };
    this.again = place(new Button(overlay, root, again), left);
    const select = {
      name: 'choose level',
      text: t('LEVEL SELECT'),
      textSize: 17,
      skin: BUTTONS.blue,
      onPress: () => controller.open('levels'),
    };
    place(new Button(overlay, root, select), { ...left, x: 177 });
    this.focus = new Focus(overlay, root, this.again);
  }

  layOut(screen: Size): void {
    place(this.root, centred(SIZE, { x: 0, y: -4, ...screen }));
  }

  enter(): void {
    this.total.text = this.controller.starCount;
    this.host.speaker.play(SOUNDS.fanfare);
    this.focus.moveTo(this.again);
  }
}
