import { render } from 'lit-html';
import { loadFonts } from '../platform/fonts';
import type { Metagame as ShellMetagame } from '../shell/app/Metagame';
import type { Address } from '../shell/app/routes';
import type { ShelvedLevel } from '../shell/app/Workshop';
import { BotPool } from '../shell/page/BotPool';
import { byId } from '../shell/page/dom';
import { showSection } from '../shell/page/notices';
import type { Page } from '../shell/page/Page';
import { MetagameStore } from '../shell/saves/MetagameStore';
import type { OpenGame } from '../shell/session/OpenGame';
import type { DailyPlan } from '../sim/levels/daily';
import { toRecord } from '../sim/replay/record';
import { t } from '../sim/text';
import { addStyles } from '../ui/html/styles';
import { NUNITO } from '../ui/text/nunito';
import { Achievements } from './achievements/Achievements';
import { AchievementsPage } from './achievements/AchievementsPage';
import type { MetagameContext } from './context';
import { DailyPage } from './daily/DailyPage';
import { DailySet } from './daily/DailySet';
import homeStyles from './home/home.css';
import type { HomeContext, HomePage } from './home/HomePage';
import { Launcher } from './home/Launcher';
import pageStyles from './home/pages.css';
import type { MetagameGame } from './MetagameGame';
import replayStyles from './replay.css';
import { ReplayCard, type CardContext } from './ReplayCard';
import { ReviewPanel } from './review/ReviewPanel';
import { RivalsDialog } from './rivals/RivalsDialog';
import { RivalTables } from './rivals/RivalTables';
import { RunKeeper, type KeeperContext } from './RunKeeper';

/** How often an open page looks for midnight, and idle workers are stopped. */
const POLL_MS = 3000;
/** The launcher waits this long for the saved runs, so that Continue does not push the games down once they show. */
const LIBRARY_WAIT_MS = 300;

/** All that lies between runs: the launcher, the daily set, reviews, rescues, rivals and achievements. */
export class Metagame implements ShellMetagame {
  private readonly context: HomeContext & KeeperContext & CardContext;
  private readonly followed = new WeakMap<OpenGame, { keeper: RunKeeper; card: ReplayCard }>();
  private readonly rivals: RivalsDialog;
  private home: HomePage | undefined;
  private renderedOn = '';
  private panel: ReviewPanel | undefined;

  constructor(
    private readonly page: Page,
    games: readonly MetagameGame[],
    loadPlans: () => Promise<readonly DailyPlan[]>,
  ) {
    const { services, listings, app, share } = page;
    const pool = new BotPool();
    addStyles(homeStyles, pageStyles, replayStyles);
    const base: MetagameContext = {
      services,
      games,
      stored: MetagameStore.of(services.store),
      runJob: (job, signal) => pool.run(job, signal),
    };
    const { daily, stored, tables } = (this.context = {
      ...base,
      listings,
      router: app.router,
      daily: new DailySet(base, loadPlans),
      tables: new RivalTables(base),
      achievements: new Achievements(base),
      render: () => this.render(),
      share: (run, title) => share.openRun(toRecord(run), run.rules, true, title),
      review: (game) => void this.review(game),
      openRivals: (game) => this.openRivals(game),
    });
    this.rivals = new RivalsDialog(page, stored, tables);
    setInterval(() => {
      if (this.renderedOn !== daily.today) void this.render();
      if (!this.panel?.isOpen) pool.rest();
    }, POLL_MS);
  }

  async showPage(address: Address, left: AbortSignal): Promise<void> {
    const { library, store } = this.context.services;
    const listed = library.list();
    store.refresh();
    await Promise.race([listed, new Promise((resolve) => setTimeout(resolve, LIBRARY_WAIT_MS))]);
    if (left.aborted) return;
    const home = (this.home = this.pageAt(address, left));
    left.addEventListener('abort', () => this.home === home && (this.home = undefined));
    await this.render();
    if (left.aborted) return;
    document.title = home.title;
    byId('launcher').dataset.page = address.game ?? '';
    showSection('launcher');
    scrollTo(0, 0);
    const pictures = [...byId('home').querySelectorAll('img')].map((image) => image.decode());
    await Promise.allSettled([loadFonts(NUNITO), listed.then(() => this.render()), ...pictures]);
  }

  refresh(): void {
    const { library, store } = this.context.services;
    store.refresh();
    if (this.home) void library.list().then(() => this.render());
  }

  follow(game: OpenGame): void {
    if (!this.followed.has(game))
      this.followed.set(game, {
        keeper: new RunKeeper(this.context, game),
        card: new ReplayCard(this.context, game),
      });
  }

  async findDaily(id: string, level: string): Promise<ShelvedLevel | undefined> {
    const found = await this.context.daily.find(id, level);
    return found && { ...found, handTo: (game) => (found.handTo(game), this.follow(game)) };
  }

  /** A review is of a replay, so the player's own run is first rewound. */
  async review(game: OpenGame): Promise<void> {
    if (!game.session.timeline) game.rewind();
    await this.page.app.router.settled();
    const { timeline } = game.session;
    if (!timeline || this.panel?.isOpen || game.closed.aborted) return;
    this.follow(game);
    const { keeper, card } = this.followed.get(game) ?? {};
    card?.hide();
    if (timeline.end.outcome === 'lost') keeper?.reviewed.add(timeline.run);
    this.panel = new ReviewPanel(this.context, this.page, game, timeline);
  }

  openRivals(game: OpenGame): void {
    this.rivals.open(game);
  }

  private pageAt({ game: route, place }: Address, left: AbortSignal): HomePage {
    const { daily, services, router } = this.context;
    if (route === 'achievements') return new AchievementsPage(this.context);
    if (route !== 'daily') return new Launcher(this.context);
    if (place && !daily.isOpen(place))
      services.tell(
        t('There is no daily set for “{day}”, so here is today’s.', { day: place.slice(0, 40) }),
        left,
      );
    const chosen = place && place !== daily.today && daily.isOpen(place) ? place : undefined;
    router.redirect({ game: route, place: chosen });
    return new DailyPage(this.context, chosen, left);
  }

  private async render(): Promise<void> {
    const { home } = this;
    this.renderedOn = this.context.daily.today;
    await home?.prepare?.();
    if (home && home === this.home) render(home.template(), byId('home'));
  }
}
