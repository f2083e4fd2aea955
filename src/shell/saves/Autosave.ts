import { readRecord, toRecord } from '../../sim/replay/record';
import type { Run } from '../../sim/state/Run';
import type { Game, Services } from '../game';
import type { Session } from '../session/Session';
import { isUnfinished, surplus, toContinue, type Entry } from './entries';
import type { Written } from './RunLibrary';

const EVERY_MS = 3000;
/**
 * A run up to this long is written whole as the tab goes, since another tab that carries it on removes the copy that
 * a tail would be joined to. A longer one would crowd localStorage.
 */
const WHOLE_TAIL_COMMANDS = 5000;
const NOTHING: Written = { commands: 0, checkpoints: 0 };
/** Two saves in one millisecond must still have an order. */
let lastSavedAt = 0;

/** One run of this tab's. Its id is new, so that two tabs never write to one entry. */
interface Filing {
  readonly run: Run;
  readonly id: string;
  standing: Entry['standing'];
  /** The entry that it carries on from, which goes once this one is safe. */
  replaces: Entry | undefined;
  savedAs: string;
  written: Written;
}

/** Keeps the run that is being played in the library: every few seconds, at its end, and as the tab goes. */
export class Autosave {
  private filing: Filing;
  private pruning: Promise<void> | undefined;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly session: Session,
    private readonly closed: AbortSignal,
  ) {
    const timer = setInterval(() => void this.save(), EVERY_MS);
    this.filing = this.file(session.run, 'open');
    session.onStart.listen(() => this.follow());
    session.onTick.listen(() => session.ended && void this.save());
    window.addEventListener('pagehide', () => this.saveNow(), { signal: closed });
    document.addEventListener('visibilitychange', () => document.hidden && this.saveNow(), {
      signal: closed,
    });
    closed.addEventListener('abort', () => {
      clearInterval(timer);
      this.saveNow();
    });
  }

  /** The run that the player has been playing, even while another is watched. */
  get run(): Run {
    return this.filing.run;
  }

  get isGuest(): boolean {
    return this.filing.standing === 'guest';
  }

  /** This tab's own run comes first, so that a reload never swaps it for another tab's. */
  async findSaved(place: string | undefined): Promise<Entry | undefined> {
    const { library, options } = this.services;
    const here = (await library.list(this.game.rules.id)).filter(
      (entry) => entry.place === place && entry.seed === (options.seed ?? entry.seed),
    );
    const own = here.find(({ id }) => id === this.rememberedInTab);
    return own?.standing === 'guest' && isUnfinished(own) ? own : toContinue(own ? [own] : here);
  }

  /** Call before the session takes up a run that is not simply the next one. A guest leaves the player's own run as it stands. */
  expect(run: Run, standing: 'open' | 'guest', replaces?: Entry): void {
    this.saveNow();
    this.filing = { ...this.file(run, standing), replaces };
  }

  /** The run stays in the library, but is no longer the one to continue. */
  leave(): void {
    if (this.filing.standing === 'open') this.filing.standing = 'left';
  }

  /** Safe even if the page goes away next. */
  saveNow(): void {
    const { filing } = this;
    if (this.hasChanged(filing)) {
      const written = filing.run.commands.length <= WHOLE_TAIL_COMMANDS ? NOTHING : filing.written;
      this.services.library.saveTail(this.entryFor(filing), toRecord(filing.run), written);
    }
    void this.save();
  }

  private follow(): void {
    const { run, timeline } = this.session;
    const { filing } = this;
    if (timeline || run === filing.run) return this.saveNow();
    const stillGuest = filing.standing === 'guest' && run.setup === filing.run.setup;
    this.leave();
    this.saveNow();
    this.filing = this.file(run, stillGuest ? 'guest' : 'open');
  }

  private file(run: Run, standing: Entry['standing']): Filing {
    const id = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
    return { run, id, standing, replaces: undefined, savedAs: '', written: NOTHING };
  }

  private stamp({ run, standing }: Filing): string {
    return `${run.state.data.tick} ${run.commands.length} ${standing}`;
  }

  /** A run with no commands, or one that a bot is playing, is not kept. */
  private hasChanged(filing: Filing): boolean {
    return filing.run.commands.length > 0 && !filing.run.playedByBot && this.stamp(filing) !== filing.savedAs;
  }

  private entryFor({ run, id, standing }: Filing): Entry {
    const { game } = this;
    const summary = run.state.summary();
    const facts = {
      game: run.rules.id,
      place: game.placeOf(run.setup),
      seed: run.setup.seed,
      labels: [...run.labels],
    };
    return {
      version: 1,
      id,
      savedAt: (lastSavedAt = Math.max(Date.now(), lastSavedAt + 1)),
      standing,
      summary,
      ...facts,
      ...game.describe(run.setup, summary),
    };
  }

  private async save(): Promise<void> {
    const { filing } = this;
    const { library } = this.services;
    if (!this.hasChanged(filing)) return;
    const [stamp, record, first] = [this.stamp(filing), toRecord(filing.run), filing.written.commands === 0];
    if (filing.standing !== 'left' && !this.closed.aborted) this.rememberInTab(filing.id);
    if (!(await library.save(this.entryFor(filing), record))) return;
    filing.savedAs = stamp;
    filing.written = { commands: record.commands.length, checkpoints: record.checkpoints.length - 1 };
    if (!this.hasChanged(filing)) library.dropTail(filing.id);
    if (!first) return;
    if (filing.replaces) await library.remove(filing.replaces);
    // Quick restarts would otherwise each read the whole library at once. What one pass misses, the next takes.
    await (this.pruning ??= this.prune().finally(() => (this.pruning = undefined)));
  }

  /** The tab's history entry outlives a reload, and no other tab shares it. */
  private get rememberedInTab(): unknown {
    return (history.state as { run?: unknown } | null)?.run;
  }

  private rememberInTab(run: string): void {
    if (this.rememberedInTab !== run) history.replaceState({ run }, '');
  }

  private async prune(): Promise<void> {
    const { library } = this.services;
    const { rules } = this.game;
    for (const entry of surplus(await library.list(rules.id))) {
      try {
        readRecord(await library.recordOf(entry), [rules]);
        await library.remove(entry);
      } catch {
        // What cannot be read is never destroyed: a later release may be able to.
      }
    }
  }
}
