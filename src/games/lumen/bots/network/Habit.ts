import { distanceSquared } from '../../../../sim/geometry/Route';
import { TICKS_PER_SECOND } from '../../../../sim/state/ticks';
import { flowWith } from '../../rules/breakers';
import { markersOf, markerWanted } from '../../rules/duties';
import type { Fixture, LumenCommand, Shadow } from '../../rules/model';
import { SAMPLES_PER_PACE } from '../../rules/Roads';
import { fixtureType, MOST_SLOTS } from '../../rules/setup';
import { wayFrom } from '../../rules/shadows';
import type { WiredWorld } from '../../rules/World';

/** A branch is judged by the burn that it would do in this long, once it is warm. Looking further ahead plays worse. */
const LOOK_AHEAD_SECONDS = 1;
/** No shadow takes longer than this to reach the substation. */
const WHOLE_WAY_SECONDS = 100;
/** A branch must be worth this many times those that it would put out. */
const MARGIN = 1.3;
/** Beside another, a branch is idle if it is worth less than this share of it. */
const IDLE_SHARE = 0.18;
/** A vital battery cannot wait from when it is down to the first share, until it is up to the second. */
const LOW_BATTERY = { from: 0.2, until: 0.55 };
const TOP_UP_BELOW = 0.7;
/** The ferry cannot wait once it has less than this many times the sailing time that it needs. */
const FERRY_SLACK = 1.5;
/** In the same units as a branch's burn. Nothing is switched for less than `least`. */
export const WORTH = { least: 0.05, chore: 1, urgent: 1000 };

/** `crowd` lights the most shadow, with those nearer the substation counting for more. `leader` sees only the nearest. */
export type Attention = 'crowd' | 'leader';

/** Rules of thumb that come before the habit's own judgement. */
export interface Maxims {
  ignores(shadow: Shadow): boolean;
  /** How much a shadow matters once it has covered this share of the way. */
  urgency(progress: number): number;
  /** What it is worth to have this fixture's branch on, given what it would burn and what it needs to be fed. */
  worthOf(fixture: Fixture, isOn: boolean, burn: number, need: number): number;
  /** In place of `MARGIN`. */
  readonly margin: number;
}

/** Play with no plan: feed whatever is about to fail, and light the branch that shadows are about to walk into. */
export class Habit {
  /** For each box, running sums of its burn on full power, over the samples of the roads. */
  private sums: Float64Array[] = [];
  private warmUps: number[] = [];

  constructor(
    private readonly world: WiredWorld,
    private readonly attention: Attention,
    private readonly maxims?: Maxims,
  ) {}

  /** Call once the fixtures are set. */
  survey(): void {
    const { data, network, roads, tuning } = this.world;
    this.warmUps = network.wiring.boxes.map(() => tuning.warmUpSeconds);
    this.sums = network.wiring.boxes.map((_, box) => {
      const own = data.fixtures.filter(({ socket }) => network.boxOf[socket] === box);
      const burns = own.map((fixture) => reachOf(this.world, fixture));
      for (const { kind } of own)
        this.warmUps[box] = fixtureType(tuning, kind).warmUpSeconds ?? (this.warmUps[box] as number);
      const sums = new Float64Array(roads.samples.length + 1);
      for (let sample = 0; sample < roads.samples.length; sample++) {
        let sum = sums[sample] as number;
        for (const burn of burns) sum += (burn[sample] as number) / SAMPLES_PER_PACE;
        sums[sample + 1] = sum;
      }
      return sums;
    });
  }

  next(): LumenCommand | undefined {
    const { world } = this;
    const { on } = world.data.network;
    const worths = this.worths();
    const now = flowWith(world, on).loads;
    let [choice, most]: [LumenCommand | undefined, number] = [undefined, 0];
    for (const [box, worth] of worths.entries()) {
      if (worth <= WORTH.least || on.includes(box) || !flowWith(world, [box]).loads[box]) continue;
      const lossWith = (kept: readonly number[]): number => {
        const { loads } = flowWith(world, [box, ...kept]);
        return on.reduce(
          (sum, other) =>
            sum +
            (worths[other] as number) * Math.max(0, 1 - (loads[other] as number) / (now[other] as number)),
          0,
        );
      };
      // The oldest branch gives way first, so one that matters less may have to be switched off by hand.
      const idlest = on.reduce(
        (least, other) => ((worths[other] as number) <= (worths[least] as number) ? other : least),
        on[0] ?? box,
      );
      const [direct, afterOff] = [lossWith(on), lossWith(on.filter((other) => other !== idlest))];
      const gain = worth - (this.maxims?.margin ?? MARGIN) * Math.min(direct, afterOff);
      if (gain > most)
        [choice, most] = [
          afterOff < direct - WORTH.least ? { type: 'switchOff', box: idlest } : { type: 'switchOn', box },
          gain,
        ];
    }
    return choice ?? (on.length === 0 ? this.anyLight() : this.maxims && this.makeRoom(worths));
  }

  /** Switches off an idle branch that keeps a busy one dim. */
  private makeRoom(worths: readonly number[]): LumenCommand | undefined {
    const { world } = this;
    const { on } = world.data.network;
    const loadOf = (box: number, lit: readonly number[]): number => flowWith(world, lit).loads[box] as number;
    const dim = on.find(
      (box) => (worths[box] as number) > WORTH.least && loadOf(box, on) < loadOf(box, [box]),
    );
    if (dim === undefined) return undefined;
    const idle = on.find(
      (box) =>
        (worths[box] as number) < IDLE_SHARE * (worths[dim] as number) &&
        loadOf(
          dim,
          on.filter((other) => other !== box),
        ) > loadOf(dim, on),
    );
    return idle === undefined ? undefined : { type: 'switchOff', box: idle };
  }

