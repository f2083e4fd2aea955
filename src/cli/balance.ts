import { SKILLS } from '../sim/bot';
import { MAX_SEED } from '../sim/Random';
import type { Rules } from '../sim/Rules';
import { toSeconds } from '../sim/ticks';
import { interval95, mean, median } from './statistics';
import { setupFor, type Batch, type Result } from './trial';

export interface Request {
  /** For each player on each course. */
  readonly runs: number;
  /** The first of the seeds. Every player gets the same ones, so their results are paired. */
  readonly seed: number;
  /** A skill or a baseline. Undefined is all of both. */
  readonly skill?: string;
  /** `all` includes the courses that are played only on request. */
  readonly course?: string;
  readonly changes: readonly string[];
}

export interface Rates {
  readonly winRate: number;
  readonly interval: readonly [low: number, high: number];
}

export type CourseReport = Rates & { readonly figures: Readonly<Record<string, number>> };
export type PlayerReport = Rates & { readonly courses: Readonly<Record<string, CourseReport>> };

export interface Report {
  readonly game: string;
  readonly runs: number;
  readonly seed: number;
  /** On the wall clock, and so the one thing that differs between two reports. */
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

function reportCourse(rules: Rules, results: readonly Result[]): CourseReport {
  const figures = rules.figures.map(({ name, kind }, index) => {
    const value = { mean, median }[kind](results.map((result) => result.figures[index] ?? NaN));
    if (!Number.isFinite(value)) throw new RangeError(`The figure ${name} is ${value}.`);
    return [name, value] as const;
  });
  return { ...rates(results), figures: Object.fromEntries(figures) };
}

function coursesFor({ courses }: Rules, asked: string | undefined): string[] {
  if (asked !== undefined && asked !== 'all') return [asked];
  return courses.filter(({ onRequest }) => asked === 'all' || !onRequest).map(({ name }) => name);
}

export type Play = (batches: readonly Batch[]) => Promise<Result[][]>;

export async function balance(
  rules: Rules,
  { runs, seed, skill, course, changes }: Request,
  play: Play,
): Promise<Report> {
  const began = performance.now();
  const wanted = (player: string): boolean => skill === undefined || skill === player;
  const skills = SKILLS.filter(wanted);
  const baselines = rules.baselines.map(({ name }) => name).filter(wanted);
  const courses = coursesFor(rules, course);
  // A bad course or change is refused before any thread starts.
  for (const name of courses) rules.createState(setupFor(rules, { course: name, changes }, seed));

  const seeds = Array.from({ length: runs }, (_, index) => (seed + index) % (MAX_SEED + 1));
  const batches: Batch[] = [];
  for (const player of [...skills, ...baselines]) {
    for (const name of courses) {
      for (let first = 0; first < runs; first += BATCH_RUNS) {
        batches.push({
          game: rules.id,
          player,
          course: name,
          changes,
          seeds: seeds.slice(first, first + BATCH_RUNS),
        });
      }
    }
  }
  const results = await play(batches);

  function reportPlayer(player: string): [string, PlayerReport] {
    const resultsOn = (name: string): Result[] =>
      results
        .filter((_, index) => batches[index]?.player === player && batches[index].course === name)
        .flat();
    const byCourse = courses.map((name) => [name, reportCourse(rules, resultsOn(name))] as const);
    return [player, { ...rates(courses.flatMap(resultsOn)), courses: Object.fromEntries(byCourse) }];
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
