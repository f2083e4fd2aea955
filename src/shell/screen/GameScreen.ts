import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Scene } from '@babylonjs/core/scene';
import { prefersTouch } from '../../platform/input/pointers';
import { createEngine, matchPixelRatio } from '../../render/createEngine';
import { createScene } from '../../render/createScene';
import { AutomaticQuality, guessQuality, type Quality } from '../../render/quality/quality';
import { QualityEffects } from '../../render/quality/QualityEffects';
import { toRecord, type ReadRun } from '../../sim/replay/record';
import { Overlay } from '../../ui/Overlay';
import { Tooltip } from '../../ui/widgets/Tooltip';
import { byId, describeError, elementOf, setText, showFailure, showNotice } from '../app/notices';
import { applyPageTheme } from '../app/pageTheme';
import { dailySeed } from '../app/routes';
import { InspectorSwitch } from '../debug/InspectorSwitch';
import type { Frame, Game, GameView, Host, Services } from '../game';
import { saveRunFile } from '../menus/share';
import { ShellDialogs } from '../menus/ShellDialogs';
import { ReplayController } from '../replay/ReplayController';
import { FrameLoop } from './FrameLoop';
import { routeKeys } from './routeKeys';

/** One engine serves every game, since a page may hold only a few WebGL contexts. */
let sharedEngine: Engine | undefined;

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');

/** An open game: its scene and overlay, its frames, its quality and its settings dialog. */
export class GameScreen implements Host {
  readonly options: Services['options'];
  readonly store: Services['store'];
  readonly settings: Services['settings'];
  readonly speaker: Services['speaker'];
  readonly library: Services['library'];
  readonly navigate: Services['navigate'];
  readonly openLibrary: Services['openLibrary'];
  readonly id: string;
  readonly desk: ReplayController;
  readonly canvas = elementOf(HTMLCanvasElement, 'canvas');
  readonly scene: Scene;
  readonly overlay: Overlay;
  readonly view: GameView;
  private readonly engine = (sharedEngine ??= createEngine(this.canvas));
  private readonly lifetime = new AbortController();
  private readonly loop: FrameLoop;
  private readonly finish: QualityEffects;
  private readonly automatic = new AutomaticQuality(
    guessQuality(this.engine.getGlInfo().renderer, prefersTouch()),
  );
  private readonly inspector: InspectorSwitch | undefined;
  private readonly dialogs: ShellDialogs;
  /** The link's quality holds until the player chooses another. */
  private linkQuality: Quality | undefined;
  private preparing: Promise<unknown>;
  private laidOutFor = '';
  private pixelRatio = 0;
  /** Kept here, since asking the browser is slow. */
  private systemReducesMotion = motionQuery.matches;

  constructor(services: Services, game: Game, place: string | undefined) {
    ({ options: this.options, store: this.store, settings: this.settings, speaker: this.speaker } = services);
    ({ library: this.library, navigate: this.navigate, openLibrary: this.openLibrary } = services);
    this.id = game.rules.id;
    applyPageTheme(game.theme, this.closed);
    this.linkQuality = this.options.quality;
    this.scene = createScene(this.engine);
    this.loop = new FrameLoop(this.scene, {
      update: (frame) => this.update(frame),
      draw: () => this.view.draw(),
    });
    this.overlay = new Overlay(this.scene, game.theme, () => this.loop.invalidate());
    this.overlay.onButtonPress.listen(() => this.speaker.play(game.buttonSound));
    this.overlay.onSpeak.listen((words) => setText('speech', words));
    new Tooltip(this.overlay);
    this.view = game.open(this, place);
    this.desk = new ReplayController(this, game, this.view);
    this.finish = new QualityEffects(this.view.qualityTargets);
    this.inspector = InspectorSwitch.ifDeveloping(this.scene, this.view.session, this.closed);
    this.dialogs = new ShellDialogs(this, this.view, game.help, {
      quality: () => this.linkQuality ?? this.settings.value.quality,
      onQualityChosen: () => (this.linkQuality = undefined),
      toggleInspector: this.inspector && (() => this.inspector?.toggle()),
    });

    this.listen();
    this.fitCanvas();
    this.preparing = this.applyQuality()
      .then(() => this.scene.whenReadyAsync())
      .then(() => this.closed.aborted || this.loop.start());
  }

  get closed(): AbortSignal {
    return this.lifetime.signal;
  }

  get reducedMotion(): boolean {
    const { motion } = this.settings.value;
    return motion === 'system' ? this.systemReducesMotion : motion === 'reduced';
  }

  get seed(): number {
    return this.options.seed ?? dailySeed(new Date());
  }

  freshSeed(): number {
    return this.options.seed ?? Math.floor(Math.random() * 1e6);
  }

  openMenu(): void {
    this.dialogs.open('menu');
  }

