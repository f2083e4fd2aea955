import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { fixtureType } from '../../rules/setup';
import type { Controller } from '../Controller';
import { GLYPHS } from '../glyphs';
import { fixtureName } from '../looks';
import { INKS, THEME } from '../theme';
import { ROUND_PRIMARY } from './FlashButton';
import { TRAY_KINDS, type HudLayout } from './layout';
import { Portrait } from './Portrait';

const TILE = { ...THEME.buttons.plain, radius: 12 };
const CHOSEN_TILE = { ...TILE, fill: '#33457a', hoverFill: '#33457a', border: INKS.lamp, borderWidth: 3 };
const POINTED = { ...TILE, border: '#80ffa6', borderWidth: 4 };
const ARMED = { ...THEME.buttons.primary, radius: 12 };

/** What a town with wiring adds to the HUD: at dusk the fixtures to set out and Begin, and at night Overload. */
export class NetworkControls {
  private readonly tray: { button: Button; portrait: Portrait; count: TextBlock }[];
  private readonly begin: Button;
  private readonly overload: Button;

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
  ) {
    const { root } = overlay;
    this.tray = Array.from({ length: TRAY_KINDS }, (_, index) => {
      const name = `tray ${index + 1}`;
      const onPress = (): void => controller.choose(this.kinds[index] ?? '');
      const button = new Button(overlay, root, {
        name,
        skin: TILE,
        hint: t('Choose what to set (E)'),
        releasesFocus: true,
        onPress,
      });
      const portrait = new Portrait(button, `${name} picture`);
      portrait.setPaddingInPixels(5);
      const count = addLabel(button, `${name} count`, '', THEME, { size: 13, bold: true, align: 'right' });
      count.setPaddingInPixels(26, 6, 0, 0);
      return { button, portrait, count };
    });
    this.begin = new Button(overlay, root, {
      name: 'begin',
      hint: t('Begin the night (Space)'),
      icon: GLYPHS.moon,
      text: t('Begin'),
      textSize: 13,
      skin: ROUND_PRIMARY,
      onPress: () => {
        controller.begin();
        overlay.input.controlsChanged();
      },
    });
    this.overload = new Button(overlay, root, {
      name: 'overload',
      hint: t('Overload a lit branch, for a fuse (E)'),
      textSize: 13,
      skin: TILE,
      releasesFocus: true,
      onPress: () => controller.toggleOverload(),
    });
  }

  place({ tray, flash, crate }: HudLayout): void {
    for (const [index, rect] of tray.entries()) place(this.tray[index]?.button as Button, rect);
    place(this.begin, flash);
    place(this.overload, crate);
  }

  update(): void {
    const { state, session, isDusk, inHand, armed, lesson } = this.controller;
    const { data, setup } = state;
    const kinds = isDusk && !session.page ? this.kinds : [];
    for (const [index, { button, portrait, count }] of this.tray.entries()) {
      const kind = kinds[index];
      button.isVisible = kind !== undefined;
      if (kind === undefined) continue;
      const [type, left] = [
        fixtureType(setup.tuning, kind),
        data.crate.filter((other) => other === kind).length,
      ];
      portrait.show({ fixture: type.look });
      count.text = String(left);
      button.spoken = t('{name}: {left} left', { name: fixtureName(type), left });
      button.alpha = left > 0 ? 1 : 0.45;
      button.restyle(kind === inHand ? CHOSEN_TILE : TILE);
    }
    const fuses = data.network?.fuses ?? 0;
    this.begin.isVisible = isDusk && !session.page;
    this.overload.isVisible = data.begun && Boolean(setup.supply?.fuses) && !session.page;
    if (!this.overload.isVisible) return;
    this.overload.setText(t('Overload'), t('{fuses, plural, one {# fuse} other {# fuses}}', { fuses }));
    this.overload.restyle(armed ? ARMED : lesson?.atOverload ? POINTED : TILE);
    this.overload.alpha = fuses > 0 ? 1 : 0.5;
  }

  /** They keep their places as they are used up. */
  private get kinds(): string[] {
    const { gifts, tuning } = this.controller.state.setup;
    return [...new Set(gifts.map(({ kind }) => kind))].filter((kind) => tuning.fixtures[kind]?.available);
  }
}
