import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import type { Frozen } from '../../../sim/state/GameState';
import type { Fixture, NetworkData } from './model';
import { linesOf } from './Roads';
import {
  fixtureType,
  isMirror,
  MOST_BOXES,
  MOST_CABLES,
  MOST_SLOTS,
  type Cable,
  type LumenSetup,
  type Wiring,
} from './setup';

/** Where the power goes. */
export interface Flow {
  /** The slots that each fixture gets, and that each box takes for its fixtures. */
  readonly slots: readonly number[];
  readonly loads: readonly number[];
  /** The slots on each cable. They are negative if they run against it. */
  readonly currents: readonly number[];
}

/** Where a road passes under a cable. */
export interface Crossing {
  readonly distance: number;
  readonly cable: number;
}

const SUBSTATION = -1;
const MOST_KNOWN = 2000;

/** How far along the segment from `a` to `b` the one from `c` to `d` crosses it, from 0 to 1. */
function crossingShare(a: Point, b: Point, c: Point, d: Point): number | undefined {
  const turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const first = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn;
  const second = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / turn;
  return first >= 0 && first < 1 && second >= 0 && second <= 1 ? first : undefined;
}

/** A town's wiring, and how the substation's slots are shared out along it. */
export class Network {
  /** For each socket. */
  readonly boxOf: readonly number[];
  /** For each road. */
  readonly crossings: readonly (readonly Crossing[])[];
  private readonly known = new Map<number, Flow>();

  constructor(
    private readonly setup: LumenSetup,
    readonly wiring: Wiring,
  ) {
    this.boxOf = setup.town.sockets.map((_, socket) =>
      wiring.boxes.findIndex(({ sockets }) => sockets.includes(socket)),
    );
    this.crossings = linesOf(setup.town).map((line) => {
      let start = 0;
      return line.slice(1).flatMap((to, index) => {
        const from = line[index] as Point;
        const length = Math.sqrt(distanceSquared(from, to));
        start += length;
        return wiring.cables.flatMap((_, cable) => {
          const share = crossingShare(from, to, ...this.endsOf(cable));
          return share === undefined ? [] : [{ distance: start - length * (1 - share), cable }];
        });
      });
    });
  }

  endsOf(cable: number): [from: Point, to: Point] {
    const { boxes, cables, substation } = this.wiring;
    const { from = SUBSTATION, to } = cables[cable] as Cable;
    return [boxes[from] ?? substation, boxes[to] as Point];
  }

  isLaid({ laid }: Frozen<NetworkData>, cable: number): boolean {
    return this.wiring.cables[cable]?.cost === undefined || laid.includes(cable);
  }

  /** One bit for each cable that can carry power. */
  workingCables(data: Frozen<NetworkData>, evenIfDown = false): number {
    let working = 0;
    for (let cable = 0; cable < data.mendTicks.length; cable++)
      if ((evenIfDown || data.mendTicks[cable] === 0) && this.isLaid(data, cable)) working |= 1 << cable;
    return working;
  }

  reaches(box: number, working: number): boolean {
    return this.sendSlot(
      this.wiring.cables.map(() => 0),
      box,
      working,
    );
  }

  /** How many slots could reach a box if no other took any. */
  capacity(box: number, working: number, most: number): number {
    const currents = this.wiring.cables.map(() => 0);
    let slots = 0;
    while (slots < most && this.sendSlot(currents, box, working)) slots++;
    return slots;
  }

  /** Call when a fixture has been placed, moved or removed. */
  forget(): void {
    this.known.clear();
  }

  /** Each box in `on` takes all that it can before the next gets any. Within a box, the fixtures take turns. */
  share(fixtures: Frozen<Fixture[]>, on: readonly number[], working: number): Flow {
    const { known } = this;
    const key =
      on.reduce((digits, box) => digits * (MOST_BOXES + 1) + box + 1, 0) * (1 << MOST_CABLES) + working;
    if (known.size === MOST_KNOWN) known.clear();
    if (!known.has(key)) known.set(key, this.route(fixtures, on, working));
    return known.get(key) as Flow;
  }

  private route(fixtures: Frozen<Fixture[]>, on: readonly number[], working: number): Flow {
    const { tuning, supply } = this.setup;
    const [slots, loads] = [fixtures.map(() => 0), this.wiring.boxes.map(() => 0)];
    let currents = this.wiring.cables.map(() => 0);
    let left = supply?.slots ?? 0;
    const give = (box: number, fixture: number, count: number): void => {
      const tried = [...currents];
      for (let slot = 0; slot < count; slot++)
        if (count > left || !this.sendSlot(tried, box, working)) return;
      [currents, left] = [tried, left - count];
      (slots[fixture] as number) += count;
      (loads[box] as number) += count;
    };
    for (const box of on) {
      const own = fixtures.flatMap(({ kind, socket }, index) =>
        this.boxOf[socket] === box && !isMirror(tuning, kind)
          ? [{ index, fixed: fixtureType(tuning, kind).fixedSlots }]
          : [],
      );
      for (const { index, fixed } of own) if (fixed) give(box, index, fixed);
      for (let turn = 0; turn < MOST_SLOTS; turn++)
        for (const { index, fixed } of own) if (!fixed) give(box, index, 1);
    }
    return { slots, loads, currents };
  }

  /**
   * One augmenting path of a maximum flow, found breadth first. It may cancel a current that runs the other way,
   * which is how earlier boxes' power is moved round a loop to make room.
   */
  private sendSlot(currents: number[], box: number, working: number): boolean {
    const reached = new Map<number, { from: number; cable: number; way: number } | undefined>([
      [SUBSTATION, undefined],
    ]);
    for (const node of reached.keys()) {
      for (const [cable, { from = SUBSTATION, to, slots }] of this.wiring.cables.entries()) {
        const [way, other] = from === node ? [1, to] : [-1, from];
        const usable = (from === node || to === node) && working & (1 << cable);
        if (usable && way * (currents[cable] as number) < slots && !reached.has(other))
          reached.set(other, { from: node, cable, way });
      }
    }
    for (let step = reached.get(box); step; step = reached.get(step.from))
      (currents[step.cable] as number) += step.way;
    return reached.has(box);
  }
}
