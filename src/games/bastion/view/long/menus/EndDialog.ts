import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { between, type Rect, type Size } from '../../../../../render/rect';
import type { HudHost } from '../../../../../shell/game';
import { Ending } from '../../../../../shell/hud/Ending';
import { t } from '../../../../../sim/text';
import { place } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Drawing } from '../../../../../ui/widgets/Drawing';
import { CAMPAIGN_PAGE } from '../../../modes';
import type { LongState } from '../../../rules/long/LongState';
import { KEEP_LOOKS } from '../../../rules/long/looks';
import { bar } from '../../hud/Gauges';
import { INKS, THEME } from '../../theme';
import { cardName, enemyName } from '../cards/faces';
import type { Controller } from '../Controller';
import { ENEMIES, RANKS } from '../looks';

const ROW = 21;

/** What did the most harm in the last fight, and what answers it. */
export function describeDefeat(state: LongState): string {
  const { damageTaken } = state.data;
  const damage = Math.max(...damageTaken);
  const type = state.typeOf({ kind: damageTaken.indexOf(damage) });
  return t('{name} did the most harm here: {damage}. {advice}', {
    name: enemyName(type),
    damage: Math.round(damage),
    advice: t(ENEMIES[type.entry.look][2]),
  });
}

export class EndDialog extends Ending {
  private readonly verdict: TextBlock;
  private readonly chart: Drawing;
  private readonly all: Button;

  constructor(
    host: HudHost,
    private readonly controller: Controller,
    openTally: () => void,
  ) {
    const { navigation } = controller;
    const onPress = (): void =>
      this.isWon ? navigation.goTo(CAMPAIGN_PAGE) : navigation.restart({ newSeed: true });
    super(host, controller, {
      delaySeconds: 1.8,
      largest: { width: 520, height: 400 },
      hasStars: false,
      other: { name: 'new siege', onPress },
    });
    const { panel, title } = this.dialog;
    title.fontSizeInPixels = 26;
    this.verdict = addLabel(panel, 'verdict', '', THEME, { size: 15, align: 'left', wrap: true });
    this.chart = new Drawing(panel, 'best cards', (canvas, size) => this.paintChart(canvas, size));
    this.all = new Button(host.overlay, panel, {
      name: 'tally',
      text: t('The whole deck, and what each card did'),
      onPress: openTally,
    });
  }

  private get isWon(): boolean {
    return this.controller.state.data.outcome === 'won';
  }

  protected write(): void {
    const { isWon } = this;
    const { state, campaign, session } = this.controller;
    const { act, route, health } = state.data;
    const levels = campaign.levels('campaign');
    const index = levels.findIndex(({ id }) => id === session.run.level?.id);
    const rank = Math.floor(index / KEEP_LOOKS.length);
    const next =
      index >= 0 && levels[index + KEEP_LOOKS.length]?.locked === false ? RANKS[rank + 1]?.[0] : undefined;
    const onward = next
      ? t('The rank of {rank} is open.', { rank: t(next) })
      : rank === RANKS.length - 1
        ? t('They will sing of this keep for as long as there are winters.')
        : '';
    this.dialog.title.text = isWon ? t('The siege is lifted') : t('The bastion falls');
    this.dialog.title.color = isWon ? INKS.gold : INKS.blood;
    this.verdict.text = isWon
      ? `${t('The last champion is down, and the keep stands with {health} health.', { health: Math.ceil(health) })} ${onward}`
      : `${t('Overrun in act {act}, at stop {stop}.', { act: act + 1, stop: route.length })} ${describeDefeat(state)}`;
    this.buttons.other.setText(isWon ? t('Ranks') : t('New siege'));
  }

  protected placeBody({ x, y, width, height }: Rect): void {
    const verdict = width < 420 ? 88 : 62;
    place(this.verdict, { x, y: y - 4, width, height: verdict });
    place(this.chart, between(x, y + verdict, x + width, y + height - 50));
    place(this.all, { x: x - 2, y: y + height - 44, width: width + 4, height: 44 });
  }

  /** The cards that did most, by the damage that they dealt and the health that they guarded. */
  private paintChart(canvas: CanvasRenderingContext2D, { width, height }: Size): void {
    const { state } = this.controller;
    const rows = Object.entries(state.data.tally)
      .filter(
        ([card, { damage, protection }]) =>
          Object.hasOwn(state.setup.tuning.cards, card) && damage + protection >= 1,
      )
      .map(([card, { damage, protection }]) => ({ card, damage, protection, total: damage + protection }))
      .sort((a, b) => b.total - a.total)
      .slice(0, Math.max(0, Math.floor(height / ROW)));
    canvas.font = `500 13px ${THEME.font}`;
    canvas.textBaseline = 'middle';
    for (const [index, { card, damage, protection, total }] of rows.entries()) {
      const guards = protection > damage;
      const row = { x: 0, y: index * ROW, width, height: ROW - 2 };
      bar(canvas, row, '#1c0c09');
      bar(canvas, { ...row, width: (width * total) / (rows[0]?.total ?? 1) }, guards ? '#27486e' : '#8a3f14');
      canvas.fillStyle = INKS.cream;
      canvas.textAlign = 'left';
      canvas.fillText(cardName(state, { card, upgraded: false }), 6, row.y + ROW / 2, width / 2);
      canvas.textAlign = 'right';
      const figure = guards
        ? t('{amount, number} guarded', { amount: Math.round(protection) })
        : t('{amount, number} damage', { amount: Math.round(damage) });
      canvas.fillText(figure, width - 6, row.y + ROW / 2, width / 2 - 12);
    }
  }
}
