import type { Skill } from '../../sim/bots/bot';
import { dayOfLevel, isCustomLevelId, type Level } from '../../sim/levels/level';
import { readRecord, type ReadRun } from '../../sim/replay/record';
import { Run } from '../../sim/state/Run';
import { t } from '../../sim/text';
import { describeError } from '../app/describeError';
import type { Router } from '../app/Router';
import { placeOf, type Address } from '../app/routes';
import type { Services } from '../app/services';
import { Campaign } from '../campaign/Campaign';
import { ReplayController } from '../replay/ReplayController';
import { Autosave } from '../saves/Autosave';
import { bestRuns, unfinishedRuns, type Entry } from '../saves/entries';
import type { Intent, WatchIntent } from './Intent';
import type { LevelCatalog } from './LevelCatalog';
import { LevelOpener } from './LevelOpener';
import type { Navigation } from './Navigation';
import { savedIds } from './PlayerRun';
import { Session } from './Session';

/** The game that is open, without its picture: it owns the session, and turns addresses into pages, levels and replays. */
export class OpenGame implements Navigation {
  readonly session: Session;
  readonly campaign: Campaign;
  readonly autosave: Autosave;
  readonly replays: ReplayController;
  lastLevel: string | undefined;
  /** While the Workshop shows this game, every address that is asked for here leads to its own. */
  workshopAddress: Address | undefined;
  readonly opener: LevelOpener;
  private readonly lifetime = new AbortController();
  /** The page or level that is open, or that lies behind a replay. */
  private screenName: string | undefined;

  constructor(
    private readonly services: Services,
    private readonly router: Router,
    readonly catalog: LevelCatalog,
  ) {
    const { layers } = services.input;
    const campaign = (this.campaign = new Campaign(services.progress, catalog, (level) =>
      this.unfinishedRun(level),
    ));
    const session = (this.session = new Session(this.backdrop()));
    // Before Autosave listens, so that a finished run is saved with the records that it set.
    session.onTick.listen(() => session.earnsStars && campaign.keep(session.run, session.setsRecords));
    this.autosave = new Autosave(services, catalog, campaign, session);
    this.opener = new LevelOpener(services, catalog, campaign, session, this.autosave, (signal) =>
      this.open(undefined, undefined, signal),
    );
    this.replays = new ReplayController(services, session, {
      go: (intent) => router.go(this.address, intent),
      adopt: (intent) => router.go(this.addressOf(this.levelOf(intent.run)), intent),
    });
    session.setDialogOpen(layers.hasModal);
    layers.onChange.listen(() => session.setDialogOpen(layers.hasModal), this.lifetime.signal);
    session.onStart.listen(() => router.rememberRun(session.playerRun ? savedIds(session.playerRun) : []));
  }

  get id(): string {
    return this.catalog.rules.id;
  }

  get closed(): AbortSignal {
    return this.lifetime.signal;
  }

  get address(): Address {
    return this.addressOf(this.screenName);
  }

  /** The router calls this. Controls call `goTo`. */
  async open(place: string | undefined, intent: Intent | undefined, signal: AbortSignal): Promise<void> {
    this.workshopAddress = undefined;
    if (intent?.type === 'watch') {
      const watching = await this.watch(intent, false, signal).catch((error: unknown) =>
        intent.onFailure(describeError(error)),
      );
      if (watching) return this.router.redirect(this.address);
      return signal.aborted ? undefined : this.open(place, { type: 'return' }, signal);
    }
    const name = (this.screenName = this.resolve(place, intent, signal));
    this.router.redirect(this.address);
    if (this.catalog.pages?.includes(name))
      return this.session.showBackdrop(this.session.page ? this.session.run : this.backdrop(), name);
    if (this.isLevel(name)) this.lastLevel = name;
    await this.opener.open(name, intent, signal);
  }

  /** For a shared run that has an address of its own. Rejects if it cannot be played. */
  async openLink(json: unknown, signal: AbortSignal): Promise<void> {
    this.workshopAddress = undefined;
    const watching = await this.watch({ source: 'shared', getRecord: () => json }, true, signal);
    if (!watching && !signal.aborted) await this.open(this.address.place, { type: 'return' }, signal);
  }

  goTo(name: string): void {
    this.router.go(this.addressOf(name));
  }

  restart({ newSeed = false } = {}): void {
    if (this.session.mode === 'watching') this.replays.playFromStart();
    if (this.session.mode === 'playing') this.router.go(this.address, { type: 'restart', newSeed });
  }

  adopt(run: Run): void {
    this.router.go(this.addressOf(this.levelOf(run)), { type: 'adopt', run, seedChosen: false });
  }

  rewind(): void {
    this.replays.rewind();
  }

  watchBot(onFailure: WatchIntent['onFailure']): void {
    const { mode, run } = this.session;
    const shown = mode === 'backdrop' ? this.opener.newRun(this.lastLevel ?? this.defaultLevel).run : run;
    this.replays.watchBot(shown, onFailure);
  }

