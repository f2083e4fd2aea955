import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect, type Size } from '../../../../render/rect';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Panel } from '../../../../ui/widgets/Panel';
import { INKS, THEME } from '../theme';
import type { HudLayout } from './layout';

/** A part-filled pip moves in this many steps, since each one repaints the gauge. */
const PIP_STEPS = 4;
const TAIL_TICKS = 40;

export function bar(canvas: CanvasRenderingContext2D, { x, y, width, height }: Rect, color: string): void {
  canvas.fillStyle = color;
  canvas.beginPath();
  canvas.roundRect(x, y, width, height, 3);
  canvas.fill();
}

function placeSideBySide(left: TextBlock, right: TextBlock, row: Rect, leftShare: number): void {
  const width = row.width * leftShare;
  place(left, { ...row, width });
  place(right, { ...row, x: row.x + width, width: row.width - width });
}

/** What the gauges and the piles show. */
export interface Readings {
  readonly tick: number;
  readonly isOver: boolean;
  /** The line over the health bar, and its right end. */
  readonly title: string;
  readonly aside: string;
  readonly health: number;
  readonly fullHealth: number;
  readonly barrier: number;
  readonly dire: boolean;
  readonly showsEnergy: boolean;
  readonly energy: number;
  readonly maxEnergy: number;
  readonly drawNote: string;
  readonly toDraw: number;
  readonly discardCost: number;
}

export function describeDraw(isHandFull: boolean, seconds: number): string {
  return isHandFull ? t('Hand full') : t('Draw in {seconds}', { seconds: Math.ceil(seconds) || 1 });
}

/** Health, the wave and energy. */
export class Gauges {
  private readonly plates: Record<'status' | 'energy', Panel>;
  private readonly texts: Record<'wave' | 'foes' | 'health' | 'energy' | 'draw', TextBlock>;
  private readonly healthBar: Drawing;
  private readonly pips: Drawing;
  private readings: Readings | undefined;
  private pipSteps = 0;
  /** The bar's pale tail shows the health that it had at this tick, and so the size of the latest blows. */
  private tail = { health: 0, tick: 0 };

  constructor(
    private readonly overlay: Overlay,
    parent: Container,
  ) {
    const [status, energy] = [
      new Panel(parent, 'status', THEME.panel),
      new Panel(parent, 'energy gauge', THEME.panel),
    ];
    this.plates = { status, energy };
    this.healthBar = new Drawing(status, 'health bar', (canvas, size) => this.paintHealth(canvas, size));
    this.pips = new Drawing(energy, 'energy pips', (canvas, size) => this.paintPips(canvas, size));
    const aside = { size: 13, color: INKS.muted, align: 'right' } as const;
    this.texts = {
      wave: addLabel(status, 'wave', '', THEME, { size: 16, bold: true, align: 'left' }),
      foes: addLabel(status, 'foes', '', THEME, aside),
      health: addLabel(status, 'health', '', THEME, { size: 14, bold: true }),
      energy: addLabel(energy, 'energy', '', THEME, {
        size: 16,
        bold: true,
        color: INKS.gold,
        align: 'left',
      }),
      draw: addLabel(energy, 'next draw', '', THEME, aside),
    };
  }

  place({ status, energy }: HudLayout): void {
    const { texts } = this;
    const rows = ({ width, height }: Rect): Rect[] =>
      [0, 1].map((row) => cellOf({ x: 8, y: 4, width: width - 16, height: height - 10 }, 1, 2, row, 0));
    const [[statusTop = status, statusFoot = status], [energyTop = energy, energyFoot = energy]] = [
      rows(status),
      rows(energy),
    ];
    place(this.plates.status, status);
    place(this.plates.energy, energy);
    placeSideBySide(texts.wave, texts.foes, statusTop, 0.65);
    for (const part of [texts.health, this.healthBar]) place(part, statusFoot);
    placeSideBySide(texts.energy, texts.draw, energyTop, 0.55);
    place(this.pips, energyFoot);
  }

  update(readings: Readings): void {
    const { partialRepaint } = this.overlay;
    this.readings = readings;
    this.plates.energy.isVisible = readings.showsEnergy;
    partialRepaint.within(this.plates.status, () => this.writeStatus(readings));
    partialRepaint.within(this.plates.energy, () => this.writeEnergy(readings));
  }

  private writeStatus({ tick, isOver, title, aside, health, fullHealth, barrier }: Readings): void {
    const { texts, tail } = this;
    texts.health.text = `${Math.ceil(health)} / ${fullHealth}${barrier > 0 ? `  +${Math.ceil(barrier)}` : ''}`;
    if (tail.health < health || tick < tail.tick || isOver) tail.health = health;
    if (tail.health === health) tail.tick = tick;
    else if (tick - tail.tick > TAIL_TICKS) {
      this.tail = { health, tick };
      this.healthBar.markAsDirty();
    }
    texts.wave.text = title;
    texts.foes.text = aside;
  }

  private writeEnergy({ energy, drawNote }: Readings): void {
    const pipSteps = Math.floor(energy * PIP_STEPS);
    if (pipSteps !== this.pipSteps) this.pips.markAsDirty();
    this.pipSteps = pipSteps;
    this.texts.energy.text = t('Energy {energy}', { energy: Math.floor(energy) });
    this.texts.draw.text = drawNote;
  }

  private paintHealth(canvas: CanvasRenderingContext2D, size: Size): void {
    const { health = 0, fullHealth = 1, barrier = 0, dire } = this.readings ?? {};
    const share = (amount: number): number => size.width * Math.min(1, amount / fullHealth);
    const whole = { x: 0, y: 0, ...size };
    bar(canvas, whole, '#150806');
    bar(canvas, { ...whole, width: share(this.tail.health) }, '#e8b27a');
    bar(canvas, { ...whole, width: share(health) }, dire ? '#d62a18' : '#3f7f35');
    bar(canvas, { ...whole, y: size.height - 4, height: 4, width: share(barrier) }, INKS.ward);
  }

  private paintPips(canvas: CanvasRenderingContext2D, size: Size): void {
    const pips = Math.min(20, Math.ceil(this.readings?.maxEnergy ?? 0));
    for (let pip = 0; pip < pips; pip++) {
      const cell = cellOf({ x: 0, y: 1, width: size.width, height: size.height - 2 }, pips, 1, pip, 2);
      const filled = Math.min(1, this.pipSteps / PIP_STEPS - pip);
      bar(canvas, cell, '#150806');
      if (filled > 0)
        bar(canvas, { ...cell, width: cell.width * filled }, filled < 1 ? '#94561f' : '#ffb43d');
    }
  }
}
