import { msg } from '../../../../../sim/text';
import type { RelicLook } from '../../../rules/long/looks';
import type { Look } from './cardLooks';

// prettier-ignore
export const RELIC_LOOKS: Record<RelicLook, Look> = {
  trowel: [msg('Mason’s Mallet'), 'dawn 30 14, wall 30 30 1, hammer 26 37 1.3 20'],
  jesses: [msg('Falconer’s Glove'), 'dawn 30 14, hawk 30 33 1.3'],
  emberHeart: [msg('Ember Heart'), 'fire 30 18, flame 30 27 1.3, heart 30 35 1.2'],
  clapper: [msg('Bronze Clapper'), 'storm 30 14, bell 30 35 1.2 -14, hammer 48 34 0.8 -40'],
  surgeon: [msg('Surgeon’s Chest'), 'dawn 30 14, chest 30 37 1.3, heart 30 19 0.6'],
  drum: [msg('War Drum'), 'dusk 30 14, drum 30 36 1.4'],
  thorns: [msg('Iron Thorns'), 'night 30 14, keep 30 33 0.9, spikes 30 38 1.3'],
  scrapCart: [msg('Scrap Cart'), 'dusk 30 14, ram 28 36 1.2, rock 26 22 0.6'],
  saltpetre: [msg('Saltpetre'), 'fire 30 14, burst 30 22 0.8, pot 30 38 1.1'],
  anchor: [msg('Sea Anchor'), 'marsh 30 14, anchor 30 36 1.3'],
  oakShield: [msg('Oak Shield'), 'dawn 30 14, shield 30 37 1.4'],
  hourglass: [msg('Stopped Hourglass'), 'storm 30 14, hourglass 30 36 1.4'],
  urn: [msg('Ash Urn'), 'night 30 14, pot 30 37 1.4, spark 30 14 0.7'],
  tollChest: [msg('Toll Chest'), 'dusk 30 14, chest 26 35 1.3, coins 42 38 0.9'],
  pitchBucket: [msg('Pitch Bucket'), 'marsh 30 14, arrow 26 30 1.1 -20, arrow 32 30 1.1 15, keg 30 38 1'],
  flintWheel: [msg('Flint Wheel'), 'night 30 14, wheel 28 37 1.3, flame 42 24 0.6 30'],
  slopPail: [msg('Slop Pail'), 'marsh 30 14, pool 36 37 0.9, keg 18 22 1 110'],
  cornerstone: [msg('Cornerstone'), 'dawn 30 14, rock 30 36 1.7, spark 38 18 0.7'],
  candle: [msg('Hermit’s Candle'), 'night 30 14, candle 30 38 1.3, flame 30 20 0.5'],
  bloodCrown: [msg('Blood Crown'), 'fire 30 14, crown 30 34 1.5'],
  idol: [msg('Mire Idol'), 'marsh 30 14, idol 30 37 1.4'],
  miserLamp: [msg('Miser’s Lamp'), 'night 30 14, coins 44 38 0.8, brazier 28 37 1.1, spark 28 24 1.2'],
  glassBow: [msg('Glass Bow'), 'storm 30 14, bow 26 37 1.4, spark 36 22 1'],
  torc: [msg('Berserker’s Torc'), 'fire 30 14, ring 30 37 1.4'],
  yoke: [msg('Giant’s Axe'), 'dusk 30 14, axe 30 38 1.35'],
};
