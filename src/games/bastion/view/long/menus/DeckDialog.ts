import type { Frozen } from '../../../../../sim/state/GameState';
import { joinSentences, t } from '../../../../../sim/text';
import type { Overlay } from '../../../../../ui/Overlay';
import { cardGainIn } from '../../../rules/long/journey/choosing';
import { KEEP, type Copy, type Offer } from '../../../rules/long/model';
import { NO_TALLY } from '../../../rules/long/tally';
import type { Face } from '../../cards/paintCard';
import { CardGrid } from '../../hud/CardGrid';
import { cardFace, describeTally, relicFace } from '../cards/faces';
import type { Controller } from '../Controller';
import { KEEPS } from '../looks';
import type { CardDetail } from './CardDetail';

const isAlike = (a: Frozen<Copy>, b: Frozen<Copy>): boolean => a.card === b.card && a.upgraded === b.upgraded;

/** The deck and the relics: to look at, to pick a card from, or with what each did. */
export class DeckDialog {
  readonly grid: CardGrid;

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
    private readonly detail: CardDetail,
  ) {
    this.grid = new CardGrid(overlay, 'deck', 'd');
  }

  open(): void {
    const { state } = this.controller;
    const { deck, relics } = state.data;
    this.grid.open(t('Your deck: {cards, plural, one {# card} other {# cards}}', { cards: deck.length }), [
      ...this.distinct.map((copy) => ({
        face: this.countedFace(copy),
        onPress: () => this.detail.showCard(state, copy),
      })),
      ...relics.map((id) => ({
        face: relicFace(state, id),
        onPress: () => this.detail.showRelic(state, id),
      })),
    ]);
  }

  /** For an offer that needs a card named. Nothing is paid until the card is confirmed. */
  pickFor(choice: number, offer: Frozen<Offer>): void {
    const { controller, detail } = this;
    const { state } = controller;
    const [title, text] = {
      upgrade: [t('Upgrade which card?'), t('Upgrade it')],
      remove: [t('Remove which card?'), t('Remove it')],
      duplicate: [t('Copy which card?'), t('Copy it')],
    }[cardGainIn(offer) ?? 'remove'] as [string, string];
    const entries = this.distinct.flatMap((copy) => {
      const command = { type: 'takeFor', choice, copy: copy.id } as const;
      const onPress = (): void => {
        for (const { dialog } of [detail, this.grid]) dialog.close();
        controller.decide(command);
      };
      const entry = {
        face: this.countedFace(copy),
        onPress: () => detail.showCard(state, copy, { text, onPress }),
      };
      return state.check(command) ? [] : [entry];
    });
    this.grid.open(title, entries);
  }

  /** A card's copies and its upgrade count as one. */
  openTally(): void {
    const { state } = this.controller;
    const { deck, relics, tally } = state.data;
    const told = (source: string, face: Face, footer?: string): { face: Face; damage: number } => {
      const own = (Object.hasOwn(tally, source) && tally[source]) || NO_TALLY;
      const text = joinSentences(...describeTally(own)) || face.text;
      const uses = t('{uses, plural, =0 {Never used} one {Used once} other {Used # times}}', {
        uses: own.uses,
      });
      return { face: { ...face, text, footer: footer ?? uses }, damage: own.damage };
    };
    const cards = deck
      .toSorted((a, b) => Number(b.upgraded) - Number(a.upgraded))
      .filter((copy, index, all) => all.findIndex(({ card }) => card === copy.card) === index)
      .map((copy) => {
        const copies = deck.filter(({ card }) => card === copy.card).length;
        const face = cardFace(state, copy);
        return told(copy.card, copies > 1 ? { ...face, name: `${face.name} ×${copies}` } : face);
      });
    const [name, scene] = KEEPS[state.setup.keep];
    const keep = told(
      KEEP,
      { scene, name: t(name), color: '#4f3317', rarity: 'epic', text: '', footer: '' },
      t('Bow and blades'),
    );
    this.grid.open(t('What each card did'), [
      ...[...cards, keep].sort((a, b) => b.damage - a.damage),
      ...relics.map((id) => told(id, relicFace(state, id), t('Relic'))),
    ]);
  }

  /** Of cards that are alike, it gives one whose structure is not standing, if there is one. */
  private get distinct(): Frozen<Copy>[] {
    const { deck } = this.controller.state.data;
    return deck
      .filter((copy) => deck.find((other) => isAlike(copy, other)) === copy)
      .map((copy) => deck.find((other) => isAlike(copy, other) && !this.isStanding(other)) ?? copy);
  }

  private isStanding({ id }: Frozen<Copy>): boolean {
    return this.controller.state.data.structures.some(({ copy }) => copy.id === id);
  }

  private countedFace(copy: Frozen<Copy>): Face {
    const { state } = this.controller;
    const alike = state.data.deck.filter((other) => isAlike(copy, other));
    const standing = alike.filter((other) => this.isStanding(other)).length;
    const copies = alike.length;
    const footer =
      standing > 0
        ? t('{standing} of {copies} built', { standing, copies })
        : t('{copies} in deck', { copies });
    return { ...cardFace(state, copy), footer };
  }
}
