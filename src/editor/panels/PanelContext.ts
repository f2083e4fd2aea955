import type { LevelCatalog } from '../../shell/session/LevelCatalog';
import type { LevelDocument } from '../../sim/levels/level';
import type { Editing } from '../model/Editing';
import type { Rater } from '../rating/Rater';
import type { WorkshopContext } from '../view/context';

export interface PanelContext extends WorkshopContext {
  readonly editing: Editing;
  readonly rater: Rater;
  readonly starter: () => LevelDocument;
  readonly catalog: () => LevelCatalog;
  /** Draws the panels again, after a change that is no edit. */
  readonly refresh: () => void;
  readonly test: (from: { wave: number; seconds: number; name: string }) => void;
  readonly watch: (getRecord: (signal: AbortSignal) => unknown) => void;
}
