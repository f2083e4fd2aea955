import { checkLimits, type RunRecord } from '../replay/record';
import { encode, tracedCommands } from '../replay/sharing';
import type { Rules } from '../state/Rules';
import type { Clear, Level, LevelDocument } from './level';

// A level as it is sent: a file or a code, either of which may hold its author's winning run.

/** Indented, but with each innermost list or object on one line if it fits, so that it is easy to edit. */
export function formatLevel(json: unknown): string {
  return JSON.stringify(json, undefined, 2).replace(/\[[^"[\]{}]*\]|\{[^[\]{}]*\}/g, (flat) => {
    const line = flat.replace(/\n */g, ' ');
    return line.length < 100 ? line : flat;
  });
}

/** The title in any script, without what a file system refuses or what would hide the extension. */
export function fileNameOf({ name, game }: LevelDocument): string {
  const title = name
    .replace(/[\\/:*?"<>|\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  return `${title || 'level'}.${game}.json`;
}

/** `readShared` reads it. */
export function encodeLevel({ clear, ...level }: LevelDocument): Promise<string> {
  const commands = (clear?.commands ?? []) as RunRecord['commands'];
  return encode({ level: { ...level, clear: clear && { ...clear, commands: undefined } }, commands });
}

export function clearOf(record: RunRecord, rules: Rules): Clear {
  return {
    seed: (record.setup as { seed: number }).seed,
    rulesVersion: record.rulesVersion,
    commands: tracedCommands(record, rules),
    summary: record.checkpoints.at(-1) ?? {},
  };
}

/** The run file of a level's clear, not yet checked. Throws if it is past the limits. */
export function recordOfClear(level: Level, clear: Clear): unknown {
  const { seed, rulesVersion, commands, summary } = clear;
  const [{ game }, setup] = [level.document, level.createSetup(seed)];
  const record = {
    format: 1,
    game,
    rulesVersion,
    labels: ['custom'],
    setup,
    commands,
    checkpoints: [summary],
  };
  checkLimits(record);
  return record;
}
