import type { Playout, PlayoutBot, PlayoutStart, WinWanted } from './playout';
import type { Stage, Survey } from './survey';

/** An endless run is judged by whether it can last this many more. */
export const WAVES_TO_LAST = 5;
const FIRST_POINTS = 12;
const MOST_REFINEMENTS = 8;
/** A point gets one round of these, or two if it is at an end of the sharpest fall. */
const PLAYERS = ['expert', 'expert', 'expert', 'skilled'];

export interface ReviewPoint {
  readonly tick: number;
  /** The share of the bots that win from here. In a race, the share that earn the top result. */
  readonly chance: number;
  /** In a race: how far behind the author a bot would finish from here. */
  readonly secondsBehind?: number;
  /** The index of the stage that begins here. The point at the end of the run has one past the last. */
  readonly stage: number;
}

export interface Turn {
  readonly from: ReviewPoint;
  readonly to: ReviewPoint;
}

export type PlayFrom = (start: PlayoutStart, bot: PlayoutBot) => Promise<Playout>;

/** Finds where a run was lost, by having bots play on from points along it. The result does not depend on timing. */
export class Review {
  private readonly playouts = new Map<number, Playout[]>();

  constructor(readonly survey: Survey) {}

  /** Those that have been played so far, in order. */
  get points(): ReviewPoint[] {
    const { stages, end, goal, isTop } = this.survey;
    const isRace = goal === 'race';
    const points = [...this.playouts]
      .sort(([a], [b]) => a - b)
      .map(([stage, playouts]) => ({
        tick: this.stage(stage).tick,
        chance: playouts.filter(({ won, top }) => (isRace ? top : won)).length / playouts.length,
        stage,
      }));
    if (end.outcome !== 'playing')
      points.push({
        tick: end.tick,
        chance: Number(isRace ? isTop : end.outcome === 'won'),
        stage: stages.length,
      });
    return isRace ? points.flatMap((point) => this.withTime(point)) : points;
  }

  /** The sharpest fall in the chance, or the most time lost. Of two that are equal it is the later. */
  get turn(): Turn | undefined {
    const { points } = this;
    const fallOf = ({ from, to }: Turn): number =>
      to.secondsBehind === undefined ? from.chance - to.chance : to.secondsBehind - (from.secondsBehind ?? 0);
    return points
      .slice(1)
      .map((to, index) => ({ from: points[index] as ReviewPoint, to }))
      .filter((turn) => fallOf(turn) > 0)
      .sort((a, b) => fallOf(a) - fallOf(b))
      .at(-1);
  }

  /** The latest points come first, since they are the quickest to play. Then it narrows down the sharpest fall. */
  async run(playFrom: PlayFrom, onPoint: () => void = () => undefined): Promise<void> {
    const { stages, goal } = this.survey;
    const play = (indices: readonly number[]): Promise<unknown> =>
      Promise.all(indices.map((index) => this.playRound(index, playFrom).then(onPoint)));
    const count = Math.min(FIRST_POINTS, stages.length);
    const spacing = (stages.length - 1) / Math.max(1, count - 1);
    const spread = Array.from({ length: count }, (_, index) => Math.round(index * spacing)).reverse();
    // A race's points are all measured against its first.
    await play(goal === 'race' ? [0, ...spread.slice(0, -1)] : spread);
    for (let round = 0; round < MOST_REFINEMENTS && goal !== 'race'; round++) {
      const unsure = this.unsureStages();
      if (unsure.length === 0) return;
      await play(unsure);
    }
  }

  /** The index of the stage that a tick is in. */
  stageAt(tick: number): number {
    return this.survey.stages.findLastIndex((stage) => stage.tick <= tick);
  }

  stage(index: number): Stage {
    return this.survey.stages[index] as Stage;
  }

  /** What to ask the solver for. `pastWave` is one that an endless run has to get past in any case. */
  winWanted(index: number, pastWave = 0): WinWanted {
    const { tick, commands } = this.stage(index);
    const usualGoal = this.goalWave(index);
    const goalWave = usualGoal && Math.max(usualGoal, pastWave + 1);
    const winner = goalWave === usualGoal ? this.quickestWin(index) : undefined;
    return { tick, commands, goalWave, winner };
  }

  private goalWave(index: number): number | undefined {
    return this.survey.goal === 'last' ? this.stage(index).wave + WAVES_TO_LAST : undefined;
  }

  private quickestWin(index: number): Playout | undefined {
    return this.playouts
      .get(index)
      ?.filter(({ won }) => won)
      .sort((a, b) => a.seconds - b.seconds)[0];
  }

  private unsureStages(): number[] {
    const { turn } = this;
    if (!turn) return [];
    const [from, to] = [turn.from.stage, turn.to.stage];
    if (to - from > 1) return [Math.floor((from + to) / 2)];
    return [from, to].filter((index) => this.playouts.get(index)?.length === PLAYERS.length);
  }

  private async playRound(index: number, playFrom: PlayFrom): Promise<void> {
    const { game, setup, rulesVersion } = this.survey;
    const start = { game, setup, rulesVersion, data: this.stage(index).data, goalWave: this.goalWave(index) };
    const earlier = this.playouts.get(index) ?? [];
    const round = PLAYERS.map((player, turn) => playFrom(start, { player, seed: earlier.length + turn + 1 }));
    this.playouts.set(index, [...earlier, ...(await Promise.all(round))]);
  }

  /** The bots' time for the rest of the way is scaled so that, from the start, it is the author's. None if no bot finishes. */
  private withTime(point: ReviewPoint): ReviewPoint[] {
    const { stages, end, authorSeconds } = this.survey;
    const botSeconds = this.quickestWin(0)?.seconds;
    const isEnd = point.stage === stages.length;
    const timer = Number((isEnd ? end : this.stage(point.stage).summary).seconds);
    const finish = isEnd ? end.outcome === 'won' && timer : this.quickestWin(point.stage)?.seconds;
    const target = authorSeconds ?? botSeconds;
    if (!finish || !target) return [];
    const behind = timer + ((finish - timer) * target) / (botSeconds ?? target) - target;
    return [{ ...point, secondsBehind: Math.round(100 * behind) / 100 + 0 }];
  }
}
