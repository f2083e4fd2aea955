import { centred, type Size } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { addMuteButton } from '../../../../shell/hud/muteButton';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Focus } from '../../../../ui/widgets/Focus';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import type { BaseController } from '../BaseController';
import { BUTTONS, THEME } from '../theme';
import type { Page } from './Page';

const SIZE = { width: 304, height: 282 };

export class PausePage implements Page {
  readonly root: Panel;
  readonly focus: Focus;
  private readonly resume: Button;

  constructor(host: HudHost, controller: BaseController) {
    const { overlay } = host;
    const root = (this.root = new Panel(overlay.root, 'paused', THEME.dialog));
    place(addLabel(root, 'paused heading', t('PAUSED'), THEME, { size: 30, bold: true }), {
      x: 0,
      y: 14,
      width: SIZE.width,
      height: 42,
    });
    const onPress = (): void => controller.session.resume();
    this.resume = new Button(overlay, root, {
      name: 'resume',
      text: t('RESUME'),
      textSize: 22,
      skin: BUTTONS.orange,
      onPress,
    });
    place(this.resume, { x: 20, y: 64, width: 264, height: 56 });

    const left = { x: 20, y: 136, width: 126, height: 48 };
    const right = { ...left, x: 158 };
    const blue = { textSize: 17, skin: BUTTONS.blue };
    place(
      new Button(overlay, root, {
        ...blue,
        name: 'restart',
        text: t('RESTART'),
        onPress: () => controller.retry(),
      }),
      left,
    );
    place(
      new Button(overlay, root, {
        ...blue,
        name: 'pause home',
        text: t('HOME'),
        onPress: () => controller.goHome(),
      }),
      right,
    );
    const foot = { y: 198, height: 60 };
    place(addMuteButton(host, root, 'pause mute', BUTTONS.sand), { ...left, ...foot }).setText(t('Sound'));
    place(
      new Button(overlay, root, {
        name: 'menu',
        icon: ICONS.menu,
        text: t('Menu'),
        onPress: () => host.openMenu(),
      }),
      { ...right, ...foot },
    );
    this.focus = new Focus(overlay, root, this.resume);
  }

  layOut(screen: Size): void {
    place(this.root, centred(SIZE, { x: 0, y: -4, ...screen }));
  }

  enter(): void {
    this.focus.moveTo(this.resume);
  }
}
