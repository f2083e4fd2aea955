import { existsSync, writeFileSync } from 'node:fs';
import { mazeRules } from '../../../../src/games/pathguard/mazeRules';
import { playTrial } from '../../../../src/sim/bots/trial';
import { starsOf } from '../../../../src/sim/state/Rules';
import { AUTHOR_RUNS_FILE, readAuthorRuns, replay, toAuthorRun } from './authorRuns';

// npx jiti test/games/pathguard/maze/recordAuthorRuns.ts
// Replaces each author's run that is missing or no longer earns three stars with the expert's first that does.

const MOST_SEEDS = 100;

const isTop = (level, authorRun) => starsOf(mazeRules, replay(level, authorRun).state) === mazeRules.topStars;

function record(level) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const authorRun = toAuthorRun(playTrial(mazeRules, { player: 'expert', level, changes: [] }, seed));
    if (isTop(level, authorRun)) return authorRun;
  }
  throw new Error(`The expert earned three stars on ${level.id} in none of ${MOST_SEEDS} seeds.`);
}

const runs = existsSync(AUTHOR_RUNS_FILE) ? readAuthorRuns() : {};
for (const level of mazeRules.levels.filter(({ pack }) => pack === 'campaign')) {
  if (!runs[level.id] || !isTop(level, runs[level.id])) runs[level.id] = record(level);
  writeFileSync(AUTHOR_RUNS_FILE, `${JSON.stringify(runs, undefined, 2)}\n`);
}
