import type { Random } from '../../../../sim/state/Random';
import type { LumenCommand } from '../../rules/model';
import { fixtureAt } from '../../rules/power';
import { fixtureType } from '../../rules/setup';
import type { WiredWorld } from '../../rules/World';
import { reachOf } from './Habit';

/** A plan for dusk. */
export interface Layout {
  /** For each fixture in the crate, in order. */
  readonly sockets: readonly number[];
  /** Every duct, in the order that they are laid for as long as the cable lasts. */
  readonly ducts: readonly number[];
}

/** What a socket is rated by. */
interface Taste {
  /** What each sample of the roads counts for. One that is not listed counts for 1. */
  readonly weights: readonly number[];
  /** Road that another fixture lights already counts for this much. */
  readonly overlap: number;
  /** A socket on a branch that has a light already counts for this much. */
  readonly sharedBranch: number;
  /** The most random error in a rating, as a share of it. */
  readonly error: number;
}

const PLAIN: Taste = { weights: [], overlap: 0.5, sharedBranch: 1, error: 0.1 };
/** In a rearguard layout, road at the door counts for this many times more than road at an entrance. */
const DOOR = 3;

function vacantSockets(world: WiredWorld): number[] {
  return [...world.town.sockets.keys()].filter((socket) => !fixtureAt(world, socket));
}

function laidBy({ network, supply }: WiredWorld, ducts: readonly number[]): number[] {
  let left = supply?.spareCable ?? 0;
  return ducts.filter((duct) => {
    const cost = network.wiring.cables[duct]?.cost ?? 0;
    if (cost > left) return false;
    left -= cost;
    return true;
  });
}

function shuffledDucts({ network }: WiredWorld, random: Random): number[] {
  return random.shuffled(network.wiring.cables.flatMap(({ cost }, duct) => (cost ? [duct] : [])));
}

/** For each sample of the roads, the share of all shadows that pass it, if entrances and forks are used evenly. */
function trafficOf({ roads }: WiredWorld): number[] {
  const shares = roads.all.map((_, road) => Number(!roads.all.some(({ next }) => next.includes(road))));
  for (const [road, { next }] of roads.all.entries())
    for (const other of next) (shares[other] as number) += (shares[road] as number) / next.length;
  return roads.samples.map((_, sample) => shares[roads.placeOf(sample).road] as number);
}

/** Lays whichever cables come first at random, and sets each fixture where it lights the most road and can get power. */
export function plainLayout(world: WiredWorld, random: Random): Layout {
  return setOut(world, random, shuffledDucts(world, random), PLAIN);
}

/** Lays the cables that add most capacity, and sets each fixture on busy road near the substation, best on a branch of its own. */
export function rearguardLayout(world: WiredWorld, random: Random): Layout {
  const { data, network, roads, supply } = world;
  const capacityWith = (duct: number): number => {
    const working = network.workingCables({ ...data.network, laid: [duct] });
    return network.wiring.boxes.reduce(
      (sum, _, box) => sum + network.capacity(box, working, supply?.slots ?? 0),
      0,
    );
  };
  const ducts = shuffledDucts(world, random).sort((a, b) => capacityWith(b) - capacityWith(a));
  const weights = trafficOf(world).map(
    (share, sample) =>
      Math.sqrt(share) * (1 + (DOOR * roads.progressOf(roads.placeOf(sample))) / roads.length),
  );
  return setOut(world, random, ducts, { weights, overlap: 1, sharedBranch: 0.5, error: 0.03 });
}

function setOut(
  world: WiredWorld,
  random: Random,
  ducts: readonly number[],
  { weights, overlap, sharedBranch, error }: Taste,
): Layout {
  const { data, network, tuning } = world;
  const standing = data.fixtures.flatMap(({ kind, socket }) =>
    fixtureType(tuning, kind).guidesFerry ? [] : [socket],
  );
  const working = network.workingCables({ ...data.network, laid: laidBy(world, ducts) });
  const reaches = data.fixtures.map((fixture) => reachOf(world, fixture));
  const sockets: number[] = [];
  for (const kind of data.crate) {
    const rated = vacantSockets(world)
      .filter((socket) => !sockets.includes(socket))
      .map((socket) => {
        const box = network.boxOf[socket] as number;
        const reach = reachOf(world, { kind, socket });
        let lit = 0;
        for (let sample = 0; sample < reach.length; sample++)
          if (reach[sample])
            lit += (weights[sample] ?? 1) * (reaches.some((other) => other[sample]) ? overlap : 1);
        if ([...standing, ...sockets].some((other) => network.boxOf[other] === box)) lit *= sharedBranch;
        return {
          socket,
          reach,
          worth: network.reaches(box, working) ? lit * random.between(1 - error, 1 + error) : 0,
        };
      });
    const [best] = rated.sort((a, b) => b.worth - a.worth);
    if (!best) break;
    sockets.push(best.socket);
    reaches.push(best.reach);
  }
  return { sockets, ducts };
}

/** With the ducts in another order, or one fixture on another socket. A fixture that stood there takes its place. */
export function varyLayout(world: WiredWorld, { sockets, ducts }: Layout, random: Random): Layout {
  if (ducts.length > 0 && (sockets.length === 0 || random.chance(0.3)))
    return { sockets, ducts: random.shuffled(ducts) };
  const [from, to] = [random.pick(sockets), random.pick(vacantSockets(world))] as [number, number];
  return { ducts, sockets: sockets.map((socket) => (socket === from ? to : socket === to ? from : socket)) };
}

export function commandsFor(world: WiredWorld, { sockets, ducts }: Layout): LumenCommand[] {
  return [
    ...laidBy(world, ducts).map((cable): LumenCommand => ({ type: 'lay', cable })),
    ...sockets.map((socket): LumenCommand => ({ type: 'place', socket })),
    { type: 'begin' },
  ];
}
