import { checkIsOn, checkOverload, checkSwitchOn, reroute, startOverload, switchBreaker } from './breakers';
import { checkCable, checkMovable, setCable } from './dusk';
import type { Fixture, LumenCommand, Refusal } from './model';
import { startFlash } from './night';
import {
  checkPlace,
  checkPower,
  checkVacant,
  fixtureAt,
  moveFixture,
  movePower,
  placeFixture,
  removeFixture,
} from './power';
import { isWired, type WiredWorld, type World } from './World';

export function checkCommand(world: World, command: LumenCommand): Refusal | undefined {
  if (world.data.outcome !== 'playing') return 'gameOver';
  if (command.type === 'place') return checkPlace(world, command.socket, command.kind);
  if (command.type === 'flash') {
    if (world.data.flashCharge < 1) return 'notCharged';
    return world.data.begun ? undefined : 'onlyAtNight';
  }
  if (isWired(world)) return checkOnNetwork(world, command);
  if (command.type === 'power') return checkPower(world, command.from, command.to);
  if (command.type !== 'move') return 'noNetwork';
  return fixtureAt(world, command.from) ? checkVacant(world, command.to) : 'noFixture';
}

function checkOnNetwork(
  world: WiredWorld,
  command: Exclude<LumenCommand, { type: 'place' | 'flash' }>,
): Refusal | undefined {
  switch (command.type) {
    case 'power':
      return 'useBreakers';
    case 'move':
      return checkMovable(world, command.from) ?? checkVacant(world, command.to);
    case 'remove':
      return checkMovable(world, command.socket);
    case 'lay':
    case 'lift':
      return checkCable(world, command.cable, command.type === 'lay');
    case 'begin':
      return world.data.begun ? 'onlyAtDusk' : undefined;
    case 'switchOn':
      return checkSwitchOn(world, command.box);
    case 'switchOff':
      return checkIsOn(world, command.box);
    case 'overload':
      return checkOverload(world, command.box);
  }
}

/** For a command that `checkCommand` has accepted. */
export function performCommand(world: World, command: LumenCommand): void {
  const wired = world as WiredWorld;
  switch (command.type) {
    case 'flash':
      return startFlash(world);
    case 'power':
      movePower(world, command.from, command.to);
      return world.lighting.update();
    case 'place':
      placeFixture(world, command.socket, command.kind);
      return refit(world);
    case 'move': {
      const fixture = fixtureAt(world, command.from) as Fixture;
      if (isWired(world)) {
        removeFixture(world, fixture);
        placeFixture(world, command.to);
      } else moveFixture(world, fixture, command.to);
      return refit(world);
    }
    case 'remove':
      removeFixture(world, fixtureAt(world, command.socket) as Fixture);
      return refit(world);
    case 'lay':
    case 'lift':
      return setCable(wired, command.cable, command.type === 'lay');
    case 'begin':
      world.data.begun = true;
      return world.emit({ type: 'begun' });
    case 'switchOn':
    case 'switchOff':
      return switchBreaker(wired, command.box, command.type === 'switchOn');
    case 'overload':
      return startOverload(wired, command.box);
  }
}

/** Rebuilds all that depends on which fixture stands where. */
export function refit(world: World): void {
  world.lighting.forget();
  world.network?.forget();
  if (isWired(world)) reroute(world);
  else world.lighting.update();
}
