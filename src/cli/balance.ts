import { SKILLS } from '../sim/bots/bot';
import { MAX_SEED } from '../sim/state/Random';
import type { Rules } from '../sim/state/Rules';
import { toSeconds } from '../sim/state/ticks';
import { interval95, mean, median } from './statistics';
import { setupFor, type Batch, type Result } from './trial';

export interface Request {
  /** The number of runs for each player on each level. */
  readonly runs: number;
  /** The first seed. Every player gets the same seeds, so their results are paired. */
  readonly seed: number;
  /** A skill or a baseline. Undefined means every skill and every baseline. */
  readonly skill?: string;
  /** `all` includes the levels that are played only on request. */
  readonly level?: string;
  readonly changes: readonly string[];
}

export interface Rates {
  readonly winRate: number;
  readonly interval: readonly [low: number, high: number];
}

export type LevelReport = Rates & { readonly figures: Readonly<Record<string, number>> };
/** The JSON report calls levels `courses`, as the `--course` flag does. */
export type PlayerReport = Rates & { readonly courses: Readonly<Record<string, LevelReport>> };

export interface Report {
  readonly game: string;
  readonly runs: number;
  readonly seed: number;
  /** Wall-clock time. It is the only field that differs between two reports of the same request. */
  readonly seconds: number;
  readonly playedSeconds: number;
  readonly skills: Readonly<Record<string, PlayerReport>>;
  readonly baselines: Readonly<Record<string, PlayerReport>>;
}

const BATCH_RUNS = 10;

function rates(results: readonly Result[]): Rates {
  const wins = results.filter(({ won }) => won).length;
  return { winRate: wins / results.length, interval: interval95(wins, results.length) };
}

function reportLevel(rules: Rules, results: readonly Result[]): LevelReport {
  const figures = rules.figures.map(({ name, kind }, index) => {
    const value = { mean, median }[kind](results.map((result) => result.figures[index] ?? NaN));
    if (!Number.isFinite(value)) throw new RangeError(`The figure ${name} is ${value}.`);
    return [name, value] as const;
  });
  return { ...rates(results), figures: Object.fromEntries(figures) };
}

function levelsFor({ levels }: Rules, asked: string | undefined): string[] {
  if (asked !== undefined && asked !== 'all') return [asked];
  return levels.filter(({ onRequest }) => asked === 'all' || !onRequest).map(({ name }) => name);
}

export type PlayBatches = (batches: readonly Batch[]) => Promise<Result[][]>;

export async function balance(
  rules: Rules,
  { runs, seed, skill, level, changes }: Request,
  play: PlayBatches,
): Promise<Report> {
  const began = performance.now();
  const wanted = (player: string): boolean => skill === undefined || skill === player;
  const skills = SKILLS.filter(wanted);
  const baselines = rules.baselines.map(({ name }) => name).filter(wanted);
  const levels = levelsFor(rules, level);
  // Fail on a bad level or `--set` before any worker thread starts.
  for (const name of levels) rules.createState(setupFor(rules, { level: name, changes }, seed));

  const seeds = Array.from({ length: runs }, (_, index) => (seed + index) % (MAX_SEED + 1));
  const batches: Batch[] = [];
  for (const player of [...skills, ...baselines]) {
    for (const name of levels) {
      for (let first = 0; first < runs; first += BATCH_RUNS) {
        batches.push({
          game: rules.id,
          player,
          level: name,
          changes,
          seeds: seeds.slice(first, first + BATCH_RUNS),
        });
      }
    }
  }
  const results = await play(batches);

  function reportPlayer(player: string): [string, PlayerReport] {
    const resultsOn = (name: string): Result[] =>
      results.filter((_, index) => batches[index]?.player === player && batches[index].level === name).flat();
    const byLevel = levels.map((name) => [name, reportLevel(rules, resultsOn(name))] as const);
    return [player, { ...rates(levels.flatMap(resultsOn)), courses: Object.fromEntries(byLevel) }];
  }

  return {
    game: rules.id,
    runs,
    seed,
    seconds: Math.round(performance.now() - began) / 1000,
    playedSeconds: Math.round(toSeconds(results.flat().reduce((sum, { ticks }) => sum + ticks, 0))),
    skills: Object.fromEntries(skills.map(reportPlayer)),
    baselines: Object.fromEntries(baselines.map(reportPlayer)),
  };
}
