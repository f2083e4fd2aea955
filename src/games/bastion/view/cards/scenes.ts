/** The short siege's pictures, by the look of a card or the id of an upgrade. `paintScene` says how they are written. */
export const SCENES: Readonly<Record<string, string>> = {
  blast: 'fire 30 22, keep 8 27 0.6, burst 33 31 1.3, raider 20 33 0.7 -40, raider 47 32 0.7 35',
  repair: 'dawn 48 8, wall 28 35 1.6, hammer 42 27 0.9 -35, spark 30 17 0.8',
  sharpen: 'dusk 12 12, wheel 24 37 1.2, sword 50 26 1.1 -70, spark 29 19 1, spark 35 13 0.6',
  quickBlades: 'dusk 46 10, keep 30 32 1, swish 30 38 1.6, sword 24 31 0.8 -95, sword 36 31 0.8 95',
  spikes: 'dusk 10 10, wall 22 30 1.3, raider 50 34 0.9, spikes 27 37 1.2',
  hooks: 'dusk 50 9, keep 9 34 1.1, raider 47 35 0.9 -20, hook 14 22 1.2 95',
  bloodAxe: 'fire 30 14, raider 10 28 -0.5, raider 51 28 0.5, axe 26 38 1.4 15',
  quickDraw: 'dawn 50 12, raider 52 28 0.45, bow 14 36 1.4, arrow 12 21 1.2 90, arrow 34 17 0.8 92',
  doubleShot: 'dawn 8 10, keep 9 34 1, arrow 20 14 1.2 98, arrow 20 22 1.2 98, raider 52 35 0.8',
  arrowStorm:
    'storm 12 6, raider 22 36 0.7, raider 40 29 0.5, raider 48 37 0.7, arrow 8 2 0.9 150, arrow 20 0 0.9 150, arrow 32 4 0.9 150, arrow 42 0 0.9 150',
  fireArrows: 'night 50 6, keep 9 30 0.7, arrow 12 12 1.5 108, flame 40 21 0.8 -70',
  stun: 'storm 30 8, brute 30 38 1.3, spark 19 15 0.8, spark 31 10 0.9, spark 41 16 0.7',
  tarPit: 'marsh 14 10, pool 30 35 1.6, raider 26 35 0.9, raider 41 33 0.7',
  kindle: 'night 30 20, keep 50 27 0.5, brazier 28 38 1.1, flame 28 24 1',
  meteor: 'fire 20 6, raider 44 35 0.6, raider 54 29 0.45, flame 26 20 1.2 -45, rock 31 21 0.9 -45',
  energyBoost: 'storm 34 4, keep 30 39 0.9, bolt 30 20 0.8, spark 16 22 0.7, spark 45 18 0.8',
  barricade: 'night 48 8, keep 30 35 0.9, ward 30 36 1.5, arrow 60 8 0.7 -125',
  greatBlades: 'dusk 30 14, sword 18 37 1.4 35, sword 42 37 1.4 -35, spark 30 24 1',
  twinBallista: 'dawn 50 10, bow 14 36 1.4, arrow 12 20 1.6 82, arrow 12 22 1.6 98',
  emberHeart: 'fire 30 18, flame 30 27 1.3, heart 30 35 1.2',
};
