import type { KeyBindings } from '../../../../platform/input/keys';
import type { HudHost } from '../../../../shell/game';
import { wordsIn } from '../../../../ui/Overlay';
import type { Skin } from '../../../../ui/theme';
import { Fade } from '../../../../ui/widgets/Fade';
import { Panel } from '../../../../ui/widgets/Panel';
import type { Menu } from '../catalog';
import type { Controller } from '../Controller';
import { patch, THEME } from '../theme';
import { CompletedPage } from './CompletedPage';
import { HelpPage } from './HelpPage';
import { LevelsPage } from './LevelsPage';
import type { Page } from './Page';
import { PausePage } from './PausePage';
import { ResultsPage } from './ResultsPage';
import { TitlePage } from './TitlePage';

type PageName = Menu | 'pause' | 'results';

/** Peach to cream, thin enough for the course to show through. */
function veil(opacity: number): Skin {
  return { ...patch(`rgba(255, 176, 122, ${opacity})`, 0), fillBottom: `rgba(255, 243, 220, ${opacity})` };
}

const SCRIM = patch(THEME.scrim, 0);
const BACKDROPS: Record<PageName, Skin> = {
  title: veil(0.5),
  levels: veil(0.8),
  help: veil(0.8),
  completed: veil(0.15),
  pause: SCRIM,
  results: veil(0.2),
};

/** Time to watch the ball sink and the sparks fly. */
const CELEBRATION_SECONDS = 1.2;

/** Shows whichever page the session calls for, over a backdrop that keeps presses from the level. */
export class Menus {
  private readonly backdrop: Panel;
  private readonly backdropFade: Fade;
  private readonly pages: Record<PageName, Page>;
  private readonly fades: Map<Page, Fade>;
  private current: PageName | undefined;
  private pageSeconds = 0;
  private finishedSeconds = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    this.backdrop = new Panel(overlay.root, 'backdrop', SCRIM);
    this.backdrop.setPaddingInPixels(-2);
    this.backdropFade = new Fade(overlay, this.backdrop);
    this.pages = {
      title: new TitlePage(host, controller),
      levels: new LevelsPage(overlay, controller),
      help: new HelpPage(overlay, controller),
      completed: new CompletedPage(host, controller),
      pause: new PausePage(host, controller),
      results: new ResultsPage(host, controller),
    };
    this.fades = new Map(
      Object.values(this.pages).map((page) => [page, new Fade(overlay, page.root, page.root)]),
    );
    controller.session.onStart.listen(() => this.update(0));
  }

  /** Undefined while no page is up. */
  get keys(): KeyBindings | undefined {
    if (!this.current) return undefined;
    const { keys } = this.pages[this.current].focus;
    return this.controller.menu ? { ...keys, Escape: () => this.controller.open('title') } : keys;
  }

  place(): void {
    for (const page of Object.values(this.pages)) page.layOut(this.host.overlay.size);
  }

  update(seconds: number): void {
    const { menu, paused, session } = this.controller;
    this.finishedSeconds = session.ended ? this.finishedSeconds + seconds : 0;
    const wanted =
      menu ?? (paused ? 'pause' : this.finishedSeconds > CELEBRATION_SECONDS ? 'results' : undefined);
    if (wanted !== this.current) this.turnTo(wanted);
    if (!wanted) return;
    const page = this.pages[wanted];
    // Its edges would show round a dialog.
    page.root.notRenderable = this.host.overlay.dialogs.length > 0;
    page.animate?.((this.pageSeconds += seconds));
  }

  private turnTo(name: PageName | undefined): void {
    const wanted = name && this.pages[name];
    this.current = name;
    this.pageSeconds = 0;
    this.host.overlay.input.controlsChanged();
    for (const [page, fade] of this.fades) {
      if (page === wanted) fade.shown = true;
      else fade.hideNow();
    }
    wanted?.enter();
    if (wanted) this.host.overlay.onSpeak.emit(wordsIn(wanted.root));
    if (name) this.backdrop.setSkin(BACKDROPS[name]);
    this.backdropFade.shown = name !== undefined;
    // While it fades away, the level beneath is already live.
    this.backdrop.isPointerBlocker = this.backdrop.isHitTestVisible = name !== undefined;
  }
}
