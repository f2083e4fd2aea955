import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { clamp } from '../../../../../render/motion';
import { cellOf, type Rect, type Size } from '../../../../../render/rect';
import type { HudHost } from '../../../../../shell/game';
import { t } from '../../../../../sim/text';
import { place } from '../../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../../ui/text/label';
import { kindNamed } from '../../../rules/long/fight/spawning';
import { cardGainIn } from '../../../rules/long/journey/choosing';
import type { Refusal } from '../../../rules/long/model';
import { CardButton } from '../../cards/CardButton';
import { INKS, THEME } from '../../theme';
import { REFUSALS } from '../Announcer';
import { actionsIn, enemyName, offerFace } from '../cards/faces';
import { explain } from '../cards/glossary';
import type { Controller } from '../Controller';
import { nameOf, SITES } from '../looks';
import type { DeckDialog } from './DeckDialog';
import { JourneyDialog, type Books } from './JourneyDialog';

const MOST_OFFERS = 6;
const CARD = { width: 196, height: 280, leastHeight: 200 };
const LINE = 17;

/** A reward, a trader, a forge, a rest or an event. Each offer is a card, and their terms are explained below. */
export class ChoiceDialog extends JourneyDialog {
  private readonly cards: CardButton[];
  private readonly story: TextBlock;
  private readonly notes: TextBlock;
  private lines: readonly string[] = [];
  private count = 0;

  constructor(
    host: HudHost,
    controller: Controller,
    books: Books,
    private readonly deck: DeckDialog,
  ) {
    super(host, controller, books, 'choice');
    const { panel } = this.dialog;
    this.cards = Array.from(
      { length: MOST_OFFERS },
      (_, index) => new CardButton(host.overlay, panel, `offer ${index + 1}`, () => this.pressDigit(index)),
    );
    this.story = addLabel(panel, 'choice story', '', THEME, { size: 16, wrap: true, align: 'left' });
    this.notes = addLabel(panel, 'choice notes', '', THEME, { size: 13, wrap: true, align: 'left' });
    controller.session.onRefused.listen(({ refusal }) => this.dialog.isOpen && this.refuse(refusal));
  }

  open(): void {
    const { state } = this.controller;
    const [choice] = state.data.choices;
    if (!choice) return;
    const { kind, offers } = choice;
    const site = state.setup.tuning.sites[choice.site];
    const titles = {
      cards: t('Take a card'),
      relics: t('Take a relic'),
      trader: t('The trader'),
      site: site ? nameOf(site, SITES[site.look][0]) : '',
    };
    this.count = offers.length;
    for (const [index, button] of this.cards.entries()) {
      const offer = offers[index];
      button.show(
        offer && {
          ...offerFace(state, offer),
          ...(offer.sold && { dimmed: true, price: t('Sold') }),
        },
      );
    }
    const actions = offers.flatMap(({ gains, sold }) =>
      sold ? [] : gains.flatMap((gain) => actionsIn(state, gain)),
    );
    const champion = state
      .fightAt(state.stop)
      .flat()
      .map(({ kind }) => state.typeOf({ kind: kindNamed(state.world, kind) }))
      .find((type) => type.champion);
    const spoils =
      kind === 'relics' && champion
        ? t('{name} has fallen. These trophies are strong, and each has a price.', {
            name: enemyName(champion),
          })
        : '';
    this.story.text = site ? t(SITES[site.look][1]) : spoils;
    this.lines = explain(state, actions);
    this.notes.color = INKS.muted;
    this.onward.setText(kind === 'cards' || kind === 'relics' ? t('Skip') : t('Leave'));
    this.show(titles[kind], this.cards[offers.findIndex(({ sold }) => !sold)] ?? this.onward);
  }

  /** The cards turn face up, one after another. */
  deal(seconds: number): void {
    this.cards.forEach((card, index) => card.turn(clamp((seconds - index * 0.07) / 0.25, 0, 1)));
  }

  protected pressDigit(choice: number): void {
    const { controller } = this;
    const { state } = controller;
    const offer = state.data.choices[0]?.offers[choice];
    if (!offer || offer.sold) return;
    if (!cardGainIn(offer)) return void controller.decide({ type: 'take', choice });
    const refusals = state.data.deck.map(({ id }) => state.check({ type: 'takeFor', choice, copy: id }));
    if (refusals.includes(undefined)) this.deck.pickFor(choice, offer);
    else controller.decide({ type: 'takeFor', choice, copy: state.data.deck[0]?.id ?? 0 });
  }

  protected goOn(): void {
    this.controller.decide({ type: 'skip' });
  }

  protected measureBody(room: Size): Size {
    const { columns, rows } = this.gridIn(room);
    const width = Math.min(room.width, Math.max(3, columns) * CARD.width);
    const cards = rows * clamp((1.46 * width) / columns, CARD.leastHeight + 4, CARD.height);
    const heightOf = (lines: readonly string[]): number =>
      lines.reduce(
        (sum, line) => sum + LINE * lineCount(Object.assign(this.notes, { text: line }), width - 20),
        14,
      );
    const story = (this.story.heightInPixels = 22 * lineCount(this.story, width - 20));
    // The terms that find no room can be read in the handbook.
    let { lines } = this;
    while (
      lines.length > 1 &&
      heightOf(lines) > room.height - story - Math.min(cards, rows * CARD.leastHeight)
    )
      lines = lines.slice(0, -1);
    const notes = Math.max(LINE + 8, heightOf(lines));
    this.notes.text = lines.join('\n');
    this.notes.heightInPixels = notes;
    return { width, height: Math.min(room.height, story + cards + notes) };
  }

  protected placeBody(body: Rect): void {
    const { columns, rows } = this.gridIn(body);
    const [story, notes] = [this.story.heightInPixels, this.notes.heightInPixels];
    const width = Math.min(body.width, columns * CARD.width);
    const grid = {
      x: body.x + (body.width - width) / 2,
      y: body.y + story,
      width,
      height: body.height - story - notes,
    };
    place(this.story, { x: body.x + 8, y: body.y - 3, width: body.width - 16, height: story });
    this.cards.forEach((card, index) => card.fit(cellOf(grid, columns, rows, index, 2)));
    place(this.notes, { x: body.x + 6, y: grid.y + grid.height, width: body.width - 12, height: notes });
  }

  private gridIn({ width }: Size): { columns: number; rows: number } {
    const columns = this.count > 3 && width < 520 ? 3 : this.count;
    return { columns, rows: Math.ceil(this.count / columns) };
  }

  /** A toast would be behind the dialog. */
  private refuse(refusal: Refusal): void {
    this.notes.text = t(REFUSALS[refusal]);
    this.notes.color = INKS.blood;
  }
}
