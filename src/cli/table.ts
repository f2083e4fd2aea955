import type { Report } from '../sim/bots/balance';
import { ENDLESS_MINUTES, type Rating } from '../sim/bots/rating';
import type { Comparison } from '../sim/bots/variants';
import { WAVES_TO_LAST, type Review } from '../sim/review/Review';
import type { Rules } from '../sim/state/Rules';
import { formatClock } from '../sim/state/ticks';

function percent(rate: number): string {
  return `${Math.round(rate * 100)}%`;
}

/** The first two columns are names, and the rest are numbers. */
function formatTable(heading: string, rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => (column < 2 ? cell.padEnd(width(column)) : cell.padStart(width(column))))
      .join('  '),
  );
  return [heading, '', ...lines].join('\n');
}

/** One row for each player on each level. Elapsed time is left out, so the same seed prints the same text. */
export function formatReport({ game, runs, seed, skills, baselines }: Report): string {
  const players = Object.entries({ ...skills, ...baselines });
  const courses = Object.entries(players[0]?.[1].courses ?? {});
  const rows = [
    ['course', 'player', 'wins', '95% interval', ...Object.keys(courses[0]?.[1].figures ?? {}), 'top'],
  ];
  for (const [course] of courses) {
    for (const [player, report] of players) {
      const result = report.courses[course];
      if (!result) continue;
      const figures = Object.values(result.figures).map((value) => value.toFixed(2));
      rows.push([
        course,
        player,
        percent(result.winRate),
        result.interval.map(percent).join('–'),
        ...figures,
        percent(result.topRate),
      ]);
    }
  }
  return formatTable(`${game}: ${runs} bot runs a row, from seed ${seed}`, rows);
}

export function formatComparison({ game, runs, seed, player, variants }: Comparison): string {
  const points = (change: number): string => `${change > 0 ? '+' : ''}${(change * 100).toFixed(1)}`;
  const rows = variants.map(({ course, variant, winRate, change, topRate, topChange }) => [
    course,
    variant,
    percent(winRate),
    points(change),
    percent(topRate),
    points(topChange),
  ]);
  const heading = `${game}: ${runs} runs of ${player} a row, paired from seed ${seed}`;
  return formatTable(heading, [['course', 'variant', 'wins', 'points', 'top', 'points'], ...rows]);
}

export function formatLevels({ id: game, levels }: Rules): string {
  const rows = levels.map(({ id, pack = '', document }) => [
    id,
    document.name,
    pack,
    String(document.revision),
  ]);
  return formatTable(`${game}: levels in the order of play`, [['id', 'name', 'pack', 'revision'], ...rows]);
}

export function formatRating({ difficulty, skills, hasWin }: Rating, isEndless: boolean): string {
  const rows = Object.entries(skills).map(
    ([player, { runs, winRate, topRate }]) =>
      `${player.padEnd(9)} wins ${winRate * runs} of ${runs}, with the top result in ${topRate * runs}`,
  );
  return [
    `Difficulty ${difficulty} of 5, by bots.`,
    ...(isEndless ? [`This level is endless, so lasting ${ENDLESS_MINUTES} minutes counts as a win.`] : []),
    ...rows,
    ...(hasWin ? [] : ['No bot found a win. "pathguard solve" looks harder.']),
  ].join('\n');
}

export function formatReview(review: Review): string {
  const { points, turn, survey } = review;
  const isRace = survey.goal === 'race';
  const rows = points.map(({ tick, chance, secondsBehind, stage }) => [
    formatClock(tick),
    stage < survey.stages.length ? String(review.stage(stage).wave || '') : 'end',
    secondsBehind?.toFixed(1) ?? percent(chance),
    tick === turn?.from.tick ? 'turning point' : '',
  ]);
  const heading = {
    win: "The chance to win, as a bot's estimate.",
    last: `The chance to last ${WAVES_TO_LAST} more waves, as a bot's estimate.`,
    race: `Seconds behind the ${survey.authorSeconds ? 'author' : 'bots'}, as a bot's estimate.`,
  }[survey.goal];
  const table = formatTable(heading, [
    ['time', survey.stages[0]?.wave ? 'wave' : '', isRace ? 'behind' : 'chance', ''],
    ...rows,
  ]);
  return turn ? table : `${table}\n\nThe bots found no turning point.`;
}
