import * as v from 'valibot';
import type { ResultsFormat } from '../shell/campaign/ProgressStore';
import { NO_RESULT, type LevelResult } from '../shell/campaign/results';
import { wholeIn } from '../sim/levels/schemas';

// Stored data 1 kept each game's results under a key of its own. These readers are frozen: they import no live
// content, and must never change.

const version = v.literal(1);
const count = wholeIn(0, Number.MAX_SAFE_INTEGER);
const digits = v.pipe(v.string(), v.digits());

function released<Value extends { version: number }>(
  game: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
  levelsIn: (value: Value) => [id: string, result: Partial<LevelResult>][],
): ResultsFormat<Value> {
  return {
    key: `pathguard.best.${game}`,
    holds: 'results',
    schema,
    initial,
    resultsIn(value) {
      const levels = levelsIn(value).map(([id, result]) => [id, { ...NO_RESULT, ...result }] as const);
      return levels.length > 0 ? { [game]: Object.fromEntries(levels) } : {};
    },
  };
}

export const RELEASED_RESULTS: readonly ResultsFormat[] = [
  released(
    'pathguard',
    v.object({ version, classic: count, challenge: v.record(digits, count) }),
    { version: 1, classic: 0, challenge: {} },
    ({ classic, challenge }) => {
      const boards = Object.entries(challenge).map(([seed, wave]) => [seed, { wave }] as const);
      const levels: [string, Partial<LevelResult>][] = [];
      if (classic > 0) levels.push(['classic', { records: { wave: classic } }]);
      if (boards.length > 0) levels.push(['challenge', { bySeed: Object.fromEntries(boards) }]);
      return levels;
    },
  ),
  released(
    'neon',
    v.object({ version, missions: v.record(v.string(), v.object({ wavesCleared: count, lives: count })) }),
    { version: 1, missions: {} },
    ({ missions }) =>
      Object.entries(missions).map(([id, records]) => [
        id,
        { stars: [1, 10, 18].filter((lives) => records.lives >= lives).length, records },
      ]),
  ),
  released(
    'bastion',
    v.object({ version, wavesCleared: count, health: count }),
    { version: 1, wavesCleared: 0, health: 0 },
    ({ wavesCleared, health }) =>
      wavesCleared + health > 0
        ? [['siege', { stars: Number(health > 0), records: { wavesCleared, health } }]]
        : [],
  ),
  released(
    'lumen',
    v.object({ version, nights: v.record(digits, wholeIn(1, 100)) }),
    { version: 1, nights: {} },
    ({ nights }) => Object.entries(nights).map(([id, districts]) => [id, { stars: Math.min(districts, 4) }]),
  ),
  released(
    'magnet',
    v.object({
      version,
      levels: v.record(digits, v.object({ stars: wholeIn(1, 3), ticks: count, score: count })),
    }),
    { version: 1, levels: {} },
    ({ levels }) => Object.entries(levels).map(([id, { stars, ...records }]) => [id, { stars, records }]),
  ),
];
