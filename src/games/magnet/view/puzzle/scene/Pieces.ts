import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Point3 } from '../../../../../render/camera/framing';
import { TICKS_PER_SECOND, toSeconds } from '../../../../../sim/state/ticks';
import type { Carrier, Node } from '../../../rules/puzzle/Course';
import { liveWires, padsOn } from '../../../rules/puzzle/machines';
import type { PuzzleState } from '../../../rules/puzzle/PuzzleState';
import type { PieceOf } from '../../../rules/puzzle/setup';
import type { Track } from '../../../rules/puzzle/Track';
import { beside, type Spot } from '../../scene/CourseSpace';
import { PALETTE } from '../../scene/palette';
import { POST_HEIGHT, POST_OFFSET } from '../../scene/railKit';
import type { Batches } from './Batches';
import { cablesOf, type Cable } from './cables';
import { ballColor, INKS, wireColor } from './colors';
import { yawOf } from './fixtures';
import type { Space } from './Space';

const { cream, green, red, white } = PALETTE;
const LIFT_RADIANS = 1.6;
const DIAL_BEADS = 10;
const CURRENT = { cellsApart: 0.9, cellsPerSecond: 2.5 };

/** Draws the moving parts of one course's pieces. */
export class Pieces {
  readonly cables: Cable[];
  /** The cells that have something to draw, each with its middle. */
  private readonly sites: { node: Node; cell: number; spot: Spot }[];
  private readonly turn = new Matrix();
  private readonly size = new Matrix();

  constructor(
    private readonly batches: Batches,
    private readonly space: Space,
  ) {
    this.cables = cablesOf(space);
    this.sites = space.course.nodes.flatMap((node, cell) =>
      node.piece || node.belt >= 0 ? [{ node, cell, spot: space.spotAt(node) }] : [],
    );
  }

  /** `seconds` drives what moves only for show. */
  draw(state: PuzzleState, seconds: number, cameraAlpha: number): void {
    const { course, data } = state;
    for (const { node, cell, spot } of this.sites) {
      const { piece, pieceIndex } = node;
      const position = data.machines[pieceIndex] ?? 0;
      if (node.belt >= 0)
        this.drawBelt(
          node,
          course.machines[node.belt] as PieceOf<'belt'>,
          data.machines[node.belt] === 1,
          seconds,
        );
      if (piece?.kind === 'pad') this.drawPad(piece, spot, data.pads[pieceIndex] ?? 0);
      if (piece?.kind === 'gate') this.drawGate(spot, position, cameraAlpha);
      if (piece?.kind === 'gem' && !(data.gems & (1 << pieceIndex))) this.drawGem(spot, seconds);
      if (piece?.kind === 'flag')
        this.drawFlag(
          spot,
          data.balls.findIndex(({ checkpoint }) => checkpoint === cell),
          seconds,
          cameraAlpha,
        );
      if (piece?.kind === 'coil') this.drawSparks(spot, seconds);
      if (node.tracks[0] && node.tracks[0].carrier >= 0)
        this.drawCarrier(node.tracks[0], piece as Carrier, position);
      if (piece && piece.kind !== 'pad' && 'seconds' in piece && piece.seconds)
        this.drawDial(
          { ...spot, y: spot.y + 0.25 },
          0.66,
          1 - ((toSeconds(data.timerTicks) / piece.seconds) % 1),
          PALETTE.orange,
        );
    }
    for (const [index, machine] of course.machines.entries())
      if (machine.kind === 'magnet' && data.machines[index] === 1) this.drawFixedField(machine, seconds);
    this.drawCurrent(liveWires(course, padsOn(data)), seconds);
  }

  private block(
    [x, y, z]: readonly [number, number, number],
    width: number,
    height: number,
    depth: number,
    yaw: number,
    color: Color3,
  ): void {
    Matrix.RotationYToRef(yaw, this.turn);
    Matrix.ScalingToRef(width, height, depth, this.size);
    this.batches.blocks.addOriented(x, y, z, 1, this.size.multiplyToRef(this.turn, this.turn)).tint(color);
  }

