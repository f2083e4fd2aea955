import { reroute } from './breakers';
import type { Refusal } from './model';
import { fixtureAt } from './power';
import type { WiredWorld } from './World';

// Until the night begins, all that the player sets out on a network can be taken up again for nothing.

export function cableLeft({ data, network, supply }: WiredWorld): number {
  return data.network.laid.reduce(
    (left, cable) => left - (network.wiring.cables[cable]?.cost ?? 0),
    supply?.spareCable ?? 0,
  );
}

export function checkCable(world: WiredWorld, cable: number, laying: boolean): Refusal | undefined {
  const cost = world.network.wiring.cables[cable]?.cost;
  if (cost === undefined) return 'noDuct';
  if (world.data.begun) return 'onlyAtDusk';
  if (world.data.network.laid.includes(cable)) return laying ? 'alreadyLaid' : undefined;
  if (!laying) return 'notLaid';
  return cost > cableLeft(world) ? 'notEnoughCable' : undefined;
}

export function setCable(world: WiredWorld, cable: number, laying: boolean): void {
  const { network } = world.data;
  network.laid = laying ? [...network.laid, cable] : network.laid.filter((other) => other !== cable);
  reroute(world);
  world.emit({ type: laying ? 'laid' : 'lifted', cable });
}

export function checkMovable(world: WiredWorld, socket: number): Refusal | undefined {
  const fixture = fixtureAt(world, socket);
  if (!fixture) return 'noFixture';
  // The kind is compared too, since a standing fixture that is not available leaves its socket to the player.
  if (world.network.wiring.standing.some((fixed) => fixed.socket === socket && fixed.kind === fixture.kind))
    return 'fixedInPlace';
  return world.data.begun ? 'onlyAtDusk' : undefined;
}
