import { mazeRules } from '../../../../src/games/pathguard/mazeRules';
import { MazeState } from '../../../../src/games/pathguard/rules/maze/MazeState';
import { readLevel } from '../../../../src/sim/levels/validate';
import { stepUntil } from '../../../stepping';

export * from '../../../stepping';

export const MACHINES = ['lance', 'mortar', 'bell', 'mast', 'coil', 'cannon'];
export const CAMPAIGN = mazeRules.levels.filter(({ pack }) => pack === 'campaign');

export const pack = (kind, count = 1, more = {}) => ({ seconds: 0, kind, count, gapSeconds: 1, ...more });
export const wave = (toughness, ...packs) => ({ toughness, reward: 10, packs });

export function levelOn(ground, fields = {}) {
  const waves = [wave(1000, pack('hopper')), wave(1000, pack('hopper'))];
  return {
    format: 1,
    game: 'pathguard',
    id: 'test',
    revision: 1,
    name: 'Test',
    mode: 'maze',
    ground,
    machines: MACHINES,
    waves,
    ...fields,
  };
}

export const build = (state, x, y) => state.apply({ type: 'build', x, y });

/** In the picture, O is a tower on grass and H one on high ground. The player is left with 1,000 coins, less their cost. */
export function newGame(picture, { tuning = {}, ...fields } = {}) {
  const ground = picture.map((row) => row.replaceAll('O', '.').replaceAll('H', '^'));
  const level = levelOn(ground, { ...fields, tuning: { startingCoins: 1000, ...tuning } });
  const state = new MazeState(readLevel(mazeRules, level).createSetup(1));
  picture.forEach((row, y) =>
    [...row].forEach((letter, x) => 'OH'.includes(letter) && expect(build(state, x, y)).toBeUndefined()),
  );
  state.keepEvents();
  return state;
}

export const fuse = (state, kind, x, y, turn = 0) => state.apply({ type: 'fuse', kind, x, y, turn });
export const startWave = (state) => state.apply({ type: 'startWave' });

/** Plays a wave, calling `each` after every tick, and returns its events. */
export function playWave(state, each = undefined) {
  state.drainEvents();
  startWave(state);
  stepUntil(state, () => (each?.(), !state.data.waveActive || state.data.outcome !== 'playing'));
  return state.drainEvents().map(({ tick, event }) => ({ tick, ...event }));
}

export const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

/** The cells that the first enemy of the next wave sets foot on. */
export function walk(state) {
  const cells = [];
  playWave(state, () => {
    const [enemy] = state.data.enemies;
    for (const cell of enemy ? [enemy.from, enemy.cell] : [])
      if (!cells.slice(-2).includes(cell) || (cell === enemy.cell && cell !== cells.at(-1))) cells.push(cell);
  });
  return cells;
}
