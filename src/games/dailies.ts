import type { DailyPlan } from '../sim/levels/daily';
import { DAILY as bastion } from './bastion/metagame/daily';
import { DAILY as lumen } from './lumen/metagame/daily';
import { DAILY as magnet } from './magnet/metagame/daily';
import { DAILY as neon } from './neon/metagame/daily';
import { DAILY as pathguard } from './pathguard/metagame/daily';

/** How each game makes its level of the day. */
export const DAILY_PLANS: readonly DailyPlan[] = [pathguard, neon, bastion, lumen, magnet];
