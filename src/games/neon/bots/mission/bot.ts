import type { Bot, BotProfile, Skill } from '../../../../sim/bots/bot';
import { kindsOf } from '../../../../sim/levels/content';
import type { NeonCommand } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import { plotKindAt } from '../../rules/track';
import { availableTowers, specialisationsOf, tierOf, towerType } from '../../rules/tuning';
import { Coverage } from './coverage';
import { Defence } from './Defence';
import type { Post } from './killRate';
import { aim, bestOf, discharge, routeEnemies, useEmp, useOverdrive } from './tactics';
import { threatsAhead } from './threats';

interface Judgement {
  /** The most random error in the bot's rating of each tower kind. The error is fixed for the whole run. */
  readonly bias: number;
  /** How many free plots it tries each kind of tower on. */
  readonly plots: number;
  /** How many waves past the next it reads in the briefing. */
  readonly lookAhead: number;
  /** The chance that it looks for something to do in the wave, each time that it could act. */
  readonly attention: number;
  readonly aims: boolean;
}

const JUDGEMENT: Record<Skill, Judgement> = {
  novice: { bias: 0.5, plots: 1, lookAhead: 0, attention: 0.1, aims: false },
  casual: { bias: 0.3, plots: 2, lookAhead: 1, attention: 0.3, aims: false },
  skilled: { bias: 0.2, plots: 4, lookAhead: 3, attention: 0.7, aims: true },
  expert: { bias: 0.08, plots: 4, lookAhead: 15, attention: 1, aims: true },
};

/** A new tower also uses up a plot. This is what the last one is worth, in credits. */
const LAST_PLOT_CREDITS = 160;

interface Purchase {
  readonly command: NeonCommand;
  /** The tower as it would be afterwards. */
  readonly post: Post;
}

/** It saves for the purchase that adds the most strength per credit, and meanwhile works the junctions and abilities. */
export function createMissionBot(
  state: NeonState,
  { skill, random, randomShare, reactionTicks }: BotProfile,
  onlyKind?: string,
  /** The enemies as it takes them to be when it plans. */
  believed = state.setup.tuning,
): Bot<NeonCommand> {
  const { data, setup } = state;
  const { tuning, track } = setup;
  const judgement = JUDGEMENT[skill];
  const coverage = new Coverage(state);
  const liking = new Map(
    kindsOf(tuning.towers).map((kind) => [kind, 1 + random.between(-judgement.bias, judgement.bias)]),
  );
  const specialisations = new Map(
    kindsOf(tuning.towers).map((kind) => [kind, specialisationsOf(tuning, kind)]),
  );
  const kinds = availableTowers(tuning).filter((kind) => kind === (onlyKind ?? kind));
  const room = Math.min(track.plots.length, tuning.mission?.maxTowers ?? Infinity);
  let ticksToAct = reactionTicks;
  let plan: { wave: number; defence: Defence; goal: Purchase | undefined } | undefined;

  function stepsFrom(post: Post): Purchase[] {
    const { x, y, kind, tier } = post;
    return tier < tuning.maxUpgrades && towerType(tuning, kind).tiers[tier + 1]
      ? [{ command: { type: 'upgrade', x, y }, post: { ...post, tier: tier + 1 } }]
      : (specialisations.get(kind) ?? []).map((next) => ({
          command: { type: 'specialise', kind: next, x, y },
          post: { ...post, kind: next, tier: 0 },
        }));
  }

  function builds(kind: string, defence: Defence): Purchase[] {
    const free =
      data.towers.length < room ? random.shuffled(track.plots.filter((plot) => !state.towerAt(plot))) : [];
    // A keen bot has looked at every plot, and a careless one at a few.
    return free
      .slice(0, judgement.aims ? undefined : 3 * judgement.plots)
      .map(({ x, y }) => {
        const post = { kind, x, y, tier: 0, plot: plotKindAt(track, { x, y }) };
        const rating = defence.ratingWith(stepsFrom(post)[0]?.post ?? post);
        return { command: { type: 'build', kind, x, y } as const, post, rating };
      })
      .sort((a, b) => b.rating - a.rating)
      .slice(0, judgement.plots);
  }

  /** Per credit. It counts what the tower can become too, because a weak tower may grow into a strong one. */
  function worthOf(defence: Defence, post: Post, spent: number): number {
    const cost = spent + tierOf(tuning, post).cost;
    const own = ((liking.get(post.kind) ?? 1) * (defence.ratingWith(post) - defence.rating)) / cost;
    // What cannot be paid for before the next wave is of no use against it.
    const later = stepsFrom(post).map(
      (step) => worthOf(defence, step.post, cost) * (cost < data.credits ? 1 : 0.9),
    );
    return Math.max(own, ...later);
  }

  function makePlan(): NonNullable<typeof plan> {
    const posts = data.towers.map(({ kind, x, y, tier, plot }): Post => ({ kind, x, y, tier, plot }));
    const defence = new Defence(state, coverage, threatsAhead(state, judgement.lookAhead, believed), posts);
    const options = [...kinds.flatMap((kind) => builds(kind, defence)), ...posts.flatMap(stepsFrom)];
    const plotCredits = (LAST_PLOT_CREDITS * posts.length) / room;
    // Where nothing can be bought during a wave, or before the first, credits in hand are wasted.
    const mustSpend =
      !state.waveActive && (data.wavesStarted === 0 || tuning.mission?.buildsInWaves === false);
    const open = options.filter(({ command }) => !mustSpend || !state.check(command));
    const goal = random.chance(randomShare)
      ? random.pick(open)
      : bestOf(open, ({ command, post }) =>
          worthOf(defence, post, command.type === 'build' ? plotCredits : 0),
        )?.item;
    return { wave: state.wave, defence, goal };
  }

  function fight(defence: Defence): NeonCommand | undefined {
    if (!state.waveActive || !random.chance(judgement.attention)) return undefined;
    const command =
      routeEnemies(state, defence) ??
      discharge(state, judgement.aims) ??
      useEmp(state) ??
      useOverdrive(state);
    return command && !state.check(command) ? command : undefined;
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = reactionTicks;
    if (plan?.wave !== state.wave) plan = makePlan();
    const { goal, defence } = plan;
    const move = fight(defence);
    if (move) return move;
    if (goal && !state.check(goal.command)) {
      plan = undefined;
      return goal.command;
    }
    return (
      (judgement.aims ? aim(state) : undefined) ?? (state.waveActive ? undefined : { type: 'startWave' })
    );
  };
}
