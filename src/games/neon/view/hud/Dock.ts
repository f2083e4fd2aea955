import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect } from '../../../../render/rect';
import { addGroup, place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { hasKeyboard } from '../../../../ui/text/prompts';
import type { ButtonSkin } from '../../../../ui/theme';
import { Button } from '../../../../ui/widgets/Button';
import { Icon } from '../../../../ui/widgets/Icon';
import { Panel } from '../../../../ui/widgets/Panel';
import { tierOf, TOWER_KINDS, type Tier, type TowerKind } from '../../rules/tuning';
import type { Controller } from '../Controller';
import { TOWERS } from '../looks';
import { INKS, THEME } from '../theme';
import { GAP } from './layout';
import { cardLine } from './stats';

class Card {
  private readonly button: Button;
  private readonly icon: Icon;
  private readonly texts: Record<'name' | 'cost' | 'role' | 'stats' | 'key', TextBlock>;
  private readonly skins: Record<'resting' | 'armed', ButtonSkin>;
  private written: Tier | undefined;

  constructor(
    private readonly overlay: Overlay,
    parent: Container,
    private readonly controller: Controller,
    private readonly kind: TowerKind,
  ) {
    const { name, line, color, glyph } = TOWERS[kind];
    const { plain } = THEME.buttons;
    this.skins = {
      resting: { ...plain, border: `${color}77` },
      armed: { ...plain, fill: '#2b3272', hoverFill: '#2b3272', border: color, borderWidth: 3 },
    };
    const button = (this.button = new Button(overlay, parent, {
      name: `card ${kind}`,
      releasesFocus: true,
      onPress: () => controller.arm(kind),
    }));
    this.icon = new Icon(button, `${kind} icon`, glyph, 24);
    this.icon.color = color;
    const small = { size: 13, align: 'left', color: INKS.muted } as const;
    this.texts = {
      name: addLabel(button, `${kind} name`, name, THEME, { size: 16, bold: true, align: 'left', color }),
      cost: addLabel(button, `${kind} cost`, '', THEME, { size: 17, bold: true, align: 'right' }),
      role: addLabel(button, `${kind} role`, line, THEME, { ...small, color: INKS.text }),
      stats: addLabel(button, `${kind} stats`, '', THEME, small),
      key: addLabel(button, `${kind} key`, String(TOWER_KINDS.indexOf(kind) + 1), THEME, {
        ...small,
        align: 'center',
      }),
    };
  }

  place(rect: Rect): void {
    const { name, cost, role, stats, key } = this.texts;
    const { width, height } = rect;
    const roomy = width >= 150;
    const lines = height >= 56 ? 3 : 2;
    const x = roomy ? 38 : 7;
    const row = (index: number): Rect => ({
      x,
      y: 4 + (index * (height - 8)) / lines,
      width: width - x - 6,
      height: (height - 8) / lines,
    });
    place(this.button, rect);
    key.isVisible = roomy && lines === 3;
    role.isVisible = lines === 3;
    const iconY = height / 2 - (key.isVisible ? 21 : 13);
    place(
      this.icon,
      roomy ? { x: 6, y: iconY, width: 26, height: 26 } : { x: 4, y: 5, width: 18, height: 18 },
    );
    place(key, { x: 6, y: height / 2 + 8, width: 26, height: 16 });
    place(name, { ...row(0), x: roomy ? x : 24 });
    place(cost, row(0));
    name.fontSizeInPixels = roomy ? 16 : 15;
    for (const text of [role, stats]) text.fontSizeInPixels = width >= 158 ? 13 : 12;
    place(role, row(1));
    place(stats, row(lines - 1));
  }

  update(): void {
    const { controller, kind, texts } = this;
    const tier = tierOf(controller.state.setup.tuning, { kind, tier: 0 });
    const affordable = controller.canAfford(kind);
    this.button.restyle(controller.armed === kind ? this.skins.armed : this.skins.resting);
    texts.key.alpha = Number(hasKeyboard(this.overlay.device));
    texts.cost.text = String(tier.cost);
    texts.cost.color = affordable ? INKS.gold : INKS.red;
    if (tier !== this.written) texts.stats.text = cardLine((this.written = tier));
    for (const part of [this.icon, texts.name, texts.role, texts.stats]) part.alpha = affordable ? 1 : 0.84;
  }
}

/** The six tower cards. */
export class Dock {
  private readonly group: Container;
  private readonly cards: Card[];

  constructor(overlay: Overlay, controller: Controller) {
    this.group = addGroup(overlay.root, 'dock');
    // Backing, so that the city's lights do not flicker between the cards.
    new Panel(this.group, 'dock backing', { fill: '#050510', radius: 6, ink: '' }).setPaddingInPixels(-3);
    this.cards = TOWER_KINDS.map((kind) => new Card(overlay, this.group, controller, kind));
  }

  place(rect: Rect, columns: number): void {
    const rows = Math.ceil(this.cards.length / columns);
    place(this.group, rect);
    this.cards.forEach((card, index) =>
      card.place(cellOf({ ...rect, x: 0, y: 0 }, columns, rows, index, GAP)),
    );
  }

  update(shown: boolean): void {
    this.group.isVisible = shown;
    if (shown) for (const card of this.cards) card.update();
  }
}
