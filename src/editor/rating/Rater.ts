import { Signal } from '../../platform/Signal';
import { describeError } from '../../shell/app/describeError';
import type { BotPool } from '../../shell/page/BotPool';
import { rate, RATED_TRIALS, type RatedRun, type RatedTrial, type Rating } from '../../sim/bots/rating';
import type { LevelDocument } from '../../sim/levels/level';
import { customLevel } from '../../sim/levels/validate';
import type { RunRecord } from '../../sim/replay/record';
import { toSeconds } from '../../sim/state/ticks';
import { t } from '../../sim/text';
import { changed } from '../model/Draft';
import type { Editing } from '../model/Editing';
import { tidy } from '../model/tidy';
import { findFactor } from './tune';

/** It waits this long after an edit, in case another follows. */
const QUIET_MS = 500;
const PROBE_TRIALS = RATED_TRIALS.filter(({ player, seed }) => player !== 'one-rule' && seed <= 4);
/** The solver may play this many times the length of a bot's longest run, to win and then to do better. */
const SOLVER_RUNS = { toWin: 8, toImprove: 4 };

/** What the bots have found so far, on one version of the draft. */
export interface Findings {
  readonly runs: RatedRun[];
  /** `none` if it found no win, and undefined until it has finished. */
  solved?: { record: RunRecord; stars: number } | 'none';
  error?: string;
}

/** Has bots play the draft in workers, and starts again whenever what affects play changes. */
export class Rater {
  readonly onChange = new Signal();
  /** The difficulty that the waves are being tuned to, and the probes made so far. */
  tuning: { target: number; probes: number } | undefined;
  /** It waits to be asked, since it keeps a phone's processor busy. */
  isWanted = false;
  private isAllowed = false;
  private readonly found = new Map<string, Findings>();
  private work: { hash: string; stopper: AbortController } | undefined;

  constructor(
    private readonly editing: Editing,
    private readonly pool: Pick<BotPool, 'run'>,
  ) {
    editing.draft.onChange.listen(() => this.refresh(QUIET_MS));
  }

  get findings(): Findings {
    const { hash } = this.editing.draft;
    const findings = this.found.get(hash) ?? { runs: [] };
    this.found.set(hash, findings);
    return findings;
  }

  /** Undefined until every player has had a run. */
  get rating(): Rating | undefined {
    const { runs } = this.findings;
    return RATED_TRIALS.every(({ player }) => runs.some((run) => run.player === player))
      ? rate(runs)
      : undefined;
  }

  get isComplete(): boolean {
    return this.findings.runs.length === RATED_TRIALS.length;
  }

  get isEndless(): boolean {
    const { rules, level } = this.editing.draft;
    return rules.isEndless?.(customLevel(rules, level).createSetup(1)) ?? false;
  }

  start(): void {
    this.isWanted = true;
    this.refresh(0);
  }

  /** Not during a test or a replay, which need the processor. */
  allow(isAllowed: boolean): void {
    this.isAllowed = isAllowed;
    this.refresh(0);
  }

  /** Scales the waves as one edit. Any other edit cancels it. */
  tune(target: number): void {
    const { draft, game } = this.editing;
    if (draft.problems.length > 0) return;
    const signal = this.restart();
    const tuning = (this.tuning = { target, probes: 0 });
    const probe = async (factor: number): Promise<number | undefined> => {
      const level = changed(draft.level, (copy) => game.scale?.(copy, factor));
      if (tidy(draft.rules, level) !== undefined) return undefined;
      const runs = await Promise.all(PROBE_TRIALS.map((trial) => this.play(level, trial, signal)));
      tuning.probes++;
      this.onChange.emit();
      return rate(runs).exact;
    };
    this.isWanted = true;
    this.onChange.emit();
    void this.guard(signal, async () => {
      const factor = await findFactor(target, probe);
      this.stop();
      if (factor !== 1) this.editing.edit((level) => game.scale?.(level, factor));
      this.refresh(0);
    });
  }

  cancelTuning(): void {
    this.stop();
    this.refresh(0);
  }

  private stop(): void {
    this.work?.stopper.abort();
    this.work = this.tuning = undefined;
  }

  private restart(): AbortSignal {
    this.stop();
    this.work = { hash: this.editing.draft.hash, stopper: new AbortController() };
    return this.work.stopper.signal;
  }

  private refresh(delayMs: number): void {
    const { hash, problems } = this.editing.draft;
    if (this.tuning && (!this.isAllowed || this.work?.hash !== hash))
      this.editing.refusal = t('That stopped the tuning. Start it again on the Rate tab.');
    if (!this.isWanted || !this.isAllowed || problems.length > 0) this.stop();
    else if (this.work?.hash !== hash) {
      const signal = this.restart();
      setTimeout(() => signal.aborted || void this.guard(signal, () => this.investigate(signal)), delayMs);
    }
    this.onChange.emit();
  }

  private async guard(signal: AbortSignal, work: () => Promise<void>): Promise<void> {
    const { findings } = this;
    findings.error = undefined;
    await work().catch((error: unknown) => {
      if (signal.aborted) return;
      findings.error = describeError(error);
      this.stop();
    });
    this.onChange.emit();
  }

  /** It carries on from wherever it was stopped. */
  private async investigate(signal: AbortSignal): Promise<void> {
    const { findings } = this;
    const { level, game } = this.editing;
    const left = RATED_TRIALS.filter(
      ({ player, seed }) => !findings.runs.some((run) => run.player === player && run.seed === seed),
    );
    await Promise.all(
      left.map(async (trial) => {
        findings.runs.push(await this.play(level, trial, signal));
        this.onChange.emit();
      }),
    );
    if (findings.solved) return;
    const ticks = Math.max(...findings.runs.map((run) => run.ticks));
    const budget = { toWin: SOLVER_RUNS.toWin * ticks, toImprove: SOLVER_RUNS.toImprove * ticks };
    const quickest = toSeconds(Math.min(...findings.runs.map((run) => (run.won ? run.ticks : ticks))));
    const strict = changed(level, (copy) => game.pars?.tighten(copy, Math.max(1, 0.9 * quickest)));
    findings.solved = (await this.pool.run((service) => service.solve(strict, budget), signal)) ?? 'none';
  }

  private play(level: LevelDocument, trial: RatedTrial, signal: AbortSignal): Promise<RatedRun> {
    return this.pool.run((service) => service.playRated(level, trial), signal);
  }
}
