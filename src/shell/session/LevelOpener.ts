import { isCustomLevelId, type Level } from '../../sim/levels/level';
import { hashData } from '../../sim/state/hash';
import { choose } from '../../sim/state/Rules';
import { Run } from '../../sim/state/Run';
import { toTicks } from '../../sim/state/ticks';
import { joinSentences, msg, t } from '../../sim/text';
import { describeError } from '../app/describeError';
import { dailySeed, dateOfSeed } from '../app/routes';
import type { Services } from '../app/services';
import type { GameCampaign } from '../campaign/Campaign';
import { loadTimeline } from '../replay/loadTimeline';
import type { Autosave } from '../saves/Autosave';
import { isResumable, newRunId, unfinishedRuns, type Entry } from '../saves/entries';
import type { Intent } from './Intent';
import type { LevelCatalog } from './LevelCatalog';
import type { PlayerRun } from './PlayerRun';
import type { Session } from './Session';

/** Restarting a shorter run than this needs no word about where it went. */
const LONG_RUN_TICKS = toTicks(60);
const KEPT = msg('Your earlier run here is kept in Replays.');

const randomSeed = (): number => Math.floor(Math.random() * 1e6);

/** Decides which run a level opens with. Nothing else puts a run in the player's hands. */
export class LevelOpener {
  /** The levels that the Workshop or the daily set has handed over, by the id that their runs are filed under. */
  readonly shelved = new Map<string, Level>();

  constructor(
    private readonly services: Services,
    private readonly catalog: LevelCatalog,
    private readonly campaign: GameCampaign,
    private readonly session: Session,
    private readonly autosave: Autosave,
    /** A level that is not shipped is known only by its runs. This is called if it has none to open. */
    private readonly leave: (signal: AbortSignal) => Promise<void>,
  ) {}

  /** It waits only to read a saved run, or if another tab has saved one. A new run starts before this returns. */
  async open(level: string, intent: Intent | undefined, signal: AbortSignal): Promise<void> {
    const { library } = this.services;
    const waiting = this.session.playerRun?.level === level ? this.session.playerRun : undefined;
    if (intent?.type === 'autoplay') return this.play(level, { run: intent.run, seedChosen: true });
    if (intent?.type === 'return' && waiting) return this.session.showPlayerRun(waiting);
    if (intent?.type === 'restart' && waiting) return this.restart(waiting, intent.newSeed, signal);

    if (!library.isCurrent) await library.list();
    if (signal.aborted) return;
    const entries = library.known(this.catalog.rules.id).filter((entry) => entry.level === level);
    const [unfinished] = unfinishedRuns(entries);
    if (intent?.type === 'adopt') {
      const { run, seedChosen, rival, notice } = intent;
      this.play(level, { run, seedChosen, rival });
      return this.claimLevel(unfinished, signal, notice);
    }

    const entry = this.chooseEntry(entries, intent);
    if (!entry) {
      if (unfinished)
        this.tellUntilEnd(
          t('The link gives another seed. Your earlier run here is kept in Replays.'),
          signal,
        );
      else if (intent?.type === 'reload' && entries.some(({ id }) => intent.ids.includes(id)))
        this.tellUntilEnd(t(KEPT), signal);
      return this.start(level, entries[0], signal);
    }
    if (waiting?.id === entry.id && !waiting.run.playedByBot) {
      this.session.showPlayerRun(waiting);
    } else {
      const record = await library.recordOf(entry);
      // Another tab may have just carried it on, under a new id.
      const replaced = record === undefined && !(await library.list()).some(({ id }) => id === entry.id);
      if (replaced) return this.open(level, undefined, signal);
      const run = await this.readRun(record, signal);
      if (signal.aborted) return;
      if (!run) return this.start(level, undefined, signal);
      this.play(level, { run, seedChosen: entry.seedChosen ?? false, resumedFrom: entry });
    }
    if (intent?.type === 'continue')
      this.claimLevel(unfinished?.id === entry.id ? undefined : unfinished, signal);
  }

  nextSeed(level: string): number {
    const { options, now } = this.services;
    const random = this.catalog.seeds?.[level] === 'random';
    return options.seed ?? (random ? randomSeed() : dailySeed(now()));
  }

  /** A run on a standard setup, with the seed that the level has now. */
  newRun(level: string): Pick<PlayerRun, 'run' | 'seedChosen'> {
    const { rules } = this.catalog;
    const setup = choose('level', level, rules.levels, ({ id }) => id).createSetup(this.nextSeed(level));
    return { run: new Run(rules, setup), seedChosen: this.services.options.seed !== undefined };
  }

