import type { Router } from '../shell/app/Router';
import { compareRanks } from '../shell/saves/MetagameStore';
import type { OpenGame } from '../shell/session/OpenGame';
import type { Extras } from '../shell/session/Session';
import { hasReached } from '../sim/bots/solver';
import { dayNumber } from '../sim/levels/daily';
import { dayOfLevel, isSetupOf } from '../sim/levels/level';
import { readRecord, toRecord } from '../sim/replay/record';
import { runUntil } from '../sim/review/playout';
import type { Run } from '../sim/state/Run';
import { joinSentences, t } from '../sim/text';
import type { Achievements, SHARED } from './achievements/Achievements';
import { gameIn, type MetagameContext } from './context';
import type { DailySet } from './daily/DailySet';
import { MEDAL_NAMES } from './daily/medals';
import { describeComparison, rankOf } from './ranking';
import { nameOf, tableOf, type RivalTables } from './rivals/RivalTables';

export interface KeeperContext extends MetagameContext {
  readonly router: Pick<Router, 'go'>;
  readonly daily: DailySet;
  readonly tables: RivalTables;
  readonly achievements: Achievements;
  readonly share: (run: Run, title: string) => void;
}

/** The ending has one line, so a longer name is cut. */
const NAME_LETTERS = 18;

function shorten(name: string): string {
  const letters = [...name];
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join('')}…` : name;
}

/** Watches the player's runs in one open game. It keeps what they earn, and tells their endings what to say. */
export class RunKeeper {
  /** The defeats that are being reviewed. Retrying one hands the same run back to the player. */
  readonly reviewed = new WeakSet<Run>();
  private shown = new AbortController();
  private isGoalTold = false;

  /** It may come when the run is under way, or over. */
  constructor(
    private readonly context: KeeperContext,
    private readonly game: OpenGame,
  ) {
    const { session } = game;
    session.onStart.listen(() => this.onStart());
    session.onTick.listen(() => this.onTick());
    game.closed.addEventListener('abort', () => this.shown.abort());
    this.onStart();
  }

  private get isOwnRun(): boolean {
    const { awaitsPlayer, isTest } = this.game.session;
    return awaitsPlayer && !isTest;
  }

  /** Undefined unless the run is on exactly that day's level. */
  private get day(): string | undefined {
    const { setup } = this.game.session.run;
    const level = this.game.opener.shelved.get(setup.origin.id);
    return isSetupOf(level, setup) ? dayOfLevel(setup.origin.id) : undefined;
  }

  private onStart(): void {
    const { session } = this.game;
    const { run } = session;
    this.shown.abort();
    this.shown = new AbortController();
    this.isGoalTold = hasReached(run, run.recorded.rescue?.goalWave);
    const { signal } = this.shown;
    if (this.isOwnRun)
      Promise.all([this.explain(run, signal), this.setUpDaily(run, signal)]).catch(() => undefined);
    if (this.isOwnRun && run.over) this.onEnd();
  }

  private onTick(): void {
    const { run } = this.game.session;
    if (!this.isOwnRun) return;
    if (run.over) return this.onEnd();
    if (this.isGoalTold || !hasReached(run, run.recorded.rescue?.goalWave)) return;
    this.isGoalTold = true;
    this.context.services.tell(
      t('You saved it! Send it back with Share run, or play on.'),
      this.shown.signal,
    );
    this.award(['rescue']);
  }

  /** Says what a rescue asks for, and a daily level's twists if the game's own opening does not, until the player moves. It makes way for a dialog. */
  private async explain(run: Run, signal: AbortSignal): Promise<void> {
    const { daily, services } = this.context;
    const { session, id } = this.game;
    const { layers } = services.input;
    const { rescue } = run.recorded;
    const day = dayOfLevel(run.setup.origin.id);
    const isBriefed = run.commands.length === 0 && session.briefing !== '';
    const { twists = [] } = day && dayNumber(day) && !isBriefed ? await daily.levelOn(day, id) : {};
    const goal = rescue?.goalWave
      ? t('Get to wave {wave} to save it.', { wave: rescue.goalWave })
      : t('Win from here to save it.');
    const words = joinSentences(rescue && !this.isGoalTold && goal, ...twists.map((twist) => t(twist)));
    if (!words || run.over || signal.aborted) return;
    const moved = new AbortController();
    let shown: { notice: AbortController; commands: number } | undefined;
    function showOrHide(): void {
      if (moved.signal.aborted || layers.hasModal) {
        shown?.notice.abort();
        shown = undefined;
      } else if (!shown) {
        shown = { notice: new AbortController(), commands: run.commands.length };
        services.tell(words, shown.notice.signal);
      }
    }
    signal.addEventListener('abort', () => moved.abort());
    moved.signal.addEventListener('abort', showOrHide);
    layers.onChange.listen(showOrHide, moved.signal);
    session.onTick.listen(
      () => shown && (run.over || run.commands.length > shown.commands) && moved.abort(),
      moved.signal,
    );
    showOrHide();
  }

  /** Gives a daily level its ending, and has the bots set its medals. */
  private async setUpDaily(run: Run, signal: AbortSignal): Promise<void> {
    const { daily, router } = this.context;
    const { session, id } = this.game;
    // A friend's link may be of a day that has not come here yet.
    const day = dayOfLevel(run.setup.origin.id);
    const isOpen = this.day !== undefined;
    if (day)
      session.customEnding = {
        exitText: t('Daily set'),
        exit: () => router.go({ game: 'daily', place: isOpen && day !== daily.today ? day : undefined }),
        describe: () => (isOpen ? daily.describe(day, run) : t('There is no daily level for that day yet.')),
      };
    if (!day || !isOpen) return;
    await daily.findTargets(day, id, signal);
    if (run.over && !signal.aborted) this.onEnd();
  }

  /** It may be called again for the same run. */
  private onEnd(): void {
    const { daily, achievements } = this.context;
    const { session } = this.game;
    const { run } = session;
    const day = !run.labels.has('bot') && this.day;
    const earned: (keyof typeof SHARED)[] = [];
    if (day && !run.labels.has('rewound')) daily.keep(day, run);
    const medals = day ? daily.medalsOn(day) : [undefined];
    if (medals.includes('gold')) earned.push('daily-gold');
    if (medals.every((medal) => medal === 'gold')) earned.push('daily-sweep');
    if (this.reviewed.has(run) && run.state.data.outcome === 'won') earned.push('comeback');
    const dailyNote = day ? daily.describe(day, run) : undefined;
    session.extras = run.recorded.rescue
      ? this.endRescue(run, earned)
      : (this.compare(run, earned) ?? (dailyNote ? { note: dailyNote } : undefined));
    this.award([...earned, ...(session.setsRecords ? achievements.featsOf(run) : [])]);
  }

  private endRescue(run: Run, earned: (keyof typeof SHARED)[]): Extras {
    const { tick = 0, commands = 0, goalWave } = run.recorded.rescue ?? {};
    if (run.state.data.outcome === 'won' || hasReached(run, goalWave)) {
      earned.push('rescue');
      const send = (): void => this.context.share(run, t('Send your rescue back'));
      return { note: t('You saved it!'), reply: { text: t('Send back'), send, isMain: true } };
    }
    const send = (): void => {
      const again = runUntil(readRecord(toRecord(run), [run.rules]), { tick, commands });
      again.recorded.rescue = run.recorded.rescue;
      this.game.adopt(again);
    };
    return {
      note: t('Not saved yet. The solver has won from there'),
      reply: { text: t('Try again'), send, isMain: true },
    };
  }

  private compare(run: Run, earned: (keyof typeof SHARED)[]): Extras | undefined {
    const { tables, share } = this.context;
    const table = tableOf(run, this.game.catalog);
    const rival = tables.latest(table);
    if (!rival || run.labels.has('bot')) return undefined;
    const { measure } = gameIn(this.context, this.game.id);
    const summary = run.state.summary();
    const isRewound = run.labels.has('rewound');
    tables.addOwn(table, run, summary, run.labels);
    if (!isRewound && compareRanks(rankOf(measure, summary), rival.rank) > 0) earned.push('rival-beaten');
    const comparison = describeComparison(measure, summary, rival.summary, shorten(nameOf(rival)));
    const medal = this.day && this.context.daily.medalFor(this.day, run);
    return {
      note: isRewound
        ? t('{comparison}, with a rewind', { comparison })
        : [medal && t(MEDAL_NAMES[medal]), comparison].filter(Boolean).join(' · '),
      reply: { text: t('Reply'), send: () => share(run, t('Send your reply')) },
    };
  }

  private award(ids: readonly string[]): void {
    if (!this.game.session.run.labels.has('bot')) this.context.achievements.award(ids, this.shown.signal);
  }
}
