import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import type { Cell } from '../../../../sim/geometry/board';
import { distanceSquared } from '../../../../sim/geometry/Route';
import type { NeonCommand } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import { progressOf } from '../../rules/targeting';
import { gatesOf, mouthsOf, plotKindAt } from '../../rules/track';
import { availableTowers, rangeOf } from '../../rules/tuning';
import { wayFrom } from '../../rules/Ways';
import { Coverage } from './coverage';
import { bestOf, castAt, discharge, overdriveBusiest } from './tactics';

const SHOPPING_LIST = [
  { kind: 'cannon', becomes: 'repulsor' },
  { kind: 'rapid', becomes: 'scorcher' },
  { kind: 'sniper', becomes: 'headhunter' },
  { kind: 'ice', becomes: 'cryo' },
];
const FIRST_TOWERS = 3;
/** How much less a plot is worth for each cell from the first tower. */
const CLUSTERING = 0.1;
/** How far along its way the leading enemy is when each ability is used. */
const CUES = { emp: 0.3, overdrive: 0.55 };

/**
 * Repeats one shopping list, each tower on the plot near its first where it will cover the most road once specialised.
 * It builds three, and then upgrades and specialises all before it builds more. It targets First, flips each junction
 * once, and uses both abilities on cue.
 */
export function createMissionRuleBot(
  state: NeonState,
  { random, reactionTicks }: BotProfile,
): Bot<NeonCommand> {
  const { data, setup, ways } = state;
  const { tuning, track } = setup;
  const list = SHOPPING_LIST.filter(({ kind }) => availableTowers(tuning).includes(kind));
  const coverage = new Coverage(state);
  const plots = random.shuffled(track.plots);
  const junctions = mouthsOf(track, 'junction');
  let ticksToAct = reactionTicks;
  let wanted: { towers: number; command: NeonCommand | undefined } | undefined;

  function plotWorth(kind: string, plot: Cell): number {
    const plotKind = plotKindAt(track, plot);
    const range = rangeOf(tuning, { kind, tier: 0, plot: plotKind });
    const cover = gatesOf(track).reduce(
      (sum, _, gate) =>
        sum + coverage.from(plot, range, wayFrom(gate, data.mission?.turns ?? 0)).samples.length,
      0,
    );
    const rate = plotKind === 'powered' ? (tuning.mission?.poweredRate ?? 1) : 1;
    return (cover * rate) / (1 + CLUSTERING * Math.sqrt(distanceSquared(plot, data.towers[0] ?? plot)));
  }

  function nextTower(): NeonCommand | undefined {
    const towers = data.towers.length;
    if (wanted?.towers === towers) return wanted.command;
    const item = list[towers % list.length];
    const kind = item?.kind ?? availableTowers(tuning)[0];
    const grown = item && item.becomes in tuning.towers ? item.becomes : kind;
    const free = plots.filter((plot) => !state.towerAt(plot));
    const plot = grown === undefined ? undefined : bestOf(free, (other) => plotWorth(grown, other))?.item;
    wanted = { towers, command: plot && kind ? { type: 'build', kind, x: plot.x, y: plot.y } : undefined };
    return wanted.command;
  }

  function nextPurchase(): NeonCommand | undefined {
    if (data.towers.length < FIRST_TOWERS) return nextTower();
    const upgradable = data.towers.find((tower) => state.nextTier(tower));
    if (upgradable) return { type: 'upgrade', x: upgradable.x, y: upgradable.y };
    const [specialisation] = data.towers
      .map(
        ({ kind, x, y }) =>
          ({
            type: 'specialise',
            kind: list.find((item) => item.kind === kind)?.becomes ?? '',
            x,
            y,
          }) as const,
      )
      .filter((command) => command.kind && state.check(command) !== 'unavailable');
    return specialisation ?? nextTower();
  }

  function useAbility(): NeonCommand | undefined {
    const leader = bestOf(data.enemies, (enemy) => progressOf(ways, enemy))?.item;
    if (!leader) return undefined;
    const along = leader.distance / ways.get(leader.way).route.length;
    if (along > CUES.emp && !state.check(castAt('emp', leader))) return castAt('emp', leader);
    return along > CUES.overdrive ? overdriveBusiest(state) : undefined;
  }

  function decide(): NeonCommand | undefined {
    const flips = junctions
      .filter(({ branch }) => !((data.mission?.turns ?? 0) & (1 << branch)))
      .map(({ x, y }): NeonCommand => ({ type: 'switch', x, y }));
    const unaimed = data.towers.find(({ targeting }) => targeting !== 'first');
    if (unaimed) return { type: 'target', targeting: 'first', x: unaimed.x, y: unaimed.y };
    const move =
      flips.find((flip) => !state.check(flip)) ?? discharge(state, false) ?? useAbility() ?? nextPurchase();
    if (move && !state.check(move)) return move;
    return state.waveActive ? undefined : { type: 'startWave' };
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = reactionTicks;
    return decide();
  };
}
