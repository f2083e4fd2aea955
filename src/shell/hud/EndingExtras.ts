import type { Container } from '@babylonjs/gui/2D/controls/container';
import { cellOf, type Rect } from '../../render/rect';
import { t } from '../../sim/text';
import { place } from '../../ui/Overlay';
import { Button, type ButtonOptions } from '../../ui/widgets/Button';
import type { HudHost } from '../game';
import type { GameSession } from '../session/Session';

/** The buttons that any ending may have beside its own: Review, and a reply to a rival or a rescue. */
export class EndingExtras {
  private readonly review: Button;
  private readonly reply: Button;
  private shownFor: unknown;

  /** A race is reviewed whether it is won or not, and its buttons are in capitals. */
  constructor(
    host: HudHost,
    parent: Container,
    private readonly session: GameSession,
    style: Pick<ButtonOptions, 'skin' | 'textSize'> = {},
    private readonly isRace = false,
  ) {
    const add = (name: string, onPress: () => void): Button =>
      new Button(host.overlay, parent, { ...style, name, onPress });
    this.review = add('review', () => host.openReview());
    this.reply = add('reply', () => session.extras?.reply?.send());
  }

  get shown(): Button[] {
    return [this.review, this.reply].filter(({ isVisible }) => isVisible);
  }

  get main(): Button | undefined {
    return this.session.extras?.reply?.isMain ? this.reply : undefined;
  }

  /** What the ending is to say may come after it has opened. */
  get isStale(): boolean {
    return this.shownFor !== this.session.extras;
  }

  write(): void {
    const { extras, state, isTest } = this.session;
    const word = (text: string): string => (this.isRace ? text.toUpperCase() : text);
    this.shownFor = extras;
    this.review.isVisible = !isTest && (this.isRace || state.data.outcome === 'lost');
    this.reply.isVisible = extras?.reply !== undefined;
    this.review.setText(word(t('Review')));
    this.reply.setText(word(extras?.reply?.text ?? ''));
  }

  /** Returns the height that it takes, which is 0 if it has no buttons. */
  placeRow(row: Rect): number {
    const { shown } = this;
    shown.forEach((button, index) => place(button, cellOf(row, shown.length, 1, index, 6)));
    return shown.length > 0 ? row.height + 6 : 0;
  }
}
