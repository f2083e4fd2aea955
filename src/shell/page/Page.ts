import { Speaker } from '../../platform/audio/Speaker';
import { loadFonts } from '../../platform/fonts';
import { InputRouter } from '../../platform/input/InputRouter';
import { listenToPage } from '../../platform/input/listenToPage';
import { prefersTouch } from '../../platform/input/pointers';
import { LocalStore } from '../../platform/storage/LocalStore';
import { choose } from '../../sim/state/Rules';
import { t } from '../../sim/text';
import { App, type Display, type LoadedGame } from '../app/App';
import { describeError } from '../app/describeError';
import type { Metagame } from '../app/Metagame';
import type { Address, Options } from '../app/routes';
import type { Services } from '../app/services';
import type { ShelvedLevel, Workshop } from '../app/Workshop';
import { ProgressStore, type ResultsFormat } from '../campaign/ProgressStore';
import type { Game, Listing } from '../game';
import { LibraryDialog } from '../menus/LibraryDialog';
import { ShareDialog } from '../menus/ShareDialog';
import { RunLibrary } from '../saves/RunLibrary';
import type { GameScreen } from '../screen/GameScreen';
import type { OpenGame } from '../session/OpenGame';
import { elementOf, onPress } from './dom';
import { offerInstall, persistStorage } from './keepStorage';
import { addMessages, useLanguage } from './language';
import { matchLanguage, type Language } from './languages';
import { loadEngine } from './loadEngine';
import { runInWorker, runTimeSliced } from './longWork';
import { showFailure, showNotice, showSection } from './notices';
import type { PageServices } from './PageServices';
import { Preferences } from './Preferences';
import { SETTINGS } from './settings';

const AUTOSAVE_MS = 3000;

export function showError(error: unknown): void {
  showNotice(describeError(error));
}

function createServices(
  options: Options,
  listings: readonly Listing[],
  earlierResults: readonly ResultsFormat[],
): Services {
  for (const problem of options.problems) showNotice(t(problem));
  const store = new LocalStore(() => localStorage);
  store.onFault.listen(showNotice);
  const library = new RunLibrary(store, listings);
  return {
    options,
    store,
    library,
    progress: new ProgressStore(store, earlierResults),
    input: new InputRouter(prefersTouch() ? 'touch' : 'mouse'),
    now: () => new Date(),
    tell: showNotice,
    runTimeSliced,
    runInWorker,
  };
}

/** Connects the app to the browser: the document, its events, and the screens that draw on it. */
export class Page implements Display<GameScreen> {
  readonly app: App<GameScreen>;
  readonly services: Services;
  readonly pageServices: PageServices;
  readonly share: ShareDialog;
  private metagame: Promise<Metagame> | undefined;

  constructor(
    options: Options,
    readonly listings: readonly Listing[],
    earlierResults: readonly ResultsFormat[],
    private readonly createWorkshop: (page: Page) => Promise<Workshop>,
    private readonly createMetagame: (page: Page) => Promise<Metagame>,
  ) {
    const services = (this.services = createServices(options, listings, earlierResults));
    const { store, input } = services;
    const app = (this.app = new App<GameScreen>(services, listings, this, window));
    const speaker = new Speaker();
    const library = new LibraryDialog(services, listings, app, () => this.refreshLauncher());
    const share = (this.share = new ShareDialog(input.layers, store));
    this.pageServices = {
      options,
      input,
      speaker,
      preferences: new Preferences(store.open(SETTINGS), speaker, options.quality),
      openLauncher: () => app.router.go({}),
      openLibrary: () => library.open(),
      openLanguages: () => void this.openLanguages().catch(showError),
      openReview: () => this.askMetagame((metagame, game) => metagame.review(game)),
      openRivals: () => this.askMetagame((metagame, game) => metagame.openRivals(game)),
      openShare: (record, rules, isOwn) => share.openRun(record, rules, isOwn),
      remix: (run) => void app.loadWorkshop().then((workshop) => workshop.remix(run), showError),
    };

    listenToPage(input, elementOf(HTMLCanvasElement, 'canvas'), (error) =>
      app.screen ? app.screen.fail(error) : reportError(error),
    );
    input.onKeyClash.listen((letter) =>
      showNotice(
        t('On this keyboard {letter} is a movement key. Press Shift+{letter} for its shortcut.', { letter }),
      ),
    );
    offerInstall();
    onPress('open-library', () => library.open());
    onPress('open-languages', this.pageServices.openLanguages);
    setInterval(() => {
      app.game?.poll();
      if (services.library.known().length > 0) persistStorage();
    }, AUTOSAVE_MS);
    window.addEventListener('pagehide', () => app.game?.suspend());
    window.addEventListener('storage', () => store.refresh());
    document.addEventListener('visibilitychange', () =>
      // Another tab may have been played while this one was hidden.
      document.hidden ? app.game?.suspend() : this.refreshLauncher(),
    );
  }

