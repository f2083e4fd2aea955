import type { Scene } from '@babylonjs/core/scene';
import type { Sound } from '../platform/audio/Mixer';
import type { Speaker } from '../platform/audio/Speaker';
import type { FontFile } from '../platform/fonts';
import type { KeyBindings } from '../platform/input/keys';
import type { StoredFormat, Stored, LocalStore } from '../platform/storage/LocalStore';
import type { QualityTargets } from '../render/quality/QualityEffects';
import type { Point } from '../sim/geometry/Route';
import type { ReadRun } from '../sim/replay/record';
import type { Summary } from '../sim/state/GameState';
import type { Rules, Seeded } from '../sim/state/Rules';
import type { TimedCommand } from '../sim/state/Run';
import type { Overlay } from '../ui/Overlay';
import type { Theme } from '../ui/theme';
import type { Glyph } from '../ui/widgets/icons';
import type { Address, Options } from './app/routes';
import type { Settings } from './app/settings';
import type { MenuEntry } from './menus/GameMenu';
import type { RunLibrary } from './saves/RunLibrary';
import type { Session } from './session/Session';

/** A game's best results, as the launcher and a backup need them. */
export interface Progress<Value extends { version: number } = { version: number }> {
  readonly format: StoredFormat<Value>;
  /** Keeps the better of each result. */
  merge(own: Value, other: Value): Value;
  /** Empty if there is nothing to show yet. */
  describe(value: Value): string;
}

/** What the launcher knows of a game before loading it. */
export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly line: string;
  readonly picture: string;
  readonly accent: string;
  readonly progress: Progress;
  readonly load: () => Promise<{ game: Game }>;
}

export interface Help {
  /** At most four, each short enough for three lines on a phone. With a mouse, "tap" reads "click". */
  readonly tips: readonly { readonly icon: Glyph; readonly text: string }[];
  readonly keys: string;
}

/** A game's lazy chunk. */
export interface Game<Setup extends Seeded = Seeded> {
  readonly rules: Rules;
  readonly theme: Theme;
  readonly fonts: readonly FontFile[];
  readonly buttonSound: Sound;
  readonly help: Help;
  /** What may follow the game's id in an address. */
  readonly places: readonly string[];
  /** Loads whatever else `open` needs. */
  readonly prepare?: () => Promise<void>;
  /** Where in the game's address a run with this setup is played. */
  placeOf(setup: Setup): string | undefined;
  /** How the library lists a run. The highest score on a course is its best. */
  describe(setup: Setup, summary: Summary): { course: string; result: string; score: number };
  open(host: Host, place: string | undefined): GameView;
}

/** What lasts as long as the page. */
export interface Services {
  readonly options: Options;
  readonly store: LocalStore;
  readonly settings: Stored<Settings>;
  readonly speaker: Speaker;
  readonly library: RunLibrary;
  readonly openLibrary: () => void;
  readonly navigate: (address: Address) => void;
}

/** What the shell lends to an open game. The scene, and all that is in it, is disposed of when it closes. */
export interface Host extends Services {
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  readonly overlay: Overlay;
  /** Aborts when the game closes. Give it to every listener. */
  readonly closed: AbortSignal;
  readonly reducedMotion: boolean;
  /** The link's seed, or else today's. */
  readonly seed: number;
  /** The link's seed, or else a new one at each call. */
  freshSeed(): number;
  openMenu(): void;
  rewind(): void;
  bestRun(course: string): Promise<ReadRun | undefined>;
  /** Reddens the edges of the screen, for a loss that the player may not have been looking at. */
  alarm(): void;
  toggleMute(): void;
  /** Goes to a place within this game. */
  goTo(place: string | undefined): void;
  goHome(): void;
}

export interface Frame {
  /** On the clock of `event.timeStamp`, in milliseconds. */
  readonly now: number;
  readonly seconds: number;
}

export interface GameView {
  readonly session: Session;
  readonly qualityTargets: QualityTargets;
  readonly keys: KeyBindings;
  /** The game's own entry in the menu, such as its choice of course. */
  readonly menuEntry?: MenuEntry;
  /** The address changed to another place in this game. */
  goTo(place: string | undefined): void;
  /** A game with ghosts is given the commands of the run that the player has just chosen to race. */
  race?(commands: readonly TimedCommand<unknown>[]): void;
  /** The overlay has a new size. */
  layOut(): void;
  /** Every frame, drawn or not: take the events, move the animations on. True if the picture has changed. */
  update(frame: Frame): boolean;
  /** Just before a frame is drawn: write the state into the scene. */
  draw(): void;
  /** Makes sure that a run is in play, starting the default one if a menu or an ending is up. */
  ensureRun(): void;
  /** From a board position to CSS pixels on the canvas. */
  screenPoint(position: Readonly<Point>): Point;
}
