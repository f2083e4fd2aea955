import { DISTRICTS } from '../../rules/mission/tuning';
import { DOCKS } from './docks';
import { MARKET } from './market';
import { levelsOf } from './mission';
import { SPIRE } from './spire';

const PLANS = { docks: DOCKS, market: MARKET, spire: SPIRE };
const PAIRS = DISTRICTS.flatMap((district) =>
  PLANS[district].map((plan, index) => levelsOf(district, index + 1, plan)),
);

export const MISSIONS = PAIRS.map(([mission]) => mission);
export const TWISTS = PAIRS.map(([, twist]) => twist);
