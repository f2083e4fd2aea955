import type { RunRecord } from '../replay/record';
import type { WinWanted } from './playout';
import type { Review } from './Review';

/** The solver tries this many stages at once, and of the stages where no bot has won, this many in all. */
const AT_ONCE = 2;
const MOST_TRIED = { win: 24, race: 12, last: 6 };

export interface Rescue {
  /** The defeat, cut off where the rescue begins. */
  readonly puzzle: RunRecord;
  /** The solver's win from there. */
  readonly solution: RunRecord;
}

/** The latest stage of a reviewed defeat from which the solver can still win. Undefined if it finds none. */
export async function findRescue(
  review: Review,
  record: RunRecord,
  winFrom: (wanted: WinWanted) => Promise<RunRecord | undefined>,
): Promise<Rescue | undefined> {
  const { stages, goal } = review.survey;
  const candidates = stages
    .map(({ summary }, index) => ({ summary, wanted: review.winWanted(index, stages.at(-1)?.wave) }))
    .reverse()
    .filter(({ wanted }, index) => index < MOST_TRIED[goal] || wanted.winner);
  while (candidates.length > 0) {
    const batch = candidates.splice(0, AT_ONCE);
    const solutions = await Promise.all(batch.map(({ wanted }) => winFrom(wanted)));
    const solved = solutions.findIndex(Boolean);
    const [found, solution] = [batch[solved], solutions[solved]];
    if (!found || !solution) continue;
    const { tick, commands, goalWave } = found.wanted;
    const puzzle = {
      ...record,
      commands: record.commands.slice(0, commands),
      checkpoints: [...record.checkpoints.filter((checkpoint) => checkpoint.tick < tick), found.summary],
      rescue: { tick, commands, ...(goalWave && { goalWave }) },
    };
    return { puzzle, solution };
  }
  return undefined;
}
