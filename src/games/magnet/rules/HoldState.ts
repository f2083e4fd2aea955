import { GameState } from '../../../sim/state/GameState';
import type { HoldData, MagnetCommand, Refusal } from './model';

/** Far outside any screen, but small enough that arithmetic on it keeps its precision. */
const MAX_COORDINATE = 1000;

export function beforeFirstPress(): HoldData {
  return {
    tick: 0,
    outcome: 'playing',
    started: false,
    timerTicks: 0,
    holding: false,
    magnet: { x: 0, y: 0 },
    charge: 1,
    pushes: 0,
  };
}

/** What the first ten levels and the puzzles share: one magnet, which is pressed, moved and released. */
export abstract class HoldState<Data extends HoldData = HoldData, Event = unknown> extends GameState<
  Data,
  MagnetCommand,
  Event
> {
  check(command: MagnetCommand): Refusal | undefined {
    const { outcome, holding } = this.live;
    if (outcome !== 'playing') return 'finished';
    if (command.type === 'press' && holding) return 'alreadyHolding';
    if (command.type !== 'press' && !holding) return 'notHolding';
    const within = !('x' in command) || Math.max(Math.abs(command.x), Math.abs(command.y)) <= MAX_COORDINATE;
    return within ? undefined : 'outOfBounds';
  }
}
