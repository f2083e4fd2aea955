import { existsSync, writeFileSync } from 'node:fs';
import { longRules } from '../../../../src/games/bastion/longRules';
import { playTrial } from '../../../../src/sim/bots/trial';
import { toRecord } from '../../../../src/sim/replay/record';
import { encodeRun } from '../../../../src/sim/replay/sharing';
import { AUTHOR_RUNS_FILE, readAuthorRuns, replay } from './authorRuns';

// npx jiti test/games/bastion/long/recordAuthorRuns.ts
// Replaces each author's run that is missing or no longer wins with the expert's first that does.

const MOST_SEEDS = 100;

function record(level) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = playTrial(longRules, { player: 'expert', level, changes: [] }, seed);
    if (run.state.data.outcome === 'won') return encodeRun(toRecord(run), longRules);
  }
  throw new Error(`The expert won ${level.id} in none of ${MOST_SEEDS} seeds.`);
}

async function recordAll() {
  const runs = existsSync(AUTHOR_RUNS_FILE) ? readAuthorRuns() : {};
  for (const level of longRules.levels) {
    const old = runs[level.id] && (await replay(level, runs[level.id]));
    if (old?.state.data.outcome !== 'won') runs[level.id] = await record(level);
  }
  writeFileSync(AUTHOR_RUNS_FILE, `${JSON.stringify(runs, undefined, 2)}\n`);
}

void recordAll();
