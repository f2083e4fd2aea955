import { t } from '../../../../../sim/text';
import type { Overlay } from '../../../../../ui/Overlay';
import { Button } from '../../../../../ui/widgets/Button';
import { longRules } from '../../../longRules';
import { foundEnemy } from '../../../rules/long/journey/offers';
import { LongState } from '../../../rules/long/LongState';
import { KEEP_LOOKS } from '../../../rules/long/looks';
import { CardGrid, type GridEntry } from '../../hud/CardGrid';
import { THEME } from '../../theme';
import { cardFace, enemyFace, relicFace } from '../cards/faces';
import type { Controller } from '../Controller';
import type { CardDetail } from './CardDetail';

type Section = 'cards' | 'relics' | 'enemies';

/** In any run so far. */
export function foundSoFar({ campaign }: Controller): Set<string> {
  return new Set(campaign.levels('campaign').flatMap(({ medals }) => medals));
}

/** The cards, relics and enemies that the player has met, as they are at the start of a run. */
export class Handbook {
  readonly grid: CardGrid;
  private readonly tabs: Record<Section, Button>;
  /** Between them, the keeps have every card. */
  private readonly keeps = longRules.levels
    .slice(0, KEEP_LOOKS.length)
    .map((level) => new LongState(level.createSetup(0)));

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
    private readonly detail: CardDetail,
  ) {
    this.grid = new CardGrid(overlay, 'handbook', 'h');
    const tab = (section: Section): Button =>
      new Button(overlay, this.grid.dialog.panel, {
        name: `handbook ${section}`,
        onPress: () => this.open(section),
      });
    this.tabs = { cards: tab('cards'), relics: tab('relics'), enemies: tab('enemies') };
    this.grid.foot.push(...Object.values(this.tabs));
  }

  open(shown: Section = 'cards'): void {
    const { keeps, detail } = this;
    const found = new Set([
      ...foundSoFar(this.controller),
      ...keeps.flatMap(({ data }) => data.found),
      ...this.controller.state.data.found,
    ]);
    const gather = (entriesOf: (state: LongState) => [string, GridEntry][]): Map<string, GridEntry> =>
      new Map(keeps.flatMap(entriesOf));
    const sections: Record<Section, Map<string, GridEntry>> = {
      cards: gather((state) =>
        Object.keys(state.setup.tuning.cards).map((card) => {
          const copy = { card, upgraded: false };
          return [card, { face: cardFace(state, copy), onPress: () => detail.showCard(state, copy) }];
        }),
      ),
      relics: gather((state) =>
        Object.keys(state.setup.tuning.relics).map((id) => [
          id,
          { face: relicFace(state, id), onPress: () => detail.showRelic(state, id) },
        ]),
      ),
      enemies: gather((state) =>
        state.world.types.map((type) => [
          foundEnemy(type.id),
          { face: enemyFace(state, type), onPress: () => detail.showEnemy(state, type) },
        ]),
      ),
    };
    const metIn = (section: Section): GridEntry[] =>
      [...sections[section]].flatMap(([id, entry]) => (found.has(id) ? [entry] : []));
    const names = { cards: t('Cards'), relics: t('Relics'), enemies: t('Enemies') };
    for (const section of Object.keys(names) as Section[]) {
      this.tabs[section].setText(
        names[section],
        t('{found} of {all}', { found: metIn(section).length, all: sections[section].size }),
      );
      this.tabs[section].restyle(section === shown ? THEME.buttons.chosen : THEME.buttons.plain);
    }
    this.grid.open(t('Handbook'), metIn(shown), this.tabs[shown]);
  }
}
