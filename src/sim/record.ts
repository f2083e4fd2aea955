import * as v from 'valibot';
import type { Summary } from './GameState';
import { choose, type Rules } from './Rules';
import { Run } from './Run';
import { parseOrExplain, wholeIn } from './schemas';
import { toTicks } from './ticks';

export const RECORD_FORMAT = 1;
export const LIMITS = { bytes: 10_000_000, commands: 500_000, hours: 6 };

const tick = v.pipe(
  wholeIn(0, Number.MAX_SAFE_INTEGER),
  v.maxValue(toTicks(LIMITS.hours * 3600), `A run may last at most ${LIMITS.hours} hours`),
);

function inOrder<Item extends { tick: number }>(items: Item[]): boolean {
  return items.every((item, index) => item.tick >= (items[index - 1]?.tick ?? 0));
}

const recordSchema = v.object({
  format: v.literal(RECORD_FORMAT),
  game: v.string(),
  rulesVersion: wholeIn(1, Number.MAX_SAFE_INTEGER),
  // The game's own schemas check these two.
  setup: v.unknown(),
  commands: v.pipe(
    v.array(v.unknown()),
    v.maxLength(LIMITS.commands, `A run may hold at most ${LIMITS.commands} commands`),
    v.array(v.object({ tick, command: v.unknown() })),
    v.check(inOrder, 'The ticks are out of order'),
  ),
  /** The `summary()` every ten seconds, and last of all at the end. */
  checkpoints: v.pipe(
    v.array(
      v.objectWithRest(
        { tick, outcome: v.picklist(['playing', 'won', 'lost']) },
        v.union([v.number(), v.string(), v.boolean()]),
      ),
    ),
    v.minLength(1, 'A run needs at least its final checkpoint'),
    v.check(inOrder, 'The ticks are out of order'),
  ),
});

export type RunRecord = v.InferOutput<typeof recordSchema>;

export function toRecord({ rules, setup, commands, checkpoints, state }: Run): RunRecord {
  return {
    format: RECORD_FORMAT,
    game: rules.id,
    rulesVersion: rules.version,
    setup,
    commands,
    checkpoints: [...checkpoints, state.summary()],
  };
}

export interface Verdict {
  /** Whether the run plays as the record claims. */
  readonly ok: boolean;
  /** The true result, whatever was claimed. */
  readonly hash: string;
  readonly summary: Summary;
  /** The first place where it does not. */
  readonly divergence?: string;
}

/** Checks a record's shape, then plays it again. Throws if it is not a run that this release can play. */
export function verifyRecord(json: unknown, games: readonly Rules[]): Verdict {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(RECORD_FORMAT)) }), json)) {
    throw new RangeError(`This run is in format ${json.format}, from a newer release.`);
  }
  const record = parseOrExplain(recordSchema, json, 'run');
  const rules = choose('game', record.game, games, ({ id }) => id);
  if (record.rulesVersion > rules.version) {
    throw new RangeError(`This run needs version ${record.rulesVersion} of the rules, from a newer release.`);
  }
  const run = new Run(rules, parseOrExplain(rules.setupSchema, record.setup, 'run.setup'));
  const commands = record.commands.map(({ tick, command }, index) => ({
    tick,
    command: parseOrExplain(rules.commandSchema, command, `run.commands.${index}.command`),
  }));

  let divergence: string | undefined;
  let played = 0;
  for (const claimed of record.checkpoints) {
    const first = played;
    while ((commands[played]?.tick ?? Infinity) <= claimed.tick) played++;
    const refused = run.replay(commands.slice(first, played), claimed.tick);
    if (refused) divergence ??= `At tick ${refused.tick} a command is refused: ${refused.refusal}.`;
    // Only the claimed figures are compared, since a later release may add to the summary.
    const actual = run.state.summary();
    const wrong = Object.keys(claimed).find((name) => claimed[name] !== actual[name]);
    if (wrong) divergence ??= `At tick ${claimed.tick}, ${wrong} is ${actual[wrong]}, not ${claimed[wrong]}.`;
  }
  if (played < commands.length) divergence ??= 'There are commands after the final checkpoint.';
  return {
    ok: !divergence,
    hash: run.state.hash(),
    summary: run.state.summary(),
    ...(divergence && { divergence }),
  };
}
