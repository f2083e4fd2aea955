import { clamp } from '../../../../render/motion';
import type { Point } from '../../../../sim/geometry/Route';
import { toTicks } from '../../../../sim/state/ticks';
import { checkSwitchOn, feedOf, flowWith } from '../../rules/breakers';
import { cableLeft } from '../../rules/dusk';
import type { Flow } from '../../rules/Network';
import { fixtureAt } from '../../rules/power';
import type { WiredWorld } from '../../rules/World';
import { COLORS, type Batches } from './Batches';

const PULSE_PACES_PER_TICK = 0.022;
const BREAKER_RADIUS = 0.33;

export interface WiringCues {
  /** The time that the pulses have run. */
  readonly tick: number;
  /** For each cable, the place on it where its marks go. */
  readonly tags: readonly Point[];
  /** The box under the pointer, whose press is previewed. */
  readonly pointed: number | undefined;
  readonly armed: boolean;
  readonly showsKeys: boolean;
  readonly scale: number;
}

function addCable(
  batches: Batches,
  ends: readonly [Point, Point],
  halfWidth: number,
  power: number,
  tick: number,
  solid: boolean,
): void {
  const [from, to] = [batches.toPicture(ends[0]), batches.toPicture(ends[1])];
  // Wrapped at a whole number of pulses, since a shader loses precision on large numbers.
  const run = (Math.sign(power) * tick * PULSE_PACES_PER_TICK) % 42;
  const sprite = batches.addBetween(batches.cables, from, to, halfWidth);
  batches.setNumbers(sprite, Math.hypot(to.x - from.x, to.y - from.y), run, Math.abs(power), Number(solid));
}

/** A cable's beads are the slots that it can carry. One that is down shows a cross, in a ring that fills as it is mended. */
function drawCables(
  batches: Batches,
  world: WiredWorld,
  { currents }: Flow,
  { tick, tags, armed, pointed, scale }: WiringCues,
): void {
  const { data, network, tuning } = world;
  const longestTicks = toTicks(
    Math.max(
      tuning.overload?.tripSeconds ?? 0,
      ...Object.values(tuning.shadows).map(({ cutSeconds = 0 }) => cutSeconds),
    ),
  );
  const atRisk =
    data.network.overload?.cable ??
    (armed && pointed !== undefined && data.network.on.includes(pointed) ? feedOf(world, pointed) : -1);
  for (const [cable, { slots, cost }] of network.wiring.cables.entries()) {
    const isLaid = network.isLaid(data.network, cable);
    if (!isLaid && data.begun) continue;
    const [current, mendTick] = [currents[cable] ?? 0, data.network.mendTicks[cable] ?? 0];
    const power = cable === atRisk ? 2 * Math.sign(current) : current / slots;
    const { x, y } = batches.toPicture(tags[cable] as Point);
    addCable(
      batches,
      network.endsOf(cable),
      isLaid ? 0.035 + 0.008 * slots : 0.05,
      power,
      tick,
      isLaid && mendTick === 0,
    );
    if (mendTick > 0) {
      batches.add(batches.beads, x, y, 0.27).tint(COLORS.slate);
      batches
        .add(batches.rings, x, y, 0.34)
        .tint(COLORS.alarm, clamp(1 - (mendTick - data.tick) / longestTicks, 0, 1));
      batches.addSign('cross', x, y, 0.24, COLORS.white);
    } else if (cost && !data.begun) {
      const ink = cost > cableLeft(world) ? COLORS.moon.scale(0.5) : COLORS.white;
      batches.add(batches.beads, x, y, 0.33).tint(isLaid ? COLORS.lamp : ink, Number(isLaid));
      batches.addSign(
        isLaid ? 'cross' : 'plus',
        x - (isLaid ? 0 : 0.1),
        y,
        isLaid ? 0.22 : 0.16,
        isLaid ? COLORS.slate : ink,
      );
      if (!isLaid) batches.addSign(String(cost), x + 0.1, y, 0.17, ink);
    }
    if (mendTick === 0 && (!data.begun || Math.abs(current) === slots))
      batches.addBeads(
        x,
        y + (cost && !data.begun ? 0.44 : 0),
        slots,
        Math.abs(current) || slots,
        current ? COLORS.lamp : COLORS.moon,
        COLORS.moon,
        0.05 * scale,
      );
  }
}

/** Where the power would go if the pointed breaker were switched on. Undefined if it is on already, or cannot be. */
export function previewFlow(world: WiredWorld, box: number | undefined): Flow | undefined {
  return box === undefined || checkSwitchOn(world, box)
    ? undefined
    : flowWith(world, [box, ...world.data.network.on]);
}

/** A breaker that is on is a solid disc. The one that the next branch would take its power from has a broken ring. */
function drawBreakers(batches: Batches, world: WiredWorld, { loads }: Flow, cues: WiringCues): void {
  const { data, network } = world;
  const { on, overload } = data.network;
  const preview = cues.armed ? undefined : previewFlow(world, cues.pointed);
  const radius = BREAKER_RADIUS * cues.scale;
  for (const [box, place] of network.wiring.boxes.entries()) {
    const { x, y } = batches.toPicture(place);
    const isOn = on.includes(box);
    const isDead = !isOn && checkSwitchOn(world, box) !== undefined;
    const givesWay = preview
      ? (preview.loads[box] ?? 0) < (loads[box] ?? 0)
      : on.length > 1 && box === on.at(-1) && data.spareSlots === 0;
    batches.add(batches.hazes, x, y + 0.08, radius * 1.6).tint(COLORS.black, 0.8);
    batches
      .add(batches.beads, x, y, radius)
      .tint(isOn ? COLORS.lamp : isDead ? COLORS.moon.scale(0.45) : COLORS.brass, Number(isOn));
    batches.addSign(
      'bolt',
      x,
      y,
      radius * 0.72,
      isOn ? COLORS.slate : isDead ? COLORS.moon.scale(0.45) : COLORS.brass,
    );
    if (givesWay) batches.add(batches.rings, x, y, radius * 1.5).tint(COLORS.ember, 0.75);
    if (isOn && (cues.armed || overload?.box === box))
      batches.add(batches.glows, x, y, radius * 3.2).tint(COLORS.white, 0.6 + 0.25 * Math.sin(cues.tick / 9));
    if (!cues.showsKeys) continue;
    const [keyX, keyY] = [x + 1.25 * radius, y + 1.2 * radius];
    batches.add(batches.beads, keyX, keyY, 0.5 * radius).tint(COLORS.slate);
    batches.addSign(String(box + 1), keyX, keyY, 0.4 * radius, COLORS.white);
  }
}

export function drawWiring(batches: Batches, world: WiredWorld, cues: WiringCues): void {
  const { data, network, town } = world;
  const flow = flowWith(world, data.network.on);
  for (const [socket, place] of town.sockets.entries()) {
    const [fixture, box] = [
      fixtureAt(world, socket),
      network.wiring.boxes[network.boxOf[socket] ?? 0] as Point,
    ];
    if (fixture || !data.begun || data.crate.length > 0)
      addCable(batches, [box, place], 0.032, Math.min(1, (fixture?.slots.length ?? 0) / 3), cues.tick, true);
  }
  drawCables(batches, world, flow, cues);
  drawBreakers(batches, world, flow, cues);
}
