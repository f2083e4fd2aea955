import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import type { Cell } from '../../../../sim/geometry/board';
import { covers, machineGun, reachesFliers, towerGun, type Gun } from '../../rules/maze/guns';
import { WALL } from '../../rules/maze/Island';
import type { MazeState } from '../../rules/maze/MazeState';
import type { MazeCommand } from '../../rules/maze/model';
import { enemyType, machineType } from '../../rules/maze/setup';
import { cellsOf, TURNS, type Placement } from '../../rules/maze/shapes';
import { WALKING } from '../../rules/maze/Ways';
import { flightPath } from './threats';
import { betweenWaves, type Turn } from './turns';

/** Before this wave, plain towers do more for their cost than machines. */
const FIRST_WAVE_TO_FUSE = 5;

/** A place for a machine. */
export interface Site {
  readonly placement: Placement;
  readonly gun: Gun;
  readonly missing: readonly Cell[];
}

/** What sets one simple rule apart from another. */
export interface Habits {
  /** Where it would put its next wall, best first. */
  walls(): readonly Cell[];
  /** It takes the site that is worth most, and none worth 0 or less. `reach` is the cells of path in range. */
  worth(site: Site, reach: number): number;
  /** Without this, `FIRST_WAVE_TO_FUSE`. */
  readonly firstWaveToFuse?: number;
  /** Whether it builds a machine's towers while it saves for the fusing. */
  readonly buildsAhead?: boolean;
}

/**
 * Builds walls, and then towers where the most path is in range. From `firstWaveToFuse` it upgrades, or else saves for
 * its best machine. Before fliers it builds a machine that reaches them, under their flight.
 */
export function followRule(state: MazeState, profile: BotProfile, habits: Habits): Bot<MazeCommand> {
  const { island, data, setup } = state;
  const { tuning } = setup;
  const { firstWaveToFuse = FIRST_WAVE_TO_FUSE, buildsAhead = false } = habits;
  const cells = profile.random.shuffled(island.ground.map((_, cell) => island.cellAt(cell)));
  const allowed = (commands: MazeCommand[]): MazeCommand[] | undefined => {
    const command = commands.find((command) => !state.check(command));
    return command && [command];
  };
  const builds = (places: readonly Cell[]): MazeCommand[] =>
    places.map(({ x, y }) => ({ type: 'build', x, y }));
  const coverage = (gun: Gun, path: readonly number[]): number =>
    path.filter((cell) => covers(gun, island.cellAt(cell).x, island.cellAt(cell).y)).length;
  const priceOf = ({ gun, missing }: Site): number => gun.weapon.cost + missing.length * state.nextTowerCost;
  /** Empty while it must save. */
  const make = (site: Site): MazeCommand[] =>
    priceOf(site) > data.coins ? [] : [...builds(site.missing), { type: 'fuse', ...site.placement }];

  function bestSite(worthOf: (site: Site) => number): Site | undefined {
    const sites = state.machineKinds.flatMap((kind) => {
      const { shape } = machineType(tuning, kind);
      return cells
        .flatMap(({ x, y }) => TURNS[shape].map((_, turn) => ({ kind, x, y, turn })))
        .flatMap((placement): Site[] => {
          const parts = cellsOf(shape, placement);
          const fits = ['grass', 'high'].some((ground) =>
            parts.every((cell) => island.groundAt(cell) === ground),
          );
          if (!fits || parts.some((cell) => state.defences.machineAt(cell))) return [];
          const missing = parts.filter((cell) => !state.towerAt(cell));
          return [{ placement, missing, gun: machineGun(island, tuning, placement, 0) }];
        });
    });
    const seals = ({ missing }: Site): boolean =>
      missing.reduce((ways, cell) => ways.with(island.indexOf(cell), WALL), state.defences.ways).sealed;
    const rated = sites.map((site) => ({ site, worth: worthOf(site) })).filter(({ worth }) => worth > 0);
    return rated.sort((a, b) => b.worth - a.worth).find(({ site }) => !seals(site))?.site;
  }

  /** Undefined unless this wave or the next has fliers and there is too little to reach them. */
  function answerFliers(): MazeCommand[] | undefined {
    const fliers = [state.wave, ...setup.waves.slice(data.wave, data.wave + 1)].map(({ packs }) =>
      packs.filter(({ kind }) => enemyType(tuning, kind).flies),
    );
    const ahead = fliers.findIndex(({ length }) => length > 0);
    const standing = state.defences.armed.filter(({ gun }) => reachesFliers(gun.weapon)).length;
    if (ahead < 0 || standing > (data.wave + ahead) / 4) return undefined;
    const flight = [...new Set(fliers[ahead]?.map(({ spawn }) => spawn))].flatMap((spawn) =>
      flightPath(island, spawn),
    );
    const site = bestSite(({ gun, missing }) =>
      reachesFliers(gun.weapon) ? coverage(gun, flight) - missing.length : 0,
    );
    const canWait = site && (ahead > 0 ? priceOf(site) <= state.wave.reward : priceOf(site) > data.coins);
    return site && !canWait ? make(site) : undefined;
  }

  function next(): MazeCommand[] {
    if (data.coins < state.nextTowerCost) return [];
    const path = island.spawns.flatMap((_, spawn) => state.defences.ways.path(WALKING, spawn));
    const urgent = answerFliers() ?? allowed(data.towers.map(({ x, y }) => ({ type: 'upgrade', x, y })));
    if (urgent) return urgent;
    const site =
      data.wave >= firstWaveToFuse && bestSite((site) => habits.worth(site, coverage(site.gun, path)));
    if (site)
      return buildsAhead && priceOf(site) > data.coins ? (allowed(builds(site.missing)) ?? []) : make(site);
    const rated = cells.map((cell) => ({ ...cell, worth: coverage(towerGun(island, tuning, cell), path) }));
    return allowed(builds([...habits.walls(), ...rated.sort((a, b) => b.worth - a.worth)])) ?? [];
  }

  return betweenWaves(state, profile, function* (): Turn {
    for (let commands = next(); commands.length > 0; commands = next())
      for (const command of commands) {
        if (state.check(command)) return;
        yield command;
      }
  });
}
