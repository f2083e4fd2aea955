import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../render/rect';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Panel } from '../../../../ui/widgets/Panel';
import type { PathguardState } from '../../rules/PathguardState';
import { INKS, THEME } from '../theme';
import { STATS } from './layout';

function mouseHint(cost: number, sellable: boolean): string[] {
  return [
    'Drag rotates · Wheel zooms',
    'Right-drag pans · P pauses',
    'F or double-click frames board',
    `Click builds (${cost})${sellable ? ' or sells' : ''}`,
    'Space starts wave · R restarts',
  ];
}

function touchHint(cost: number, sellable: boolean): string[] {
  return [
    `Tap builds (${cost})${sellable ? ' or sells' : ' · Drag rotates'}`,
    'Pinch zooms · Two fingers pan',
    'Double-tap frames the board',
  ];
}

const ROWS = ['Wave', 'Coins', 'Lives', 'Alive'] as const;
const FEW_LIVES = 5;

/** The panel at the top left: four figures and the controls. */
export class StatsPanel {
  private readonly panel: Panel;
  private readonly divider: Panel;
  private readonly labels: TextBlock[];
  private readonly values: Record<(typeof ROWS)[number], TextBlock>;
  private readonly hint: TextBlock[];
  private hinted: { cost: number; setup: PathguardState['setup'] } | undefined;
  private readonly writeHint: (cost: number, sellable: boolean) => string[];

  constructor(
    private readonly overlay: Overlay,
    touch: boolean,
  ) {
    const panel = (this.panel = new Panel(overlay.root, 'stats', THEME.panel));
    this.labels = ROWS.map((row) =>
      addLabel(panel, `${row.toLowerCase()} label`, row, THEME, { size: 15, align: 'left' }),
    );
    const value = (name: string, color?: string): TextBlock =>
      addLabel(panel, name, '', THEME, { size: 18, bold: true, align: 'right', color });
    this.values = {
      Wave: value('wave'),
      Coins: value('coins', INKS.gold),
      Lives: value('lives'),
      Alive: value('alive'),
    };
    this.divider = new Panel(panel, 'stats divider', {
      fill: '',
      ink: '',
      radius: 0,
      border: 'rgba(122, 156, 255, 0.2)',
    });
    this.writeHint = touch ? touchHint : mouseHint;
    this.hint = this.writeHint(0, false).map((_, line) =>
      addLabel(panel, `hint ${line + 1}`, '', THEME, { size: 12, align: 'left', color: THEME.mutedInk }),
    );
  }

  get hintLines(): number {
    return this.hint.length;
  }

  place(rect: Rect, rowHeight: number): void {
    const { padding, dividerHeight, hintLineHeight } = STATS;
    const line = (y: number, height: number): Rect => ({
      x: padding,
      y,
      width: rect.width - 2 * padding,
      height,
    });
    const top = padding - 3;
    place(this.panel, rect);
    for (const column of [this.labels, Object.values(this.values)]) {
      column.forEach((text, row) => place(text, line(top + row * rowHeight, rowHeight)));
    }
    const rowsEnd = top + ROWS.length * rowHeight;
    place(this.divider, line(rowsEnd + dividerHeight / 2 - 1, 1));
    this.hint.forEach((text, row) =>
      place(text, line(rowsEnd + dividerHeight + row * hintLineHeight, hintLineHeight)),
    );
  }

  update({ data, nextTowerCost, setup }: PathguardState): void {
    const { Wave, Coins, Lives, Alive } = this.values;
    this.overlay.partialRepaint.within(this.panel, () => {
      Wave.text = String(data.wave);
      Coins.text = String(data.coins);
      Lives.text = String(data.lives);
      Lives.color = data.lives <= FEW_LIVES ? INKS.red : INKS.teal;
      Alive.text = String(data.enemies.length);
    });
    if (nextTowerCost === this.hinted?.cost && setup === this.hinted.setup) return;
    this.hinted = { cost: nextTowerCost, setup };
    const lines = this.writeHint(nextTowerCost, setup.tuning.tower.sellable);
    this.hint.forEach((text, row) => (text.text = lines[row] ?? ''));
  }
}
