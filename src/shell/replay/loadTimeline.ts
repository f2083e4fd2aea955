import { readRecord } from '../../sim/replay/record';
import { Timeline } from '../../sim/replay/Timeline';
import type { Rules } from '../../sim/state/Rules';
import type { Services } from '../app/services';

/** Checks a run file and plays it through. Undefined if that is cancelled. Throws if it is not a run of this game. */
export async function loadTimeline(
  { runTimeSliced }: Pick<Services, 'runTimeSliced'>,
  rules: Rules,
  json: unknown,
  seekable: boolean,
  signal: AbortSignal,
): Promise<Timeline | undefined> {
  const timeline = new Timeline(readRecord(json, [rules]));
  const loaded = await runTimeSliced(timeline.load(seekable), 'Playing the run through', signal);
  return loaded && !signal.aborted ? timeline : undefined;
}
