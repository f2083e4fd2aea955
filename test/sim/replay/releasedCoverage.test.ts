import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { ALL_RULES } from '../../../src/games/headless';
import { readRecord } from '../../../src/sim/replay/record';
import { Timeline } from '../../../src/sim/replay/Timeline';

// The released runs guard only the rules that they depend on. So each value of a setup is nudged in turn, and some
// run must then diverge. If none does, record one that does and add it to the folder.

const RELEASED = 'test/fixtures/released/runs';

/** The values that cannot affect play, by game. */
const INERT = {
  bastion: [
    [
      /^tuning\.enemies\.(breaker|mireQueen|winterKing)\.attackSeconds$/,
      'each of a champion’s moves has its own time',
    ],
  ],
  neon: [
    [
      /^tuning\.towers\.(shock|ice|railgun|arc|capacitor|cryo|brittle)\.cellsPerSecond$/,
      'they strike at once, with no shot',
    ],
    [
      /^tuning\.towers\.(shock|ice|railgun|arc|capacitor|cryo|brittle)\.tiers\.\d\.splashCells$/,
      'only a shot that lands can splash',
    ],
    [/^tuning\.towers\.(?!shock\.|arc\.)\w+\.tiers\.\d\.jumps$/, 'only lightning jumps'],
    [/^tuning\.towers\.capacitor\.heavy$/, 'it chooses no target'],
    [/^tuning\.starLives\./, 'they rate a win'],
  ],
  lumen: [
    [/^tuning\.fixtures\.(hospital|marker)\.(radius|burn)\./, 'they put no light on the road'],
    [/^tuning\.fixtures\.lighthouse\.(radius|burn)\.[01]$/, 'it is on full power or none'],
    [/^tuning\.shadows\.moth\.health$/, 'light does not burn a moth'],
  ],
};

/** The seed, the level's name and the maps are not amounts to nudge. Nor is a kind's `order`. */
const NOT_NUDGED = ['seed', 'origin', 'board', 'track', 'town', 'rails', 'pieces'];

/** A tenth of the value, or 1 where the schema wants a whole number. */
const STEPS = [(value) => Math.abs(value) / 10 || 0.1, () => 1];

const lengthOf = (run) => run.checkpoints.at(-1).tick;

const RUNS = readdirSync(RELEASED)
  .map((file) => ({
    file,
    ...readRecord(JSON.parse(readFileSync(`${RELEASED}/${file}`, 'utf8')), ALL_RULES),
  }))
  .sort((a, b) => lengthOf(a) - lengthOf(b));

/** The path of every number and boolean. Outside the tuning, `*` stands for all the items of a list, such as the waves. */
function pathsIn(value, keys = []) {
  if (typeof value === 'string' || NOT_NUDGED.includes(keys[0]) || keys.at(-1) === 'order') return [];
  if (typeof value !== 'object') return [keys.join('.')];
  const alike = Array.isArray(value) && keys[0] !== 'tuning';
  return Object.entries(value).flatMap(([key, item]) => pathsIn(item, [...keys, alike ? '*' : key]));
}

function changedAt(value, [key, ...rest]: string[], change) {
  if (key === undefined) return change(value);
  if (Array.isArray(value))
    return value.map((item, index) =>
      ['*', `${index}`].includes(key) ? changedAt(item, rest, change) : item,
    );
  return key in value ? { ...value, [key]: changedAt(value[key], rest, change) } : value;
}

/** With one value moved up (1) or down (-1), or unchanged if the schema allows no such move. Up flips a boolean. */
function nudged(rules, setup, path, direction) {
  for (const step of STEPS) {
    const changed = changedAt(setup, path.split('.'), (value) =>
      typeof value === 'boolean' ? value !== direction > 0 : value + direction * step(value),
    );
    if (v.is(rules.setupSchema, changed)) return changed;
  }
  return setup;
}

/** As `verify` finds, but it stops at the first divergence. */
function diverges(run, setup) {
  const timeline = new Timeline({ ...run, setup });
  for (const loading = timeline.load(false); !timeline.divergence && !loading.next().done;);
  return timeline.divergence !== undefined;
}

/** A copy of a setup that adds the path of each value to `read` when it is first read. */
function watched(value, read, keys = []) {
  const copy = Array.isArray(value) ? [] : {};
  for (const [key, item] of Object.entries(value)) {
    const path = [...keys, Array.isArray(value) && keys[0] !== 'tuning' ? '*' : key];
    const get = () => {
      read.add(path.join('.'));
      const value = typeof item === 'object' ? watched(item, read, path) : item;
      return Object.defineProperty(copy, key, { value })[key];
    };
    Object.defineProperty(copy, key, { get, enumerable: true, configurable: true });
  }
  return copy;
}

function dependsOn(run, paths) {
  return [1, -1].some((direction) => {
    const setup = paths.reduce((setup, path) => nudged(run.rules, setup, path, direction), run.setup);
    return JSON.stringify(setup) !== JSON.stringify(run.setup) && diverges(run, setup);
  });
}

describe.each(ALL_RULES.map((rules) => [rules.id, rules]))('the released runs of %s', (id, rules) => {
  const runs = RUNS.filter((run) => run.rules === rules);
  // From today's levels, so that a new value needs a new run.
  const paths = [...new Set<string>(rules.levels.flatMap((level) => pathsIn(level.createSetup(1))))];
  const listed = INERT[id] ?? [];
  const inert = paths.filter((path) => listed.some(([pattern]) => pattern.test(path)));

  test('depend on every value that can affect play', () => {
    // A run that diverges as it stands would seem to depend on everything.
    const read = new Map(runs.map((run) => [run, new Set()]));
    expect(
      runs.filter((run) => diverges(run, watched(run.setup, read.get(run)))).map(({ file }) => file),
    ).toEqual([]);
    const live = paths.filter((path) => !inert.includes(path));
    // Only a run that reads a value can depend on it, and skipping the rest saves most of the time.
    const isCovered = (path) => runs.some((run) => read.get(run).has(path) && dependsOn(run, [path]));
    expect(live.filter((path) => !isCovered(path))).toEqual([]);
  });

  if (listed.length === 0) return;
  test('depend on no value that is listed as inert', () => {
    expect(listed.filter(([pattern]) => !paths.some((path) => pattern.test(path)))).toEqual([]);
    // All at once, since each costs a replay to the end. They are tried singly only to name the one that matters.
    const affected = runs.filter((run) => dependsOn(run, inert));
    expect(affected.map((run) => [run.file, inert.filter((path) => dependsOn(run, [path]))])).toEqual([]);
  });
});
