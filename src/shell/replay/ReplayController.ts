import type { InputLayer } from '../../platform/input/LayerStack';
import { dayOfLevel, isSetupOf } from '../../sim/levels/level';
import { toRecord } from '../../sim/replay/record';
import type { Timeline } from '../../sim/replay/Timeline';
import type { Run } from '../../sim/state/Run';
import { toTicks } from '../../sim/state/ticks';
import { t } from '../../sim/text';
import type { Services } from '../app/services';
import type { Intent, ReplaySource, WatchIntent } from '../session/Intent';
import type { Session } from '../session/Session';
import { loadTimeline, loadTimelineInWorker } from './loadTimeline';

export interface ReplayNavigation {
  /** Asks for the page or level that lies behind the replay. */
  go(intent: Intent): void;
  /** Asks for the level of the intent's run. */
  adopt(intent: Extract<Intent, { type: 'adopt' }>): void;
}

const REWIND_TICKS = { playing: toTicks(5), lost: toTicks(30) };
/** A bot's run in an endless game is cut off here. */
const BOT_TICKS = toTicks(15 * 60);

/** A rewind opens a little before the present. By then a defeat was certain, so after one it opens where its wave began. */
function rewindPoint({ run, marks, length }: Timeline): number {
  if (run.state.data.outcome !== 'lost') return length - REWIND_TICKS.playing;
  const wave = marks.findLast(({ kind, tick }) => kind === 'wave' && tick < length - REWIND_TICKS.playing);
  return wave?.tick ?? length - REWIND_TICKS.lost;
}

function takeOverNotice({ labels, setup }: Run): string {
  if (labels.has('bot')) return t('A bot’s run earns no stars and sets no record.');
  if (dayOfLevel(setup.origin.id)) return t('A daily level that is rewound or taken over earns no medal.');
  if (labels.has('custom')) return t('A custom run earns no stars and sets no record.');
  return t('Rewound: stars and unlocks still count, but records do not.');
}

/** Rewinds, saved runs, shared runs and bots' runs are all one thing: a record, watched as a timeline. */
export class ReplayController {
  /** Whose run is being watched, or was last. */
  source: ReplaySource = 'rewind';
  /** A replay with no address of its own is a history entry, so that Back closes it. */
  private readonly layer: InputLayer = {
    dismiss: (cause) => (cause === 'back' ? this.stopWatching() : this.close()),
  };

  constructor(
    private readonly services: Services,
    private readonly session: Session,
    private readonly navigation: ReplayNavigation,
  ) {}

  /** False if it was cancelled. Rejects if the record cannot be played. */
  async watch(
    { source, getRecord }: Pick<WatchIntent, 'source' | 'getRecord'>,
    hasAddress: boolean,
    signal: AbortSignal,
  ): Promise<boolean> {
    const { services, session } = this;
    const record: unknown = await getRecord(signal);
    if (signal.aborted || (source === 'bot' && record === undefined)) return false;
    const { rules } = session.run;
    const timeline = await (source === 'rewind'
      ? loadTimeline(services, rules, record, true, signal)
      : loadTimelineInWorker(services, rules, record, signal));
    if (!timeline) return false;
    if (timeline.divergence)
      services.tell(
        t('This run does not play as it claims, so you see what really happens. {divergence}', {
          divergence: timeline.divergence,
        }),
      );
    if (source !== 'rewind' && !isSetupOf(timeline.run.level, timeline.run.setup))
      timeline.run.labels.add('custom');
    timeline.seek(source === 'rewind' ? rewindPoint(timeline) : 0);
    this.source = source;
    session.showReplay(timeline, source === 'rewind');
    if (!hasAddress) services.input.layers.push(this.layer);
    return true;
  }

  rewind(): void {
    const { mode, run } = this.session;
    const { tell } = this.services;
    if (mode !== 'playing') return;
    if (run.commands.length === 0) return tell(t('There is nothing to rewind yet.'));
    this.navigation.go({ type: 'watch', source: 'rewind', getRecord: () => toRecord(run), onFailure: tell });
  }

  /** The bot plays the same setup as `like`. */
  watchBot(like: Run, onFailure: WatchIntent['onFailure']): void {
    const { rules, setup, labels } = like.again();
    const getRecord = async (signal: AbortSignal): Promise<unknown> => {
      const record = await this.services.runInWorker(
        (service, onProgress) => service.recordExpert(rules.id, setup, BOT_TICKS, onProgress),
        t('The bot is playing'),
        signal,
      );
      return record && { ...record, labels: [...labels, ...record.labels] };
    };
    this.navigation.go({ type: 'watch', source: 'bot', getRecord, onFailure });
  }

  playFromStart(): void {
    this.session.seek(0);
    this.session.resume();
  }

  stopWatching(): void {
    this.navigation.go({ type: 'return' });
  }

  takeOver(notice?: string): void {
    const { timeline, playerRun } = this.session;
    const rewinding = this.source === 'rewind';
    if (!timeline) return;
    if (rewinding && timeline.tick === timeline.length) return this.stopWatching();
    if (timeline.run.over)
      return this.services.tell(t('The run is over at this point. Drag the timeline back, then take over.'));
    const run = timeline.takeOver();
    run.labels.add('rewound');
    const seedChosen = !rewinding || (playerRun?.seedChosen ?? false);
    this.navigation.adopt({ type: 'adopt', run, seedChosen, notice: notice ?? takeOverNotice(run) });
  }

  /** Starts a new run on the watched run's setup. */
  trySeed(): void {
    const { run, timeline } = this.session;
    if (timeline)
      this.navigation.adopt({ type: 'adopt', run: run.again(), seedChosen: true, rival: run.commands });
  }

  close(): void {
    this.services.input.layers.remove(this.layer);
  }
}
