import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { approach, clamp } from '../../../../render/motion';
import { toTicks } from '../../../../sim/state/ticks';
import { timedPhase } from '../../rules/gates';
import type { MagnetState } from '../../rules/MagnetState';
import type { Gate } from '../../rules/setup';
import type { Batches } from './Batches';
import { beside, type CourseSpace, type Spot } from './CourseSpace';
import { PALETTE } from './palette';
import { POST_HEIGHT, POST_OFFSET } from './railKit';

const { green, red, yellow } = PALETTE;
const SWING_TICKS = toTicks(0.13);
const LIFT_RADIANS = 1.75;
const DIAL_BEADS = 8;
/** From the lamp's post outward, so that the dial clears the lamp and the end of the bar. */
const DIAL_OFFSET = 0.5;
const RATTLE_TICKS = toTicks(0.45);

interface Pose {
  /** From 0 (closed, across the rail) to 1 (fully raised). */
  readonly lift: number;
  /** The fraction of a timed gate's current open or closed period that remains. */
  readonly dial: number;
}

/** A timed gate's bar is fully down by the tick when it shuts, so it never blocks the ball while looking open. */
function timedPose(gate: Extract<Gate, { kind: 'timed' }>, tick: number): Pose {
  const { open, ticksLeft } = timedPhase(gate, tick);
  const spell = toTicks(open ? gate.openSeconds : gate.periodSeconds - gate.openSeconds);
  const swing = open ? clamp(Math.min(ticksLeft, spell - ticksLeft + 2) / SWING_TICKS, 0, 1) : 0;
  return { lift: swing * (2 - swing), dial: ticksLeft / spell };
}

interface Site {
  readonly gate: Gate;
  readonly spot: Spot;
  readonly pad?: Spot;
  /** The dots that lead from a pad to its gate. */
  readonly wire: readonly Spot[];
}

function survey(gate: Gate, space: CourseSpace): Site {
  const end = space.rail.station(gate.at);
  const spot = space.spotAt(end);
  if (gate.kind === 'timed') return { gate, spot, wire: [] };
  const start = space.rail.station(gate.padAt);
  const dots = Math.floor((end - start - 0.2) * 2);
  const wire = Array.from({ length: dots }, (_, dot) => space.spotAt(start + (dot + 1) / 2));
  return { gate, spot, pad: space.spotAt(start), wire };
}

/** Bars, lamps and switch pads. Beside a timed gate's lamp, a dial of beads counts down to its next move. */
export class Gates {
  private readonly turn = new Matrix();
  private switchLifts: number[] = [];
  private blow = { tick: 0, size: 0 };
  private surveyed: { space: CourseSpace; sites: Site[] } | undefined;

  constructor(private readonly batches: Batches) {}

  clear(): void {
    this.switchLifts = [];
    this.blow.size = 0;
  }

  /** Shakes the bar next to the ball, after the ball hits it. */
  rattle(tick: number, speed: number): void {
    this.blow = { tick, size: Math.min(0.3, 0.1 + speed * 0.06) };
  }

  /** True if anything moved. */
  update({ data, setup }: MagnetState, seconds: number): boolean {
    const before = this.switchLifts;
    this.switchLifts = setup.level.gates.map(({ kind }, index) =>
      approach(before[index] ?? 0, Number(kind === 'switch' && data.gatesOpen[index]), 12, seconds),
    );
    return this.switchLifts.some((lift, index) => lift !== before[index]);
  }

  draw({ data }: MagnetState, space: CourseSpace, cameraAlpha: number): void {
    const { batches } = this;
    if (this.surveyed?.space !== space)
      this.surveyed = { space, sites: space.level.gates.map((gate) => survey(gate, space)) };
    for (const [index, { gate, spot, pad, wire }] of this.surveyed.sites.entries()) {
      const open = data.gatesOpen[index];
      const color = open ? green : red;
      const { lift, dial } =
        gate.kind === 'timed' ? timedPose(gate, data.tick) : { lift: this.switchLifts[index] ?? 0, dial: 0 };

      // The hinge is on the post further from the camera, so that a raised bar never seems to cross the rail.
      const hinge = Math.cos(spot.yaw + cameraAlpha) > -0.5 ? -1 : 1;
      const since = data.tick - this.blow.tick;
      const struck = since < RATTLE_TICKS && Math.abs(data.ball.distance - space.rail.station(gate.at)) < 1.5;
      const rattle = struck ? hinge * this.blow.size * Math.sin(since * 0.7) * (1 - since / RATTLE_TICKS) : 0;
      Matrix.RotationYawPitchRollToRef(
        spot.yaw - (hinge * Math.PI) / 2 + rattle,
        -lift * LIFT_RADIANS,
        0,
        this.turn,
      );
      batches.bars
        .addOriented(...beside(spot, hinge * POST_OFFSET, POST_HEIGHT - 0.12), 1, this.turn)
        .tint(color);
      const [x, y, z] = beside(spot, -hinge * POST_OFFSET, POST_HEIGHT + 0.08);
      batches.lamps.add(x, y, z, 0.13).tint(color);
      batches.lines.add(...beside(spot, 0, 0.09), 1, 1, spot.yaw).tint(color, 0.9);
      const [dialX, , dialZ] = beside(spot, -hinge * (POST_OFFSET + DIAL_OFFSET), 0);
      if (gate.kind === 'timed') batches.pads.add(dialX, y - 0.12, dialZ, 1.1, 0.5).tint(PALETTE.cream);
      for (let bead = 0; gate.kind === 'timed' && bead < DIAL_BEADS; bead++) {
        const angle = (bead / DIAL_BEADS) * 2 * Math.PI;
        batches.beads
          .add(dialX + Math.sin(angle) * 0.24, y - 0.02, dialZ + Math.cos(angle) * 0.24, 0.058)
          .tint(bead < dial * DIAL_BEADS ? color : PALETTE.spent);
      }
      for (const dot of wire)
        batches.beads.add(dot.x, dot.y + 0.01, dot.z, 0.07, 0.02).tint(open ? green : yellow);
      if (pad)
        batches.pads.add(pad.x, pad.y, pad.z, 1 - 0.2 * lift, 1 - 0.62 * lift).tint(open ? green : yellow);
    }
  }
}
