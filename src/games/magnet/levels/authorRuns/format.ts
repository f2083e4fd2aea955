import type { TimedCommand } from '../../../../sim/state/Run';
import type { MagnetCommand } from '../../rules/model';

/** The quickest run that the bots have made of a level. Its ghost is raced, and its start is the hint. */
export interface AuthorRun {
  /** On the timer. */
  readonly ticks: number;
  /** For each command, the ticks since the last. A press or a move goes on to say how far the magnet went, in 64ths of a cell. */
  readonly commands: string;
}

export type AuthorRuns = Readonly<Partial<Record<string, AuthorRun>>>;

const STEPS_PER_CELL = 64;

export function encodeCommands(commands: readonly TimedCommand<MagnetCommand>[]): string {
  let last = { tick: 0, x: 0, y: 0 };
  const words = commands.map(({ tick, command }) => {
    const { x, y } = 'x' in command ? command : last;
    const moved = 'x' in command ? [x - last.x, y - last.y].map((cells) => cells * STEPS_PER_CELL) : [];
    const word = [tick - last.tick, ...moved].join();
    last = { tick, x, y };
    return word;
  });
  return words.join(' ');
}

export function decodeCommands(text: string): TimedCommand<MagnetCommand>[] {
  let [tick, x, y, holding] = [0, 0, 0, false];
  return text.split(' ').map((word) => {
    const [wait = 0, right, up = 0] = word.split(',').map(Number);
    const type = holding ? 'move' : 'press';
    tick += wait;
    holding = right !== undefined;
    if (right === undefined) return { tick, command: { type: 'release' } };
    x += right / STEPS_PER_CELL;
    y += up / STEPS_PER_CELL;
    return { tick, command: { type, x, y } };
  });
}
