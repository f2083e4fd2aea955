import { existsSync, writeFileSync } from 'node:fs';
import { lumenRules } from '../../../src/games/lumen/headless';
import { playTrial } from '../../../src/sim/bots/trial';
import { starsOf } from '../../../src/sim/state/Rules';
import {
  AUTHOR_RUNS_FILE,
  CAMPAIGN,
  fewestTicksPerPress,
  readAuthorRuns,
  replay,
  TICKS_PER_PRESS,
  toAuthorRun,
} from './authorRuns';

// npx jiti test/games/lumen/recordAuthorRuns.ts
// Replaces each author's run that is missing or no longer good with the expert's first good run.

const MOST_SEEDS = 100;

function isGood(level, authorRun) {
  const isTop = (lateTicks) =>
    starsOf(lumenRules, replay(level, authorRun, lateTicks).state) === lumenRules.topStars;
  return fewestTicksPerPress(authorRun) >= TICKS_PER_PRESS && isTop(0) && isTop(TICKS_PER_PRESS);
}

function record(level) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const authorRun = toAuthorRun(playTrial(lumenRules, { player: 'expert', level, changes: [] }, seed));
    if (!isGood(level, authorRun)) continue;
    console.log(`${level.id}: seed ${seed}`);
    return authorRun;
  }
  throw new Error(`The expert made no good run of ${level.id} in ${MOST_SEEDS} seeds.`);
}

const runs = existsSync(AUTHOR_RUNS_FILE) ? readAuthorRuns() : {};
for (const level of CAMPAIGN) {
  if (runs[level.id] && isGood(level, runs[level.id])) continue;
  runs[level.id] = record(level);
  writeFileSync(AUTHOR_RUNS_FILE, `${JSON.stringify(runs, undefined, 2)}\n`);
}
