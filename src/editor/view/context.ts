import type { Collection } from '../../platform/storage/Collection';
import type { Page } from '../../shell/page/Page';
import type { StoredDraft } from '../../shell/saves/LevelStore';
import type { LevelDocument } from '../../sim/levels/level';
import type { GameLoader } from '../GameLoader';
import type { Shelf } from '../shelf/Shelf';

/** What all of the Workshop's screens share. */
export interface WorkshopContext {
  readonly page: Page;
  readonly games: GameLoader;
  readonly shelf: Shelf;
  readonly drafts: Collection<StoredDraft>;
  /** Opens a level in the editor, as a new draft. */
  readonly edit: (level: LevelDocument) => void;
  readonly openDraft: (draft: StoredDraft) => void;
  /** Shelves and shows a level from outside. Rejects with its problems, if it has any. */
  readonly take: (json: unknown) => Promise<void>;
}
