import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Scene } from '@babylonjs/core/scene';
import { prefersTouch } from '../../platform/input/pointers';
import { createEngine, matchPixelRatio } from '../../render/createEngine';
import { createScene } from '../../render/createScene';
import { AutomaticQuality, guessQuality } from '../../render/quality/quality';
import { QualityEffects } from '../../render/quality/QualityEffects';
import { toRecord } from '../../sim/replay/record';
import { Overlay } from '../../ui/Overlay';
import { Tooltip } from '../../ui/widgets/Tooltip';
import { describeError } from '../app/describeError';
import { InspectorSwitch } from '../debug/InspectorSwitch';
import type { Game, GameView } from '../game';
import { ShellDialogs } from '../menus/ShellDialogs';
import { elementOf, setText } from '../page/dom';
import { showFailure, showNotice } from '../page/notices';
import type { PageServices } from '../page/PageServices';
import { applyPageTheme } from '../page/pageTheme';
import { ReplayBar } from '../replay/ReplayBar';
import { saveRunFile } from '../saves/files';
import type { OpenGame } from '../session/OpenGame';
import { FrameLoop, type Frame } from './FrameLoop';
import { addGameLayers } from './gameLayers';
import { createHudHost, createSceneHost } from './hosts';
import { layOutView, updateView } from './updateView';

/** One engine serves every game, since a page may hold only a few WebGL contexts. */
let sharedEngine: Engine | undefined;

/** The picture of an open game: its scene and overlay, its frames, its size and its quality. */
export class GameScreen {
  readonly canvas = elementOf(HTMLCanvasElement, 'canvas');
  readonly scene: Scene;
  readonly overlay: Overlay;
  readonly view: GameView;
  private readonly engine = (sharedEngine ??= createEngine(this.canvas));
  private readonly lifetime = new AbortController();
  private readonly loop: FrameLoop;
  private readonly qualityEffects: QualityEffects;
  private readonly automatic = new AutomaticQuality(
    guessQuality(this.engine.getGlInfo().renderer, prefersTouch()),
  );
  private readonly replayBar: ReplayBar;
  private readonly inspector: InspectorSwitch | undefined;
  private readonly preparing: Promise<unknown>;
  private laidOutFor = '';
  private pixelRatio = 0;

  constructor(
    private readonly page: PageServices,
    definition: Game,
    private readonly game: OpenGame,
  ) {
    const { signal } = this.lifetime;
    const { session, results } = game;
    applyPageTheme(definition.theme, signal);
    this.scene = createScene(this.engine);
    this.loop = new FrameLoop(this.scene, {
      update: (frame) => this.update(frame),
      draw: () => this.view.scene.draw(),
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
    this.view = definition.createView({ session, navigation: game, results }, sceneHost, hudHost);
    this.qualityEffects = new QualityEffects(this.view.scene.qualityTargets);
    this.replayBar = new ReplayBar(session, game.replays, definition.races ?? false, signal);
    this.inspector = InspectorSwitch.ifDeveloping(this.scene, session, signal);
    const dialogs: ShellDialogs = new ShellDialogs(page, overlay, game, {
      help: definition.help,
      menuEntry: this.view.menuEntry,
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
    this.preparing = this.applyQuality()
      .then(() => this.scene.whenReadyAsync())
      .then(() => signal.aborted || this.loop.start());
  }

  async drawn(): Promise<void> {
    await this.preparing;
    await this.loop.drawn();
  }

  drawNow(): void {
    this.page.preferences.refreshMotion();
    this.refreshView(0);
    this.loop.drawNow();
  }

  close(): void {
    this.lifetime.abort();
    this.overlay.close();
    this.page.speaker.setDrone(0, 0);
    this.loop.stop();
    this.scene.dispose();
  }

  private listen(signal: AbortSignal): void {
    const { input, preferences } = this.page;
    const { session } = this.game;
    input.onBeforePress.listen(() => this.refreshView(0) && this.loop.invalidate(), signal);
    session.onStart.listen(() => {
      input.controlsChanged();
      this.loop.invalidate();
    });
    preferences.settings.onChange.listen(() => void this.applyQuality(), signal);
    preferences.settings.onChange.listen(() => this.fitCanvas(), signal);
    // The engine rebuilds its own resources when the context returns.
    this.canvas.addEventListener('webglcontextlost', () => session.pause('hidden'), { signal });
    const restored = this.engine.onContextRestoredObservable.add(() => this.overlay.root.markAllAsDirty());
    signal.addEventListener('abort', () => restored.remove());
    window.addEventListener('error', ({ error }) => error instanceof Error && this.fail(error), { signal });
    const resizes = new ResizeObserver(() => this.fitCanvas());
    resizes.observe(this.canvas);
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  /** The commands are safe even if the state is not, and they are all that a run needs. */
  private fail(error: unknown): void {
    const { session, autosave } = this.game;
    this.loop.stop();
    this.lifetime.abort();
    showFailure(error, () => saveRunFile(toRecord(session.playerRun?.run ?? session.run)));
    autosave.saveNow();
  }

  private update({ now, seconds }: Frame): boolean {
    const { session } = this.game;
    const playing = session.running && !this.page.options.manualClock && !document.hidden;
    if (playing) session.runFrame(seconds);
    if (playing && this.automatic.observe(seconds)) void this.applyQuality();
    if (devicePixelRatio !== this.pixelRatio) this.fitCanvas();
    const sought = this.replayBar.update();
    this.page.input.refreshHover();
    this.overlay.onFrame.emit(seconds);
    const changed = this.refreshView(seconds);
    // After the events, so that an earlier click's toast cannot replace a later one's.
    this.view.input.update?.(now);
    // The Inspector edits the scene without telling us, so while it is open every frame is drawn.
    return changed || playing || sought || (this.inspector?.isOpen ?? false);
  }

  private refreshView(seconds: number): boolean {
    this.overlay.reducedMotion = this.page.preferences.reducedMotion;
    return updateView(this.view, this.game.session.state, seconds);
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
    layOutView(this.view);
    this.qualityEffects.fitResolution();
    // Resizing blanks the canvas, and the browser paints before the next animation frame.
    if (!first) this.drawNow();
  }

  private async applyQuality(): Promise<void> {
    const { quality } = this.page.preferences;
    try {
      await this.qualityEffects.setQuality(quality === 'auto' ? this.automatic.level : quality);
    } catch (error) {
      showNotice(`Playing without shadows and glow. ${describeError(error)}`);
    }
    this.loop.invalidate();
  }
}
