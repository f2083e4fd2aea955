import type { Frozen } from '../../../../sim/state/GameState';
import { TICKS_PER_SECOND } from '../../../../sim/state/ticks';
import { refit } from '../../rules/commands';
import { markerWanted } from '../../rules/duties';
import { LumenState } from '../../rules/LumenState';
import type { Fixture, LumenCommand, LumenData, LumenEvent, NetworkData, Shadow } from '../../rules/model';
import { fixtureType, type LumenSetup } from '../../rules/setup';
import type { WiredWorld } from '../../rules/World';
import { Habit } from './Habit';

/** A third of a second. Longer steps would skip over a pool of light. */
export const STEP_TICKS = 20;
/** Long steps are inexact, so a bot allows for shadows being this much stronger than they are. */
const CAUTION = 1.08;
/** For the same reason, it allows for a vital battery running out this much sooner. */
const BATTERY_MARGIN_TICKS = 3 * STEP_TICKS;
/** Habit is asked for a move every so many steps. */
const HABIT_STEPS = 2;

/** A shadow that needs this much burn a second, all the way to the door, is as good as through. */
const MOST_BURN = 2.5;

/** An imagined night goes on however badly it is going. */
const ENDLESS_DISTRICTS = 10_000;

const COSTS = {
  district: 80,
  /** For each shadow that gets through, and for its share of health left. */
  leak: 8,
  leakedHealth: 50,
  /** For a shadow that is still on its way when the forecast ends, and for the square of the burn a second that it needs. */
  unfinished: 6,
  burnNeeded: 8,
  press: 0.6,
  fuse: 30,
  /** Each second. */
  ferryWaiting: 0.5,
  emptyBattery: 2,
};

export interface Move {
  /** The tick of the night from which it is due. */
  readonly tick: number;
  readonly command: LumenCommand;
}

/** The point from which habit plays in place of a plan. */
export interface Takeover {
  readonly tick: number;
  /** Whether it begins with an overload. */
  readonly overloads?: boolean;
}

export interface Outlook {
  /** Less is better. */
  readonly cost: number;
  readonly losesDistrict: boolean;
  /** The moves that were carried out. */
  readonly moves: readonly Move[];
}

// These copies are written out field by field, so that they have the same hidden classes as the rules' own objects.

function copyFixture({ kind, socket, slots, refitTick, lit, charge, aim }: Frozen<Fixture>): Fixture {
  const copy: Fixture = { kind, socket, slots: slots.slice(), refitTick, lit };
  if (charge !== undefined) copy.charge = charge;
  if (aim) copy.aim = { ...aim };
  return copy;
}

function imagineShadow(
  { id, kind, distance, pacesPerTick, health, fullHealth, litTick, road, at }: Frozen<Shadow>,
  caution: number,
): Shadow {
  const copy: Shadow = {
    id,
    kind,
    distance,
    pacesPerTick,
    health: health * caution,
    fullHealth: fullHealth * caution,
    litTick,
  };
  if (road !== undefined) copy.road = road;
  if (at) copy.at = { ...at };
  return copy;
}

function copyNetwork({
  on,
  laid,
  mendTicks,
  fuses,
  overload,
  crossing,
  sailedTicks,
}: Frozen<NetworkData>): NetworkData {
  return {
    on: on.slice(),
    laid: laid.slice(),
    mendTicks: mendTicks.slice(),
    fuses,
    overload,
    crossing,
    sailedTicks,
    losses: [],
  };
}

/**
 * The night as a bot imagines it: the same rules in long steps, from what is on the board and in the foretold
 * arrivals. It never uses Flash, which the bot keeps for what it has misjudged.
 */
export class Forecast extends LumenState {
  readonly habit: Habit;
  /** Of all that has been played since it last started again. */
  cost = 0;
  /** Whether the fixtures have been surveyed since the night began. */
  private surveyed = false;

  constructor(
    readonly believed: LumenSetup,
    private readonly caution = CAUTION,
  ) {
    super(
      { ...believed, tuning: { ...believed.tuning, toughness: believed.tuning.toughness * caution } },
      STEP_TICKS,
    );
    this.habit = new Habit(this.wired as WiredWorld, 'crowd');
  }

