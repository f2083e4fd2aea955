import type { Results } from '../shell/campaign/results';
import type { Stage } from '../sim/review/survey';
import type { AnyState, Summary } from '../sim/state/GameState';
import type { Run } from '../sim/state/Run';
import type { Text } from '../sim/text';

/** What a result is counted in. */
export type Unit = 'lives' | 'health' | 'districts' | 'seconds' | 'wave' | 'fights' | 'burned';

/** The summary fields by which two runs of one level are compared. */
export interface Measure {
  /** Between two wins. Fewer `seconds` are better, and more of anything else. */
  readonly won: Unit;
  /** Between two defeats: the first of these that the summary has. */
  readonly lost: readonly Unit[];
}

export interface Achievement {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly name: Text;
  readonly text: Text;
}

/** An achievement that one finished run earns. The run is the player's own, on a shipped level, and was not rewound. */
export interface Feat extends Achievement {
  isEarnedBy(run: Run): boolean;
}

export interface StageFacts<State = AnyState> {
  readonly stage: Stage;
  /** How the run stood when the stage was over. */
  readonly after: Summary;
  /** At any tick, for its setup. */
  readonly state: State;
}

/** What the metagame knows of a game without loading it. */
export interface MetagameGame {
  readonly id: string;
  readonly campaign: {
    readonly levels: number;
    readonly idPattern: RegExp;
    /** Without this, the launcher counts the levels won. */
    describe?(results: Results): string;
  };
  /** What the launcher's card calls the original levels, under the campaign. */
  readonly rest: Text;
  readonly measure: Measure;
  /** Whether its daily level is played by a campaign that loads apart. */
  readonly isDailyApart: boolean;
  readonly feats: readonly Feat[];
  /** It words what happened in one stage of a run, in a sentence or two. */
  loadReviewText(): Promise<{ describeStage(facts: StageFacts): string }>;
}
