import type { Bot, BotProfile, Skill } from '../../../sim/bots/bot';
import type { Cell } from '../../../sim/geometry/board';
import { kindsOf } from '../../../sim/levels/content';
import type { NeonCommand, Targeting } from '../rules/model';
import type { NeonState } from '../rules/NeonState';
import { tierOf, towerType, enemyType } from '../rules/tuning';
import { Appraisal, type PlannedTower, type Threat } from './appraisal';

interface Judgement {
  /** The most random error in the bot's rating of each tower kind. The error is fixed for the whole run. */
  readonly bias: number;
  /** The bot picks at random among this many of the best free plots. */
  readonly plots: number;
  /** How many of the latest waves the bot plans against, including the next one. */
  readonly memory: number;
  /** Whether the bot ever changes a tower's targeting. */
  readonly aims: boolean;
  /** Whether the bot calls the next wave early, for the bonus, when the current one is nearly beaten. */
  readonly callsEarly: boolean;
}

const JUDGEMENT: Record<Skill, Judgement> = {
  novice: { bias: 0.5, plots: 24, memory: 1, aims: false, callsEarly: false },
  casual: { bias: 0.3, plots: 10, memory: 4, aims: false, callsEarly: false },
  skilled: { bias: 0.2, plots: 5, memory: 8, aims: true, callsEarly: false },
  expert: { bias: 0.1, plots: 2, memory: 12, aims: true, callsEarly: true },
};

const THICK_ARMOR = 10;
/** A new tower also uses up a plot. This is what the last one is worth, in credits, and it keeps cheap towers off a small roof. */
const LAST_PLOT_CREDITS = 300;

interface Purchase {
  readonly command: NeonCommand;
  readonly cost: number;
  /** The tower as it would be after the purchase. */
  readonly post: PlannedTower;
}

/** The bot picks the purchase that adds the most strength per credit, saves up for it, buys it, and repeats. */
export function createSiegeBot(
  state: NeonState,
  { skill, random, randomShare, reactionTicks }: BotProfile,
  onlyKind?: string,
): Bot<NeonCommand> {
  const { data, setup, route } = state;
  const { tuning, waves, track } = setup;
  const judgement = JUDGEMENT[skill];
  const appraisal = new Appraisal(state);
  // Random values are drawn for every kind before filtering, so that banning one kind does not change the
  // others' values.
  const plans = kindsOf(tuning.towers)
    .map((kind) => {
      const cover = (plot: Cell): number => appraisal.cover({ ...plot, kind, tier: 1 }).length;
      const plots = random.shuffled(track.plots).sort((a, b) => cover(b) - cover(a));
      return { kind, plots, liking: 1 + random.between(-judgement.bias, judgement.bias) };
    })
    .filter(({ kind }) => kind === (onlyKind ?? kind) && towerType(tuning, kind).available);
  let ticksToAct = reactionTicks;
  let goal: Purchase | undefined;
  let plannedFor = -1;

  function threats(): Threat[] {
    const shown = waves.slice(0, data.wavesStarted + 1).slice(-judgement.memory);
    const toughness = tuning.toughness * (shown.at(-1)?.toughness ?? 1);
    const groups = shown.flatMap((wave) => wave.groups);
    const largest = groups.filter((group, index) =>
      groups.every(
        ({ kind, count }, other) =>
          kind !== group.kind || count < group.count || (count === group.count && other <= index),
      ),
    );
    return largest.map((group) => ({ ...group, toughness }));
  }

  /** A new tower of each kind on each of a few plots, and every upgrade. */
  function options(pickPlots: (free: Cell[]) => Cell[]): Purchase[] {
    const builds = plans.flatMap(({ kind, plots }) =>
      pickPlots(plots.filter((plot) => !state.towerAt(plot))).map(({ x, y }): Purchase => {
        const post = { kind, x, y, tier: 0 };
        return { command: { type: 'build', kind, x, y }, cost: tierOf(tuning, post).cost, post };
      }),
    );
    const upgrades = data.towers.flatMap((tower): Purchase[] => {
      const { kind, x, y, tier } = tower;
      const cost = state.nextTier(tower)?.cost;
      return cost === undefined
        ? []
        : [{ command: { type: 'upgrade', x, y }, cost, post: { kind, x, y, tier: tier + 1 } }];
    });
    return [...builds, ...upgrades];
  }

  function chooseGoal(): Purchase | undefined {
    if (random.chance(randomShare)) return random.pick(options((free) => random.shuffled(free).slice(0, 2)));
    const strength = appraisal.against(threats());
    const standing = data.towers.map(({ kind, x, y, tier }): PlannedTower => ({ kind, x, y, tier }));
    const now = strength(standing);
    const plotCredits = LAST_PLOT_CREDITS * (standing.length / track.plots.length);
    const rated = options((free) => {
      const first = random.integer(0, judgement.plots - 1) % Math.max(free.length, 1);
      return free.slice(first, first + 4);
    }).map((purchase) => {
      const { post } = purchase;
      const others = standing.filter(({ x, y }) => x !== post.x || y !== post.y);
      let [cost, worth] = [post.tier === 0 ? plotCredits : 0, 0];
      // Rate the later tiers too, because a weak tower may upgrade into a strong one.
      for (let tier = post.tier; tier <= tuning.maxUpgrades; tier++) {
        cost += tierOf(tuning, { ...post, tier }).cost;
        worth = Math.max(worth, (strength([...others, { ...post, tier }]) - now) / cost);
      }
      return { purchase, worth: worth * (plans.find(({ kind }) => kind === post.kind)?.liking ?? 1) };
    });
    return rated.sort((a, b) => b.worth - a.worth)[0]?.purchase;
  }

  function aim(): NeonCommand | undefined {
    if (!judgement.aims) return undefined;
    // Targeting the first enemy prevents leaks, but a tower that pierces armour should prefer it while there is any.
    const armour = data.enemies.some(({ kind }) => enemyType(tuning, kind).armor >= THICK_ARMOR);
    for (const { kind, targeting: current, x, y } of data.towers) {
      const { attack, piercesArmor } = towerType(tuning, kind);
      const targeting: Targeting =
        attack !== 'bolt' ? current : piercesArmor && armour ? 'strongest' : 'first';
      if (targeting !== current) return { type: 'target', targeting, x, y };
    }
    return undefined;
  }

  function wantsWave(): boolean {
    if (!state.waveActive) return true;
    // In later waves, spending the credits from the last kills first is worth more than the bonus.
    if (!judgement.callsEarly || data.enemies.length > 6 || data.wavesStarted > 3) return false;
    return data.enemies.every(
      ({ kind, distance }) => !enemyType(tuning, kind).boss && distance < route.length / 2,
    );
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = reactionTicks;
    if (plannedFor !== data.wavesStarted) [goal, plannedFor] = [chooseGoal(), data.wavesStarted];
    if (goal && goal.cost <= data.credits) {
      plannedFor = -1;
      return goal.command;
    }
    const start = { type: 'startWave' } as const;
    return aim() ?? (state.check(start) === undefined && wantsWave() ? start : undefined);
  };
}
