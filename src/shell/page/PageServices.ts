import type { Speaker } from '../../platform/audio/Speaker';
import type { InputRouter } from '../../platform/input/InputRouter';
import type { RunRecord } from '../../sim/replay/record';
import type { Rules } from '../../sim/state/Rules';
import type { Run } from '../../sim/state/Run';
import type { Options } from '../app/routes';
import type { Preferences } from './Preferences';

/** What a game's screen needs of the page that it is on. */
export interface PageServices {
  readonly options: Options;
  readonly input: InputRouter;
  readonly speaker: Speaker;
  readonly preferences: Preferences;
  readonly openLauncher: () => void;
  readonly openLibrary: () => void;
  readonly openLanguages: () => void;
  readonly openReview: () => void;
  readonly openRivals: () => void;
  readonly openShare: (record: RunRecord, rules: Rules, isOwn: boolean) => void;
  readonly remix: (run: Run) => void;
}
