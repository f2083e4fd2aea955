import { writeFileSync } from 'node:fs';
import { magnetRules } from '../../../src/games/magnet/headless';
import { encodeCommands } from '../../../src/games/magnet/levels/authorRuns/format';
import { playTrial } from '../../../src/sim/bots/trial';
import { AUTHOR_RUN_FILES, readAuthorRuns, replay } from './authorRuns';

// npx jiti test/games/magnet/recordAuthorRuns.ts [level ...]
// Records the author's runs of the levels that are named, and any that are missing or no longer win.

const timeOf = ({ timerTicks }) => timerTicks;

/** Each keeps the run with the lowest `costOf`. A needless fall would make a poor hint. */
const KINDS = {
  original: { pack: 'original', player: 'expert', seeds: 200, costOf: timeOf },
  time: { pack: 'campaign', player: 'expert', seeds: 10, costOf: (data) => timeOf(data) + 120 * data.falls },
  presses: {
    pack: 'campaign',
    player: 'few-presses',
    seeds: 3,
    costOf: (data) => 1e5 * data.presses + timeOf(data),
  },
  gems: {
    pack: 'campaign',
    player: 'all-gems',
    seeds: 4,
    costOf: (data) => (data.gems ? timeOf(data) : Infinity),
  },
};

function record(level, { player, seeds, costOf }) {
  const [best] = Array.from({ length: seeds }, (_, seed) =>
    playTrial(magnetRules, { player, level, changes: [] }, seed + 1),
  )
    .filter(({ state }) => state.data.outcome === 'won' && costOf(state.data) < Infinity)
    .sort((a, b) => costOf(a.state.data) - costOf(b.state.data));
  if (!best) throw new Error(`${player} won ${level.id} on none of ${seeds} seeds.`);
  return { ticks: best.state.data.timerTicks, commands: encodeCommands(best.commands) };
}

for (const [kind, how] of Object.entries(KINDS)) {
  const runs = readAuthorRuns(kind);
  for (const level of magnetRules.levels.filter(({ pack }) => pack === how.pack)) {
    const old = runs[level.id] && replay(level, runs[level.id]).state.data;
    if (old?.outcome === 'won' && old.timerTicks === runs[level.id].ticks && !process.argv.includes(level.id))
      continue;
    runs[level.id] = record(level, how);
    writeFileSync(AUTHOR_RUN_FILES[kind], `${JSON.stringify(runs, undefined, 2)}\n`);
    console.log(kind, level.id, JSON.stringify(replay(level, runs[level.id]).state.summary()));
  }
}
