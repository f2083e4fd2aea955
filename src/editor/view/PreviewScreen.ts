import { nothing, render, type TemplateResult } from 'lit-html';
import type { InputLayer } from '../../platform/input/LayerStack';
import { describeError } from '../../shell/app/describeError';
import type { Address } from '../../shell/app/routes';
import { byId, setText } from '../../shell/page/dom';
import type { GameScreen } from '../../shell/screen/GameScreen';
import type { Intent, WatchIntent } from '../../shell/session/Intent';
import type { OpenGame } from '../../shell/session/OpenGame';
import type { LevelDocument } from '../../sim/levels/level';
import type { Run } from '../../sim/state/Run';
import type { WorkshopContext } from './context';

/** A level on its game's own scene, with HTML beside it in place of the HUD. The editor and a level's card are both one. */
export abstract class PreviewScreen {
  protected readonly lifetime = new AbortController();
  protected screen: GameScreen | undefined;
  /** It keeps the game's own keys and presses from the preview. */
  protected readonly layer: InputLayer = { modal: true };
  private readonly root = Object.assign(document.createElement('div'), {
    id: 'workshop-screen',
    className: 'controls',
  });
  private opened: OpenGame | undefined;

  protected constructor(
    protected readonly context: WorkshopContext,
    readonly address: Address,
    private readonly level: LevelDocument,
  ) {}

  protected get game(): OpenGame {
    return this.opened as OpenGame;
  }

  protected get isPreview(): boolean {
    return this.opened?.session.mode === 'preview';
  }

  protected abstract showPreview(): void;

  /** For anything but a replay to watch. */
  protected abstract act(intent: Intent): void;

  /** Its children are laid out by `#game`. */
  protected abstract template(): TemplateResult;

  protected abstract onScreen(screen: GameScreen): void;

  async open(signal: AbortSignal): Promise<void> {
    const { page, games } = this.context;
    page.app.router.redirect(this.address);
    setText('speech', '');
    await page.app.openGame(games.partOf(this.level), signal, (game) => {
      this.opened = game;
      game.workshopAddress = this.address;
      game.session.onStart.listen(() => this.followMode(), this.lifetime.signal);
      byId('game').append(this.root);
      this.showPreview();
      return Promise.resolve();
    });
    this.screen = page.app.screen;
    if (signal.aborted || !this.screen) return;
    this.onScreen(this.screen);
  }

  async follow(intent: Intent, signal: AbortSignal): Promise<void> {
    if (intent.type !== 'watch') return this.act(intent);
    const watching = await this.game.replays
      .watch(intent, false, signal)
      .catch((error: unknown) => intent.onFailure(describeError(error)));
    if (!watching && !signal.aborted) this.act({ type: 'return' });
  }

  close(): void {
    this.lifetime.abort();
    this.context.page.services.input.layers.remove(this.layer);
    render(nothing, this.root);
    this.root.remove();
    delete document.body.dataset.workshop;
  }

  protected render(): void {
    if (!this.lifetime.signal.aborted) render(this.template(), this.root);
  }

  protected watch(source: WatchIntent['source'], getRecord: WatchIntent['getRecord']): void {
    const { app, services } = this.context.page;
    app.router.go(this.address, { type: 'watch', source, getRecord, onFailure: services.tell });
  }

  /** For a run that belongs to some level's own address. */
  protected leaveWith(run: Run, intent: Intent): void {
    this.context.page.app.router.go({ game: run.rules.id, place: run.setup.origin.id }, intent);
  }

  protected followMode(): void {
    const { layers } = this.context.page.services.input;
    const { mode, isTest } = this.game.session;
    document.body.dataset.workshop = isTest ? 'test' : mode;
    if (this.isPreview) layers.push(this.layer);
    else layers.remove(this.layer);
    this.render();
  }
}
