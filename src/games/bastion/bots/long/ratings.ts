import type { CardLook, RelicLook } from '../../rules/long/looks';

/**
 * What the bots think of each card and relic, before they look at their deck. docs/balancing.md says how these were
 * fitted. 0 is no better than skipping, the usual card is 0.8, and the usual relic 2.
 */
// prettier-ignore
export const RATINGS: Record<CardLook | RelicLook, number> = {
  stones: -0.6, brace: -0.4, bell: 0.7, palisade: 0.9, boulder: 0.1, grapple: 1.3, spikeBed: 0.8,
  tarPot: 0, torch: 0.5, scouts: 1.5, fieldRepairs: 1.8, warHorn: 0.7, granary: 1.3, thunderbolt: 1.2,
  belfry: 1.5, counterblow: 1.4, doubt: -2, spikedWall: 1.1, mortar: 0.6, gateRam: 1.6, topple: 0.5,
  buttress: 0.8, trebuchet: 1.8, masterMason: 0.8, chainHooks: 0, winch: 1.8, shove: 0.6, whirl: 0.3,
  barbs: 1.5, whetstone: 1, pitfall: 1.8, archerPost: 0.9, volley: 0.2, quickDraw: 1, bodkins: 1.2,
  fireArrows: 0.7, arrowStorm: 0.9, coveringFire: 1.5, hawk: 1, longshot: 0.2, flare: 0.6,
  heartseeker: -0.2, bounty: 1.2, watchtower: 1.5, pinningShot: 1.2, tarPit: 1.1, brazier: 1.6,
  dragon: 0.5, wildfire: 0.8, bellows: 0.6, blackRain: 0.8, firebomb: 0, meteor: 0.2, bloodPact: -0.1,
  offering: 1.5, ashStorm: 0.7, powderKeg: 0.3, firecracker: 0.9, kindle: 1.8, trowel: 1.2, jesses: 1.3,
  emberHeart: 1.4, clapper: 2.4, surgeon: 2.8, drum: 1.9, thorns: 1.8, scrapCart: 1.7, saltpetre: 1.8,
  anchor: 1.6, oakShield: 2.2, hourglass: 2, urn: 2.1, tollChest: 1.5, pitchBucket: 2.2, flintWheel: 2.1,
  slopPail: 1.6, cornerstone: 1.8, candle: 1.6, bloodCrown: 2.8, idol: 2.6, miserLamp: 2.5, glassBow: 2.5,
  torc: 1.6, yoke: 2.2,
};
