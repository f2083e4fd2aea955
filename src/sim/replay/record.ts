import * as v from 'valibot';
import { readSetup, type BaseSetup } from '../levels/level';
import { nameSchema, parseOrExplain, wholeIn } from '../levels/schemas';
import type { Summary } from '../state/GameState';
import { choose, type Rules } from '../state/Rules';
import { LABELS, type Label, type Recorded, type Run, type TimedCommand } from '../state/Run';
import { toTicks } from '../state/ticks';
import { t } from '../text';

const RECORD_FORMAT = 1;
export const LIMITS = { bytes: 10_000_000, commands: 500_000, commandsPerTick: 5000, hours: 6 };

export class OverLimitError extends RangeError {}

const tick = wholeIn(0, Number.MAX_SAFE_INTEGER);

function inOrder<Item extends { tick: number }>(items: Item[]): boolean {
  return items.every((item, index) => item.tick >= (items[index - 1]?.tick ?? 0));
}

export const summarySchema = v.objectWithRest(
  { tick, outcome: v.picklist(['playing', 'won', 'lost']) },
  v.union([v.number(), v.string(), v.boolean()]),
);

const recordSchema = v.object({
  format: v.literal(RECORD_FORMAT),
  game: v.string(),
  rulesVersion: wholeIn(1, Number.MAX_SAFE_INTEGER),
  labels: v.optional(v.array(v.picklist(LABELS)), []),
  /** The name that it was shared under. */
  player: v.optional(nameSchema),
  rescue: v.optional(v.object({ tick, commands: tick, goalWave: v.optional(tick) })),
  // The game's own schemas check the setup and each command.
  setup: v.unknown(),
  commands: v.pipe(
    v.array(v.object({ tick, command: v.unknown() })),
    v.check(inOrder, () => t('The ticks are out of order')),
  ),
  /** The `summary()` every ten seconds, and last of all at the end. */
  checkpoints: v.pipe(
    v.array(summarySchema),
    v.minLength(1, () => t('A run needs at least its final checkpoint')),
    v.check(inOrder, () => t('The ticks are out of order')),
  ),
});

export type RunRecord = v.InferOutput<typeof recordSchema>;

/** A record that has passed its game's schemas. */
export interface ReadRun {
  readonly rules: Rules;
  readonly labels: readonly Label[];
  readonly player?: string;
  readonly setup: BaseSetup;
  readonly recorded: Recorded;
  readonly commands: readonly TimedCommand<unknown>[];
  readonly checkpoints: readonly Summary[];
}

export function toRecord({ rules, labels, recorded, commands, checkpoints, state }: Run): RunRecord {
  return {
    format: RECORD_FORMAT,
    game: rules.id,
    rulesVersion: recorded.rulesVersion,
    labels: [...labels],
    ...(recorded.rescue && { rescue: recorded.rescue }),
    setup: recorded.setup,
    commands: [...commands],
    checkpoints: [...checkpoints, state.summary()],
  };
}

export function checkSize(bytes: number, what: string): void {
  if (bytes > LIMITS.bytes)
    throw new OverLimitError(
      t('{what} is over the limit of {limit} MB.', { what, limit: LIMITS.bytes / 1e6 }),
    );
}

export function checkCommandCount(count: number): void {
  if (count > LIMITS.commands)
    throw new OverLimitError(t('A run may hold at most {limit} commands.', { limit: LIMITS.commands }));
}

function checkCommandsPerTick(commands: readonly ({ tick?: unknown } | null)[]): void {
  const limit = LIMITS.commandsPerTick;
  if (
    commands
      .slice(limit)
      .some((later, index) => typeof later?.tick === 'number' && later.tick === commands[index]?.tick)
  )
    throw new OverLimitError(t('A run may hold at most {limit} commands on one tick.', { limit }));
}

/** For a run from outside. A player's own save is never held to the limits. */
export function checkLimits(json: unknown): void {
  const { commands, checkpoints } = v.is(v.record(v.string(), v.unknown()), json) ? json : {};
  const tooLate = v.object({ tick: v.pipe(v.number(), v.gtValue(toTicks(LIMITS.hours * 3600))) });
  if (Array.isArray(commands)) {
    checkCommandCount(commands.length);
    checkCommandsPerTick(commands as ({ tick?: unknown } | null)[]);
  }
  if ([commands, checkpoints].some((list) => Array.isArray(list) && v.is(tooLate, list.at(-1)))) {
    throw new OverLimitError(t('A run may last at most {limit} hours.', { limit: LIMITS.hours }));
  }
}

/** A backup comes in by the same ways as a run. */
export function isBackup(json: unknown): json is { backup: number } {
  return v.is(v.object({ backup: v.number() }), json);
}

/** So does a level. */
export function isLevelFile(json: unknown): boolean {
  return v.is(v.object({ revision: v.number(), commands: v.optional(v.never()) }), json);
}

/** Which game a record is of, before that game has been loaded. */
export function gameOf(json: unknown): string {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(RECORD_FORMAT)) }), json)) {
    throw new RangeError(t('This run is in format {format}, from a newer release.', { format: json.format }));
  }
  if (isLevelFile(json))
    throw new TypeError(
      t('That is a level, not a run. “pathguard solve” or “pathguard record” makes a run of it.'),
    );
  return parseOrExplain(v.pick(recordSchema, ['format', 'game']), json, 'run').game;
}

/** Throws if it is not a run that this release can play. */
export function readRecord(json: unknown, games: readonly Rules[]): ReadRun {
  const rules = choose('game', gameOf(json), games, ({ id }) => id);
  const { rulesVersion, labels, player, rescue, setup, commands, checkpoints } = parseOrExplain(
    recordSchema,
    json,
    'run',
  );
  if (rulesVersion > rules.version) {
    throw new RangeError(
      t('This run needs version {rulesVersion} of the rules, from a newer release.', { rulesVersion }),
    );
  }
  return {
    rules,
    labels,
    player,
    setup: readSetup(rules, setup, 'run.setup'),
    recorded: { rulesVersion, setup, ...(rescue && { rescue }) },
    commands: commands.map(({ tick, command }, index) => ({
      tick,
      command: parseOrExplain(rules.commandSchema, command, `run.commands.${index}.command`),
    })),
    checkpoints,
  };
}
