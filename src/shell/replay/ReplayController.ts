import { readRecord, toRecord, type ReadRun } from '../../sim/replay/record';
import { Timeline } from '../../sim/replay/Timeline';
import { hashData } from '../../sim/state/hash';
import { Run } from '../../sim/state/Run';
import { toTicks } from '../../sim/state/ticks';
import { describeError, showNotice } from '../app/notices';
import type { Game, GameView, Host } from '../game';
import { Autosave } from '../saves/Autosave';
import { bestRuns, type Entry } from '../saves/entries';
import { ReplayBar } from './ReplayBar';
import { runTimeSliced } from './timeSlicing';

/** Whose run is being watched. `current` is the one that was being played. */
export type Source = 'current' | 'library' | 'shared' | 'bot';

const TITLES: Record<Source, string> = {
  current: 'Rewind',
  library: 'Replay',
  shared: 'A shared run',
  bot: 'Replay',
};
const REWIND_TICKS = { playing: toTicks(5), lost: toTicks(30) };
/** A bot's run in an endless game is cut off here. */
const BOT_TICKS = toTicks(15 * 60);

/** A rewind opens a little before the present. By then a defeat was certain, so after one it opens where its wave began. */
function rewindPoint({ run, marks, length }: Timeline): number {
  if (run.state.data.outcome !== 'lost') return length - REWIND_TICKS.playing;
  const wave = marks.findLast(({ kind, tick }) => kind === 'wave' && tick < length - REWIND_TICKS.playing);
  return wave?.tick ?? length - REWIND_TICKS.lost;
}

function* playOn(run: Run): Generator<number> {
  while (!run.over && run.state.data.tick < BOT_TICKS) {
    run.step();
    if (run.state.data.tick % 60 === 0) yield run.state.data.tick / BOT_TICKS;
  }
}

/** Resume, rewind and replay for whichever game is open. All are one thing: a record, played through as a timeline. */
export class ReplayController {
  readonly autosave: Autosave;
  readonly bar: ReplayBar;
  private source: Source = 'current';

  constructor(
    private readonly host: Host,
    private readonly game: Game,
    private readonly view: GameView,
  ) {
    const { session } = view;
    this.autosave = new Autosave(host, game, session, host.closed);
    this.bar = new ReplayBar(session, host.closed, {
      takeOver: () => this.takeOver(),
      again: () => this.playAgain(),
      close: () => void this.stopWatching(),
    });
  }

  async resumeSaved(place: string | undefined): Promise<void> {
    const entry = await this.autosave.findSaved(place);
    if (entry) await this.resume(entry);
  }

  resume(entry: Entry): Promise<void> {
    return this.attempt('Your saved run cannot be opened, and is kept as it is.', async () => {
      const timeline = await this.load(this.read(await this.host.library.recordOf(entry)), false);
      if (!timeline) return;
      if (timeline.divergence) throw new Error(timeline.divergence);
      this.autosave.expect(timeline.run, entry.standing === 'guest' ? 'guest' : 'open', entry);
      this.play(timeline.run);
    });
  }

  rewind(): Promise<void> {
    return this.watch(toRecord(this.autosave.run), 'current');
  }

  /** Rejects if the record cannot be played. */
  async watch(json: unknown, source: Source): Promise<void> {
    const { session } = this.view;
    const timeline = await this.load(this.read(json), true);
    if (!timeline) return;
    if (timeline.divergence)
      showNotice(
        `This run does not play as it claims, so you see what really happens. ${timeline.divergence}`,
      );
    if (source !== 'current' && !this.isStandard(timeline.run)) timeline.run.labels.add('custom');
    timeline.seek(source === 'current' ? rewindPoint(timeline) : 0);
    this.source = source;
    session.watch(timeline, source === 'current');
    this.bar.show(TITLES[source], source === 'current' ? undefined : this.view.race ? 'Race it' : 'Try seed');
  }

  async watchBot(): Promise<void> {
    const { rules, setup } = this.view.session.run;
    const run = new Run(rules, setup);
    run.handToBot('expert');
    if (await runTimeSliced(playOn(run), 'The bot is playing')) await this.watch(toRecord(run), 'bot');
  }

  /** The best run on a course, if there is one that can be read. */
  async bestRun(course: string): Promise<ReadRun | undefined> {
    const { library } = this.host;
    const entry = bestRuns(await library.list(this.game.rules.id)).find((best) => best.course === course);
    return (
      entry &&
      library
        .recordOf(entry)
        .then((json) => this.read(json))
        .catch(() => undefined)
    );
  }

  async stopWatching(): Promise<void> {
    const { run } = this.autosave;
    this.play(run);
    if (run.commands.length > 0) return;
    this.view.session.paused = false;
    await this.resumeSaved(this.game.placeOf(run.setup));
  }

  takeOver(): void {
    const { timeline } = this.view.session;
    if (!timeline) return;
    if (this.source === 'current' && timeline.tick === timeline.length) return this.play(this.autosave.run);
    if (timeline.run.over)
      return showNotice('The run is over at this point. Drag the timeline back, then take over.');
    const run = timeline.takeOver();
    run.labels.add('rewound');
    if (this.source === 'current') this.autosave.leave();
    this.autosave.expect(run, this.isOwn ? 'open' : 'guest');
    this.play(run);
  }

  private get isOwn(): boolean {
    return this.source === 'library' || (this.source === 'current' && !this.autosave.isGuest);
  }

  private playAgain(): void {
    const watched = this.view.session.run;
    const run = new Run(watched.rules, watched.setup, watched.labels.has('custom') ? ['custom'] : []);
    this.autosave.expect(run, this.isOwn ? 'open' : 'guest');
    this.play(run);
    this.view.session.paused = false;
    this.view.race?.(watched.commands);
  }

  private play(run: Run): void {
    this.view.session.resume(run);
    this.host.goTo(this.game.placeOf(run.setup));
  }

  private read(json: unknown): ReadRun {
    return readRecord(json, [this.game.rules]);
  }

  /** Whether its setup is one that this release would make. */
  private isStandard({ rules, setup }: Run): boolean {
    const hash = hashData(setup);
    return rules.levels.some((course) => hashData(course.createSetup(setup.seed)) === hash);
  }

  /** Undefined if the player gave up waiting, or left. */
  private async load(record: ReadRun, keepSnapshots: boolean): Promise<Timeline | undefined> {
    const timeline = new Timeline(record);
    const { session } = this.view;
    session.paused ||= session.run.commands.length > 0;
    const loaded = await runTimeSliced(timeline.load(keepSnapshots), 'Playing the run through');
    return loaded && !this.host.closed.aborted ? timeline : undefined;
  }

  private async attempt(failure: string, work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => showNotice(`${failure} ${describeError(error)}`));
  }
}
