import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import type { Cell } from '../../../../sim/geometry/board';
import { ABILITIES } from '../../rules/mission/tuning';
import type { NeonCommand } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import { progressOf } from '../../rules/targeting';
import { gatesOf, mouthsOf, plotKindAt } from '../../rules/track';
import { availableTowers, rangeOf, specialisationsOf } from '../../rules/tuning';
import { wayFrom } from '../../rules/Ways';
import { Coverage } from './coverage';
import { bestOf, castAt, discharge } from './tactics';

const SHOPPING_LIST = ['blaster', 'shock', 'ice', 'blaster', 'shock', 'sniper'];
const FAVOURITES = ['flak', 'arc', 'cryo', 'headhunter', 'gatling', 'mortar'];

/**
 * Sets each junction to its longer way, and repeats one shopping list on the plots that cover the most of it. It targets
 * First, and upgrades and specialises before it builds more. Once an enemy is halfway it uses both abilities on it.
 */
export function createMissionRuleBot(
  state: NeonState,
  { random, reactionTicks }: BotProfile,
  shoppingList = SHOPPING_LIST,
  favourites = FAVOURITES,
): Bot<NeonCommand> {
  const { data, setup, ways } = state;
  const { tuning, track } = setup;
  const available = availableTowers(tuning);
  const list = shoppingList.filter((kind) => available.includes(kind));
  const coverage = new Coverage(state);
  const plots = random.shuffled(track.plots);
  const waysWith = (turns: number): number[] => gatesOf(track).map((_, gate) => wayFrom(gate, turns));
  const lengthWith = (turns: number): number =>
    waysWith(turns).reduce((sum, way) => sum + ways.get(way).route.length, 0);
  let ticksToAct = reactionTicks;
  let wanted: { towers: number; command: NeonCommand | undefined } | undefined;

  function nextTower(turns: number): NeonCommand | undefined {
    const kind = list[data.towers.length % list.length] ?? available[0] ?? '';
    const cover = (plot: Cell): number => {
      const range = rangeOf(tuning, { kind, tier: 0, plot: plotKindAt(track, plot) });
      const cells = waysWith(turns).reduce(
        (sum, way) => sum + coverage.from(plot, range, way).samples.length,
        0,
      );
      return cells * (plotKindAt(track, plot) === 'powered' ? (tuning.mission?.poweredRate ?? 1) : 1);
    };
    const plot = bestOf(
      plots.filter((free) => !state.towerAt(free)),
      cover,
    )?.item;
    return plot && { type: 'build', kind, x: plot.x, y: plot.y };
  }

  function nextPurchase(turns: number): NeonCommand | undefined {
    for (const tower of data.towers) {
      const { x, y } = tower;
      if (state.nextTier(tower)) return { type: 'upgrade', x, y };
      const choices = tower.tier > 0 ? specialisationsOf(tuning, tower.kind) : [];
      const kind = choices.find((choice) => favourites.includes(choice)) ?? choices[0];
      if (kind) return { type: 'specialise', kind, x, y };
    }
    if (wanted?.towers !== data.towers.length)
      wanted = { towers: data.towers.length, command: nextTower(turns) };
    return wanted.command;
  }

  function abilities(): NeonCommand[] {
    const leader = bestOf(data.enemies, (enemy) => progressOf(ways, enemy))?.item;
    if (!leader || leader.distance < ways.get(leader.way).route.length / 2) return [];
    const shooter = data.towers.find((tower) => state.targetOf(tower));
    return ABILITIES.map((ability) => castAt(ability, ability === 'emp' ? leader : (shooter ?? leader)));
  }

  function decide(): NeonCommand | undefined {
    const turns = data.mission?.turns ?? 0;
    const switches = mouthsOf(track, 'junction')
      .filter(({ branch }) => lengthWith(turns ^ (1 << branch)) > lengthWith(turns))
      .map(({ x, y }): NeonCommand => ({ type: 'switch', x, y }));
    const unaimed = data.towers.find(({ targeting }) => targeting !== 'first');
    if (unaimed) return { type: 'target', targeting: 'first', x: unaimed.x, y: unaimed.y };
    const first = [...switches, discharge(state, false), ...abilities()].find(
      (move) => move && !state.check(move),
    );
    const move = first ?? nextPurchase(turns);
    if (move && !state.check(move)) return move;
    return state.waveActive ? undefined : { type: 'startWave' };
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = reactionTicks;
    return decide();
  };
}
