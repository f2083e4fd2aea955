import type { BoardView } from '../../../../render/BoardView';
import { PaintedTexture } from '../../../../render/PaintedTexture';
import type { Point, Route } from '../../../../sim/geometry/Route';
import type { NeonState } from '../../rules/NeonState';
import type { NeonSetup } from '../../rules/setup';
import { gatesOf, mouthsOf } from '../../rules/track';
import { wayFrom } from '../../rules/Ways';
import type { Batches } from './Batches';
import { paintedMaterial } from './materials';
import { PALETTE } from './palette';
import { LEDGE, paintRoof, type RoofState } from './roofPaint';

const PAINT = { width: 2048, height: 1280 };
const PULSE = { cellsApart: 7, cellsPerSecond: 5 };

function paintTrack(canvas: CanvasRenderingContext2D, setup: NeonSetup, state: RoofState): void {
  const { track } = setup;
  canvas.scale(PAINT.width / (track.columns + 2 * LEDGE), PAINT.height / (track.rows + 2 * LEDGE));
  canvas.translate(0.5 + LEDGE, 0.5 + LEDGE);
  paintRoof(canvas, setup, state);
}

/** The painted roof, the pulses that run along its track, and the gate and the core at the two ends. */
export class Roadway {
  readonly paint: PaintedTexture;
  private setup: NeonSetup | undefined;
  private painted: RoofState = { breached: 0, quarterTurns: 0 };
  private readonly here = { x: 0, y: 0 };

  constructor(
    private readonly batches: Batches,
    private readonly board: BoardView,
  ) {
    const scene = board.ground.getScene();
    this.paint = new PaintedTexture(
      'roof paint',
      PAINT,
      scene,
      (canvas) => this.setup && paintTrack(canvas, this.setup, this.painted),
    );
    board.ground.material = paintedMaterial('roof', scene, this.paint);
  }

  /** `seconds` is game time, so pausing also stops the track's animation. */
  draw(state: NeonState, seconds: number): void {
    const { ways, data, setup } = state;
    const turns = data.mission?.turns ?? 0;
    const breached = mouthsOf(setup.track, 'breach').reduce(
      (mask, { branch }) => mask | (turns & (1 << branch)),
      0,
    );
    const gates = gatesOf(setup.track);
    const quarterTurns = gates.length > 1 ? this.board.quarterTurns : 0;
    if (
      setup.track !== this.setup?.track ||
      breached !== this.painted.breached ||
      quarterTurns !== this.painted.quarterTurns
    ) {
      [this.setup, this.painted] = [setup, { breached, quarterTurns }];
      this.paint.repaint();
    }
    for (const [index, gate] of gates.entries()) {
      this.drawPulses(ways.get(wayFrom(index, turns)).route, seconds);
      this.drawGate(gate, seconds);
    }
    this.drawCore(state, seconds);
  }

  private drawPulses(route: Route, seconds: number): void {
    const { batches, here } = this;
    const { space } = this.board;
    for (let distance = 1.5; distance < route.length - 1; distance++) {
      const heading = route.headingAt(distance);
      const behindPulse = (seconds * PULSE.cellsPerSecond - distance) / PULSE.cellsApart;
      const fading = 1 - (behindPulse - Math.floor(behindPulse));
      route.locate(distance, here);
      batches.chevrons
        .add(space.x(here.x), 0.015, space.z(here.y), 1, 1, space.yaw(heading.x, heading.y))
        .tint(PALETTE.road, 0.24 + 0.5 * fading ** 4);
    }
  }

  private drawGate(cell: Readonly<Point>, seconds: number): void {
    const { batches } = this;
    const gate = this.board.space.at(cell, 0.3);
    batches.gates.add(gate.x, 0, gate.z).tint(PALETTE.invalid, 0);
    batches.billboards.addHalo(gate, 0.9, PALETTE.invalid, 0.25 + 0.08 * Math.sin(seconds * 4));
    for (const lag of [0, 0.33, 0.66]) {
      const age = (seconds * 0.5 + lag) % 1;
      batches.ripples
        .add(gate.x, 0.07 + 0.6 * age, gate.z, 0.46 - 0.2 * age)
        .tint(PALETTE.invalid, 0.9 * (1 - age));
    }
  }

  private drawCore({ route, data, setup }: NeonState, seconds: number): void {
    const { batches, here } = this;
    const { space } = this.board;
    const core = space.at(route.locate(route.length, here), 0.75 + 0.05 * Math.sin(seconds * 2));
    const health = data.lives / setup.tuning.startingLives;
    const color = health > 0.25 ? PALETTE.cyan : PALETTE.invalid;
    batches.gates.add(core.x, 0, core.z).tint(health > 0 ? PALETTE.cyan : PALETTE.dark, 0);
    if (health === 0) return;
    batches.shards
      .add(core.x, core.y, core.z, 0.16 + 0.1 * health, 0.26 + 0.16 * health, seconds)
      .tint(color.scale(1.3), 0.45);
    // The core emits warning ripples when few lives are left.
    const alarm = (seconds * 0.8) % 1;
    if (health <= 0.25)
      batches.ripples.add(core.x, 0.07, core.z, 0.5 + 2 * alarm).tint(color, 0.8 * (1 - alarm));
    batches.billboards.addHalo(core, 0.7, color, 0.15 + 0.15 * health);
    batches.pools.add(core.x, 0.02, core.z, 1.6).tint(color, 0.35);
    batches.ripples.add(core.x, 0.07, core.z, 0.46).tint(color, 0.6);
  }
}