  /** Hands the run to a bot. If a page, a replay or an ending is up, it first starts one. */
  autoplay(skill: Skill): void {
    const { mode, run } = this.session;
    this.autosave.saveNow();
    if (mode !== 'playing' || run.over) {
      const fresh =
        mode === 'backdrop' ? this.opener.newRun(this.lastLevel ?? this.defaultLevel).run : run.again();
      this.router.go(this.addressOf(this.levelOf(fresh)), { type: 'autoplay', run: fresh });
    }
    this.session.run.handToBot(skill);
  }

  nextSeed(level: string): number {
    return this.opener.nextSeed(level);
  }

  unfinishedRun(level: string): Entry | undefined {
    const { library, options } = this.services;
    return unfinishedRuns(library.known(this.id), options.seed).find((entry) => entry.level === level);
  }

  async bestRun(level: string): Promise<ReadRun | undefined> {
    const { library } = this.services;
    const entry = bestRuns(await library.list(this.id)).find((best) => best.level === level);
    try {
      return entry && readRecord(await library.recordOf(entry), [this.catalog.rules]);
    } catch {
      return undefined;
    }
  }

  /** Call every few seconds. It saves, and after midnight turns an untouched daily board into today's. */
  poll(): void {
    const { playerRun, awaitsPlayer, run } = this.session;
    this.autosave.save();
    const untouched = awaitsPlayer && run.commands.length === 0 && !this.services.input.layers.hasModal;
    if (untouched && playerRun && this.opener.isOutOfDate(playerRun)) this.restart();
  }

  /** The tab is hidden, or about to close. */
  suspend(): void {
    this.services.input.interrupt();
    this.session.pause('hidden');
    this.autosave.saveNow();
  }

  /** Call after an import, which may have brought a later stage of this level's run, or results for the page to show. */
  reopenIfReplaced(): void {
    const { playerRun, mode, page, run } = this.session;
    if (page) this.session.showBackdrop(run, page);
    const entry = playerRun && this.unfinishedRun(playerRun.level);
    if (mode === 'playing' && entry && !savedIds(playerRun).includes(entry.id)) this.goTo(entry.level);
  }

  close(): void {
    this.replays.close();
    this.lifetime.abort();
  }

  private get defaultLevel(): string {
    return this.catalog.defaultLevel?.(this.campaign) ?? this.firstLevel.id;
  }

  private get firstLevel(): Level {
    return this.catalog.rules.levels[0] as Level;
  }

  private addressOf(name: string | undefined): Address {
    return this.workshopAddress ?? { game: this.id, place: placeOf(name, this.catalog.front) };
  }

  private isLevel(name: string): boolean {
    return this.catalog.rules.levels.some((level) => level.id === name);
  }

  /** A run from a file may name a level that the game does not have. */
  private levelOf({ setup: { origin } }: Run): string {
    return this.isLevel(origin.id) || isCustomLevelId(origin.id) ? origin.id : this.defaultLevel;
  }

  private isLocked(level: string): boolean {
    return this.campaign.level(level).locked;
  }

  /** The page or level that an address leads to. */
  private resolve(place: string | undefined, intent: Intent | undefined, left: AbortSignal): string {
    const { catalog, services } = this;
    const name = place ?? catalog.front;
    if (name === undefined) {
      const [latest] = services.library.known(this.id);
      return latest && this.unfinishedRun(latest.level) && this.isLevel(latest.level)
        ? latest.level
        : this.defaultLevel;
    }
    if (catalog.pages?.includes(name)) return catalog.redirect?.(name, this.campaign) ?? name;
    const asked = intent === undefined || intent.type === 'reload';
    if (this.isLevel(name) && !(asked && this.isLocked(name))) return name;
    const hasRun = services.library.known(this.id).some(({ level }) => level === name);
    if (isCustomLevelId(name) && (!asked || hasRun || this.opener.shelved.has(name))) return name;
    if (!asked) return this.defaultLevel;
    services.tell(
      this.isLevel(name)
        ? t('That level is locked. Win the one before it first.')
        : dayOfLevel(name)
          ? t('There is no daily level for that day yet.')
          : isCustomLevelId(name)
            ? t('That level is not in this browser. Open its link or its file again.')
            : t('This game has no “{name}”.', { name: name.slice(0, 40) }),
      left,
    );
    // A pack's map is the page of the same name.
    const pack = catalog.rules.levels.find(({ id }) => id === (catalog.openedBy?.(name) ?? name))?.pack;
    return this.resolve(
      catalog.pages?.find((page) => page === pack),
      intent,
      left,
    );
  }

  private backdrop(): Run {
    const lastPlayed = this.lastLevel ?? this.services.library.known(this.id)[0]?.level;
    const { rules, backdropLevel = lastPlayed } = this.catalog;
    const level = rules.levels.find(({ id }) => id === backdropLevel) ?? this.firstLevel;
    return new Run(rules, level.createSetup(0));
  }

  /** False if the player gave up waiting. A game that was opened just to watch gets the replay's level behind it. */
  private async watch(
    intent: Pick<WatchIntent, 'source' | 'getRecord'>,
    hasAddress: boolean,
    signal: AbortSignal,
  ): Promise<boolean> {
    const watching = await this.replays.watch(intent, hasAddress, signal);
    const level = this.levelOf(this.session.run);
    if (watching)
      this.screenName ??= this.isLevel(level) && !this.isLocked(level) ? level : this.defaultLevel;
    return watching;
  }
}
