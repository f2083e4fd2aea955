import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect } from '../../../../render/rect';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import type { Tower } from '../../rules/model';
import { tierOf, towerType, type Tier } from '../../rules/tuning';
import type { Controller } from '../Controller';
import { TARGETING_NAMES, towerProfile } from '../looks';
import { BUTTONS, INKS, THEME } from '../theme';
import { statsOf, tierOnPlot, type Stat } from './stats';

const PAD = 6;
const BUTTON = 44;

/** The selected tower: its stats now and after an upgrade, and its buttons, which never change places. */
export class TowerPanel {
  private readonly panel: Panel;
  private readonly title: TextBlock;
  private readonly tally: TextBlock;
  private readonly rows: Record<'name' | 'now' | 'next', TextBlock>[];
  private readonly buttons: Record<'upgrade' | 'target' | 'sell' | 'close', Button>;

  constructor(
    private readonly overlay: Overlay,
    private readonly controller: Controller,
  ) {
    const panel = (this.panel = new Panel(overlay.root, 'tower panel', THEME.panel));
    this.title = addLabel(panel, 'tower name', '', THEME, { size: 19, bold: true, align: 'left' });
    this.tally = addLabel(panel, 'tower tally', '', THEME, { size: 13, color: INKS.muted, align: 'left' });
    this.rows = [1, 2, 3, 4].map((row) => ({
      name: addLabel(panel, `stat ${row}`, '', THEME, { size: 14, color: INKS.muted, align: 'left' }),
      now: addLabel(panel, `stat ${row} now`, '', THEME, { size: 15, bold: true, align: 'right' }),
      next: addLabel(panel, `stat ${row} next`, '', THEME, {
        size: 15,
        bold: true,
        color: INKS.green,
        align: 'left',
      }),
    }));
    this.buttons = {
      upgrade: new Button(overlay, panel, {
        name: 'upgrade',
        textSize: 17,
        onPress: () => controller.upgrade(),
      }),
      target: new Button(overlay, panel, {
        name: 'target',
        onPress: () => controller.cycleTargeting(),
      }),
      sell: new Button(overlay, panel, {
        name: 'sell',
        skin: BUTTONS.sell,
        onPress: () => controller.sell(),
      }),
      close: new Button(overlay, panel, {
        name: 'deselect',
        hint: t('Close'),
        icon: ICONS.close,
        onPress: () => controller.cancel(),
      }),
    };
  }

  place(rect: Rect): void {
    const { upgrade, target, sell, close } = this.buttons;
    const width = rect.width - 2 * PAD;
    const foot = { x: PAD, y: rect.height - PAD - BUTTON, width, height: BUTTON };
    const text = { x: PAD + 3, width: width - 6 };
    const sideways = rect.width > rect.height;
    const pitch = BUTTON + 4;
    place(this.panel, rect);
    place(this.title, { ...text, y: PAD, height: 24 });
    place(
      this.tally,
      sideways ? { x: width / 2 + 12, y: PAD, width: width / 2, height: 24 } : { ...text, y: 28, height: 18 },
    );
    place(close, { ...foot, x: PAD + width - BUTTON, width: BUTTON });
    const rest = { ...foot, width: width - pitch };
    for (const [index, button] of [upgrade, target, sell].entries()) {
      const stacked = button === sell ? rest : { ...foot, y: foot.y - (2 - index) * pitch };
      place(button, sideways ? cellOf(rest, 3, 1, index, 4) : stacked);
    }

    const top = sideways ? 34 : 50;
    const table = { ...text, y: top, height: Math.min(112, foot.y - (sideways ? 0 : 2 * pitch) - top - 6) };
    for (const [index, { name, now, next }] of this.rows.entries()) {
      const cell = sideways ? cellOf(table, 2, 2, index, 0) : cellOf(table, 1, 4, index, 0);
      place(name, { ...cell, width: cell.width - 80 });
      place(now, { ...cell, width: cell.width - 52 });
      place(next, { ...cell, x: cell.x + cell.width - 46, width: 46 });
    }
  }

  update(): void {
    const { selected: tower, state } = this.controller;
    this.panel.isVisible = tower !== undefined;
    if (!tower) return;
    const { target, sell } = this.buttons;
    const { name, color } = towerProfile(state.setup.tuning, tower.kind);
    const { tuning } = state.setup;
    const { from, attack } = towerType(tuning, tower.kind);
    this.title.text = from
      ? name
      : t('{tier, select, 0 {{name} I} 1 {{name} II} other {{name} III}}', {
          name,
          tier: tower.tier,
        });
    this.title.color = color;
    this.overlay.partialRepaint.within(this.panel, () => {
      this.tally.text = t('{damage, number} damage · {kills, plural, one {# kill} other {# kills}}', {
        damage: Math.round(tower.damage),
        kills: tower.kills,
      });
    });

    const nextTier = state.nextTier(tower);
    const statsAt = (tier: number): Stat[] => statsOf(tierOnPlot(tuning, { ...tower, tier }));
    const [now, next] = [statsAt(tower.tier), nextTier ? statsAt(tower.tier + 1) : []];
    for (const [index, row] of this.rows.entries()) {
      const after = next[index]?.value;
      row.name.text = now[index]?.name ?? '';
      row.now.text = now[index]?.value ?? '';
      row.next.text = after && after !== now[index]?.value ? `› ${after}` : '';
    }
    this.updateUpgrade(tower, nextTier);
    const canFire = attack === 'discharge' && !state.check({ type: 'discharge', x: tower.x, y: tower.y });
    target.isVisible = attack !== 'frost';
    target.restyle(canFire ? THEME.buttons.primary : THEME.buttons.plain);
    if (attack === 'discharge')
      target.setText(t('Fire'), tower.reloadTicks > 0 ? t('Charging') : t('Charged'));
    else target.setText(t(TARGETING_NAMES[tower.targeting]), t('Targeting'));
    sell.setText(
      t('Sell'),
      t('+{credits, plural, one {# credit} other {# credits}}', { credits: state.refundFor(tower) }),
    );
  }

  private updateUpgrade({ x, y }: Readonly<Tower>, nextTier: Tier | undefined): void {
    const { state, specialisations } = this.controller;
    const costs = nextTier
      ? [nextTier.cost]
      : specialisations.map((kind) => tierOf(state.setup.tuning, { kind, tier: 0 }).cost);
    const isAllowed =
      !state.check({ type: 'upgrade', x, y }) ||
      specialisations.some((kind) => !state.check({ type: 'specialise', kind, x, y }));
    const cost = Math.min(...costs);
    const short = cost - state.data.credits;
    const price = (): string =>
      short > 0
        ? t('{cost} ({short} short)', { cost, short })
        : costs.some((other) => other > cost)
          ? t('From {cost}', { cost })
          : t('{cost, plural, one {# credit} other {# credits}}', { cost });
    const { upgrade } = this.buttons;
    upgrade.restyle(isAllowed ? BUTTONS.upgrade : BUTTONS.waiting);
    upgrade.setText(
      specialisations.length > 0 ? t('Specialise') : t('Upgrade'),
      costs.length > 0 ? price() : t('At its best'),
    );
  }
}
