import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../render/rect';
import { dateOfSeed } from '../../../../shell/app/routes';
import { levelName } from '../../../../shell/campaign/levelName';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Choice } from '../../../../ui/widgets/Choice';
import { Panel } from '../../../../ui/widgets/Panel';
import { MODES, type Mode } from '../../rules/setup';
import type { Controller } from '../Controller';
import { describeSeed } from '../describeSeed';
import { INKS, THEME } from '../theme';

/**
 * One place for three things that are never wanted together. Until the first move it offers the modes.
 * Then it shows the best wave, or Sell while a tower is selected.
 */
export class ModeSlot {
  private readonly modes: Choice<Mode>;
  private readonly card: Panel;
  private readonly title: TextBlock;
  private readonly best: TextBlock;
  private readonly sell: Button;

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
  ) {
    const options = MODES.map((value) => ({ value, text: controller.campaign.level(value).name }));
    this.modes = new Choice(overlay, overlay.root, { name: 'mode', spoken: t('Mode') }, options, (mode) =>
      controller.navigation.goTo(mode),
    );
    this.card = new Panel(overlay.root, 'mode card', THEME.panel);
    this.title = addLabel(this.card, 'mode name', '', THEME, { size: 14, bold: true });
    this.title.topInPixels = -9;
    this.best = addLabel(this.card, 'best wave', '', THEME, { size: 12, color: THEME.mutedInk });
    this.best.topInPixels = 10;
    const skin = { ...THEME.buttons.primary, fill: INKS.gold, hoverFill: '#ffe392' };
    this.sell = new Button(overlay, overlay.root, {
      name: 'sell',
      skin,
      onPress: () => controller.sellSelected(),
    });
    controller.session.onStart.listen(() => this.writeModes());
  }

  place(rect: Rect): void {
    this.modes.place(rect);
    place(this.card, rect);
    place(this.sell, rect);
  }

  update(): void {
    const { campaign, selected, session, state } = this.controller;
    const { mode, origin, seed } = state.setup;
    const untouched = session.run.commands.length === 0 && session.run.level !== undefined;
    this.modes.group.isVisible = untouched;
    this.sell.isVisible = selected !== undefined;
    this.card.isVisible = !untouched && !selected;

    if (selected)
      this.sell.setText(
        t('Sell tower'),
        t('+{coins, plural, one {# coin} other {# coins}}', { coins: state.refundFor(selected) }),
      );
    const record = campaign.recordsOn(origin.id, seed).wave ?? 0;
    const name = levelName(session.run);
    this.title.text = mode === 'classic' ? name : `${name} · ${describeSeed(seed)}`;
    this.best.text = record > 0 ? t('Best: wave {wave}', { wave: record }) : t('No best wave yet');
    const beaten = session.setsRecords && record > Math.max(1, this.controller.waveToBeat);
    this.best.color = beaten ? INKS.gold : THEME.mutedInk;
  }

  private writeModes(): void {
    const { campaign, navigation, state } = this.controller;
    this.modes.show(state.setup.mode);
    for (const [mode, button] of this.modes.buttons) {
      const shown = mode === state.setup.mode;
      const seed = shown ? state.setup.seed : navigation.nextSeed(mode);
      const wave = campaign.recordsOn(mode, seed).wave ?? 0;
      const { name, unfinished } = campaign.level(mode);
      const route =
        mode === 'classic' ? t('Fixed route') : dateOfSeed(seed) ? t('Daily route') : t('Your seed');
      const waits = !shown && unfinished;
      button.setText(name, waits ? t('Continue') : wave > 0 ? t('Best: {wave}', { wave }) : route);
    }
  }
}