  /** Resolves once the screen for the latest address has drawn. Rejects if it cannot be opened. */
  async drawn(): Promise<void> {
    const { app } = this;
    const shown = app.screen;
    await app.router.settled();
    // A new screen has just drawn, as the last step of opening.
    if (app.screen === shown) await shown?.drawn();
  }

  async showHome(address: Address, left: AbortSignal): Promise<void> {
    // The saved runs are read while the page's code loads.
    void this.services.library.list();
    await (await this.loadMetagame()).showPage(address, left);
  }

  async findDaily(game: string, level: string): Promise<ShelvedLevel | undefined> {
    return (await this.loadMetagame()).findDaily(game, level);
  }

  /** A game's code and its words, or its campaign's if that loads apart. */
  async loadGame(id: string, isCampaign: boolean): Promise<Game> {
    const listing = choose('game', id, this.listings, (candidate) => candidate.id);
    const campaign = isCampaign && listing.campaign;
    const loading = (campaign || listing).load();
    await addMessages(
      campaign ? `${id} ${campaign.catalogue}` : id,
      loading.then(({ game }) => game.messages),
    );
    return (await loading).game;
  }

  async load(id: string, campaign: boolean): Promise<LoadedGame<GameScreen>> {
    const { title, fonts } = choose('game', id, this.listings, (candidate) => candidate.id);
    document.title = t(title);
    showSection('loading');
    const [{ GameScreen }, game] = await Promise.all([
      loadEngine(),
      this.loadGame(id, campaign),
      loadFonts(fonts),
    ]);
    // Running the code and building the scene are each long, so the browser gets a turn between them.
    await new Promise((resolve) => setTimeout(resolve));
    return {
      catalog: game.catalog,
      createScreen: (open) => (this.followOnceUnderWay(open), new GameScreen(this.pageServices, game, open)),
    };
  }

  loadWorkshop(): Promise<Workshop> {
    return this.createWorkshop(this);
  }

  showGame(): void {
    showSection('game');
  }

  showFailure(error: unknown): void {
    showFailure(error);
  }

  private async openLanguages(): Promise<void> {
    const { openLanguages } = await import(/* webpackChunkName: "translations" */ '../menus/LanguageDialog');
    openLanguages(
      this.services.input.layers,
      (language) => void this.changeLanguage(language).catch(showError),
    );
  }

  /** Undefined means the browser's own. */
  private async changeLanguage(language: Language | undefined): Promise<void> {
    await useLanguage(matchLanguage(language, ...navigator.languages) ?? 'en');
    this.pageServices.preferences.settings.update((settings) => ({ ...settings, language }));
    this.app.reopen();
  }

  private refreshLauncher(): void {
    this.metagame?.then((metagame) => metagame.refresh()).catch(() => undefined);
  }

  /** A download that has failed is tried again the next time. */
  private loadMetagame(): Promise<Metagame> {
    this.metagame ??= this.createMetagame(this);
    this.metagame.catch(() => (this.metagame = undefined));
    return this.metagame;
  }

  private askMetagame(
    act: (metagame: Metagame, game: OpenGame) => unknown,
    report: (message: string) => void = showNotice,
  ): void {
    const { game } = this.app;
    this.loadMetagame()
      .then((metagame) => game && game === this.app.game && act(metagame, game))
      .catch((error: unknown) => report(describeError(error)));
  }

  /** No game waits for the metagame, which loads at the player's first move or with a replay. It is asked for again at the end. */
  private followOnceUnderWay({ session }: OpenGame): void {
    let askedAt = '';
    const check = (): void => {
      const isWanted = session.timeline ?? (session.awaitsPlayer && session.run.commands.length > 0);
      const stage = session.ended ? 'end' : 'start';
      if (!isWanted || stage === askedAt) return;
      askedAt = stage;
      this.askMetagame(
        (metagame, game) => metagame.follow(game),
        () => undefined,
      );
    };
    session.onStart.listen(check);
    session.onTick.listen(check);
  }
}
