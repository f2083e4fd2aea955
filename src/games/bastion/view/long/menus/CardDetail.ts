import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { between, cellOf, centred, type Size } from '../../../../../render/rect';
import { t } from '../../../../../sim/text';
import { place, type Overlay } from '../../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../../ui/widgets/Dialog';
import type { EnemyType } from '../../../rules/long/enemySchema';
import type { LongState } from '../../../rules/long/LongState';
import type { Copy } from '../../../rules/long/model';
import { CardButton } from '../../cards/CardButton';
import type { Face } from '../../cards/paintCard';
import { INKS, THEME } from '../../theme';
import { cardFace, enemyFace, relicFace } from '../cards/faces';
import { explain } from '../cards/glossary';
import { MOVES } from '../looks';

export interface Confirmation {
  readonly text: string;
  readonly onPress: () => void;
}

/** One card, large, beside its upgrade and the meaning of its terms. It may ask to confirm something about the card. */
export class CardDetail {
  readonly dialog: Dialog;
  private readonly cards: CardButton[];
  private readonly notes: TextBlock;
  private readonly confirm: Button;
  private count = 1;
  private confirmation: Confirmation | undefined;

  constructor(overlay: Overlay) {
    const { panel } = (this.dialog = new Dialog(overlay, {
      name: 'detail',
      title: '',
      layOut: (room) => this.layOut(room),
    }));
    this.cards = [1, 2].map(
      (number) => new CardButton(overlay, panel, `detail card ${number}`, () => undefined),
    );
    this.notes = addLabel(panel, 'detail notes', '', THEME, {
      size: 13,
      color: INKS.muted,
      align: 'left',
      wrap: true,
    });
    this.confirm = new Button(overlay, panel, {
      name: 'confirm',
      skin: THEME.buttons.primary,
      onPress: () => this.confirmation?.onPress(),
    });
  }

  showCard(state: LongState, copy: Omit<Copy, 'id'>, confirmation?: Confirmation): void {
    const card = state.cardOf(copy);
    const sides = card.upgrade && !copy.upgraded ? [copy, { ...copy, upgraded: true }] : [copy];
    const [before, after] = sides.map((side) => state.cardOf(side).cost);
    const cheaper =
      after !== undefined && after !== before
        ? [t('The upgrade costs {after} energy, and not {before}.', { after, before: card.cost })]
        : [];
    const notes = explain(
      state,
      sides.map((side) => state.cardOf(side)),
    );
    this.open(
      sides.map((side) => cardFace(state, side)),
      [...cheaper, ...notes],
      confirmation,
    );
  }

  showRelic(state: LongState, id: string): void {
    this.open([relicFace(state, id)], explain(state, state.setup.tuning.relics[id]?.rules ?? []));
  }

  showEnemy(state: LongState, type: EnemyType): void {
    const { moves, attackSeconds, cellsPerSecond, armour } = type.entry;
    this.open(
      [enemyFace(state, type)],
      [
        ...(moves?.map(({ type, amount }) => t(MOVES[type], { amount })) ?? [
          t('It walks {cellsPerSecond} paces a second, and attacks every {attackSeconds}\u00a0s.', {
            cellsPerSecond,
            attackSeconds,
          }),
        ]),
        ...(armour ? [t('Armour takes {armour} off each hit.', { armour })] : []),
        t('Enemies have more health the further you go.'),
      ],
    );
  }

  private open(faces: readonly Face[], notes: readonly string[], confirmation?: Confirmation): void {
    [this.count, this.confirmation] = [faces.length, confirmation];
    this.cards.forEach((card, index) => card.show(faces[index]));
    this.dialog.title.text = faces[0]?.name ?? '';
    this.notes.text = notes.join('\n');
    this.confirm.setText(confirmation?.text ?? '');
    this.confirm.isVisible = confirmation !== undefined;
    this.dialog.open(confirmation && this.confirm);
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const isWide = room.width > room.height;
    const width = Math.min(room.width, isWide ? 680 : 420);
    const foot = this.confirm.isVisible ? 58 : 0;
    const notesHeight = 19 * (lineCount(this.notes, width - 2 * margin) + this.notes.text.split('\n').length);
    const height = Math.min(room.height, headHeight + 280 + margin + (isWide ? 0 : notesHeight + foot));
    const cards = isWide
      ? between(margin, headHeight, margin + width * 0.28 * this.count, height - margin)
      : between(margin, headHeight, width - margin, height - margin - foot - notesHeight);
    const left = isWide ? cards.x + cards.width + margin : margin;
    this.cards.forEach((card, index) => {
      const cell = cellOf(cards, this.count, 1, index, 4);
      card.fit(centred({ width: Math.min(cell.width, 200), height: cell.height }, cell));
    });
    place(
      this.notes,
      between(left, isWide ? headHeight : cards.y + cards.height, width - margin, height - margin - foot),
    );
    place(this.confirm, between(left, height - margin - 46, width - margin, height - margin));
    return { width, height };
  }
}
