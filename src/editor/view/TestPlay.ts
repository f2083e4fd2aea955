import type { InputLayer, LayerStack } from '../../platform/input/LayerStack';
import type { OpenGame } from '../../shell/session/OpenGame';
import { clearOf } from '../../sim/levels/files';
import { customLevel } from '../../sim/levels/validate';
import { toRecord } from '../../sim/replay/record';
import { Run } from '../../sim/state/Run';
import { t } from '../../sim/text';
import { changed } from '../model/Draft';
import type { Editing } from '../model/Editing';
import type { Refusal } from '../model/fields';
import { tidy } from '../model/tidy';
import { isOwnRunOn } from '../shelf/Shelf';

/** Playing the draft. It is a history entry, so Back returns to the edit, and it is never saved as a run. */
export class TestPlay {
  /** It waits here while it is being rewound. */
  run: Run | undefined;
  /** Set if the test leaves out the start of the level. */
  skips: string | undefined;
  private readonly layer: InputLayer;

  constructor(
    private readonly editing: Editing,
    private readonly game: OpenGame,
    private readonly layers: LayerStack,
    private readonly showEdit: () => void,
    until: AbortSignal,
  ) {
    this.layer = {
      keys: () => ({ Backspace: () => this.stop() }),
      dismiss: (cause) => (cause === 'back' ? this.stop() : layers.remove(this.layer)),
    };
    game.session.onTick.listen(() => game.session.isTest && game.session.ended && this.keepWin(), until);
    until.addEventListener('abort', () => layers.remove(this.layer));
  }

  /** `from` names the point of the timeline to start at. */
  start(from?: { wave: number; seconds: number; name: string }): Refusal {
    const { draft, timeline } = this.editing;
    if (draft.problems.length > 0) return t('Mend the level’s problems first.');
    const level = changed(
      draft.level,
      (copy) => from && timeline?.startFrom?.(copy, from.wave, from.seconds),
    );
    const refusal = tidy(draft.rules, level);
    if (refusal !== undefined) return refusal;
    this.skips = from?.name;
    this.show(new Run(draft.rules, customLevel(draft.rules, level).createSetup(1), ['custom']));
  }

  show(run: Run): void {
    const { session } = this.game;
    this.run = run;
    this.layers.push(this.layer);
    session.showTest(run);
    session.customEnding = {
      exitText: t('Edit'),
      exit: () => this.stop(),
      describe: () => this.describe(run),
    };
  }

  stop(): void {
    this.run = undefined;
    this.layers.remove(this.layer);
    this.showEdit();
  }

  private isWholeAndOwn(run: Run): boolean {
    const { rules, level } = this.editing.draft;
    return isOwnRunOn(customLevel(rules, level), run);
  }

  private keepWin(): void {
    const { run, state } = this.game.session;
    if (state.data.outcome === 'won' && this.isWholeAndOwn(run))
      this.editing.draft.keepClear(
        clearOf(toRecord(run), run.rules),
        this.game.catalog.scoreOf(state.summary()),
      );
  }

  private describe(run: Run): string {
    if (run.state.data.outcome !== 'won') return t('A test. The draft is as you left it.');
    return this.isWholeAndOwn(run)
      ? t('Cleared! Your run goes with the level.')
      : t('Only a whole run with no rewind clears it.');
  }
}
