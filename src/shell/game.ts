import type { Scene } from '@babylonjs/core/scene';
import type { Messages } from '@lingui/core';
import type { Sound } from '../platform/audio/Mixer';
import type { Score } from '../platform/audio/music/score';
import type { Speaker } from '../platform/audio/Speaker';
import type { FontFile } from '../platform/fonts';
import type { Sticks } from '../platform/input/InputRouter';
import type { KeyBindings } from '../platform/input/keys';
import type { PointerHandler } from '../platform/input/pointers';
import type { PlayArea } from '../render/camera/framing';
import type { QualityTargets } from '../render/quality/QualityEffects';
import type { Point } from '../sim/geometry/Route';
import type { TimedEvent } from '../sim/state/GameState';
import type { Text } from '../sim/text';
import type { Overlay } from '../ui/Overlay';
import type { Theme } from '../ui/theme';
import type { Glyph } from '../ui/widgets/icons';
import type { GameCampaign } from './campaign/Campaign';
import type { MenuEntry } from './menus/GameMenu';
import type { ListedGame } from './saves/RunLibrary';
import type { Frame } from './screen/FrameLoop';
import type { LevelCatalog } from './session/LevelCatalog';
import type { Navigation } from './session/Navigation';
import type { GameSession } from './session/Session';

// The contract between the shell and a game. First, what a game gives the shell.

/** What the launcher knows of a game before loading it. */
export interface Listing extends ListedGame {
  readonly title: Text;
  readonly line: Text;
  readonly picture: string;
  readonly accent: string;
  /** They download beside its code. */
  readonly fonts: readonly FontFile[];
  readonly load: () => Promise<{ game: Game }>;
  readonly campaign?: ListedGame['campaign'] & {
    /** The name of the campaign's own messages in `locales/`. */
    readonly catalogue: string;
    readonly load: () => Promise<{ game: Game }>;
  };
}

export interface Help {
  /** At most four, each short enough for three lines on a phone. Each is given the `device` in use. */
  readonly tips: readonly { readonly icon: Glyph; readonly text: Text }[];
  readonly keys: Text;
}

/** A game's lazy chunk. */
export interface Game<Context = PlayContext> {
  readonly catalog: LevelCatalog;
  readonly messages: Messages;
  readonly theme: Theme;
  readonly buttonSound: Sound;
  /** Called once there is sound to play it with. */
  loadMusic(): Promise<{ SCORE: Score }>;
  readonly help: Help;
  /** Whether its view draws `session.rival`, so that Try seed is a race. */
  readonly races?: boolean;
  /** The session already shows its first page or run. `onStart` fires once more when the view exists. */
  createView(context: Context, sceneHost: SceneHost, hudHost: HudHost): GameView;
}

/** The parts of a game's view. `updateView` runs them. */
export interface GameView<Event = unknown, Input extends GameInput = GameInput> {
  readonly scene: GameScene<Event, Input>;
  readonly input: Input;
  readonly announcer: GameAnnouncer<Event>;
  readonly hud: GameHud<Event>;
  /** Dialogs and pages that come up by themselves, as the state calls for them. */
  readonly dialogs: readonly GameDialog[];
  /** The game's own entries in the menu, such as its choice of level. */
  readonly menuEntries?: readonly MenuEntry[];
}

/** The 3D part. It reads the state and never changes it. */
export interface GameScene<Event, Input> {
  readonly qualityTargets: QualityTargets;
  /** Settles once whatever it is downloading for this level, such as a painting, has come. */
  readonly loading?: Promise<void>;
  fitInto(playArea: PlayArea): void;
  react(timedEvent: TimedEvent<Event>): void;
  /** Every frame, drawn or not. True if the picture has changed. */
  update(seconds: number, input: Input): boolean;
  /** Just before a frame is drawn: write the state into the scene. */
  draw(): void;
  /** From a board position to CSS pixels on the canvas. */
  screenPoint(position: Readonly<Point>): Point;
}

/** The bottom input layer. It gets what no dialog, replay or HUD control takes. */
export interface GameInput {
  readonly keys: KeyBindings;
  readonly pointer: PointerHandler;
  keyUp?(code: string): void;
  /** A key was pressed, or a pointer went down somewhere other than the board. */
  pressedElsewhere?(): void;
  /** A dialog opened, or the page lost the focus. Whatever is held may never be released. */
  interrupt?(): void;
  /** Whether it reads the left stick in `update` just now. If not, the stick presses the arrow keys. */
  readonly readsStick?: boolean;
  /** Every animation frame. Under a dialog the sticks are centred. */
  update?(frame: Frame, sticks: Sticks): void;
}

/** Turns events into toasts and sounds. */
export interface GameAnnouncer<Event> {
  announce(event: Event): void;
  update(seconds: number): void;
}

export interface GameHud<Event> {
  /** Returns the room that it leaves for the scene. */
  layOut(): PlayArea;
  react?(event: Event): void;
  update(seconds: number): void;
}

export interface GameDialog {
  place?(playArea: PlayArea): void;
  update(seconds: number): void;
}

// Then, what the shell gives a game. All that a game adds to the scene or the overlay is disposed of when it closes.

/** For a game's controller, which needs no browser. */
export interface PlayContext<Session = GameSession> {
  readonly session: Session;
  readonly navigation: Navigation;
  readonly campaign: GameCampaign;
}

export interface SceneHost {
  readonly scene: Scene;
  /** A CSS font family list, for numbers that are drawn in the scene. */
  readonly font: string;
  readonly reducedMotion: boolean;
  /** Reddens the edges of the screen, for a loss that the player may not have been looking at. */
  flashEdges(): void;
}

export interface HudHost {
  readonly overlay: Overlay;
  readonly speaker: Speaker;
  readonly muted: boolean;
  toggleMute(): void;
  openMenu(): void;
  openLauncher(): void;
  openReview(): void;
}
