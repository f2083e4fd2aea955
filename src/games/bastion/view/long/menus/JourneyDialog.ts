import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { KeyBindings } from '../../../../../platform/input/keys';
import { between, cellOf, type Rect, type Size } from '../../../../../render/rect';
import type { HudHost } from '../../../../../shell/game';
import { t } from '../../../../../sim/text';
import { place } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Dialog } from '../../../../../ui/widgets/Dialog';
import { ICONS } from '../../../../../ui/widgets/icons';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';

/** The dialogs that others may open. */
export interface Books {
  openDeck(): void;
  openHandbook(): void;
}

const HEAD = 58;
const FOOT = 58;

/** What the map and the choices share: a head with health and gold, and a foot with the deck, the handbook and the way on. */
export abstract class JourneyDialog {
  readonly dialog: Dialog;
  protected readonly onward: Button;
  private readonly purse: TextBlock;
  private readonly menu: Button;
  private readonly foot: Button[];

  protected constructor(
    host: HudHost,
    protected readonly controller: Controller,
    books: Books,
    name: string,
    ownKeys: KeyBindings = {},
  ) {
    const { overlay } = host;
    const digits = [1, 2, 3, 4, 5, 6].map((digit) => [`Digit${digit}`, () => this.pressDigit(digit - 1)]);
    const keys = {
      ...Object.fromEntries(digits),
      ...ownKeys,
      d: () => books.openDeck(),
      h: () => books.openHandbook(),
    } as KeyBindings;
    const { panel, title } = (this.dialog = new Dialog(overlay, {
      name,
      title: '',
      mustAnswer: true,
      keys,
      layOut: (room) => this.layOut(room),
    }));
    title.fontSizeInPixels = 20;
    title.paddingBottomInPixels = 18;
    this.dialog.titleInset = 44;
    this.purse = addLabel(panel, `${name} purse`, '', THEME, { size: 14, color: INKS.gold, align: 'left' });
    this.onward = new Button(overlay, panel, { name: `${name} onward`, onPress: () => this.goOn() });
    this.foot = [
      new Button(overlay, panel, { name: `${name} deck`, text: t('Deck'), onPress: () => books.openDeck() }),
      new Button(overlay, panel, {
        name: `${name} handbook`,
        text: t('Handbook'),
        onPress: () => books.openHandbook(),
      }),
      this.onward,
    ];
    this.menu = new Button(overlay, panel, {
      name: `${name} menu`,
      hint: t('Menu (O)'),
      icon: ICONS.menu,
      onPress: () => host.openMenu(),
    });
  }

  protected abstract pressDigit(index: number): void;

  protected abstract goOn(): void;

  /** How large a body it would like, within `room`. */
  protected abstract measureBody(room: Size): Size;

  protected abstract placeBody(body: Rect): void;

  protected show(title: string, focused: Button | undefined): void {
    const { health, maxHealth, gold } = this.controller.state.data;
    this.dialog.title.text = title;
    this.purse.text = t('{health} of {maxHealth} health · {gold} gold', {
      health: Math.ceil(health),
      maxHealth,
      gold,
    });
    this.dialog.open(focused);
  }

  private layOut(room: Size): Size {
    const body = this.measureBody({ width: room.width - 16, height: room.height - HEAD - FOOT });
    const [width, height] = [body.width + 16, body.height + HEAD + FOOT];
    const foot = between(10, height - 54, width - 10, height - 10);
    place(this.purse, { x: 16, y: 32, width: width - 72, height: 20 });
    place(this.menu, { x: width - 52, y: 7, width: 44, height: 44 });
    this.foot.forEach((button, index) => place(button, cellOf(foot, this.foot.length, 1, index, 8)));
    this.placeBody({ x: 8, y: HEAD, ...body });
    return { width, height };
  }
}
