import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect, type Size } from '../../../../render/rect';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Panel } from '../../../../ui/widgets/Panel';
import type { Controller } from '../Controller';
import { INKS, THEME } from '../theme';
import { Boosts } from './Boosts';
import type { HudLayout } from './layout';

/** A part-filled pip moves in this many steps, since each one repaints the gauge. */
const PIP_STEPS = 4;
const TAIL_TICKS = 40;

function bar(canvas: CanvasRenderingContext2D, { x, y, width, height }: Rect, color: string): void {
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

/** Health, the wave, energy and the boosts in force. */
export class Gauges {
  private readonly plates: Record<'status' | 'energy', Panel>;
  private readonly texts: Record<'wave' | 'foes' | 'health' | 'energy' | 'draw', TextBlock>;
  private readonly healthBar: Drawing;
  private readonly pips: Drawing;
  private readonly boosts: Boosts;
  private pipSteps = 0;
  /** The bar's pale tail shows the health that it had at this tick, and so the size of the latest blows. */
  private tail = { health: 0, tick: 0 };

  constructor(
    private readonly overlay: Overlay,
    private readonly controller: Controller,
  ) {
    const [status, energy] = [
      new Panel(overlay.root, 'status', THEME.panel),
      new Panel(overlay.root, 'energy gauge', THEME.panel),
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
    this.boosts = new Boosts(overlay);
  }

  place({ status, energy, boosts }: HudLayout): void {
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
    this.boosts.place(boosts);
  }

  update(): void {
    const { partialRepaint } = this.overlay;
    this.plates.energy.isVisible = this.controller.state.data.phase !== 'ready';
    partialRepaint.within(this.plates.status, () => this.writeStatus());
    partialRepaint.within(this.plates.energy, () => this.writeEnergy());
    this.boosts.update(this.controller.state);
  }

  private writeStatus(): void {
    const { data, setup } = this.controller.state;
    const { wave, foes, health } = this.texts;
    health.text = `${Math.ceil(data.health)} / ${setup.tuning.tower.health}${data.barrier > 0 ? `  +${Math.ceil(data.barrier)}` : ''}`;
    const { tail } = this;
    if (tail.health < data.health || data.tick < tail.tick || data.outcome !== 'playing')
      tail.health = data.health;
    if (tail.health === data.health) tail.tick = data.tick;
    else if (data.tick - tail.tick > TAIL_TICKS) {
      this.tail = { health: data.health, tick: data.tick };
      this.healthBar.markAsDirty();
    }
    wave.text = t('Wave {wave} / {waves}', { wave: Math.max(1, data.wave), waves: setup.waves.length });
    foes.text =
      data.phase === 'fight' && data.outcome !== 'won'
        ? t('{foes} left', { foes: data.enemies.length + data.arrivals.length })
        : '';
  }

  private writeEnergy(): void {
    const { data, setup } = this.controller.state;
    const { tuning } = setup;
    const { texts } = this;
    // Between waves it shows what the next will start with.
    const energy = data.phase === 'fight' ? data.energy : tuning.energy.start;
    const pipSteps = Math.floor(energy * PIP_STEPS);
    if (pipSteps !== this.pipSteps) this.pips.markAsDirty();
    this.pipSteps = pipSteps;
    texts.energy.text = t('Energy {energy}', { energy: Math.floor(energy) });
    const wait = t('Draw in {seconds}', {
      seconds: Math.ceil((1 - data.charge.draw) * tuning.hand.drawSeconds) || 1,
    });
    texts.draw.text =
      data.phase !== 'fight' ? '' : data.hand.length < tuning.hand.max ? wait : t('Hand full');
  }

  private paintHealth(canvas: CanvasRenderingContext2D, size: Size): void {
    const { data, setup } = this.controller.state;
    const share = (amount: number): number => size.width * Math.min(1, amount / setup.tuning.tower.health);
    const whole = { x: 0, y: 0, ...size };
    bar(canvas, whole, '#150806');
    bar(canvas, { ...whole, width: share(this.tail.health) }, '#e8b27a');
    bar(canvas, { ...whole, width: share(data.health) }, this.controller.dire ? '#d62a18' : '#3f7f35');
    bar(canvas, { ...whole, y: size.height - 4, height: 4, width: share(data.barrier) }, INKS.ward);
  }

  private paintPips(canvas: CanvasRenderingContext2D, size: Size): void {
    const pips = Math.min(20, Math.ceil(this.controller.state.setup.tuning.energy.max));
    for (let pip = 0; pip < pips; pip++) {
      const cell = cellOf({ x: 0, y: 1, width: size.width, height: size.height - 2 }, pips, 1, pip, 2);
      const filled = Math.min(1, this.pipSteps / PIP_STEPS - pip);
      bar(canvas, cell, '#150806');
      if (filled > 0)
        bar(canvas, { ...cell, width: cell.width * filled }, filled < 1 ? '#94561f' : '#ffb43d');
    }
  }
}
