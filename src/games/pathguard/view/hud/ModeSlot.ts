import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../render/rect';
import { dateOfSeed } from '../../../../shell/app/routes';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Choice } from '../../../../ui/widgets/Choice';
import { Panel } from '../../../../ui/widgets/Panel';
import { MODES, type Mode } from '../../rules/setup';
import type { Controller } from '../Controller';
import { bestWave, describeSeed, MODE_NAMES } from '../progress';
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
    const options = MODES.map((value) => ({ value, text: MODE_NAMES[value] }));
    this.modes = new Choice(overlay, overlay.root, 'mode', options, (mode) =>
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
    const { best, selected, session, state } = this.controller;
    const { mode, seed } = state.setup;
    const untouched = session.run.commands.length === 0;
    this.modes.group.isVisible = untouched;
    this.sell.isVisible = selected !== undefined;
    this.card.isVisible = !untouched && !selected;

    if (selected) this.sell.setText('Sell tower', `+${state.refundFor(selected)} coins`);
    const record = bestWave(best.value, state.setup);
    this.title.text = mode === 'classic' ? MODE_NAMES[mode] : `${MODE_NAMES[mode]} · ${describeSeed(seed)}`;
    this.best.text = record > 0 ? `Best: wave ${record}` : 'No best wave yet';
    const beaten = session.setsRecords && record > Math.max(1, this.controller.waveToBeat);
    this.best.color = beaten ? INKS.gold : THEME.mutedInk;
  }

  private writeModes(): void {
    const { best, navigation, state } = this.controller;
    this.modes.show(state.setup.mode);
    for (const [mode, button] of this.modes.buttons) {
      const shown = mode === state.setup.mode;
      const seed = shown ? state.setup.seed : navigation.nextSeed(mode);
      const wave = bestWave(best.value, { mode, seed });
      const route = mode === 'classic' ? 'Fixed route' : dateOfSeed(seed) ? 'Daily route' : 'Your seed';
      const waits = !shown && navigation.unfinishedRun(mode);
      button.setText(MODE_NAMES[mode], waits ? 'Continue' : wave > 0 ? `Best: ${wave}` : route);
    }
  }
}