  rewind(): void {
    if (this.view.session.timeline) return;
    if (this.desk.autosave.run.commands.length === 0) showNotice('There is nothing to rewind yet.');
    else void this.desk.rewind();
  }

  bestRun(course: string): Promise<ReadRun | undefined> {
    // The view may ask while it is being made, before there is a desk.
    return Promise.resolve().then(() => this.desk.bestRun(course));
  }

  /** The address has changed to another place in this game. */
  arriveAt(place: string | undefined): void {
    if (this.view.session.timeline) this.view.session.resume(this.desk.autosave.run);
    this.view.goTo(place);
  }

  alarm(): void {
    const edges = byId('alarm');
    // At most one a second, so that a string of losses never strobes.
    if (!this.reducedMotion && edges.getAnimations().length === 0)
      edges.animate({ opacity: [0, 1, 0], offset: [0, 0.1] }, 1000);
  }

  toggleMute(): void {
    const muted = !this.settings.value.muted;
    this.settings.update((settings) => ({ ...settings, muted }));
  }

  goTo(place: string | undefined): void {
    if (!this.view.session.timeline) this.navigate({ game: this.id, place });
  }

  goHome(): void {
    // Leaving disposes of the scene, which may be in the middle of handling the press.
    queueMicrotask(() => this.navigate({}));
  }

  async drawn(): Promise<void> {
    await this.preparing;
    await this.loop.drawn();
  }

  drawNow(): void {
    // Between animation frames, word of a change may not have come yet.
    this.systemReducesMotion = motionQuery.matches;
    this.view.update({ now: Number(document.timeline.currentTime), seconds: 0 });
    this.loop.drawNow();
  }

  close(): void {
    this.lifetime.abort();
    this.speaker.setDrone(0, 0);
    this.loop.stop();
    this.scene.dispose();
  }

  private listen(): void {
    const signal = this.closed;
    routeKeys(this, this.view, this.desk.bar.keys, () => this.dialogs.open('help'));
    this.settings.onChange.listen(() => void this.applyQuality(), signal);
    this.settings.onChange.listen(() => this.fitCanvas(), signal);
    motionQuery.addEventListener('change', ({ matches }) => (this.systemReducesMotion = matches), { signal });
    // The engine rebuilds its own resources when the context returns.
    this.canvas.addEventListener('webglcontextlost', () => this.pauseWhileAway(), { signal });
    const restored = this.engine.onContextRestoredObservable.add(() => this.overlay.root.markAllAsDirty());
    signal.addEventListener('abort', () => restored.remove());
    window.addEventListener('error', ({ error }) => error instanceof Error && this.fail(error), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.pauseWhileAway(), { signal });
    const resizes = new ResizeObserver(() => this.fitCanvas());
    resizes.observe(this.canvas);
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  /** The commands are safe even if the state is not, and they are all that a run needs. */
  private fail(error: unknown): void {
    const { autosave } = this.desk;
    this.loop.stop();
    showFailure(error, () => saveRunFile(toRecord(autosave.run)));
    autosave.saveNow();
  }

  private pauseWhileAway(): void {
    this.view.session.paused = true;
    this.dialogs.stayPausedOnClose();
  }

  private update(frame: Frame): boolean {
    const { session } = this.view;
    const playing = session.running && !this.options.manualClock && !document.hidden;
    if (playing) session.play(frame.seconds);
    if (playing && this.automatic.observe(frame.seconds)) void this.applyQuality();
    if (devicePixelRatio !== this.pixelRatio) this.fitCanvas();
    const sought = this.desk.bar.update();
    this.overlay.reducedMotion = this.reducedMotion;
    this.overlay.onFrame.emit(frame.seconds);
    // The Inspector edits the scene behind our back, so while it is open every frame is drawn.
    return this.view.update(frame) || playing || sought || (this.inspector?.isOpen ?? false);
  }

  private fitCanvas(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const { scale } = this.settings.value;
    const shape = `${width} ${height} ${devicePixelRatio} ${scale}`;
    this.pixelRatio = devicePixelRatio;
    if (width === 0 || height === 0 || shape === this.laidOutFor) return;
    const first = this.laidOutFor === '';
    this.laidOutFor = shape;
    matchPixelRatio(this.engine);
    this.overlay.resize({ width, height }, scale / 100);
    this.view.layOut();
    this.finish.fitResolution();
    // Resizing blanks the canvas, and the browser paints before the next animation frame.
    if (!first) this.drawNow();
  }

  private async applyQuality(): Promise<void> {
    const chosen = this.linkQuality ?? this.settings.value.quality;
    try {
      await this.finish.setQuality(chosen === 'auto' ? this.automatic.level : chosen);
    } catch (error) {
      showNotice(`Playing without shadows and glow. ${describeError(error)}`);
    }
    this.loop.invalidate();
  }
}
