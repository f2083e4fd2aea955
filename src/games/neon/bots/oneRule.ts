import type { Bot, BotProfile } from '../../../sim/bots/bot';
import type { Cell } from '../../../sim/geometry/board';
import type { NeonCommand } from '../rules/model';
import type { NeonState } from '../rules/NeonState';
import { availableTowers } from '../rules/tuning';
import { Appraisal } from './appraisal';

const SHOPPING_LIST = ['blaster', 'shock', 'ice', 'blaster', 'shock', 'sniper'];

/**
 * Repeats one shopping list, on the plots that cover the most road. It targets First, upgrades before it builds more,
 * and never sells, calls a wave early or reads the preview.
 */
export function createOneRuleBot(state: NeonState, { random, reactionTicks }: BotProfile): Bot<NeonCommand> {
  const { data, setup } = state;
  const available = availableTowers(setup.tuning);
  const list = SHOPPING_LIST.filter((kind) => available.includes(kind));
  const appraisal = new Appraisal(state);
  const plots = random.shuffled(setup.track.plots);
  let ticksToAct = reactionTicks;

  function nextPurchase(): NeonCommand | undefined {
    const kind = list[data.towers.length % list.length] ?? available[0];
    const upgradable = data.towers.find((tower) => state.nextTier(tower));
    if (upgradable) return { type: 'upgrade', x: upgradable.x, y: upgradable.y };
    if (kind === undefined) return undefined;
    const cover = (plot: Cell): number =>
      appraisal.cover({ ...plot, kind, tier: setup.tuning.maxUpgrades }).length;
    const [plot] = plots.filter((free) => !state.towerAt(free)).sort((a, b) => cover(b) - cover(a));
    return plot && { type: 'build', kind, x: plot.x, y: plot.y };
  }

  function decide(): NeonCommand | undefined {
    const unaimed = data.towers.find(({ targeting }) => targeting !== 'first');
    if (unaimed) return { type: 'target', targeting: 'first', x: unaimed.x, y: unaimed.y };
    const purchase = nextPurchase();
    if (purchase && !state.check(purchase)) return purchase;
    return state.waveActive ? undefined : { type: 'startWave' };
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = reactionTicks;
    return decide();
  };
}
