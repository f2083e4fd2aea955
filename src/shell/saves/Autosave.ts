import { readRecord, toRecord } from '../../sim/replay/record';
import { placeOf } from '../app/routes';
import type { Services } from '../app/services';
import type { GameCampaign } from '../campaign/Campaign';
import { levelName } from '../campaign/levelName';
import type { LevelCatalog } from '../session/LevelCatalog';
import type { PlayerRun } from '../session/PlayerRun';
import type { Session } from '../session/Session';
import { surplus, type Entry, type StoredEntry } from './entries';
import { writeTail, type Lengths } from './tails';

/**
 * A run up to this long is written whole as the tab goes, since another tab that carries it on removes the copy that
 * a tail would be joined to. A longer one would crowd localStorage.
 */
const WHOLE_TAIL_COMMANDS = 5000;
const NOTHING: Lengths = { commands: 0, checkpoints: 0 };

interface SaveState {
  /** How far the run had got at the latest save. */
  stage: string;
  /** The latest save, until the database has it. */
  pending: StoredEntry | undefined;
  written: Lengths | undefined;
  /** Whether it is in the library, under either of its ids. */
  listed: boolean;
}

function stageOf({ run }: PlayerRun): string {
  return `${run.state.data.tick} ${run.commands.length}`;
}

/** Copies the player's run into the library. It only watches the session, and never decides which run is open. */
export class Autosave {
  private readonly states = new WeakMap<PlayerRun, SaveState>();
  private pruning: Promise<void> | undefined;

  constructor(
    private readonly services: Pick<Services, 'store' | 'library' | 'now'>,
    private readonly catalog: LevelCatalog,
    private readonly campaign: GameCampaign,
    private readonly session: Session,
  ) {
    // Opening a run does not count as playing it, so the stage at which it comes up needs no save.
    session.onStart.listen(() => session.playerRun && this.stateOf(session.playerRun));
    session.onTick.listen(() => session.ended && this.saveNow());
  }

  /** Saves if the run has moved on. The write may not finish if the page goes away next. */
  save(): void {
    this.write(false);
  }

  /** Safe even if the page goes away next. */
  saveNow(): void {
    this.write(true);
  }

  /** Saves the run as the level's unfinished run, though it has not moved on. */
  claimLevel(): void {
    this.write(true, 'open');
  }

  /** The run stays in the library, but is no longer the one to resume. */
  leaveLevel(): void {
    this.write(true, 'left');
  }

  private stateOf(own: PlayerRun): SaveState {
    const listed = own.resumedFrom !== undefined;
    const state = this.states.get(own) ?? {
      stage: stageOf(own),
      pending: undefined,
      written: undefined,
      listed,
    };
    this.states.set(own, state);
    return state;
  }

  private write(withTail: boolean, standing?: Entry['standing']): void {
    const own = this.session.playerRun;
    if (!own || own.run.playedByBot) return;
    const state = this.stateOf(own);
    const worthKeeping = own.run.commands.length > 0 || state.listed || standing === 'open';
    const changed = standing !== undefined || stageOf(own) !== state.stage;
    const entry = worthKeeping && (changed ? this.entryFor(own, standing ?? 'open') : state.pending);
    if (!entry) return;

    const { store, library } = this.services;
    const record = toRecord(own.run);
    const saved = { entry, record, replaces: own.resumedFrom };
    const whole = record.commands.length <= WHOLE_TAIL_COMMANDS;
    if (withTail) writeTail(store, saved, whole ? NOTHING : (state.written ?? NOTHING));
    Object.assign(state, { stage: stageOf(own), pending: entry, listed: true });
    void library.save(saved).then((stored) => {
      if (!stored) return;
      if (state.pending === entry) state.pending = undefined;
      // Quick restarts would otherwise each read the whole library at once. What one pass misses, the next takes.
      if (!state.written) this.pruning ??= this.prune().finally(() => (this.pruning = undefined));
      state.written = { commands: record.commands.length, checkpoints: record.checkpoints.length - 1 };
    });
  }

  private entryFor(
    { run, id, level, seedChosen, bestBefore }: PlayerRun,
    standing: Entry['standing'],
  ): Entry {
    const { catalog, services } = this;
    const summary = run.state.summary();
    const bests = { before: bestBefore, after: this.campaign.recordsOn(level, run.setup.seed) };
    return {
      version: 1,
      id,
      game: run.rules.id,
      level,
      place: placeOf(level, catalog.front),
      seed: run.setup.seed,
      seedChosen,
      order: services.library.nextOrder(),
      savedAt: services.now().getTime(),
      revision: run.setup.origin.revision,
      outdated: run.isOutdated,
      course: catalog.titleOf?.(levelName(run), run.setup) ?? levelName(run),
      result: catalog.resultText.describeRun(summary),
      score: catalog.scoreOf(summary),
      summary,
      labels: [...run.labels],
      bests,
      standing,
    };
  }

  private async prune(): Promise<void> {
    const { library } = this.services;
    const { rules } = this.catalog;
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