  /** Whether a run is on the daily board of another day. */
  isOutOfDate({ level, run, seedChosen }: PlayerRun): boolean {
    const { seed } = run.setup;
    const daily = this.catalog.seeds?.[level] === 'daily' && !seedChosen && !run.labels.has('custom');
    return daily && dateOfSeed(seed) !== undefined && seed !== dailySeed(this.services.now());
  }

  /** A level that is neither shipped nor on the shelf starts again from the setup of its `latest` run. */
  private async start(level: string, latest: Entry | undefined, signal: AbortSignal): Promise<void> {
    if (!isCustomLevelId(level)) return this.play(level, this.newRun(level));
    const shelved = this.shelved.get(level);
    if (shelved) return this.play(level, { run: this.runOnShelf(shelved), seedChosen: true });
    const run = latest && (await this.readRun(await this.services.library.recordOf(latest), signal));
    if (signal.aborted) return;
    if (run) this.play(level, { run: run.again(), seedChosen: true });
    else await this.leave(signal);
  }

  /** Everyone gets the same seed unless they ask for another, so that results can be compared. */
  private runOnShelf(level: Level, seed = this.services.options.seed ?? 1): Run {
    return new Run(this.catalog.rules, level.createSetup(seed), ['custom']);
  }

  private chooseEntry(entries: readonly Entry[], intent: Intent | undefined): Entry | undefined {
    if (intent?.type === 'continue') return intent.entry;
    const ids = intent?.type === 'reload' ? intent.ids : [];
    const [thisTabs] = ids.flatMap((id) => entries.filter((entry) => entry.id === id));
    return thisTabs && isResumable(thisTabs)
      ? thisTabs
      : unfinishedRuns(entries, this.services.options.seed)[0];
  }

  /** Undefined if it cannot be played or the player gave up waiting, and then the player has been told. */
  private async readRun(record: unknown, signal: AbortSignal): Promise<Run | undefined> {
    const { services, catalog } = this;
    try {
      const timeline = await loadTimeline(services, catalog.rules, record, false, signal);
      if (timeline?.divergence) throw new Error(timeline.divergence);
      if (!timeline && !signal.aborted) this.tellUntilEnd(t(KEPT), signal);
      return timeline?.run;
    } catch (error) {
      services.tell(
        t('Your saved run cannot be opened, and is kept as it is. {cause}', { cause: describeError(error) }),
      );
      return undefined;
    }
  }

  private restart(old: PlayerRun, newSeed: boolean, signal: AbortSignal): void {
    const { level, run, seedChosen, rival } = old;
    if (!run.over) this.autosave.leaveLevel();
    if (!run.over && !run.playedByBot && (run.commands.at(-1)?.tick ?? 0) >= LONG_RUN_TICKS)
      this.tellUntilEnd(t('Restarted. Your earlier run here is kept in Replays.'), signal);
    if ((newSeed && !isCustomLevelId(level)) || this.isOutOfDate(old))
      return this.play(level, this.newRun(level));
    const shelved = newSeed && this.shelved.get(level);
    this.play(level, {
      run: shelved ? this.runOnShelf(shelved, randomSeed()) : run.again(),
      seedChosen,
      rival,
    });
  }

  /** Makes the run on the screen the level's unfinished run, and says what became of the one that was. */
  private claimLevel(replaced: Entry | undefined, signal: AbortSignal, notice?: string): void {
    if (replaced) void this.services.library.refile(replaced, 'left');
    this.autosave.claimLevel();
    if (notice || replaced) this.tellUntilEnd(joinSentences(notice, replaced && t(KEPT)), signal);
  }

  /** A notice about the run goes when the player leaves, or when the ending needs the room. */
  private tellUntilEnd(message: string, left: AbortSignal): void {
    const shown = new AbortController();
    left.addEventListener('abort', () => shown.abort());
    this.session.onTick.listen(() => this.session.run.over && shown.abort(), shown.signal);
    this.services.tell(message, shown.signal);
  }

  private play(level: string, facts: Omit<PlayerRun, 'id' | 'level' | 'bestBefore'>): void {
    const best = this.campaign.recordsOn(level, facts.run.setup.seed);
    const saved = facts.resumedFrom?.bests;
    // If the records have changed since the run was saved, another run has set them.
    const bestBefore = saved && hashData(saved.after) === hashData(best) ? saved.before : best;
    const twists = this.shelved.get(level)?.twists;
    this.session.showPlayerRun({ ...facts, id: newRunId(), level, bestBefore, twists });
  }
}
