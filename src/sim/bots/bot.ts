import { Random } from '../state/Random';
import { choose } from '../state/Rules';
import { toTicks } from '../state/ticks';

export const SKILLS = ['novice', 'casual', 'skilled', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** The same in every game. Each game's bots define the other differences between skills. */
const LIMITS: Record<Skill, { reactionSeconds: number; randomShare: number }> = {
  novice: { reactionSeconds: 0.9, randomShare: 0.3 },
  casual: { reactionSeconds: 0.5, randomShare: 0.15 },
  skilled: { reactionSeconds: 0.3, randomShare: 0.05 },
  expert: { reactionSeconds: 0.15, randomShare: 0 },
};

export interface BotProfile {
  readonly skill: Skill;
  readonly reactionTicks: number;
  /** The share of its decisions that the bot makes at random. */
  readonly randomShare: number;
  readonly random: Random;
}

/** Called once before every tick. A bot reads only what a player can see, and returns a command or nothing. */
export type Bot<Command> = () => Command | undefined;

export function botProfile(skill: Skill, seed: number): BotProfile {
  const { reactionSeconds, randomShare } = LIMITS[skill];
  return { skill, reactionTicks: toTicks(reactionSeconds), randomShare, random: new Random(seed, 'bot') };
}

export function parseSkill(name: unknown): Skill {
  return choose('skill', name, SKILLS, String);
}
