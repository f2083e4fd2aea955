import type { Rect } from '../render/rect';
import type { Point } from '../sim/geometry/Route';
import type { LevelDocument } from '../sim/levels/level';
import type { Summary } from '../sim/state/GameState';
import type { Glyph } from '../ui/widgets/icons';
import type { Change, Refusal, Row, Section } from './model/fields';
import type { Timeline } from './model/timeline';

// The contract between the editor and a game. Whatever changes a level is handed a copy, and changes that in place.

/** A place on the board. Only Magnet Mayhem's have a height. */
export type Spot = Readonly<Point & { height?: number }>;

/** The places that a tool was dragged through, in order. */
export type Stroke = readonly [Spot, ...Spot[]];

export type Picture =
  | { readonly glyph: Glyph; readonly color?: string }
  | { readonly paint: (canvas: CanvasRenderingContext2D, size: number) => void };

/** Which list of waves is on the timeline, and which wave of it. Both count from 0. */
export interface Focus {
  readonly track: number;
  readonly wave: number;
}

export interface Tool<Level> {
  readonly id: string;
  readonly name: string;
  readonly hint: string;
  readonly picture: Picture;
  /** A `tap` gives one place, `paint` all that were touched, and a `line` a way that shortens if it is retraced. */
  readonly gesture: 'tap' | 'paint' | 'line';
  apply(level: Level, stroke: Stroke, focus: Focus): Refusal;
}

/** Something on the board that can be selected. */
export interface Item<Level> {
  readonly kind: string;
  readonly name: string;
  readonly at: Spot;
  /** Its place in the level's list of its kind, if there is one. */
  readonly index: number;
  /** Ground or road: a drag that starts on it draws a box, and does not move it. */
  readonly isGround?: boolean;
  /** Shown on the board, for what the scene does not show. */
  readonly label?: string;
  readonly fields?: readonly Row<Level>[];
}

export interface Board<Level, Scene> {
  /** Cells are whole squares. Otherwise places are rounded to tenths. */
  readonly hasCells: boolean;
  /** The places that can be edited. */
  bounds(level: Level): Rect;
  /** In CSS pixels on the canvas. */
  project(scene: Scene, spot: Spot, level: Level): Point;
}

export interface GameEditor<Level extends LevelDocument = LevelDocument, Scene = unknown> {
  readonly board: Board<Level, Scene>;
  /** Besides Select and Erase. */
  tools(level: Level): readonly Tool<Level>[];
  /** Those on top come first. */
  items(level: Level, focus: Focus): readonly Item<Level>[];
  move(level: Level, items: readonly Item<Level>[], by: Spot, asCopy: boolean, focus: Focus): Refusal;
  erase(level: Level, items: readonly Item<Level>[], focus: Focus): Refusal;
  /** The forms of the Rules tab. */
  sections(level: Level, focus: Focus): readonly Section<Level>[];
  /** For a level that has several lists of waves. */
  tracks?(level: Level): readonly string[];
  timeline?(level: Level, track: number): Timeline<Level> | undefined;
  /** Multiplies the enemies' strength. */
  scale?(level: Level, factor: number): void;
  /** Leaves out whatever the scene could not draw. */
  preview?(level: Level, focus: Focus): void;
  readonly pars?: {
    /** Sets the time for the top result, so that the solver keeps looking for a quicker run. */
    tighten(level: Level, seconds: number): void;
    suggest(solved: Summary): { readonly text: string; readonly change: Change<Level> };
  };
}

/** One game, as the Workshop knows it before that game has loaded. */
export interface WorkshopGame {
  readonly id: string;
  /** Whether the level is played by the game's campaign chunk, if that loads apart. */
  readonly isCampaign?: (level: unknown) => boolean;
  /** `editorFor` is given a level of this game. `starter` is a small level that already works. */
  readonly load: () => Promise<{
    editorFor: (level: LevelDocument) => GameEditor;
    starter: () => LevelDocument;
  }>;
  readonly example: LevelDocument;
}
