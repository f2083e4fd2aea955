import type { Rect } from '../../render/rect';
import { t } from '../../sim/text';
import { place } from '../../ui/Overlay';
import { Button } from '../../ui/widgets/Button';
import { ICONS } from '../../ui/widgets/icons';
import type { HudHost } from '../game';
import type { GameSession } from '../session/Session';

/** Speed, pause and the menu. A layout that gives no place for speed goes without it. */
export class PaceButtons {
  readonly pause: Button;
  readonly speed: Button;
  private readonly menu: Button;

  constructor(
    private readonly host: HudHost,
    private readonly session: GameSession,
    root = host.overlay.root,
  ) {
    const { overlay } = host;
    this.speed = new Button(overlay, root, {
      name: 'speed',
      hint: t('Speed (S)'),
      textSize: 19,
      onPress: () => session.cycleSpeed(),
    });
    this.pause = new Button(overlay, root, {
      name: 'pause',
      hint: t('Pause or resume (P)'),
      icon: ICONS.pause,
      onPress: () => session.togglePause(),
    });
    this.menu = new Button(overlay, root, {
      name: 'menu',
      hint: t('Menu (O)'),
      icon: ICONS.menu,
      onPress: () => host.openMenu(),
    });
  }

  place({ speed, pause, menu }: { speed?: Rect; pause: Rect; menu: Rect }): void {
    this.speed.isVisible = speed !== undefined;
    if (speed) place(this.speed, speed);
    place(this.pause, pause);
    place(this.menu, menu);
  }

  update(): void {
    const { plain, chosen } = this.host.overlay.theme.buttons;
    const { speed, paused } = this.session;
    this.speed.setText(`${speed}×`);
    this.speed.restyle(speed > 1 ? chosen : plain);
    this.pause.icon?.setGlyph(paused ? ICONS.play : ICONS.pause);
    this.pause.restyle(paused ? chosen : plain);
  }
}
