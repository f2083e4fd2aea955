import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect } from '../../../../render/rect';
import { addGroup, place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { hasKeyboard } from '../../../../ui/text/prompts';
import { Button } from '../../../../ui/widgets/Button';
import { Icon } from '../../../../ui/widgets/Icon';
import { Panel } from '../../../../ui/widgets/Panel';
import { MOST_TOWER_KINDS } from '../../rules/setup';
import { tierOf, type Tier } from '../../rules/tuning';
import type { Controller } from '../Controller';
import { towerProfile } from '../looks';
import { INKS, THEME } from '../theme';
import { GAP } from './layout';
import { cardLine } from './stats';

/** Room for three digits beside a card's name. */
const COST_WIDTH = 28;

class Card {
  private readonly backing: Panel;
  private readonly button: Button;
  private readonly icon: Icon;
  private readonly texts: Record<'name' | 'cost' | 'role' | 'stats' | 'key', TextBlock>;
  private armedSkin = THEME.buttons.plain;
  private restingSkin = THEME.buttons.plain;
  private written: Tier | undefined;

  constructor(
    private readonly overlay: Overlay,
    parent: Container,
    private readonly controller: Controller,
    private readonly slot: number,
  ) {
    const name = `card ${slot + 1}`;
    // So that the city's lights do not flicker between the cards.
    this.backing = new Panel(parent, `${name} backing`, { fill: '#050510', radius: 3, ink: '' });
    const button = (this.button = new Button(overlay, parent, {
      name,
      releasesFocus: true,
      onPress: () => controller.armCard(slot),
    }));
    this.icon = new Icon(button, `${name} icon`, {}, 24);
    const small = { size: 13, align: 'left', color: INKS.muted } as const;
    this.texts = {
      name: addLabel(button, `${name} name`, '', THEME, { size: 16, bold: true, align: 'left' }),
      cost: addLabel(button, `${name} cost`, '', THEME, { size: 17, bold: true, align: 'right' }),
      role: addLabel(button, `${name} role`, '', THEME, { ...small, color: INKS.text }),
      stats: addLabel(button, `${name} stats`, '', THEME, small),
      key: addLabel(button, `${name} key`, String(slot + 1), THEME, { ...small, align: 'center' }),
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
    place(this.backing, { x: rect.x - 3, y: rect.y - 3, width: width + 6, height: height + 6 });
    place(this.button, rect);
    key.isVisible = roomy && lines === 3;
    role.isVisible = lines === 3;
    const iconY = height / 2 - (key.isVisible ? 21 : 13);
    place(
      this.icon,
      roomy ? { x: 6, y: iconY, width: 26, height: 26 } : { x: 4, y: 5, width: 18, height: 18 },
    );
    place(key, { x: 6, y: height / 2 + 8, width: 26, height: 16 });
    const nameX = roomy ? x : 24;
    place(name, { ...row(0), x: nameX, width: width - nameX - COST_WIDTH });
    place(cost, row(0));
    name.fontSizeInPixels = roomy ? 16 : 15;
    for (const text of [role, stats]) text.fontSizeInPixels = width >= 158 ? 13 : 12;
    place(role, row(1));
    place(stats, row(lines - 1));
  }

  update(): void {
    const { controller, texts } = this;
    const kind = controller.offered[this.slot];
    this.backing.isVisible = this.button.isVisible = kind !== undefined;
    if (!kind) return;
    const tier = tierOf(controller.state.setup.tuning, { kind, tier: 0 });
    const affordable = controller.canAfford(kind);
    if (tier !== this.written) this.write(kind, (this.written = tier));
    this.button.restyle(controller.armed === kind ? this.armedSkin : this.restingSkin);
    texts.key.alpha = Number(hasKeyboard(this.overlay.device));

    texts.cost.color = affordable ? INKS.gold : INKS.red;

    for (const part of [this.icon, texts.name, texts.role, texts.stats]) part.alpha = affordable ? 1 : 0.84;
  }

  private write(kind: string, tier: Tier): void {
    const { name, line, color, glyph } = towerProfile(this.controller.state.setup.tuning, kind);
    const { plain } = THEME.buttons;
    const { texts } = this;
    this.restingSkin = { ...plain, border: `${color}77` };
    this.armedSkin = { ...plain, fill: '#2b3272', hoverFill: '#2b3272', border: color, borderWidth: 3 };
    this.button.name = `card ${kind}`;
    this.icon.setGlyph(glyph);
    this.icon.color = texts.name.color = color;
    texts.name.text = name;
    texts.cost.text = String(tier.cost);
    texts.role.text = line;
    texts.stats.text = cardLine(tier);
  }
}

/** A card for each kind of tower that the level offers. */
export class Dock {
  private readonly group: Container;
  private readonly cards: Card[];

  constructor(overlay: Overlay, controller: Controller) {
    this.group = addGroup(overlay.root, 'dock');
    this.cards = Array.from(
      { length: MOST_TOWER_KINDS },
      (_, slot) => new Card(overlay, this.group, controller, slot),
    );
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
