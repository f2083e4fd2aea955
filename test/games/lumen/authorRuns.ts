import { readFileSync } from 'node:fs';
import { pressesFor } from '../../../src/games/lumen/bots/presses';
import { lumenRules } from '../../../src/games/lumen/headless';
import { botProfile } from '../../../src/sim/bots/bot';
import { Run } from '../../../src/sim/state/Run';

// Each campaign night has an author's run, which the expert bot made: see recordAuthorRuns.ts.
// One is `{ seed, dusk, night }`. The last two list commands as text, and those of the night begin with their tick of it.

export const AUTHOR_RUNS_FILE = 'test/fixtures/lumen-author-runs.json';
export const CAMPAIGN = lumenRules.levels.filter(({ pack }) => pack === 'campaign');

/** The reaction time of `skilled`, which is twice that of the bot that made the runs. */
export const TICKS_PER_PRESS = botProfile('skilled', 1).reactionTicks;
/** Nothing is timed at dusk. */
const TICKS_PER_DUSK_COMMAND = 60;

const FIELDS = { place: 'socket', lay: 'cable', switchOn: 'box', switchOff: 'box', overload: 'box' };

const toText = (command) => Object.values(command).join(' ');
const toCommand = ([type, number]) => ({ type, ...(number && { [FIELDS[type]]: Number(number) }) });
const itemsOf = (text) => text.split(', ').map((item) => item.split(' '));
const nightOf = ({ night }) =>
  itemsOf(night).map(([tick, ...command]) => ({ tick: Number(tick), command: toCommand(command) }));

export function toAuthorRun({ setup, commands }) {
  const begin = commands.findIndex(({ command }) => command.type === 'begin');
  const [dusk, night] = [commands.slice(0, begin + 1), commands.slice(begin + 1)];
  return {
    seed: setup.seed,
    dusk: dusk.map(({ command }) => toText(command)).join(', '),
    night: night.map(({ tick, command }) => `${tick - commands[begin].tick} ${toText(command)}`).join(', '),
  };
}

export const readAuthorRuns = () => JSON.parse(readFileSync(AUTHOR_RUNS_FILE, 'utf8'));

/** The least time that any press of the night has after the one before. */
export function fewestTicksPerPress(authorRun) {
  const night = nightOf(authorRun);
  return Math.min(
    ...night.map(({ tick, command }, index) => (tick - (night[index - 1]?.tick ?? 0)) / pressesFor(command)),
  );
}

export function pressesPerMinute(level, authorRun) {
  const presses = nightOf(authorRun).reduce((sum, { command }) => sum + pressesFor(command), 0);
  return presses / (level.document.dawnSeconds / 60);
}

/** Plays it to the end, with every command of the night given `lateTicks` late. */
export function replay(level, authorRun, lateTicks = 0) {
  const run = new Run(lumenRules, level.createSetup(authorRun.seed));
  for (const command of itemsOf(authorRun.dusk)) {
    for (let tick = 0; tick < TICKS_PER_DUSK_COMMAND; tick++) run.step();
    run.send(toCommand(command));
  }
  const { data } = run.state;
  if (!data.begun) throw new Error(`The run of ${level.id} never leaves dusk.`);
  for (const { tick, command } of nightOf(authorRun)) {
    while (!run.over && data.nightTicks < tick + lateTicks) run.step();
    run.send(command);
  }
  while (!run.over) run.step();
  return run;
}
