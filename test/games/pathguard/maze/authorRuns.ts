import { readFileSync } from 'node:fs';
import { mazeRules } from '../../../../src/games/pathguard/mazeRules';
import { Run } from '../../../../src/sim/state/Run';

// Each island has an author's run, which the expert bot made: see recordAuthorRuns.ts.
// One is a list with the commands before each wave, as text.

export const AUTHOR_RUNS_FILE = 'test/fixtures/pathguard-author-runs.json';

export const readAuthorRuns = () => JSON.parse(readFileSync(AUTHOR_RUNS_FILE, 'utf8'));

export function toAuthorRun({ commands }) {
  const text = commands.map(({ command: { type, x, y, kind, turn } }) =>
    [type, x, y, kind, turn].join(' ').trim(),
  );
  return text
    .join(', ')
    .split('startWave')
    .slice(0, -1)
    .map((turn) => turn.replace(/^, |, $/g, ''));
}

export function commandsIn(turn) {
  return turn
    .split(', ')
    .filter(Boolean)
    .map((text) => {
      const [type, x, y, kind, number] = text.split(' ');
      return { type, x: Number(x), y: Number(y), ...(kind && { kind, turn: Number(number) }) };
    });
}

/** Plays it to the end with a second for each command, since nothing is timed between waves. */
export function replay(level, authorRun) {
  const run = new Run(mazeRules, level.createSetup(1));
  for (const turn of authorRun) {
    for (const command of [...commandsIn(turn), { type: 'startWave' }]) {
      for (let tick = 0; tick < 60; tick++) run.step();
      run.send(command);
    }
    while (!run.over && run.state.data.waveActive) run.step();
  }
  return run;
}
