import { readRecord } from '../../sim/replay/record';
import { Timeline } from '../../sim/replay/Timeline';
import type { Rules } from '../../sim/state/Rules';
import { t } from '../../sim/text';
import type { Services } from '../app/services';

// Both of these check a run file and play it through. They give undefined if that is cancelled, and throw if it is
// not a run of this game.

/** For the player's own run, which should not wait for a worker to start. */
export async function loadTimeline(
  { runTimeSliced }: Pick<Services, 'runTimeSliced'>,
  rules: Rules,
  json: unknown,
  seekable: boolean,
  signal: AbortSignal,
): Promise<Timeline | undefined> {
  const timeline = new Timeline(readRecord(json, [rules]));
  const loaded = await runTimeSliced(timeline.load(seekable), t('Playing the run through'), signal);
  return loaded && !signal.aborted ? timeline : undefined;
}

export async function loadTimelineInWorker(
  { runInWorker }: Pick<Services, 'runInWorker'>,
  rules: Rules,
  json: unknown,
  signal: AbortSignal,
): Promise<Timeline | undefined> {
  const loaded = await runInWorker(
    (service, onProgress) => service.loadRun(rules.id, json, onProgress),
    t('Playing the run through'),
    signal,
  );
  return loaded && !signal.aborted ? Timeline.fromLoaded(rules, loaded) : undefined;
}
