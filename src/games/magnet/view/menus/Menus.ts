import type { KeyBindings } from '../../../../platform/input/keys';
import type { HudHost } from '../../../../shell/game';
import { wordsIn } from '../../../../ui/Overlay';
import type { Skin } from '../../../../ui/theme';
import { Fade } from '../../../../ui/widgets/Fade';
import { Panel } from '../../../../ui/widgets/Panel';
import type { BaseController } from '../BaseController';
import { patch, THEME } from '../theme';
import type { Page } from './Page';

/** By name: `pause`, `results`, and one for each of the catalogue's pages. */
export type Pages = Readonly<Record<string, Page>>;

/** Peach to cream, thin enough for the course to show through. */
function veil(opacity: number): Skin {
  return { ...patch(`rgba(255, 176, 122, ${opacity})`, 0), fillBottom: `rgba(255, 243, 220, ${opacity})` };
}

const SCRIM = patch(THEME.scrim, 0);
const BACKDROPS: Partial<Record<string, Skin>> = {
  title: veil(0.5),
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
  private readonly pages: Pages;
  private readonly fades: Map<Page, Fade>;
  private current: string | undefined;
  private pageSeconds = 0;
  private finishedSeconds = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: BaseController,
    createPages: () => Pages,
  ) {
    const { overlay } = host;
    this.backdrop = new Panel(overlay.root, 'backdrop', SCRIM);
    this.backdrop.setPaddingInPixels(-2);
    this.backdropFade = new Fade(overlay, this.backdrop);
    this.pages = createPages();
    this.fades = new Map(
      Object.values(this.pages).map((page) => [page, new Fade(overlay, page.root, page.root)]),
    );
    controller.session.onStart.listen(() => {
      // The same page comes up again when a backup has changed the results on it.
      if (this.current === controller.menu) this.pages[this.current ?? '']?.enter();
      this.update(0);
    });
  }

  /** Undefined while no page is up. */
  get keys(): KeyBindings | undefined {
    const keys = this.pages[this.current ?? '']?.focus.keys;
    return keys && this.controller.menu
      ? { ...keys, Escape: () => this.controller.navigation.goTo('title') }
      : keys;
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
    const page = this.pages[wanted ?? ''];
    if (!page) return;
    // Its edges would show round a dialog.
    page.root.notRenderable = this.host.overlay.dialogs.length > 0;
    page.animate?.((this.pageSeconds += seconds));
  }

  private turnTo(name: string | undefined): void {
    const wanted = this.pages[name ?? ''];
    this.current = name;
    this.pageSeconds = 0;
    this.host.overlay.input.controlsChanged();
    for (const [page, fade] of this.fades) {
      if (page === wanted) fade.shown = true;
      else fade.hideNow();
    }
    wanted?.enter();
    if (wanted) this.host.overlay.onSpeak.emit(wordsIn(wanted.root));
    if (name) this.backdrop.setSkin(BACKDROPS[name] ?? veil(0.8));
    this.backdropFade.shown = name !== undefined;
    // While it fades away, the level beneath is already live.
    this.backdrop.isPointerBlocker = this.backdrop.isHitTestVisible = name !== undefined;
  }
}
