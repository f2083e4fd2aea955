import type { CardLook, RelicLook } from '../../rules/long/looks';

/**
 * What the bots think of each card and relic, before they look at their deck. docs/balancing.md says how these were
 * fitted. 0 is no better than skipping, the usual card is 0.8, and the usual relic 2. The three basic cards, and the two
 * relics that act between fights, are set by judgement.
 */
// prettier-ignore
export const RATINGS: Record<CardLook | RelicLook, number> = {
  stones: -0.6, brace: -0.4, bell: 0.7, palisade: 0.7, boulder: 0.3, grapple: 0.9, spikeBed: 0.5,
  tarPot: 0.6, torch: 0.3, scouts: 0.9, fieldRepairs: 1.3, warHorn: 0.6, granary: 1.1, thunderbolt: 0.9,
  belfry: 1.3, counterblow: 1.4, doubt: -2, spikedWall: 0.5, mortar: 0.6, gateRam: 1.3, topple: 0.6,
  buttress: 0.4, trebuchet: 1.7, masterMason: 1.1, chainHooks: 0.1, winch: 1.7, shove: 0.5, whirl: 0.7,
  barbs: 1.2, whetstone: 1, pitfall: 1.6, archerPost: 1, volley: 0.4, quickDraw: 0.9, bodkins: 1.2,
  fireArrows: 0.9, arrowStorm: 0.5, coveringFire: 1, hawk: 1, longshot: 0.5, flare: 0.6, heartseeker: 0.5,
  bounty: 0.7, watchtower: 1, pinningShot: 1, tarPit: 1.1, brazier: 1.2, dragon: 0.4, wildfire: 0.6,
  bellows: 0.5, blackRain: 0.7, firebomb: 0, meteor: 0.8, feedPyre: 0, offering: 1.8, ashStorm: 0.9,
  powderKeg: 0.4, firecracker: 0.6, kindle: 1.5, trowel: 1.1, jesses: 1.2, emberHeart: 1.1, clapper: 2,
  surgeon: 1.9, drum: 2.1, thorns: 2, scrapCart: 2.1, saltpetre: 1.9, anchor: 1.6, oakShield: 1.8,
  hourglass: 2.3, urn: 2.5, tollChest: 2, pitchBucket: 2.3, flintWheel: 2.1, slopPail: 2,
  cornerstone: 1.5, candle: 2, bloodCrown: 2.9, idol: 2.6, miserLamp: 3, glassBow: 2.5, torc: 2.4,
  yoke: 2.5,
};