  /** Overloads the lit branch that has the most to burn. */
  overload(): LumenCommand | undefined {
    const worths = this.worths();
    const burning = this.world.data.network.on.filter((box) => this.sums[box]?.at(-1));
    const [box] = burning.sort((a, b) => (worths[b] as number) - (worths[a] as number));
    return box === undefined ? undefined : { type: 'overload', box };
  }

  /** Whether it would get in though every branch on its way were lit in turn. */
  isTooStrong(shadow: Shadow): boolean {
    const burn = this.sums.reduce(
      (sum, _, box) => sum + this.burnAhead(box, shadow, 0, WHOLE_WAY_SECONDS),
      0,
    );
    return shadow.health > burn;
  }

  /** With nothing lit, a moth would get in. */
  private anyLight(): LumenCommand | undefined {
    const box = this.sums.findLastIndex(
      (sums, index) => sums.at(-1) && flowWith(this.world, [index]).loads[index],
    );
    return box < 0 ? undefined : { type: 'switchOn', box };
  }

  private worths(): number[] {
    const { world } = this;
    const { data, roads, network } = world;
    const worths = this.sums.map(() => 0);
    let walking = data.shadows.filter((shadow) => !shadow.at && !this.maxims?.ignores(shadow));
    if (this.attention === 'leader')
      walking = walking.sort((a, b) => roads.progressOf(b) - roads.progressOf(a)).slice(0, 1);
    const lit = worths.map((_, box) => data.network.on.includes(box));
    for (const shadow of walking) {
      const progress = Math.max(0, roads.progressOf(shadow) / roads.length);
      const urgency = this.maxims?.urgency(progress) ?? 0.3 + 3 * progress * progress;
      const weight = urgency * Math.sqrt(shadow.fullHealth);
      for (let box = 0; box < worths.length; box++) {
        const warmUp = this.warmUps[box] as number;
        const burn = this.burnAhead(box, shadow, lit[box] ? 0 : warmUp, warmUp + LOOK_AHEAD_SECONDS);
        // Maxims do not reckon how much of a shadow is left, so they stay on one until it is gone.
        (worths[box] as number) += (this.maxims ? burn : Math.min(shadow.health, burn)) * weight;
      }
    }
    for (const fixture of data.fixtures) {
      const box = network.boxOf[fixture.socket] as number;
      const [isOn, burn] = [lit[box] as boolean, worths[box] as number];
      const need = this.needOf(fixture, isOn);
      worths[box] = this.maxims?.worthOf(fixture, isOn, burn, need) ?? burn + need;
    }
    return worths;
  }

  /** What it is worth to feed a battery or the ferry's marker: a little at any time, and everything at the last moment. */
  private needOf(fixture: Fixture, isOn: boolean): number {
    const { world } = this;
    const { data, ferry, tuning } = world;
    const { battery, guidesFerry } = fixtureType(tuning, fixture.kind);
    if (battery) {
      const share = (fixture.charge ?? 0) / (battery.seconds * TICKS_PER_SECOND);
      if (battery.vital && share < (isOn ? LOW_BATTERY.until : LOW_BATTERY.from)) return WORTH.urgent;
      return share < (isOn ? 1 : TOP_UP_BELOW) ? WORTH.chore : 0;
    }
    if (!ferry || !guidesFerry || fixture !== markerWanted(world)) return 0;
    const { crossing, sailedTicks } = data.network;
    const ticksNeeded = markersOf(world).length * ferry.legSeconds * TICKS_PER_SECOND - sailedTicks;
    const ticksLeft = (ferry.crossings[crossing]?.untilSeconds ?? 0) * TICKS_PER_SECOND - data.nightTicks;
    return ticksLeft < FERRY_SLACK * ticksNeeded + TICKS_PER_SECOND * tuning.warmUpSeconds
      ? WORTH.urgent
      : WORTH.chore;
  }

  /** What the box would do to the shadow between two times from now, if the forks stay as they are. */
  private burnAhead(box: number, shadow: Shadow, fromSeconds: number, toSeconds: number): number {
    const { world } = this;
    const sums = this.sums[box] as Float64Array;
    const pace = shadow.pacesPerTick * TICKS_PER_SECOND;
    let [from, to, burn] = [shadow.distance + pace * fromSeconds, shadow.distance + pace * toSeconds, 0];
    for (
      let road = world.roads.under(shadow);
      ;
      road = world.roads.under({ road: wayFrom(world, road), distance: 0 })
    ) {
      const { firstSample, sampleCount, route, next } = road;
      burn +=
        (sums[firstSample + Math.min(sampleCount, Math.floor(to * SAMPLES_PER_PACE))] as number) -
        (sums[
          firstSample + Math.min(sampleCount, Math.max(0, Math.floor(from * SAMPLES_PER_PACE)))
        ] as number);
      from -= route.length;
      to -= route.length;
      if (to <= 0 || next.length === 0) return burn / pace;
    }
  }
}

/** How hard a fixture on full power can burn at each sample of the roads. A slow counts as some burn too. */
export function reachOf(
  { optics, roads, tuning }: WiredWorld,
  { kind, socket }: Pick<Fixture, 'kind' | 'socket'>,
): ArrayLike<number> {
  const { light, tracking, burn, slow } = fixtureType(tuning, kind);
  if (light === 'tracking') {
    const reach = tracking?.reachPaces ?? 0;
    const from = optics.socket(socket);
    return roads.samples.map((sample) =>
      distanceSquared(sample, from) <= reach * reach ? (burn.at(-1) as number) / 2 : 0,
    );
  }
  const own = optics.own({ kind, socket, lit: MOST_SLOTS }).burn;
  return slow ? own.map((rate) => rate && rate + slow) : own;
}
