import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect, type Size } from '../../../../stage/rect';
import { Drawing } from '../../../../ui/Drawing';
import { addLabel } from '../../../../ui/label';
import { place, type Overlay } from '../../../../ui/Overlay';
import { Plate } from '../../../../ui/Plate';
import { STATS } from '../../rules/tuning';
import { BOOST_TEXT } from '../cards/faces';
import type { Play } from '../Play';
import { INKS, THEME } from '../theme';
import type { HudLayout } from './layout';

/** A part-filled pip moves in this many steps, since each one redraws the HUD. */
const PIP_STEPS = 4;
const BOOST_LINE = 17;

function bar(canvas: CanvasRenderingContext2D, { x, y, width, height }: Rect, color: string): void {
  canvas.fillStyle = color;
  canvas.beginPath();
  canvas.roundRect(x, y, width, height, 3);
  canvas.fill();
}

/** Health, the wave, energy and the boosts in force. */
export class Gauges {
  private readonly plates: Record<'status' | 'energy', Plate>;
  private readonly texts: Record<'wave' | 'foes' | 'health' | 'energy' | 'draw', TextBlock>;
  private readonly healthBar: Drawing;
  private readonly pips: Drawing;
  private readonly boosts: TextBlock[];
  private boostRoom = 0;
  private pipSteps = 0;

  constructor(
    overlay: Overlay,
    private readonly play: Play,
  ) {
    const [status, energy] = [
      new Plate(overlay.root, 'status', THEME.panel),
      new Plate(overlay.root, 'energy gauge', THEME.panel),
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
    this.boosts = STATS.map((_, row) => {
      const line = addLabel(overlay.root, `boost ${row + 1}`, '', THEME, {
        size: 13,
        color: INKS.gold,
        align: 'left',
      });
      line.outlineWidth = 3;
      line.outlineColor = '#24110e';
      return line;
    });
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
    for (const part of [texts.wave, texts.foes]) place(part, statusTop);
    for (const part of [texts.health, this.healthBar]) place(part, statusFoot);
    for (const part of [texts.energy, texts.draw]) place(part, energyTop);
    place(this.pips, energyFoot);
    const [columns, lines] = [boosts.width > 300 ? 2 : 1, Math.floor(boosts.height / BOOST_LINE)];
    this.boostRoom = columns * lines;
    this.boosts.forEach((line, index) =>
      place(line, cellOf({ ...boosts, height: lines * BOOST_LINE }, columns, lines, index, 0)),
    );
  }

  update(): void {
    const { state } = this.play;
    const { data, setup } = state;
    const { tuning } = setup;
    const { texts } = this;
    const health = `${Math.ceil(data.health)} / ${tuning.tower.health}${data.barrier > 0 ? `  +${Math.ceil(data.barrier)}` : ''}`;
    const pipSteps = Math.floor(data.energy * PIP_STEPS);
    if (pipSteps !== this.pipSteps) this.pips.markAsDirty();
    this.pipSteps = pipSteps;
    if (health !== texts.health.text) this.healthBar.markAsDirty();
    texts.health.text = health;
    texts.wave.text = `Wave ${Math.max(1, data.wave)} / ${setup.waves.length}`;
    texts.foes.text = data.phase === 'fight' ? `${data.enemies.length + data.arrivals.length} left` : '';
    texts.energy.text = `Energy ${Math.floor(data.energy)}`;
    const wait = `Draw in ${Math.ceil((1 - data.charge.draw) * tuning.hand.drawSeconds) || 1}`;
    texts.draw.text = data.phase !== 'fight' ? '' : data.hand.length < tuning.hand.max ? wait : 'Hand full';

    const raised = STATS.filter((stat) => state.stat(stat) > tuning.stats[stat].base);
    for (const [index, line] of this.boosts.entries()) {
      const stat = index < this.boostRoom ? raised[index] : undefined;
      line.isVisible = stat !== undefined;
      if (stat) line.text = BOOST_TEXT[stat](state.stat(stat) - tuning.stats[stat].base);
    }
  }

  private paintHealth(canvas: CanvasRenderingContext2D, size: Size): void {
    const { data, setup } = this.play.state;
    const share = (amount: number): number => size.width * Math.min(1, amount / setup.tuning.tower.health);
    const whole = { x: 0, y: 0, ...size };
    bar(canvas, whole, '#150806');
    bar(canvas, { ...whole, width: share(data.health) }, '#b8321f');
    bar(canvas, { ...whole, y: size.height - 4, height: 4, width: share(data.barrier) }, INKS.ward);
  }

  private paintPips(canvas: CanvasRenderingContext2D, size: Size): void {
    const pips = Math.min(20, Math.ceil(this.play.state.setup.tuning.energy.max));
    for (let pip = 0; pip < pips; pip++) {
      const cell = cellOf({ x: 0, y: 1, width: size.width, height: size.height - 2 }, pips, 1, pip, 2);
      const filled = Math.min(1, this.pipSteps / PIP_STEPS - pip);
      bar(canvas, cell, '#150806');
      if (filled > 0)
        bar(canvas, { ...cell, width: cell.width * filled }, filled < 1 ? '#94561f' : '#ffb43d');
    }
  }
}
