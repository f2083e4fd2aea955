import type { Random } from '../../../../sim/state/Random';
import type { LumenCommand } from '../../rules/model';
import { fixtureAt } from '../../rules/power';
import type { WiredWorld } from '../../rules/World';
import { reachOf } from './Habit';

/** A plan for dusk. */
export interface Layout {
  /** For each fixture in the crate, in order. */
  readonly sockets: readonly number[];
  /** Every duct, in the order that they are laid for as long as the cable lasts. */
  readonly ducts: readonly number[];
}

/** Road that another fixture lights already counts for this much. */
const OVERLAP = 0.5;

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

/** Lays whichever cables come first at random, and sets each fixture where it lights the most road and can get power. */
export function plainLayout(world: WiredWorld, random: Random): Layout {
  const { data, network } = world;
  const ducts = random.shuffled(network.wiring.cables.flatMap(({ cost }, duct) => (cost ? [duct] : [])));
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
          if (reach[sample]) lit += reaches.some((other) => other[sample]) ? OVERLAP : 1;
        return { socket, reach, worth: network.reaches(box, working) ? lit * random.between(0.9, 1.1) : 0 };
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
