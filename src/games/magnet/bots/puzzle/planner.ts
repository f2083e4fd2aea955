import type { Bot, BotProfile, Skill } from '../../../../sim/bots/bot';
import type { MagnetCommand } from '../../rules/model';
import { copyData, type Ball, type World } from '../../rules/puzzle/model';
import type { PuzzleState } from '../../rules/puzzle/PuzzleState';
import { Distances } from './Distances';
import { Hand, REST, type Gesture } from './Hand';
import { createPlayer, type Beliefs } from './Player';
import { Positions } from './Positions';
import { playGesture, search, type Plan, type SearchOptions } from './search';

export type Style = SearchOptions & { readonly wantsGems: boolean };

const USUAL = { technique: 'both', secondsPerPress: 0.1, wantsGems: false } as const;

/** Better bots look further ahead, try more plans, and care more for a quick one. */
const STYLES: Record<Skill, Style> = {
  novice: { ...USUAL, cellsAhead: 3, budget: 25, secondsPerCell: 1.2, secondsPerPress: 1 },
  casual: { ...USUAL, cellsAhead: 5, budget: 100, secondsPerCell: 1, secondsPerPress: 0.6 },
  skilled: { ...USUAL, cellsAhead: 8, budget: 500, secondsPerCell: 0.9, secondsPerPress: 0.3 },
  expert: { ...USUAL, cellsAhead: 12, budget: 2000, secondsPerCell: 0.7 },
};

/** A plan is kept if, from where things really are, it ends no more than this many cells short. */
const TOLERANCE_CELLS = 0.8;
/** It plans again with this many gestures to go, so that it never runs out at speed. */
const LAST_GESTURES = 3;
/** It gives up after trying this many plans without getting nearer than it has been. */
const MOST_FRUITLESS = 10_000;

function isAsExpected({ data }: World, expected: Plan): boolean {
  return data.balls.every((ball, index) => {
    const { x, y, speed, track } = expected.data.balls[index] as Ball;
    return (
      track === ball.track &&
      Math.abs(x - ball.x) + Math.abs(y - ball.y) + Math.abs(speed - ball.speed) / 3 < 0.08
    );
  });
}

/** Solves the level on the rail's graph, and then searches for the gestures that follow that solution. */
export function createPlanner(
  state: PuzzleState,
  profile: BotProfile,
  change: Partial<Style> = {},
  beliefs: Beliefs = state,
): Bot<MagnetCommand> {
  const style = { ...STYLES[profile.skill], ...change };
  const distances = new Distances(new Positions(beliefs.course, beliefs.tuning, style.wantsGems));
  let steps: Plan[] = [];
  let made: Plan | undefined;
  let [nearest, fruitless] = [Infinity, 0];

  function stillWorks(believed: World, hand: Hand): boolean {
    if (made && isAsExpected(believed, made)) return true;
    const trial = { ...believed, data: copyData(believed.data) };
    const copy = new Hand(hand.x, hand.y);
    for (const step of steps)
      if (trial.data.outcome === 'playing') playGesture(trial, copy.begin(step.hand.gesture));
    return distances.estimate(trial) <= (steps.at(-1)?.estimate ?? 0) + TOLERANCE_CELLS;
  }

  function choose(believed: World, hand: Hand, hasLooked: boolean): Gesture {
    const isShort = steps.length <= LAST_GESTURES && steps.at(-1)?.data.outcome !== 'won';
    if (
      fruitless < MOST_FRUITLESS &&
      (steps.length === 0 || (hasLooked && (isShort || !stillWorks(believed, hand))))
    ) {
      const found = search(believed, hand, distances, style);
      steps = found.steps;
      const estimate = distances.estimate(believed);
      fruitless = estimate < nearest - 0.5 ? 0 : fruitless + found.tried;
      nearest = Math.min(nearest, estimate);
    }
    made = steps.shift();
    return made?.hand.gesture ?? REST;
  }

  return createPlayer(state, profile, choose, beliefs);
}
