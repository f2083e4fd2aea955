import type { AnyState } from '../../sim/state/GameState';
import type { Run } from '../../sim/state/Run';
import type { Text } from '../../sim/text';
import type { Feat } from '../MetagameGame';

export interface Played<State> {
  readonly state: State;
  readonly won: boolean;
  /** How many commands of a type were sent. */
  readonly sent: (type: string) => number;
}

/** `levels` matches the ids of the levels where it can be earned, and `State` is the kind of state that those have. */
export function feat<State extends AnyState<never>>(
  id: string,
  name: Text,
  text: Text,
  levels: RegExp,
  test: (played: Played<State>) => boolean,
): Feat {
  const isEarnedBy = ({ setup, state, commands }: Run): boolean =>
    levels.test(setup.origin.id) &&
    test({
      state: state as State,
      won: state.data.outcome === 'won',
      sent: (type) => commands.filter(({ command }) => (command as { type: string }).type === type).length,
    });
  return { id, name, text, isEarnedBy };
}
