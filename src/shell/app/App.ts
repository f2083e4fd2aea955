import { dayOfLevel, isCustomLevelId } from '../../sim/levels/level';
import { checkLimits, gameOf } from '../../sim/replay/record';
import { readShared } from '../../sim/replay/sharing';
import { choose } from '../../sim/state/Rules';
import { t } from '../../sim/text';

import type { Entry } from '../saves/entries';
import type { ListedGame } from '../saves/RunLibrary';
import type { Intent, WatchIntent } from '../session/Intent';
import type { LevelCatalog } from '../session/LevelCatalog';
import { OpenGame } from '../session/OpenGame';
import { describeError } from './describeError';
import { Router, type Browser } from './Router';
import { HOME_ROUTES, parseAddress, REPLAY, WORKSHOP_ROUTES, type Address } from './routes';
import type { Services } from './services';
import type { ShelvedLevel, Workshop } from './Workshop';

export interface Screen {
  drawn(): Promise<void>;
  close(): void;
}

export interface LoadedGame<Shown extends Screen> {
  readonly catalog: LevelCatalog;
  createScreen(game: OpenGame): Shown;
}

/** The part of the app that draws. */
export interface Display<Shown extends Screen> {
  /** The launcher, or one of `HOME_ROUTES`. */
  showHome(address: Address, left: AbortSignal): Promise<void>;
  /** Shows that the game is loading, and loads it, or its campaign if that loads apart. */
  load(id: string, campaign: boolean): Promise<LoadedGame<Shown>>;
  showGame(): void;
  showFailure(error: unknown): void;
  loadWorkshop(): Promise<Workshop>;
  findDaily(game: string, level: string): Promise<ShelvedLevel | undefined>;
}

/** What is opened as one: a game, or its campaign if that loads apart. */
export interface Part {
  readonly id: string;
  readonly campaign: boolean;
}

/** Opens whatever the address names: the launcher, a game, or a shared run. */
export class App<Shown extends Screen = Screen> {
  readonly router: Router;
  private current:
    { part: Part; loaded: LoadedGame<Shown>; game: OpenGame; screen?: Shown; shown?: boolean } | undefined;

  private opening: AbortSignal | undefined;
  private workshop: Workshop | undefined;

  constructor(
    private readonly services: Services,
    private readonly games: readonly ListedGame[],
    private readonly display: Display<Shown>,
    browser: Browser,
  ) {
    this.router = new Router(browser, services.input.layers, (hash, intent, signal) =>
      this.open(hash, intent, signal).catch((error: unknown) => {
        if (signal.aborted) return;
        display.showFailure(error);
        throw error;
      }),
    );
  }

  get game(): OpenGame | undefined {
    return this.current?.game;
  }

  get screen(): Shown | undefined {
    return this.current?.screen;
  }

  /** Whether the latest address is still being opened. */
  get isOpening(): boolean {
    return this.opening !== undefined;
  }

  continueRun(entry: Entry): void {
    this.router.go({ game: entry.game, place: entry.level }, { type: 'continue', entry });
  }

  watchSaved(entry: Entry, onFailure: WatchIntent['onFailure']): void {
    const getRecord = (): unknown => this.services.library.recordOf(entry);
    this.watch(this.partOf(entry.game, entry.summary), {
      type: 'watch',
      source: 'library',
      getRecord,
      onFailure,
    });
  }

  /** Throws if it is past the limits, or of no game that is known. */
  watchShared(json: unknown, onFailure: WatchIntent['onFailure']): void {
    this.watch(this.checkShared(json), { type: 'watch', source: 'shared', getRecord: () => json, onFailure });
  }

  async loadWorkshop(): Promise<Workshop> {
    return (this.workshop ??= await this.display.loadWorkshop());
  }

  /** Rejects, with nothing changed, if the backup is damaged. */
  async importBackup(json: { backup: unknown }): Promise<void> {
    const { describeImport, importBackup } = await import(/* webpackChunkName: "backup" */ '../saves/backup');
    this.game?.autosave.saveNow();
    this.services.tell(describeImport(await importBackup(this.services, json)));
    this.game?.reopenIfReplaced();
  }

  private watch(part: Part, intent: WatchIntent): void {
    const front = { game: part.id, place: part.campaign ? 'campaign' : undefined };
    this.router.go((this.isOpen(part) && this.game?.address) || front, intent);
  }

  private isOpen({ id, campaign }: Part): boolean {
    return this.current?.part.id === id && this.current.part.campaign === campaign;
  }

