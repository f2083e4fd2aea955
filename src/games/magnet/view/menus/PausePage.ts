import type { Host } from '../../../../shell/game';
import { addMuteButton } from '../../../../shell/muteButton';
import { centred, type Size } from '../../../../stage/rect';
import { Button } from '../../../../ui/Button';
import { Focus } from '../../../../ui/Focus';
import { ICONS } from '../../../../ui/icons';
import { addLabel } from '../../../../ui/label';
import { place } from '../../../../ui/Overlay';
import { Plate } from '../../../../ui/Plate';
import type { Campaign } from '../Campaign';
import { BUTTONS, THEME } from '../theme';
import type { Page } from './Page';

const SIZE = { width: 304, height: 282 };

export class PausePage implements Page {
  readonly root: Plate;
  readonly focus: Focus;
  private readonly resume: Button;

  constructor(host: Host, campaign: Campaign) {
    const { overlay } = host;
    const root = (this.root = new Plate(overlay.root, 'paused', THEME.dialog));
    place(addLabel(root, 'paused heading', 'PAUSED', THEME, { size: 30, bold: true }), {
      x: 0,
      y: 14,
      width: SIZE.width,
      height: 42,
    });
    const onPress = (): unknown => (campaign.session.paused = false);
    this.resume = new Button(overlay, root, {
      name: 'resume',
      text: 'RESUME',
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
        text: 'RESTART',
        onPress: () => campaign.retry(),
      }),
      left,
    );
    place(
      new Button(overlay, root, {
        ...blue,
        name: 'pause home',
        text: 'HOME',
        onPress: () => campaign.open('title'),
      }),
      right,
    );
    const foot = { y: 198, height: 60 };
    place(addMuteButton(host, root, 'pause mute', BUTTONS.sand), { ...left, ...foot }).setText('Sound');
    place(
      new Button(overlay, root, {
        name: 'menu',
        icon: ICONS.menu,
        text: 'More',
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
