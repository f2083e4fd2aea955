import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../render/rect';
import type { Host } from '../../../../shell/game';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Choice } from '../../../../ui/widgets/Choice';
import { Panel } from '../../../../ui/widgets/Panel';
import { MODES, type Mode } from '../../rules/setup';
import type { Controller } from '../Controller';
import { bestWave } from '../progress';
import { INKS, THEME } from '../theme';

export const MODE_NAMES: Record<Mode, string> = { classic: 'Classic', challenge: 'Challenge' };

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function switchMode(host: Host, mode: Mode): void {
  host.goTo(mode === 'classic' ? undefined : mode);
}

/**
 * One place for three things that are never wanted together. The modes are offered only until the first move,
 * so a slip cannot end a run. Then it shows the best wave, or Sell while a tower is selected.
 */
export class ModeSlot {
  private readonly modes: Choice<Mode>;
  private readonly card: Panel;
  private readonly title: TextBlock;
  private readonly best: TextBlock;
  private readonly sell: Button;

  constructor(
    private readonly host: Host,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    const options = MODES.map((value) => ({ value, text: MODE_NAMES[value] }));
    this.modes = new Choice(overlay, overlay.root, 'mode', options, (mode) => switchMode(host, mode));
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
    this.title.text =
      mode === 'classic' ? MODE_NAMES[mode] : `${MODE_NAMES[mode]} · ${this.describeSeed(seed)}`;
    this.best.text = record > 1 ? `Best: wave ${record}` : 'No best wave yet';
    this.best.color = record > this.controller.waveToBeat && record > 1 ? INKS.gold : THEME.mutedInk;
    if (!untouched) return;

    this.modes.show(mode);
    const firstLook = {
      classic: 'Fixed route',
      challenge: this.host.options.seed === undefined ? 'Daily route' : 'Your seed',
    };
    for (const [offered, button] of this.modes.buttons) {
      const wave = bestWave(best.value, { mode: offered, seed });
      button.setText(MODE_NAMES[offered], wave > 0 ? `Best: ${wave}` : firstLook[offered]);
    }
  }

  /** A daily seed is a date, written YYYYMMDD. */
  private describeSeed(seed: number): string {
    if (this.host.options.seed !== undefined) return `#${seed}`;
    return `${seed % 100} ${MONTHS[(Math.floor(seed / 100) % 100) - 1]}`;
  }
}