  private partOf(id: string, summary: unknown): Part {
    const { campaign } = choose('game', id, this.games, (game) => game.id);
    return { id, campaign: Boolean(campaign?.hasRun(Object(summary) as object)) };
  }

  /** A level that is not shipped is known by its runs. With none, it is one that the open game has just been handed. */
  private partAt({ id, campaign }: ListedGame, place = ''): Part {
    if (!isCustomLevelId(place)) return { id, campaign: Boolean(campaign?.hasPlace(place)) };
    const entry = this.services.library.known(id).find(({ level }) => level === place);
    return !entry && this.current?.part.id === id ? this.current.part : this.partOf(id, entry?.summary);
  }

  private async open(hash: string, intent: Intent | undefined, signal: AbortSignal): Promise<void> {
    const { layers } = this.services.input;
    const { game: id, place } = parseAddress(hash);
    // No press reaches the old screen while the new one is on its way.
    const loading = { modal: true };
    layers.push(loading);
    this.opening = signal;
    signal.addEventListener('abort', () => layers.remove(loading));
    this.game?.autosave.saveNow();
    try {
      const listed = this.games.find((game) => game.id === id);
      const [isCustom, inWorkshop] = [isCustomLevelId(place ?? ''), WORKSHOP_ROUTES.includes(id ?? '')];
      const isNewDaily =
        listed &&
        place &&
        dayOfLevel(place) &&
        !(listed.id === this.game?.id && this.game.opener.shelved.has(place));
      const daily = isNewDaily && (await this.display.findDaily(listed.id, place));
      if (!this.workshop && (place?.startsWith('custom-') || inWorkshop)) await this.loadWorkshop();
      if (!this.current && isCustom) await this.services.library.list();
      if (signal.aborted) return;
      if (inWorkshop) return await this.workshop?.open(hash, intent, signal);
      this.workshop?.leave();
      const shelved = daily || (listed && this.workshop?.findShelved(listed.id, place ?? ''));
      if (id === REPLAY) await this.openLink(hash, signal);
      else if (listed)
        await this.openGame(shelved?.part ?? this.partAt(listed, place), signal, (game) => {
          shelved?.handTo(game);
          return game.open(place, intent, signal);
        });
      else if (!id || HOME_ROUTES.includes(id)) await this.openHome({ game: id, place }, signal);
      else await this.refuse(t('There is no game called “{id}”.', { id: id.slice(0, 40) }), signal);
    } finally {
      layers.remove(loading);
      if (this.opening === signal) this.opening = undefined;
    }
  }

  private async openLink(hash: string, signal: AbortSignal): Promise<void> {
    try {
      const json = await readShared(hash, t('This link'));
      if (!signal.aborted)
        await this.openGame(this.checkShared(json), signal, (game) => game.openLink(json, signal));
    } catch (error) {
      if (!signal.aborted) await this.refuse(describeError(error), signal);
    }
  }

  /** In a game that is already open, `show` is called before this first waits. */
  async openGame(part: Part, signal: AbortSignal, show: (game: OpenGame) => Promise<void>): Promise<void> {
    if (!this.isOpen(part)) {
      this.closeGame();
      const [loaded] = await Promise.all([
        this.display.load(part.id, part.campaign),
        this.services.library.list(),
      ]);
      if (signal.aborted) return;
      this.current = { part, loaded, game: new OpenGame(this.services, this.router, loaded.catalog) };
    }
    const current = this.current as NonNullable<typeof this.current>;
    await show(current.game);
    if (signal.aborted) return;
    current.screen ??= current.loaded.createScreen(current.game);
    if (!current.shown) await current.screen.drawn();
    if (signal.aborted) return;
    current.shown = true;
    this.display.showGame();
  }

  private openHome(address: Address, signal: AbortSignal): Promise<void> {
    this.closeGame();
    this.router.rememberRun([]);
    return this.display.showHome(address, signal);
  }

  private refuse(problem: string, signal: AbortSignal): Promise<void> {
    this.services.tell(problem);
    this.router.redirect({});
    return this.openHome({}, signal);
  }

  /** Builds what is on the screen afresh, as a reload would. A run resumes where it stood. */
  reopen(): void {
    this.game?.autosave.saveNow();
    this.workshop?.leave();
    this.closeGame();
    this.router.start();
  }

  closeGame(): void {
    this.current?.screen?.close();
    this.current?.game.close();
    this.current = undefined;
  }

  private checkShared(json: unknown): Part {
    checkLimits(json);
    return this.partOf(gameOf(json), (json as { checkpoints?: unknown[] }).checkpoints?.[0]);
  }
}
