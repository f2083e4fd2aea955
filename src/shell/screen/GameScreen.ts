import type { Scene } from '@babylonjs/core/scene';
import { CENTRED_STICKS } from '../../platform/input/InputRouter';
import { engineOf, matchPixelRatio } from '../../render/createEngine';
import { createScene } from '../../render/createScene';
import type { Rect, Size } from '../../render/rect';
import { toRecord } from '../../sim/replay/record';
import { Overlay } from '../../ui/Overlay';
import { Tooltip } from '../../ui/widgets/Tooltip';
import { InspectorSwitch } from '../debug/InspectorSwitch';
import type { Game, GameView } from '../game';
import { ShellDialogs } from '../menus/ShellDialogs';
import { elementOf, setText } from '../page/dom';
import { showFailure } from '../page/notices';
import type { PageServices } from '../page/PageServices';
import { applyPageTheme } from '../page/pageTheme';
import { ReplayBar } from '../replay/ReplayBar';
import { saveRunFile } from '../saves/files';
import type { OpenGame } from '../session/OpenGame';
import { FrameLoop, type Frame } from './FrameLoop';
import { addGameLayers } from './gameLayers';
import { createHudHost, createSceneHost } from './hosts';
import { QualityControl } from './QualityControl';
import { layOutView, updateView } from './updateView';
import { watchContext } from './watchContext';

/** The picture of an open game: its scene and overlay, its frames, its size and its quality. */
export class GameScreen {
  readonly canvas = elementOf(HTMLCanvasElement, 'canvas');
  readonly scene: Scene;
  readonly overlay: Overlay;
  readonly view: GameView;
  private readonly engine = engineOf(this.canvas);
  private readonly lifetime = new AbortController();
  private readonly loop: FrameLoop;
  private readonly quality: QualityControl;
  private readonly replayBar: ReplayBar;
  private readonly inspector: InspectorSwitch | undefined;
  private readonly preparing: Promise<void>;
  private failure: { error: unknown } | undefined;
  /** Where on the canvas a preview is framed. */
  private previewArea = (screen: Size): Rect => ({ x: 0, y: 0, ...screen });
  private laidOutFor = '';
  private pixelRatio = 0;
  private isMusicAskedFor = false;

  constructor(
    private readonly page: PageServices,
    private readonly definition: Game,
    private readonly game: OpenGame,
  ) {
    const { signal } = this.lifetime;
    const { session, campaign } = game;
    applyPageTheme(definition.theme, signal);
    this.scene = createScene(this.engine);
    this.loop = new FrameLoop(this.scene, {
      update: (frame) => this.update(frame),
      draw: () => this.view.scene.draw(),
      isCapped: () => page.preferences.savesBattery,
      onError: (error) => this.fail(error),
    });
    const overlay = (this.overlay = new Overlay(this.scene, definition.theme, page.input, () =>
      this.loop.invalidate(),
    ));
    overlay.onButtonPress.listen(() => page.speaker.play(definition.buttonSound));
    overlay.onSpeak.listen((words) => setText('speech', words));
    overlay.globalKeys = { m: () => page.preferences.toggleMute() };
    new Tooltip(overlay);

    const hudHost = createHudHost(page, overlay, () => dialogs.openMenu());
    const sceneHost = createSceneHost(this.scene, overlay);
    this.view = definition.createView({ session, navigation: game, campaign }, sceneHost, hudHost);
    const qualityListener = {
      onChange: () => this.loop.invalidate(),
      onFailure: (error: Error) => this.fail(error),
    };
    this.quality = new QualityControl(
      this.engine,
      this.view.scene.qualityTargets,
      page.preferences,
      qualityListener,
      signal,
    );
    this.replayBar = new ReplayBar(session, game.replays, definition.races ?? false, signal);
    this.inspector = InspectorSwitch.ifDeveloping(this.scene, session, signal);
    const dialogs: ShellDialogs = new ShellDialogs(page, overlay, game, {
      help: definition.help,
      menuEntries: this.view.menuEntries,
      toggleInspector: this.inspector && (() => this.inspector?.toggle()),
    });
    const always = { h: () => dialogs.openHelp(), o: () => dialogs.openMenu(), z: () => game.rewind() };
    addGameLayers(
      overlay,
      this.view.input,
      { always, replay: () => session.timeline && this.replayBar.keys },
      signal,
    );

    this.listen(signal);
    this.fitCanvas();
    session.onStart.emit();
    this.preparing = this.prepare(signal);
  }

  async drawn(): Promise<void> {
    await Promise.all([this.preparing, this.view.scene.loading]);
    await this.loop.drawn();
    if (this.failure) throw this.failure.error;
  }

  drawNow(): void {
    this.page.preferences.refreshMotion();
    this.refreshView(0);
    this.loop.drawNow();
  }

  drawSoon(): void {
    this.loop.invalidate();
  }

  framePreview(area: (screen: Size) => Rect): void {
    this.previewArea = area;
    this.fitCanvas();
    this.layOut();
    this.loop.invalidate();
  }

