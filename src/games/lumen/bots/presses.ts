import type { LumenCommand } from '../rules/model';

/** How many presses a player makes to give a command. */
export function pressesFor(command: LumenCommand): number {
  return command.type === 'overload' || ('from' in command && command.from !== undefined) ? 2 : 1;
}
