import type { CardLook, RelicLook } from '../../rules/long/looks';

/**
 * What the bots think of each card and relic, before they look at their deck. docs/balancing.md says how these were
 * fitted. 0 is no better than skipping, the usual card is 0.8, and the usual relic 2. The three basic cards, and the two
 * relics that act between fights, are set by judgement.
 */
// prettier-ignore
export const RATINGS: Record<CardLook | RelicLook, number> = {
  stones: -0.6, brace: -0.4, bell: 0.7, palisade: 0.9, boulder: 1.1, grapple: 0.9, spikeBed: 0.5,
  tarPot: 0.7, torch: 0.1, scouts: 0.9, fieldRepairs: 1.6, warHorn: 0.9, granary: 1.4, thunderbolt: 0.7,
  belfry: 1.4, counterblow: 1.2, doubt: -2, spikedWall: 0.7, mortar: 0.4, gateRam: 1.2, topple: 0.1,
  buttress: 1.1, trebuchet: 1.2, masterMason: 0.8, chainHooks: 0.5, winch: 1.3, shove: 0.4, whirl: 0.6,
  barbs: 1.1, whetstone: 0.9, pitfall: 1.7, archerPost: 0.8, volley: 0.3, quickDraw: 0.7, bodkins: 0.7,
  fireArrows: 1.1, arrowStorm: 0.7, coveringFire: 0.8, hawk: 0.8, longshot: 0.5, flare: 1.3,
  heartseeker: 0.2, bounty: 0.9, watchtower: 0.9, pinningShot: 1.2, tarPit: 1, brazier: 1, dragon: 0.3,
  wildfire: 0.4, bellows: 0.7, blackRain: 0.3, firebomb: -0.1, meteor: 1, feedPyre: 1.1, offering: 1.5,
  ashStorm: 0.6, powderKeg: 0.5, firecracker: 0.9, kindle: 1.4, trowel: 1.3, jesses: 1.4, emberHeart: 1.2,
  clapper: 2.2, surgeon: 2, drum: 2.4, thorns: 2, scrapCart: 2, saltpetre: 1.8, anchor: 2, oakShield: 2,
  hourglass: 2.4, urn: 2.7, tollChest: 2, pitchBucket: 1.9, flintWheel: 2.1, slopPail: 2.1,
  cornerstone: 1.6, candle: 2, bloodCrown: 2.5, idol: 1.5, miserLamp: 2.7, glassBow: 1.9, torc: 2.2,
  yoke: 2.4,
};
