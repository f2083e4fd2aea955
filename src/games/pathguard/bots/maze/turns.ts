import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import type { MazeState } from '../../rules/maze/MazeState';
import type { MazeCommand } from '../../rules/maze/model';

/** What a bot does before one wave. Undefined is a moment's thought. */
export type Turn = Generator<MazeCommand | undefined, void>;

/** Fusing, selling and upgrading each take a press to select and a press to act. */
export function pressesFor(command: MazeCommand | undefined): number {
  return command && ['fuse', 'sell', 'upgrade'].includes(command.type) ? 2 : 1;
}

/** Plays a turn at the pace of its reactions, and then starts the wave. */
export function betweenWaves(
  state: MazeState,
  { reactionTicks }: BotProfile,
  takeTurn: () => Turn,
): Bot<MazeCommand> {
  let turn: Turn | undefined;
  let ticksToAct = reactionTicks;
  return () => {
    if (state.data.waveActive) return (turn = undefined);
    if (--ticksToAct > 0) return undefined;
    const { done, value } = (turn ??= takeTurn()).next();
    const command = done ? ({ type: 'startWave' } as const) : value;
    ticksToAct = reactionTicks * pressesFor(command);
    return command;
  };
}
