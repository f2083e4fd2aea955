import { neonRules } from '../../../../src/games/neon/headless';
import { LEVEL_FORMAT } from '../../../../src/games/neon/levels/format';
import { NeonState } from '../../../../src/games/neon/rules/NeonState';
import { BASE_LOOKS } from '../../../../src/games/neon/rules/tuning';
import { createSetup } from '../../../../src/sim/levels/level';
import { withOverrides } from '../../../../src/sim/levels/overrides';
import { build, group, startWave, step, wave } from '../play';

export * from '../play';

export const MISSIONS = neonRules.levels.filter(({ pack }) => pack === 'campaign');
export const TWISTS = neonRules.levels.filter(({ pack }) => pack === 'extra');

const PLAIN = '.'.repeat(21);

/** A straight road of 20 cells along row 1, with plots on rows 2 to 4. (2, 2) is raised and (3, 2) is powered. */
export function levelOf(fields = {}) {
  const level = {
    format: 1,
    game: 'neon',
    id: 'test',
    revision: 1,
    name: 'Test',
    trackName: 'test',
    difficulty: 'normal',
    district: 'docks',
    towers: [...BASE_LOOKS],
    waves: [wave(group(1, 'drone'))],
    track: {
      route: [
        [0, 1],
        [20, 1],
      ],
      plots: [PLAIN, PLAIN, `oo^+${'o'.repeat(17)}`, 'o'.repeat(21), 'o'.repeat(21), PLAIN, PLAIN],
    },
    tuning: { startingCredits: 100_000, startingLives: 100 },
  };
  return withOverrides(level, fields);
}

export function newMission(fields) {
  const state = new NeonState(createSetup(LEVEL_FORMAT, levelOf(fields), 1));
  state.keepEvents();
  return state;
}

/** One wave, whose enemies have 10,000 health and all but stand still at these distances. */
export function facing(kind, distances, fields = {}) {
  const tuning = { enemies: { [kind]: { health: 10_000, cellsPerSecond: 0.1 } } };
  const state = newMission(withOverrides({ waves: [wave(group(distances.length, kind))], tuning }, fields));
  startWave(state);
  state.data.enemies.forEach((enemy, index) => Object.assign(enemy, { distance: distances[index] }));
  step(state, 1);
  return state;
}

export function specialist(state, kind, x, y) {
  build(state, state.setup.tuning.towers[kind].from, x, y, 1);
  return state.apply({ type: 'specialise', kind, x, y });
}

export const figuresOf = (state, kind) => state.setup.tuning.towers[kind].tiers[0];
export const cast = (state, ability, x, y) => state.apply({ type: 'ability', ability, x, y });
export const eventsOf = (state, type) =>
  state.drainEvents().flatMap(({ event }) => (event.type === type ? event : []));
export const branch = (kind, ...route) => ({ kind, route });
/** Row 0 is free for a branch. This one leaves at column 4 and rejoins at column 8, two cells longer. */
export const detour = (kind) => branch(kind, [4, 1], [4, 0], [8, 0], [8, 1]);