  /** Starts again from this moment of the real night. It is much quicker than `restore`. */
  imagine(data: Frozen<LumenData>): void {
    const { network } = data;
    if (!network) return;
    Object.assign(this.live, data, {
      districts: ENDLESS_DISTRICTS,
      crate: [...data.crate],
      fixtures: data.fixtures.map(copyFixture),
      shadows: data.shadows.map((shadow) => imagineShadow(shadow, this.caution)),
      network: copyNetwork(network),
    });
    for (const fixture of this.live.fixtures)
      if (fixture.charge && fixtureType(this.world.tuning, fixture.kind).battery?.vital)
        fixture.charge = Math.max(1, fixture.charge - BATTERY_MARGIN_TICKS);
    this.cost = 0;
    if (data.begun && this.surveyed) this.world.lighting.update();
    else refit(this.world);
    if (data.begun && !this.surveyed) this.habit.survey();
    this.surveyed = data.begun;
  }

  /**
   * Plays these moves until `untilTick`. From a takeover on, habit plays in their place. Costs only add up, so it
   * stops early once they pass `costToBeat`.
   */
  play(plan: readonly Move[], untilTick: number, costToBeat: number, takeover?: Takeover): Outlook {
    const { live } = this;
    const moves: Move[] = [];
    const habitTick = takeover?.tick ?? Infinity;
    let overloads = takeover?.overloads;
    const attempt = (command: LumenCommand | undefined): void => {
      if (!command || this.apply(command)) return;
      moves.push({ tick: live.nightTicks, command });
      this.cost += COSTS.press;
    };
    for (let [step, next] = [0, 0]; live.nightTicks < untilTick && live.outcome === 'playing'; step++) {
      if (this.cost > costToBeat) break;
      const move = plan[next];
      if (live.nightTicks < habitTick) {
        if (move && move.tick <= live.nightTicks) attempt(plan[next++]?.command);
      } else if (overloads) {
        attempt(this.habit.overload());
        overloads = false;
      } else if (step % HABIT_STEPS === 0) attempt(this.habit.next());
      live.tick += STEP_TICKS - 1;
      this.step();
      this.cost += (this.danger() * STEP_TICKS) / TICKS_PER_SECOND;
    }
    const cost = this.cost + (live.outcome === 'playing' ? this.unfinished() : 0);
    return { cost, losesDistrict: live.districts < ENDLESS_DISTRICTS, moves };
  }

  protected override emit({ type }: LumenEvent): void {
    if (type === 'districtLost') this.cost += COSTS.district;
    else if (type === 'absorbed') this.cost += COSTS.leak;
    // A fuse is worth less as fewer packs are left to use it on.
    else if (type === 'overloaded')
      this.cost += COSTS.fuse * (1.2 - this.live.arrived / (this.setup.arrivals.length || 1));
  }

  /** A cost for the shadows that are still on their way, which is more for one that has little road left to be burned on. */
  private unfinished(): number {
    const { live, roads } = this;
    let cost = 0;
    for (const shadow of live.shadows) {
      const secondsLeft = (roads.length - roads.progressOf(shadow)) / shadow.pacesPerTick / TICKS_PER_SECOND;
      const burnNeeded = Math.min(MOST_BURN, shadow.health / (secondsLeft + 1));
      cost +=
        (COSTS.unfinished * shadow.health) / shadow.fullHealth + COSTS.burnNeeded * burnNeeded * burnNeeded;
    }
    return cost;
  }

  /** A cost for each second, which grows as shadows near the substation. It tells a near miss from an easy win. */
  private danger(): number {
    const { live, roads, setup } = this;
    let danger = 0;
    for (const shadow of live.shadows) {
      const progress = roads.progressOf(shadow);
      const [share, near] = [shadow.health / shadow.fullHealth, Math.max(0, progress / roads.length)];
      danger += (0.2 + share) * near * near;
      if (progress + shadow.pacesPerTick * STEP_TICKS >= roads.length)
        this.cost += COSTS.leakedHealth * share;
    }
    for (const { kind, charge } of live.fixtures) {
      const battery = charge === undefined ? undefined : fixtureType(this.world.tuning, kind).battery;
      const empty = battery?.vital ? 1 - (charge as number) / (battery.seconds * TICKS_PER_SECOND) : 0;
      danger += COSTS.emptyBattery * empty * empty;
    }
    return (
      danger + (setup.ferry && markerWanted(this.wired as WiredWorld)?.lit === 0 ? COSTS.ferryWaiting : 0)
    );
  }
}
