import type { Level } from '../levels/level';
import { MAX_SEED } from '../state/Random';
import type { Rules } from '../state/Rules';
import { toSeconds } from '../state/ticks';
import { SKILLS } from './bot';
import { interval95, mean, median, sum } from './statistics';
import { setupFor, type Batch, type Result } from './trial';

export interface Request {
  /** The number of runs for each player on each level. */
  readonly runs: number;
  /** The first seed. Every player gets the same seeds, so their results are paired. */
  readonly seed: number;
  /** A skill or a baseline. Undefined means every skill and every baseline. */
  readonly skill?: string;
  readonly levels: readonly Level[];
  readonly changes: readonly string[];
}

export interface Rates {
  readonly winRate: number;
  readonly interval: readonly [low: number, high: number];
}

export type LevelReport = Rates & {
  /** The share of runs with the top result. */
  readonly topRate: number;
  readonly figures: Readonly<Record<string, number>>;
};
/** The JSON report calls levels `courses`, as the `--course` flag does. */
export type PlayerReport = Rates & { readonly courses: Readonly<Record<string, LevelReport>> };

export interface Report {
  readonly game: string;
  readonly runs: number;
  readonly seed: number;
  readonly playedSeconds: number;
  readonly skills: Readonly<Record<string, PlayerReport>>;
  readonly baselines: Readonly<Record<string, PlayerReport>>;
}

const BATCH_RUNS = 10;

interface Row {
  readonly player: string;
  readonly level: string;
  readonly wins: number;
  readonly ticks: number;
  readonly report: LevelReport;
}

function rates(wins: number, runs: number): Rates {
  return { winRate: wins / runs, interval: interval95(wins, runs) };
}

/** Reduces each player's runs on each level to a row as they arrive, so memory does not grow with the rows. */
async function collectRows(rules: Rules, runs: number, played: ReturnType<PlayBatches>): Promise<Row[]> {
  const rows: Row[] = [];
  // An exact median needs every value of its row. Each row overwrites the values of the one before.
  const columns = rules.figures.map(({ name, kind }) => ({ name, kind, values: new Float64Array(runs) }));
  let tally = { runs: 0, wins: 0, tops: 0, ticks: 0 };
  for await (const [{ player, level }, results] of played) {
    for (const { won, top, ticks, figures } of results) {
      for (const [index, { values }] of columns.entries()) values[tally.runs] = figures[index] ?? NaN;
      tally = {
        runs: tally.runs + 1,
        wins: tally.wins + Number(won),
        tops: tally.tops + Number(top),
        ticks: tally.ticks + ticks,
      };
    }
    if (tally.runs < runs) continue;
    const figures = columns.map(({ name, kind, values }) => {
      const value = { mean, median }[kind](values);
      if (!Number.isFinite(value)) throw new RangeError(`The figure ${name} is ${value}.`);
      return [name, value] as const;
    });
    const report = {
      ...rates(tally.wins, runs),
      topRate: tally.tops / runs,
      figures: Object.fromEntries(figures),
    };
    rows.push({
      player,
      level: typeof level === 'string' ? level : level.id,
      wins: tally.wins,
      ticks: tally.ticks,
      report,
    });
    tally = { runs: 0, wins: 0, tops: 0, ticks: 0 };
  }
  return rows;
}

function levelsFor(rules: Rules, player: string, { levels, seed }: Request): readonly Level[] {
  const baseline = rules.baselines.find(({ name }) => name === player);
  return levels.filter((level) => baseline?.appliesTo?.(level.createSetup(seed)) ?? true);
}

function* batchesFor(rules: Rules, players: readonly string[], request: Request): Generator<Batch> {
  const { runs, seed, changes } = request;
  const seeds = Array.from({ length: runs }, (_, index) => (seed + index) % (MAX_SEED + 1));
  for (const player of players) {
    for (const { id, document } of levelsFor(rules, player, request)) {
      const level = rules.levels.some((shipped) => shipped.document === document) ? id : document;
      for (let first = 0; first < runs; first += BATCH_RUNS) {
        yield { game: rules.id, player, level, changes, seeds: seeds.slice(first, first + BATCH_RUNS) };
      }
    }
  }
}

/** Yields each batch with its results, in the order of `batches`. */
export type PlayBatches = (batches: Iterable<Batch>, totalRuns: number) => AsyncIterable<[Batch, Result[]]>;

export async function balance(rules: Rules, request: Request, play: PlayBatches): Promise<Report> {
  const { runs, seed, skill, levels, changes } = request;
  const rowsOf = (player: string): number => levelsFor(rules, player, request).length;
  if (skill !== undefined && levels.length > 0 && rowsOf(skill) === 0)
    throw new RangeError(`${skill} applies to none of these levels.`);
  const wanted = (player: string): boolean => (skill === undefined ? rowsOf(player) > 0 : skill === player);
  const skills = SKILLS.filter(wanted);
  const baselines = rules.baselines.map(({ name }) => name).filter(wanted);
  // Fail on a bad `--set` before any worker thread starts.
  for (const level of levels) setupFor(rules, { level, changes }, seed);

  const players = [...skills, ...baselines];
  const batches = batchesFor(rules, players, request);
  const rows = await collectRows(rules, runs, play(batches, sum(players.map(rowsOf)) * runs));

  function reportPlayer(player: string): [string, PlayerReport] {
    const own = rows.filter((row) => row.player === player);
    const courses = Object.fromEntries(own.map((row) => [row.level, row.report]));
    return [player, { ...rates(sum(own.map(({ wins }) => wins)), own.length * runs), courses }];
  }

  return {
    game: rules.id,
    runs,
    seed,
    playedSeconds: Math.round(toSeconds(sum(rows.map(({ ticks }) => ticks)))),
    skills: Object.fromEntries(skills.map(reportPlayer)),
    baselines: Object.fromEntries(baselines.map(reportPlayer)),
  };
}
