import * as v from 'valibot';
import type { ReadRun } from '../replay/record';
import { canonical } from '../state/hash';
import { Run } from '../state/Run';
import { SKILLS } from './bot';
import { handOver } from './trial';

function playsAlike({ rules, setup, recorded, commands, checkpoints }: ReadRun, player: string): boolean {
  const run = new Run(rules, setup, [], recorded);
  const length = checkpoints.at(-1)?.tick ?? 0;
  handOver(run, player);
  let matched = 0;
  while (!run.over && run.state.data.tick < length) {
    run.step();
    const [own, theirs] = [run.commands[matched], commands[matched]];
    if (own ? own.tick !== theirs?.tick : (theirs?.tick ?? Infinity) < run.state.data.tick) return false;
    if (!own) continue;
    const command = v.parse(rules.commandSchema, own.command);
    if (canonical(command, 'command') !== canonical(theirs?.command, 'command')) return false;
    matched++;
  }
  return matched > 0;
}

/** Whether one of the game's own bots makes exactly these moves on this seed, whatever the run's labels say. */
export function isPlayedByBot(record: ReadRun): boolean {
  const baselines = record.rules.baselines.filter((baseline) => baseline.appliesTo?.(record.setup) ?? true);
  return [...SKILLS, ...baselines.map(({ name }) => name)].some((player) => playsAlike(record, player));
}
