import type { Bot, BotProfile, Skill } from '../../../sim/bots/bot';
import { allCells, isOnRoute, type Cell } from '../../../sim/geometry/board';
import { distanceSquared } from '../../../sim/geometry/Route';
import type { PathguardCommand } from '../rules/model';
import type { PathguardState } from '../rules/PathguardState';

/** What a player can learn about a cell by hovering the range ring over it. */
interface Site extends Cell {
  readonly cellsToRoute: number;
  /** The length of route inside the ring. */
  readonly coveredCells: number;
}

/** How each skill rates a site. The bot takes the highest, and its seed breaks ties. */
const APPEAL: Record<Skill, (site: Site) => number> = {
  novice: (site) => Math.sign(site.coveredCells),
  casual: (site) => -Math.floor(site.cellsToRoute),
  skilled: (site) => Math.floor(site.coveredCells / 3),
  expert: (site) => site.coveredCells,
};

const SAMPLES_PER_CELL = 4;

function surveySites({ setup: { board, tuning }, route }: PathguardState): Site[] {
  const samples = Array.from({ length: route.length * SAMPLES_PER_CELL }, (_, index) =>
    route.locate((index + 0.5) / SAMPLES_PER_CELL, { x: 0, y: 0 }),
  );
  return allCells(board)
    .filter((cell) => !isOnRoute(board, cell))
    .map((cell) => {
      const gaps = samples.map((sample) => Math.sqrt(distanceSquared(cell, sample)));
      const covered = gaps.filter((gap) => gap <= tuning.tower.rangeCells);
      return { ...cell, cellsToRoute: Math.min(...gaps), coveredCells: covered.length / SAMPLES_PER_CELL };
    });
}

/** Builds whenever it can, and starts the next wave when it cannot. */
export function createBot(state: PathguardState, profile: BotProfile): Bot<PathguardCommand> {
  const { skill, random, randomShare, reactionTicks } = profile;
  const appeal = APPEAL[skill];
  const sites = random.shuffled(surveySites(state)).sort((a, b) => appeal(b) - appeal(a));
  let ticksToAct = reactionTicks;

  function chooseBuild(): PathguardCommand | undefined {
    if (state.data.coins < state.nextTowerCost || state.data.towers.length === sites.length) return undefined;
    const free = sites.filter((site) => !state.towerAt(site));
    const site = random.chance(randomShare) ? random.pick(free) : free[0];
    return site && { type: 'build', x: site.x, y: site.y };
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = reactionTicks;
    const { waveActive } = state.data;
    if (waveActive) return state.setup.tuning.buildDuringWaves ? chooseBuild() : undefined;
    return chooseBuild() ?? { type: 'startWave' };
  };
}
