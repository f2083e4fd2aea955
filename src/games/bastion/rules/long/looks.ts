// What the view can draw and name. The rules only check that a level asks for one of these.

// prettier-ignore
export const CARD_LOOKS = [
  'stones', 'brace', 'bell', 'palisade', 'boulder', 'grapple', 'spikeBed', 'tarPot', 'torch', 'scouts', 'fieldRepairs',
  'warHorn', 'granary', 'thunderbolt', 'belfry', 'counterblow', 'doubt',
  'spikedWall', 'mortar', 'gateRam', 'topple', 'buttress', 'trebuchet', 'masterMason',
  'chainHooks', 'winch', 'shove', 'whirl', 'barbs', 'whetstone', 'pitfall',
  'archerPost', 'volley', 'quickDraw', 'bodkins', 'fireArrows', 'arrowStorm', 'coveringFire',
  'hawk', 'longshot', 'flare', 'heartseeker', 'bounty', 'watchtower', 'pinningShot',
  'tarPit', 'brazier', 'dragon', 'wildfire', 'bellows', 'blackRain',
  'firebomb', 'meteor', 'feedPyre', 'offering', 'ashStorm', 'powderKeg', 'firecracker', 'kindle',
] as const;
export type CardLook = (typeof CARD_LOOKS)[number];

// prettier-ignore
export const RELIC_LOOKS = [
  'trowel', 'jesses', 'emberHeart', 'clapper', 'surgeon', 'drum', 'thorns', 'scrapCart', 'saltpetre', 'anchor',
  'oakShield', 'hourglass', 'urn', 'tollChest', 'pitchBucket', 'flintWheel', 'slopPail', 'cornerstone', 'candle',
  'bloodCrown', 'idol', 'miserLamp', 'glassBow', 'torc', 'yoke',
] as const;
export type RelicLook = (typeof RELIC_LOOKS)[number];

// prettier-ignore
export const ENEMY_LOOKS = [
  'raider', 'hound', 'archer', 'brute', 'shield', 'sapper', 'catapult', 'banner', 'crow', 'hexer', 'wagon',
  'breaker', 'mireQueen', 'winterKing',
] as const;
export type EnemyLook = (typeof ENEMY_LOOKS)[number];

// prettier-ignore
export const SITE_LOOKS = [
  'forge', 'rest', 'deserters', 'barrow', 'armourer', 'refugees', 'scriptorium', 'spring', 'wreck',
] as const;
export type SiteLook = (typeof SITE_LOOKS)[number];

export const KEEP_LOOKS = ['greywall', 'highwatch', 'emberhold'] as const;
export type KeepLook = (typeof KEEP_LOOKS)[number];

export const ARENAS = ['ashes', 'mire', 'pass'] as const;
export type Arena = (typeof ARENAS)[number];