  /** Each mode has its own shape: a button, a lever, or a square plate. */
  private drawPad({ mode, pole, seconds, wire }: PieceOf<'pad'>, spot: Spot, value: number): void {
    const { x, y, z, yaw } = spot;
    const color = value > 0 ? green : wireColor(wire);
    // A pad that wants one pole has a model of that ball on each side.
    for (const right of pole ? [-0.58, 0.58] : [])
      (pole === 1 ? this.batches.steelBalls : this.batches.redBalls).add(...beside(spot, right, 0.14), 0.17);
    if (mode === 'hold' && !seconds) {
      this.block([x, y + 0.02, z], 0.92, 0.14, 0.92, yaw, wireColor(wire));
      return this.block(
        [x, y + (value > 0 ? 0.03 : 0.09), z],
        0.6,
        0.16,
        0.6,
        yaw,
        value > 0 ? green : pole === 1 ? PALETTE.groove : pole ? INKS.redBall : cream,
      );
    }
    this.batches.pads.add(x, y, z, 1.25, 0.55).tint(wireColor(wire));
    this.batches.pads.add(x, y, z, 0.85, value > 0 ? 0.65 : 1.25).tint(color);
    if (mode === 'toggle')
      this.block([x, y + 0.17, z], 0.62, 0.09, 0.15, yaw + (value > 0 ? 0.8 : -0.8), INKS.dark);
    if (seconds)
      this.drawDial(
        { x, y: y + 0.22, z },
        0.5,
        value > 0 ? value / (seconds * TICKS_PER_SECOND) : 1,
        value > 0 ? green : white,
      );
  }

  private drawDial({ x, y, z }: Point3, radius: number, left: number, color: Color3): void {
    for (let bead = 0; bead < DIAL_BEADS; bead++) {
      const angle = ((bead + 0.5) / DIAL_BEADS) * 2 * Math.PI;
      const isLit = bead < left * DIAL_BEADS;
      this.batches.beads
        .add(x + Math.sin(angle) * radius, y, z + Math.cos(angle) * radius, isLit ? 0.075 : 0.035)
        .tint(isLit ? color : PALETTE.spent);
    }
  }

  private drawGate(spot: Spot, position: number, cameraAlpha: number): void {
    const { bars, lamps } = this.batches;
    const color = position < 0.5 ? red : green;
    // The hinge is on the post further from the camera, so that a raised bar never seems to cross the rail.
    const hinge = Math.cos(spot.yaw + cameraAlpha) > -0.5 ? -1 : 1;
    Matrix.RotationYawPitchRollToRef(
      spot.yaw - (hinge * Math.PI) / 2,
      -position * (2 - position) * LIFT_RADIANS,
      0,
      this.turn,
    );
    bars.addOriented(...beside(spot, hinge * POST_OFFSET, POST_HEIGHT - 0.12), 1, this.turn).tint(color);
    lamps.add(...beside(spot, -hinge * POST_OFFSET, POST_HEIGHT + 0.04), 0.1).tint(color);
  }

  private drawGem({ x, y, z }: Spot, seconds: number): void {
    this.batches.gems
      .add(x, y + 0.55 + 0.05 * Math.sin(seconds * 3), z, 0.36, 0.36, seconds * 1.5)
      .tint(INKS.gem);
    this.batches.blots.add(x, y + 0.06, z, 0.5).tint(PALETTE.contactShadow, 0.7);
    for (const offset of [0, 2.1, 4.2]) {
      const angle = offset - seconds * 2;
      this.batches.beads
        .add(x + 0.45 * Math.cos(angle), y + 0.6, z + 0.45 * Math.sin(angle), 0.05)
        .tint(white);
    }
  }

