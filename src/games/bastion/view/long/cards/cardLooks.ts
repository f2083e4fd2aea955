import { msg, type Text } from '../../../../../sim/text';
import type { CardLook } from '../../../rules/long/looks';
import { SCENES } from '../../cards/scenes';

/** A name, and a picture as `paintScene` reads it. */
export type Look = readonly [name: Text, scene: string];

const short = (id: string): string => SCENES[id] as string;

// prettier-ignore
export const CARD_LOOKS: Record<CardLook, Look> = {
  stones: [msg('Hurl Stones'), 'dusk 48 12, keep 10 34 1.1, raider 47 36 0.8, rock 26 14 0.35 20, rock 34 17 0.5 60, rock 41 22 0.4 10'],
  brace: [msg('Brace'), 'dusk 12 10, wall 30 28 1.3, shield 30 38 1.3, arrow 58 12 0.8 -115'],
  bell: [msg('Alarm Bell'), 'night 46 8, keep 10 28 0.6, swish 31 39 1.4, bell 31 32 1.25 12, spark 48 26 0.7'],
  palisade: [msg('Palisade'), 'dawn 10 10, keep 44 27 0.7, stakes 17 36 1.1, stakes 44 37 1.1'],
  boulder: [msg('Rolling Boulder'), 'dusk 10 9, swish 12 34 0.7, rock 26 36 1.5, raider 46 32 0.7 50, raider 54 28 0.45'],
  grapple: [msg('Grapple'), 'night 12 8, catapult 46 35 0.95, hook 2 18 1.5 100'],
  spikeBed: [msg('Spike Bed'), 'dusk 48 12, raider 46 29 0.6, spikes 24 31 0.9, spikes 30 39 1.7'],
  tarPot: [msg('Tar Pot'), 'marsh 46 9, pool 36 36 1.3, raider 42 35 0.8, pot 12 14 1 110'],
  torch: [msg('Torch'), 'night 26 16, raider 48 35 0.8, arrow 14 38 1 25, flame 23 22 0.8 20'],
  scouts: [msg('Scouts'), 'dawn 48 16, wagon 50 27 0.3, guard 32 32 -0.8, guard 16 39 -1.3'],
  fieldRepairs: [msg('Field Repairs'), short('repair')],
  warHorn: [msg('War Horn'), 'dusk 14 14, raider 8 29 0.5 -25, swish 10 18 0.6 90, horn 36 38 1.6'],
  granary: [msg('Granary'), 'dawn 12 12, house 46 28 0.7, house 28 37 1.4, keg 10 38 0.5'],
  thunderbolt: [msg('Thunderbolt'), 'storm 32 6, brute 32 38 1, bolt 33 27 0.95, cloud 30 9 1.3'],
  belfry: [msg('Belfry'), 'night 14 8, raider 50 34 0.7, keep 26 44 1.1, bell 26 20 0.6 -15, spark 50 22 0.6'],
  counterblow: [msg('Counterblow'), 'storm 32 14, brute 44 36 1.1 12, shield 20 37 1.1 -10, spark 30 26 1.4'],
  doubt: [msg('Doubt'), 'storm 50 20, guard 28 38 1, cloud 28 16 1.1, crow 48 24 0.5'],

  spikedWall: [msg('Spiked Wall'), short('spikes')],
  mortar: [msg('Fresh Mortar'), 'dawn 10 8, wall 36 33 1.4, guard 14 38 -1.1, keg 26 39 0.5'],
  gateRam: [msg('Gate Ram'), 'dusk 12 10, keep 8 30 0.9, ram 26 36 1.1, raider 50 33 0.8 45, spark 44 30 1.1'],
  topple: [msg('Topple'), 'dusk 8 12, raider 48 37 0.7, keep 12 36 1.2 48, rock 40 24 0.4 30, rock 34 34 0.35 10'],
  buttress: [msg('Buttress'), 'night 48 8, post 12 31 0.7, keep 30 34 0.9, house 47 33 0.6, ward 30 36 1.7'],
  trebuchet: [msg('Trebuchet'), 'dusk 48 10, wagon 52 27 0.3, catapult 22 38 -1.3, rock 42 12 0.45 30'],
  masterMason: [msg('Master Mason'), 'dawn 46 10, keep 46 30 0.9, wall 34 33 0.8, guard 16 39 -1.3, hammer 24 30 0.7 30'],
  chainHooks: [msg('Chain Hooks'), short('hooks')],
  winch: [msg('Winch'), 'dusk 48 9, archer 50 33 0.75 -25, hook 20 24 1.1 92, wheel 15 37 1.2'],
  shove: [msg('Shove'), 'dawn 8 12, shield 18 36 1.2 10, swish 26 24 0.7 -90, raider 40 32 0.8 40, raider 52 36 0.7 25'],
  whirl: [msg('Whirling Blades'), short('quickBlades')],
  barbs: [msg('Barbed Chains'), 'fire 30 12, hook 10 38 1.4 45, hook 50 38 1.4 -45, spark 30 24 0.9'],
  whetstone: [msg('Whetstone'), short('sharpen')],
  pitfall: [msg('Pitfall'), 'marsh 12 8, pool 30 36 1.4, brute 34 36 1.05 -25, spikes 30 40 1.1'],

  archerPost: [msg('Archer Post'), 'dawn 48 10, raider 51 32 0.6, post 18 38 1.25, arrow 26 15 0.9 110'],
  volley: [msg('Volley'), 'dusk 10 10, raider 40 36 0.7, raider 51 31 0.55, arrow 12 8 0.9 120, arrow 22 6 0.9 125, arrow 8 18 0.9 112'],
  quickDraw: [msg('Quick Draw'), short('quickDraw')],
  bodkins: [msg('Bodkin Points'), 'night 30 10, anvil 30 39 1.2, arrow 14 22 1.6 90, spark 46 25 0.9'],
  fireArrows: [msg('Fire Arrows'), short('fireArrows')],
  arrowStorm: [msg('Arrow Storm'), short('arrowStorm')],
  coveringFire: [msg('Covering Fire'), 'night 48 8, wall 14 36 1.1, guard 34 38 -0.8, raider 53 33 0.6, arrow 14 14 0.9 100, arrow 30 12 0.9 115'],
  hawk: [msg('Hawk’s Eye'), 'dawn 14 14, catapult 46 32 0.5, sight 46 35 0.8, hawk 24 28 -1.2 5'],
  longshot: [msg('Longshot'), 'dusk 46 16, banner 50 28 0.45, bow 9 38 1.4, arrow 20 18 1.1 92'],
  flare: [msg('Signal Flare'), 'night 32 8, raider 20 35 0.7, brute 36 36 0.8, archer 50 31 0.55, burst 32 14 0.55'],
  heartseeker: [msg('Heartseeker'), 'fire 12 10, heart 34 33 1.3, arrow 10 31 2 68, sight 34 33 1.1'],
  bounty: [msg('Bounty'), 'dusk 12 12, raider 42 33 0.9 30, sight 45 33 0.9, coins 18 37 1.3'],
  watchtower: [msg('Watchtower'), 'night 46 8, catapult 48 29 0.4, sight 48 32 0.6, post 20 40 1.35'],
  pinningShot: [msg('Pinning Shot'), 'dawn 12 8, raider 36 36 1.1, arrow 16 20 1 135, arrow 24 18 1 140, spark 36 14 0.6'],

  tarPit: [msg('Tar Pit'), short('tarPit')],
  brazier: [msg('Brazier'), 'night 20 18, raider 48 35 0.8, flame 48 30 0.45, brazier 20 38 1.1, flame 20 24 0.8'],
  dragon: [msg('Dragon’s Breath'), 'fire 40 20, keep 8 36 1.2, raider 50 36 0.7, flame 54 26 1.7 -85, flame 36 24 0.9 -90'],
  wildfire: [msg('Wildfire'), 'fire 30 20, flame 12 30 0.7, flame 48 29 0.8, raider 22 36 0.8, flame 34 38 1.3'],
  bellows: [msg('Bellows'), 'night 40 20, horn 14 38 1.1 10, swish 26 28 0.5 -90, burst 42 34 1.2'],
  blackRain: [msg('Black Rain'), 'marsh 50 14, pool 30 37 1.4, raider 22 36 0.7, raider 40 35 0.65, rain 30 26 1.3, cloud 30 12 1.5'],
  firebomb: [msg('Firebomb'), short('blast')],
  meteor: [msg('Meteor'), short('meteor')],
  feedPyre: [msg('Feed the Pyre'), 'fire 30 10, guard 12 38 -1, flame 36 36 1.3, book 22 22 0.5 30, spark 46 16 0.7'],
  offering: [msg('Burnt Offering'), 'night 30 16, stones 30 34 1.4, book 30 38 0.8, flame 30 32 0.9'],
  ashStorm: [msg('Ash Storm'), 'fire 14 16, raider 40 36 0.8 15, cloud 26 18 1.3, cloud 46 12 0.9, spark 20 30 0.5, spark 32 26 0.6, spark 50 24 0.5'],
  powderKeg: [msg('Powder Keg'), 'dusk 48 12, raider 50 33 0.7, keg 14 32 0.7, keg 28 38 1.2, spark 33 19 0.9'],
  firecracker: [msg('Firecracker'), 'night 30 14, hound 44 37 0.9, burst 26 26 0.9, spark 12 16 0.7, spark 44 14 0.8'],
  kindle: [msg('Kindle'), short('kindle')],
};
