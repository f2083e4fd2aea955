import fc from 'fast-check';
import { anyMazeCommand } from './commands';
import { build, fuse, newGame, playWave, startWave } from './play';

const FIELD = ['.......', '.......', '1.....G', '.......', '.^^^...', '.......'];
const owned = ({ data }) => JSON.stringify([data.coins, data.towers, data.machines]);

test.each([
  ['lance', ['OOO'], 0],
  ['lance', ['O', 'O', 'O'], 1],
  ['mortar', ['.O', 'OO'], 2],
  ['bell', ['OO', 'OO'], 0],
  ['mast', ['O.', 'OO', 'O.'], 3],
  ['coil', ['OO.', '.OO'], 2],
  ['cannon', ['.O.', 'OOO', '.O.'], 0],
])('%s fuses from %j, and keeps its cells as walls', (kind, shape, turn) => {
  const state = newGame([...shape.map((row) => row.padEnd(4, '.')), '1..G']);
  const { towers, coins } = structuredClone(state.data);
  expect(state.prospects()).toContainEqual({ kind, x: 0, y: 0, turn, missing: undefined });
  expect(fuse(state, kind, 0, 0, turn)).toBeUndefined();
  expect([state.data.towers, state.defences.armed.length]).toEqual([towers, 1]);
  expect(coins - state.data.coins).toBe(state.setup.tuning.machines[kind].tiers[0].cost);
});

test('a shape needs all its towers, on one level, in no other machine', () => {
  const state = newGame(['OO.OOH', 'OOOO..', '1....G']);
  expect([fuse(state, 'lance', 0, 0), fuse(state, 'lance', 3, 0), fuse(state, 'lance', 0, 1, 7)]).toEqual(
    Array(3).fill('notAShape'),
  );
  expect([fuse(state, 'lance', 0, 1), fuse(state, 'lance', 1, 1), fuse(state, 'constructor', 0, 0)]).toEqual([
    undefined,
    'notAShape',
    'noSuchMachine',
  ]);
});

test('a shape that is one tower short names the cell, unless a tower there would seal the way', () => {
  const missing = (picture) =>
    newGame(picture, { machines: ['lance'] })
      .prospects()
      .map((prospect) => prospect.missing);
  expect(missing(['.O.', '1.G', '.O.', '...'])).toContainEqual({ x: 1, y: 1 });
  expect(missing(['.O.', '1.G', '.O.'])).toEqual([]);
});

test('a machine takes one upgrade, and splits back into its towers', () => {
  const state = newGame(['OOO', '1.G']);
  const at = { x: 2, y: 0 };
  expect(state.apply({ type: 'upgrade', ...at })).toBe('noMachine');
  fuse(state, 'lance', 0, 0);
  expect([1, 2].map(() => state.apply({ type: 'upgrade', ...at }))).toEqual([undefined, 'fullyUpgraded']);
  state.apply({ type: 'sell', ...at });
  expect(state.summary()).toMatchObject({ towers: 3, machines: 0, coins: 1000 - 3 * 4 });
});

test('nothing is built, sold or undone in a wave, and after one a sale returns 80%', () => {
  const state = newGame(['OOO', '1.G'], { tuning: { tower: { cost: 10 } } });
  startWave(state);
  const commands = ['build', 'sell', 'upgrade', 'undo'].map((type) => ({ type, x: 0, y: 0 }));
  expect(commands.map((command) => state.apply(command))).toEqual(Array(4).fill('waveRunning'));
  while (state.data.waveActive) state.step();
  expect(state.apply({ type: 'undo' })).toBe('nothingToUndo');
  state.apply({ type: 'sell', x: 0, y: 0 });
  expect(state.data.coins).toBe(970 + 10 + 8);
});

/** Random commands, and whenever a number comes up, that shape of those that are ready. */
const anyScript = fc.array(fc.oneof({ weight: 5, arbitrary: anyMazeCommand }, fc.nat()), {
  maxLength: 70,
  size: 'max',
});

function follow(state, script) {
  for (const step of script) {
    const ready = typeof step === 'number' ? state.prospects().filter(({ missing }) => !missing) : [];
    if (ready.length > 0) state.apply({ type: 'fuse', ...ready[step % ready.length] });
    else if (typeof step !== 'number') state.apply(step);
  }
}

test('undoing any commands since the last wave gives back all as it was, and the way is never sealed', () => {
  fc.assert(
    fc.property(anyScript, anyScript, (before, after) => {
      const state = newGame(FIELD);
      follow(state, before);
      playWave(state);
      const start = owned(state);
      follow(state, after);
      while (state.apply({ type: 'undo' }) === undefined) expect(state.defences.ways.sealed).toBe(false);
      expect(owned(state)).toBe(start);
    }),
    { numRuns: 20 },
  );
});

test('no sequence of building, fusing and selling ends with more than it began, even as prices rise', () => {
  fc.assert(
    fc.property(anyScript, fc.nat(3), (script, costStep) => {
      const state = newGame(FIELD, { tuning: { tower: { costStep } } });
      follow(state, script);
      for (const { x, y } of [...state.data.towers, ...state.data.towers])
        state.apply({ type: 'sell', x, y });
      expect(state.summary()).toMatchObject({ towers: 0, machines: 0, coins: 1000 });
    }),
    { numRuns: 25 },
  );
});

test('a tower that cannot be paid for is refused', () => {
  const state = newGame(['O..', '1.G'], { tuning: { startingCoins: 7 } });
  expect(build(state, 1, 0)).toBe('notEnoughCoins');
});
