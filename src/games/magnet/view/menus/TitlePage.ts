import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { Size } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { addMuteButton } from '../../../../shell/hud/muteButton';
import { t } from '../../../../sim/text';
import { addGroup, place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Focus } from '../../../../ui/widgets/Focus';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import { WORLDS_PAGE } from '../../modes';
import type { Controller } from '../Controller';
import { BUTTONS, patch, THEME } from '../theme';
import type { Page } from './Page';
import { LETTERING, Wordmark } from './Wordmark';

export class TitlePage implements Page {
  readonly root: Container;
  readonly focus: Focus;
  private readonly words: Wordmark[];
  private readonly subtitle: Panel;
  private readonly play: Button;
  private readonly levels: Button;
  private readonly worlds: Button;
  private readonly help: Button;
  private readonly tools: Button[];

  constructor(host: HudHost, controller: Controller) {
    const { overlay } = host;
    const root = (this.root = addGroup(overlay.root, 'title'));
    this.words = [
      new Wordmark(root, 'magnet', t('MAGNET'), LETTERING.warm),
      new Wordmark(root, 'mayhem', t('MAYHEM'), LETTERING.cool),
    ];
    this.subtitle = new Panel(root, 'subtitle plate', patch('rgba(255, 250, 240, 0.92)'));
    addLabel(this.subtitle, 'subtitle', t('Hold to attract • Release to repel'), THEME, {
      size: 17,
      bold: true,
    });

    const skin = { ...BUTTONS.orange, radius: 24, drop: { color: '#b4440c', depth: 8 } };
    this.play = new Button(overlay, root, {
      name: 'play',
      text: t('PLAY'),
      textSize: 34,
      skin,
      onPress: () => controller.play(controller.upNext),
    });
    this.levels = new Button(overlay, root, {
      name: 'levels',
      text: t('LEVELS'),
      textSize: 20,
      skin: BUTTONS.cream,
      onPress: () => controller.open('levels'),
    });
    this.worlds = new Button(overlay, root, {
      name: 'campaign',
      text: t('PUZZLES'),
      textSize: 20,
      skin: BUTTONS.blue,
      onPress: () => controller.navigation.goTo(WORLDS_PAGE),
    });
    this.help = new Button(overlay, root, {
      name: 'help',
      hint: t('How to play'),
      text: '?',
      textSize: 28,
      skin: { ...BUTTONS.blue, radius: 26 },
      onPress: () => controller.open('help'),
    });
    this.tools = [
      new Button(overlay, root, {
        name: 'all games',
        hint: t('All games'),
        icon: ICONS.home,
        skin: BUTTONS.cream,
        onPress: () => host.openLauncher(),
      }),
      new Button(overlay, root, {
        name: 'menu',
        hint: t('Menu (O)'),
        icon: ICONS.menu,
        skin: BUTTONS.cream,
        onPress: () => host.openMenu(),
      }),
      addMuteButton(host, root, 'mute', BUTTONS.cream),
    ];
    this.focus = new Focus(overlay, root, this.play);
  }

  layOut({ width, height }: Size): void {
    const low = height < 520;
    const size = Math.min(width / 4.9, low ? height / 4.7 : height / 5.6, 132);
    const buttonsHeight = low ? 60 : 150;
    const gap = low ? 14 : 30;
    const top = (height - (2.1 * size + 10 + 36 + gap + buttonsHeight)) / 2 - (low ? 4 : 0);
    this.words.forEach((word, line) => word.place(width, top + (1.14 * line - 0.14) * size, size));
    const y = top + 2.1 * size + 10;
    place(this.subtitle, { x: width / 2 - 154, y, width: 308, height: 36 });

    const buttonsTop = y + 36 + gap;
    place(
      this.play,
      low
        ? { x: width / 2 - 90, y: buttonsTop, width: 180, height: 60 }
        : { x: width / 2 - 125, y: buttonsTop, width: 250, height: 76 },
    );
    // On either side of PLAY on a low screen, and otherwise under it.
    const lesser = { y: buttonsTop + (low ? 7 : 100), width: low ? 112 : 144, height: 50 };
    const apart = low ? 100 : 6;
    place(this.levels, { ...lesser, x: width / 2 - apart - lesser.width });
    place(this.worlds, { ...lesser, x: width / 2 + apart });
    place(this.help, { x: width - 64, y: 12, width: 52, height: 52 });
    // Down the edge of a low screen, where the title needs the top.
    this.tools.forEach((tool, index) =>
      place(tool, { x: 12 + (low ? 0 : index * 54), y: 14 + (low ? index * 58 : 0), width: 46, height: 46 }),
    );
  }

  enter(): void {
    this.focus.moveTo(this.play);
  }
}
