import { existsSync, writeFileSync } from 'node:fs';
import { neonRules } from '../../../../src/games/neon/headless';
import { playTrial } from '../../../../src/sim/bots/trial';
import { toRecord } from '../../../../src/sim/replay/record';
import { encodeRun } from '../../../../src/sim/replay/sharing';
import { starsOf } from '../../../../src/sim/state/Rules';
import { AUTHOR_RUNS_FILE, readAuthorRuns, replay } from './authorRuns';

// npx jiti test/games/neon/mission/recordAuthorRuns.ts
// Replaces each author's run that is missing or no longer earns three stars with the expert's first that does.

const MOST_SEEDS = 100;

const isTop = (run) => run && starsOf(neonRules, run.state) === neonRules.topStars;

function record(level) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = playTrial(neonRules, { player: 'expert', level, changes: [] }, seed);
    if (isTop(run)) return encodeRun(toRecord(run), neonRules);
  }
  throw new Error(`The expert earned three stars on ${level.id} in none of ${MOST_SEEDS} seeds.`);
}

async function recordAll() {
  const runs = existsSync(AUTHOR_RUNS_FILE) ? readAuthorRuns() : {};
  for (const level of neonRules.levels.filter(({ pack }) => pack !== 'original'))
    if (!isTop(runs[level.id] && (await replay(level, runs[level.id])))) runs[level.id] = await record(level);
  writeFileSync(AUTHOR_RUNS_FILE, `${JSON.stringify(runs, undefined, 2)}\n`);
}

void recordAll();
