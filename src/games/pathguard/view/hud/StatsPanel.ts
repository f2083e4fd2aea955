import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Device } from '../../../../platform/input/InputRouter';
import { cellOf, type Rect } from '../../../../render/rect';
import { t, msg } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Panel } from '../../../../ui/widgets/Panel';
import type { PathguardState } from '../../rules/PathguardState';
import { INKS, THEME } from '../theme';
import { STATS, type HudLayout } from './layout';

/** The controls, in lines that fit the panel. */
function hintFor(device: Device, cost: number, sellable: boolean): string[] {
  const builds = sellable
    ? t('{device, select, touch {Tap} gamepad {A} other {Click}} builds ({cost}) or sells', { device, cost })
    : t('{device, select, touch {Tap} gamepad {A} other {Click}} builds ({cost})', { device, cost });
  if (device === 'touch')
    return [builds, t('Drag rotates · Pinch zooms'), t('Two fingers pan'), t('Double-tap frames the board')];
  if (device === 'gamepad')
    return [
      t('Left stick moves the cursor'),
      t('Right stick rotates'),
      t('Triggers zoom'),
      builds,
      t('X starts wave · Y pauses'),
    ];
  return [
    t('Drag rotates · Wheel zooms'),
    t('Right-drag pans · P pauses'),
    t('F or double-click frames board'),
    builds,
    t('Space starts wave · R restarts'),
  ];
}

const ROWS = [
  ['wave', msg('Wave')],
  ['coins', msg('Coins')],
  ['lives', msg('Lives')],
  ['alive', msg('Alive')],
] as const;
const FEW_LIVES = 5;

/** The panel at the top left: four figures, and the controls under them. */
export class StatsPanel {
  private readonly panel: Panel;
  private readonly divider: Panel;
  private readonly labels: TextBlock[];
  private readonly values: Record<(typeof ROWS)[number][0], TextBlock>;
  private readonly hint: TextBlock[];
  private layout: Pick<HudLayout, 'stats' | 'statRowHeight' | 'hintStrip'> | undefined;
  private hinted = '';

  constructor(private readonly overlay: Overlay) {
    const panel = (this.panel = new Panel(overlay.root, 'stats', THEME.panel));
    this.labels = ROWS.map(([row, text]) =>
      addLabel(panel, `${row} label`, t(text), THEME, { size: 15, align: 'left' }),
    );
    const value = (name: string, color?: string): TextBlock =>
      addLabel(panel, name, '', THEME, { size: 18, bold: true, align: 'right', color });
    this.values = {
      wave: value('wave'),
      coins: value('coins', INKS.gold),
      lives: value('lives'),
      alive: value('alive'),
    };
    this.divider = new Panel(panel, 'stats divider', {
      fill: '',
      ink: '',
      radius: 0,
      border: 'rgba(122, 156, 255, 0.2)',
    });
    this.hint = Array.from({ length: STATS.hintLines }, (_, line) =>
      addLabel(panel, `hint ${line + 1}`, '', THEME, { size: 12, align: 'left', color: THEME.mutedInk }),
    );
  }

  /** With a `hintStrip` the figures stand two by two, and the controls run across the screen below the panel. */
  place(layout: HudLayout): void {
    const { stats, statRowHeight, hintStrip } = (this.layout = layout);
    const { padding, dividerHeight, hintLineHeight } = STATS;
    const columns = hintStrip ? 2 : 1;
    const width = stats.width - 2 * padding;
    const table = {
      x: padding,
      y: hintStrip ? 3 : padding - 3,
      width,
      height: (ROWS.length / columns) * statRowHeight,
    };
    place(this.panel, stats);
    for (const [index, value] of Object.values(this.values).entries()) {
      const row = cellOf(table, 1, ROWS.length / columns, Math.floor(index / columns), 0);
      const cell = cellOf(row, columns, 1, index % columns, 10);
      for (const text of [value, this.labels[index] as TextBlock]) {
        place(text, cell).fontSizeInPixels = (text === value ? 18 : 15) - (hintStrip ? 2 : 0);
      }
    }
    const rowsEnd = table.y + table.height;
    const first: Rect = hintStrip
      ? { x: 4, y: hintStrip.y - stats.y, width: hintStrip.width, height: hintLineHeight }
      : { x: padding, y: rowsEnd + dividerHeight, width, height: hintLineHeight };
    place(this.divider, { x: padding, y: rowsEnd + dividerHeight / 2 - 1, width, height: 1 }).isVisible =
      !hintStrip;
    this.hint.forEach((text, line) => place(text, { ...first, y: first.y + line * hintLineHeight }));
    this.hinted = '';
  }

  update({ data, nextTowerCost, setup }: PathguardState): void {
    const { wave, coins, lives, alive } = this.values;
    const { device, partialRepaint } = this.overlay;
    partialRepaint.within(this.panel, () => {
      wave.text = String(data.wave);
      coins.text = String(data.coins);
      lives.text = String(data.lives);
      lives.color = data.lives <= FEW_LIVES ? INKS.red : INKS.teal;
      alive.text = String(data.enemies.length);
    });
    const { sellable } = setup.tuning.tower;
    const facts = `${device} ${nextTowerCost} ${sellable}`;
    if (facts !== this.hinted) this.writeHint(hintFor(device, nextTowerCost, sellable));
    this.hinted = facts;
  }

  private writeHint(lines: readonly string[]): void {
    if (!this.layout) return;
    const { stats, hintStrip } = this.layout;
    const { hintLineHeight, hintLines } = STATS;
    const inStrip = [lines.slice(0, 2).join(' · '), lines.slice(-2).join(' · ')];
    const shown = hintStrip ? inStrip.slice(0, hintStrip.height / hintLineHeight) : lines;
    this.hint.forEach((text, line) => (text.text = shown[line] ?? ''));
    if (!hintStrip) this.panel.heightInPixels = stats.height - (hintLines - lines.length) * hintLineHeight;
  }
}
