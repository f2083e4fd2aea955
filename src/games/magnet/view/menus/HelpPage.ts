import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Device } from '../../../../platform/input/InputRouter';
import { centred, type Size } from '../../../../render/rect';
import { t, msg, resolveText, type Text } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Focus } from '../../../../ui/widgets/Focus';
import { Icon } from '../../../../ui/widgets/Icon';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import type { Controller } from '../Controller';
import { GLYPHS } from '../hud/glyphs';
import { BUTTONS, COLORS, patch, THEME } from '../theme';
import type { Page } from './Page';

const LESSONS = [
  {
    glyph: GLYPHS.attract,
    color: COLORS.cyan,
    text: msg('HOLD anywhere to attract the ball along the rail. Move to steer it.'),
  },
  {
    glyph: GLYPHS.repel,
    color: COLORS.red,
    text: msg('RELEASE or tap to repel it. The closer you are, the stronger the push.'),
  },
  {
    glyph: GLYPHS.gate,
    color: COLORS.gold,
    text: msg('Yellow switch pads open red gates. Some gates are timed: wait for green.'),
  },
  {
    glyph: ICONS.star,
    color: COLORS.orange,
    text: msg('Reach the goal hole quickly for three stars. Orange rail climbs, purple falls.'),
  },
];
const KEYS = msg('Keys: Space holds, arrows or WASD move, P pauses');
const CONTROLS: Record<Device, Text | ''> = {
  mouse: KEYS,
  keyboard: KEYS,
  gamepad: msg('X holds, the left stick moves, Y pauses'),
  touch: '',
};

export class HelpPage implements Page {
  readonly root: Panel;
  readonly focus: Focus;
  private readonly heading: TextBlock;
  private readonly lessons: { disc: Panel; text: TextBlock }[];
  private readonly keys: TextBlock;
  private readonly done: Button;

  constructor(
    private readonly overlay: Overlay,
    controller: Controller,
  ) {
    const root = (this.root = new Panel(overlay.root, 'how to play', THEME.dialog));
    this.heading = addLabel(root, 'help heading', t('HOW TO PLAY'), THEME, {
      size: 28,
      bold: true,
      color: COLORS.orange,
    });
    this.lessons = LESSONS.map(({ glyph, color, text }, index) => {
      const disc = new Panel(root, `lesson ${index + 1} disc`, patch(color));
      new Icon(disc, `lesson ${index + 1} icon`, glyph, 30).color = COLORS.white;
      return {
        disc,
        text: addLabel(root, `lesson ${index + 1}`, t(text), THEME, { size: 15, align: 'left', wrap: true }),
      };
    });
    this.keys = addLabel(root, 'help keys', '', THEME, { size: 12, color: COLORS.muted });
    this.done = new Button(overlay, root, {
      name: 'back',
      text: t('GOT IT'),
      textSize: 20,
      skin: BUTTONS.orange,
      onPress: () => controller.open('title'),
    });
    this.focus = new Focus(overlay, root, this.done);
  }

  layOut(screen: Size): void {
    const columns = screen.height < 520 ? 2 : 1;
    const pitch = columns === 1 ? 72 : 68;
    const width = Math.min(screen.width - 16, columns === 1 ? 380 : 700);
    const bottom = 54 + (LESSONS.length / columns) * pitch + (columns === 1 ? 10 : 0);
    const columnWidth = (width - 28) / columns;
    place(this.root, centred({ width, height: bottom + 90 }, { x: 0, y: -4, ...screen }));
    place(this.heading, { x: 0, y: 12, width, height: 40 });
    this.lessons.forEach(({ disc, text }, index) => {
      const [x, y] = [18 + (index % columns) * columnWidth, 54 + Math.floor(index / columns) * pitch];
      place(disc, { x, y: y + pitch / 2 - 23, width: 46, height: 46 });
      place(text, { x: x + 56, y, width: columnWidth - 66, height: pitch });
    });
    place(this.keys, { x: 0, y: bottom - 2, width, height: 20 });
    place(this.done, { x: width / 2 - 90, y: bottom + 24, width: 180, height: 48 });
  }

  animate(): void {
    this.keys.text = resolveText(CONTROLS[this.overlay.device]);
  }

  enter(): void {
    this.focus.moveTo(this.done);
  }
}