  /** It is hoisted in the colour of the ball whose checkpoint it is. */
  private drawFlag(spot: Spot, ball: number, seconds: number, cameraAlpha: number): void {
    const flutter = ball < 0 ? 0 : 0.3 * Math.sin(seconds * 6);
    this.batches.pennants
      .add(...beside(spot, 0.44, ball < 0 ? 0.5 : 0.72), 1.3, 1.3, flutter - cameraAlpha - Math.PI / 2)
      .tint(ball < 0 ? PALETTE.orange : ballColor(ball));
    this.batches.lines.add(...beside(spot, 0, 0.06), 1, 1, spot.yaw).tint(white, 0.8);
  }

  private drawSparks(spot: Spot, seconds: number): void {
    for (const [index, color] of [PALETTE.cyan, red].entries()) {
      const angle = seconds * 4 + index * Math.PI;
      this.batches.lamps
        .add(...beside(spot, 0.48 * Math.cos(angle), 0.22 + 0.48 * Math.sin(angle)), 0.11)
        .tint(color);
    }
  }

  private drawCarrier(track: Track, machine: Carrier, position: number): void {
    const [from, to] = [0, track.length].map((along) => this.space.spotOn(track, along, position)) as [
      Spot,
      Spot,
    ];
    const { x, y, z, yaw } = this.space.spotOn(track, track.length / 2, position);
    const rise = to.y - from.y;
    Matrix.RotationYawPitchRollToRef(yaw, -Math.atan2(rise, track.length), 0, this.turn);
    Matrix.ScalingToRef(1, 1, Math.hypot(rise, track.length) - 0.06, this.size);
    this.batches.carriers
      .addOriented(x, y, z, 1, this.size.multiplyToRef(this.turn, this.turn))
      .tint(INKS[machine.kind]);
    // A see-saw's weight marks the end that rests low.
    if (machine.kind === 'seesaw')
      this.block(beside(this.space.spotOn(track, 0.3, position), 0, -0.2), 1.3, 0.3, 0.45, yaw, INKS.dark);
    if (machine.kind === 'turntable')
      this.batches.gears
        .add(x, y - 0.3, z, 0.68, 0.9, yaw)
        .tint(machine.wire ? wireColor(machine.wire) : PALETTE.orange);
    if (machine.kind === 'lift') this.block([x, y - 0.24, z], 1.06, 0.14, 0.94, yaw, wireColor(machine.wire));
  }

  private drawBelt({ tracks: [track] }: Node, belt: PieceOf<'belt'>, isOn: boolean, seconds: number): void {
    if (!track) return;
    const yaw = yawOf(belt) + (isOn ? 0 : Math.PI);
    const forward = Math.cos(this.space.spotOn(track, 0).yaw - yaw) > 0;
    for (const offset of [0, 0.5]) {
      const travel = (seconds * belt.speed * 0.4 + offset) % 1;
      const { x, y, z } = this.space.spotOn(track, track.length * (forward ? travel : 1 - travel));
      this.batches.arrows.add(x, y + 0.07, z, 0.26, 1, yaw).tint(belt.wire ? wireColor(belt.wire) : white);
    }
  }

  /** Rings close in on a magnet that pulls the steel ball, and spread from one that pushes it. */
  private drawFixedField(magnet: PieceOf<'magnet'>, seconds: number): void {
    const { x, y, z } = this.space.at(magnet, 0.2);
    for (const offset of [0, 0.5]) {
      const age = (seconds * 0.6 + offset) % 1;
      const spread = magnet.pole > 0 ? 1 - age : age;
      this.batches.ring
        .add(x, y, z, 0.5 + 2 * spread)
        .tint(magnet.pole > 0 ? PALETTE.cyan : red, 0.5 * (1 - spread) * Math.min(1, 6 * spread));
    }
  }

  private drawCurrent(wires: number, seconds: number): void {
    for (const cable of this.cables) {
      if (!((wires >> cable.wire) & 1)) continue;
      for (
        let along = (seconds * CURRENT.cellsPerSecond) % CURRENT.cellsApart;
        along < cable.length;
        along += CURRENT.cellsApart
      ) {
        const { x, y, z } = cable.at(along / cable.length);
        this.batches.beads.add(x, y + 0.03, z, 0.1).tint(green);
      }
    }
  }
}