  close(): void {
    this.lifetime.abort();
    this.overlay.close();
    this.page.speaker.setDrone(0, 0);
    this.loop.stop();
    this.scene.dispose();
  }

  /** For an error in the game's own frames or input. The commands are safe even if the state is not, and they are all that a run needs. */
  fail(error: unknown): void {
    const { session, autosave } = this.game;
    reportError(error);
    this.failure = { error };
    this.loop.stop();
    this.lifetime.abort();
    showFailure(error, () => saveRunFile(toRecord(session.playerRun?.run ?? session.run)));
    autosave.saveNow();
  }

  /** Starts the frames once the shaders have compiled and the level's pictures have come. It also ends if the game closes or fails first. */
  private async prepare(signal: AbortSignal): Promise<void> {
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    // Babylon would give up after two minutes and never settle, and a phone may be put away for longer.
    this.scene.onReadyTimeoutDuration = 0;
    const compiled = this.quality
      .apply()
      .then(() => (signal.aborted ? undefined : this.scene.whenReadyAsync()));
    await Promise.race([ended, Promise.all([compiled, this.view.scene.loading])]);
    if (!signal.aborted) this.loop.start();
  }

  /** Without the network, and before the game is cached, there is simply no music. */
  private async startMusic(): Promise<void> {
    const { signal } = this.lifetime;
    this.isMusicAskedFor = true;
    const [{ MusicControl }, { SCORE }] = await Promise.all([
      import(/* webpackChunkName: "music" */ './MusicControl'),
      this.definition.loadMusic(),
    ]);
    if (!signal.aborted) new MusicControl(this.page.speaker, this.game.session, SCORE, signal);
  }

  private listen(signal: AbortSignal): void {
    const { input, preferences } = this.page;
    const { session } = this.game;
    input.onBeforePress.listen(() => this.refreshView(0) && this.loop.invalidate(), signal);
    session.onStart.listen(() => {
      const wasPreview = !this.overlay.root.isVisible;
      this.overlay.root.isVisible = !this.isPreview;
      if (this.isPreview) this.overlay.close();
      if (this.isPreview || wasPreview) this.layOut();
      // One edit after another is not a double press on something new.
      if (!(this.isPreview && wasPreview)) input.controlsChanged();
      this.loop.invalidate();
    });
    preferences.settings.onChange.listen(() => this.fitCanvas(), signal);
    const onLost = (): void => this.game.suspend();
    watchContext(this.engine, { onLost, onRestored: () => this.overlay.root.markAllAsDirty() }, signal);
    const resizes = new ResizeObserver(() => this.fitCanvas());
    resizes.observe(this.canvas);
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  private update(frame: Frame): boolean {
    const { seconds } = frame;
    const { input } = this.page;
    const { session } = this.game;
    const playing = session.running && !this.page.options.manualClock && !document.hidden;
    if (playing) session.runFrame(seconds);
    if (playing) this.quality.observe(seconds);
    if (devicePixelRatio !== this.pixelRatio) this.fitCanvas();
    if (!this.isMusicAskedFor && this.page.speaker.musicMixer) this.startMusic().catch(() => undefined);
    const sought = this.replayBar.update();
    input.refreshHover();
    this.overlay.onFrame.emit(seconds);
    const changed = this.refreshView(seconds);
    // After the events, so that an earlier click's toast cannot replace a later one's.
    if (!this.isPreview)
      this.view.input.update?.(frame, input.layers.hasModal ? CENTRED_STICKS : input.sticks);
    // The Inspector edits the scene without telling us, so while it is open every frame is drawn.
    return changed || playing || sought || (this.inspector?.isOpen ?? false);
  }

  private refreshView(seconds: number): boolean {
    this.overlay.reducedMotion = this.page.preferences.reducedMotion;
    const { view } = this;
    return this.isPreview
      ? view.scene.update(seconds, view.input)
      : updateView(view, this.game.session.state, seconds, {
          speaker: this.page.speaker,
          canvas: this.canvas,
        });
  }

  private get isPreview(): boolean {
    return this.game.session.mode === 'preview';
  }

  private layOut(): void {
    const screen = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    if (this.isPreview) this.view.scene.fitInto({ screen, area: this.previewArea(screen), obstacles: [] });
    else layOutView(this.view);
  }

  private fitCanvas(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const { scale } = this.page.preferences.settings.value;
    const shape = `${width} ${height} ${devicePixelRatio} ${scale}`;
    this.pixelRatio = devicePixelRatio;
    if (width === 0 || height === 0 || shape === this.laidOutFor) return;
    const first = this.laidOutFor === '';
    this.laidOutFor = shape;
    matchPixelRatio(this.engine);
    this.overlay.resize({ width, height }, scale / 100);
    this.layOut();
    this.quality.fitResolution();
    // Resizing blanks the canvas, and the browser paints before the next animation frame.
    if (!first) this.drawNow();
  }
}
