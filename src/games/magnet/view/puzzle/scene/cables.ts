import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from '../../../../../render/camera/framing';
import type { Ring } from '../../../../../render/shapes';
import type { Place } from '../../../rules/puzzle/setup';
import { loft, mirrored } from '../../scene/loft';
import { wireColor } from './colors';
import type { Space } from './Space';

/** It hangs from a pad to a machine on the same wire. */
export interface Cable {
  readonly wire: number;
  readonly length: number;
  /** From 0 at the pad to 1 at the machine. */
  at(share: number): Point3;
}

const REST_HEIGHT = 0.08;
/** It drops to the ground within about this distance of each end. */
const DROP_CELLS = 0.45;

function cableBetween(space: Space, pad: Place, machine: Place, wire: number): Cable {
  const [from, to] = [space.at(pad, -0.2), space.at(machine, -0.2)];
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  const length = Math.hypot(dx, dz) || 1;
  // It bows toward the middle of the course, so that it does not run hidden under a straight rail.
  const bow = ((from.x * dz - from.z * dx > 0 ? -1 : 1) * (0.7 + 0.18 * wire)) / length;
  return {
    wire,
    length,
    at(share) {
      const aside = bow * Math.sin(share * Math.PI);
      const lifted =
        from.y * Math.exp((-share * length) / DROP_CELLS) +
        to.y * Math.exp(((share - 1) * length) / DROP_CELLS);
      return {
        x: from.x + dx * share + dz * aside,
        y: REST_HEIGHT + 0.9 * lifted,
        z: from.z + dz * share - dx * aside,
      };
    },
  };
}

/** The machines on a wire are chained together, and each pad joins the chain at the nearest. */
export function cablesOf(space: Space): Cable[] {
  const { pads, machines } = space.course;
  return [...new Set(pads.map(({ wire }) => wire))].flatMap((wire) => {
    const wired = machines.filter((machine) => 'wire' in machine && machine.wire === wire);
    const chain = wired
      .slice(1)
      .map((machine, index) => cableBetween(space, wired[index] as Place, machine, wire));
    const feeds = pads
      .filter((pad) => pad.wire === wire && wired.length > 0)
      .map((pad) => {
        const gapTo = ({ x, y }: Place): number => Math.hypot(x - pad.x, y - pad.y);
        return cableBetween(
          space,
          pad,
          wired.reduce((best, other) => (gapTo(other) < gapTo(best) ? other : best)),
          wire,
        );
      });
    return [...feeds, ...chain];
  });
}

export function cableShape(cable: Cable): VertexData {
  const color = wireColor(cable.wire);
  const half: Ring[] = [
    [0.075, -0.05, color.scale(0.45)],
    [0.055, 0.02, color],
    [0, 0.05, color],
  ];
  const steps = Math.ceil(cable.length * 4);
  const sections = Array.from({ length: steps + 1 }, (_, step) => {
    const [behind, ahead] = [
      cable.at(Math.max(0, step - 0.5) / steps),
      cable.at(Math.min(steps, step + 0.5) / steps),
    ];
    return { ...cable.at(step / steps), yaw: Math.atan2(ahead.x - behind.x, ahead.z - behind.z) };
  });
  return loft(mirrored(half), sections);
}
