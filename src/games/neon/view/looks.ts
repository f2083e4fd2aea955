import { t, msg, translateName, type Text } from '../../../sim/text';
import type { TRACKS } from '../levels/tracks';
import type { Targeting } from '../rules/model';
import type { Difficulty } from '../rules/setup';
import { type EnemyLook, type TowerLook, towerType, enemyType, type Tuning } from '../rules/tuning';
import type { Appearance, EnemyAppearance } from './Appearance';
import { MISSION_ENEMIES, SPECIALISTS } from './missionLooks';

const STAND = 'M7 21h10l-2-4H9z';

export const TOWERS: Record<TowerLook, Appearance> = {
  ...SPECIALISTS,
  blaster: {
    name: msg('Blaster'),
    line: msg('Cheap all-rounder'),
    color: '#2ee6ff',
    glyph: { fill: `${STAND}M6 8h9v6H6z`, stroke: 'M15 11h6' },
  },
  sniper: {
    name: msg('Sniper'),
    line: msg('Far, ignores armour'),
    color: '#b98aff',
    glyph: { fill: `${STAND}M3 6h6v3H3z`, stroke: 'M9 7.5h13M12 17l-4-8M18 5v5' },
  },
  rapid: {
    name: msg('Rapid Fire'),
    line: msg('Shreds soft targets'),
    color: '#a6ff3d',
    glyph: { fill: `${STAND}M4 6h7v8H4z`, stroke: 'M11 6h9M11 10h11M11 14h9' },
  },
  cannon: {
    name: msg('Cannon'),
    line: msg('Blasts tight packs'),
    color: '#ff8a2b',
    glyph: { fill: `${STAND}M10 8a4 4 0 1 0 .01 0M11 8l6-4.5 3.5 4.5-6 4.5z` },
  },
  shock: {
    name: msg('Shock'),
    line: msg('Chains, pops shields'),
    color: '#ffe94a',
    glyph: { fill: 'M14 3 6 13h5l-1 8 8-11h-5z' },
  },
  ice: {
    name: msg('Ice'),
    line: msg('Slows all in range'),
    color: '#a8dcff',
    glyph: { stroke: 'M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4l2.5 2.5L14.5 4M9.5 20l2.5-2.5 2.5 2.5' },
  },
};

export const ENEMIES: Record<EnemyLook, EnemyAppearance> = {
  ...MISSION_ENEMIES,
  drone: {
    name: msg('Drone'),
    answer: msg('Cannons and Shock clear swarms of Drones.'),
    line: msg('Fast and frail, and comes in swarms.'),
    color: '#f4f7ff',
    glyph: {
      fill: 'M10 10h4v4h-4z',
      stroke: 'M6 3a3 3 0 1 0 .01 0M18 3a3 3 0 1 0 .01 0M6 15a3 3 0 1 0 .01 0M18 15a3 3 0 1 0 .01 0',
    },
  },
  cruiser: {
    name: msg('Cruiser'),
    answer: msg('Upgraded Blasters and Cannons get through Cruisers.'),
    line: msg('Steady. Its light armour blunts small hits.'),
    color: '#ff5a3c',
    glyph: { fill: 'M3 12l5-1 3-3h4l3 3 4 2v2H3z', stroke: 'M4 11 3 7M6 18.5h12' },
  },
  tank: {
    name: msg('Tank'),
    answer: msg('Snipers and upgraded Blasters break Tanks.'),
    line: msg('Slow, with thick armour. Snipers pierce it.'),
    color: '#ffa51e',
    glyph: { fill: 'M7 7h7v4H7z', stroke: 'M14 8.5h8M6 13h12a3 3 0 0 1 0 6H6a3 3 0 0 1 0-6' },
  },
  speedster: {
    name: msg('Speedster'),
    answer: msg('Ice beside Rapid Fire catches Speedsters.'),
    line: msg('Very fast, very frail. Ice and Rapid Fire catch it.'),
    color: '#fff04a',
    glyph: { fill: 'M22 12 9 5l3 7-3 7z', stroke: 'M2 9h4M2 15h4M3 12h5' },
  },
  shieldBearer: {
    name: msg('Shield Bearer'),
    answer: msg('Shock strips Shield Bearers.'),
    line: msg('Its shield grows back. Shock does it triple damage.'),
    color: '#3dffd0',
    glyph: { fill: 'M10.5 9h3v5h-3z', stroke: 'M12 3l8 3v6c0 4-3.5 7.5-8 9-4.5-1.5-8-5-8-9V6z' },
  },
  mutant: {
    name: msg('Mutant'),
    answer: msg('Rapid Fire under Ice kills Mutants before they heal.'),
    line: msg('Heals as it goes. Kill it in one place.'),
    color: '#7dff4f',
    glyph: {
      fill: 'M11 9a5.5 5.5 0 1 0 .01 0M17.5 13a3 3 0 1 0 .01 0',
      stroke: 'M7 10 4 6M11 9V4M15 10l3-4',
    },
  },
  boss: {
    name: msg('Boss'),
    answer: msg('Bosses fall to Snipers and upgraded Blasters, with Ice to hold them.'),
    line: msg('Massive and armoured. It costs {livesCost, plural, one {# life} other {# lives}}.'),
    color: '#ff2b57',
    glyph: { fill: 'M4 18 3 6l5 5 4-7 4 7 5-5-1 12z' },
  },
};

/** A kind as the HUD shows it, in the player's language. */
export interface Profile extends Pick<Appearance, 'color' | 'glyph'> {
  readonly name: string;
  readonly line: string;
}

export function towerProfile(tuning: Tuning, kind: string): Profile {
  const { look, name } = towerType(tuning, kind);
  return {
    ...TOWERS[look],
    name: name ? translateName(name) : t(TOWERS[look].name),
    line: t(TOWERS[look].line),
  };
}

export function enemyProfile(tuning: Tuning, kind: string): Profile & { readonly answer: string } {
  const { look, name, livesCost } = enemyType(tuning, kind);
  const { line, answer, ...rest } = ENEMIES[look];
  return {
    ...rest,
    name: name ? translateName(name) : t(rest.name),
    line: t(line, { livesCost }),
    answer: t(answer),
  };
}

export const TARGETING_NAMES: Record<Targeting, Text> = {
  nearest: msg('Nearest'),
  first: msg('First'),
  last: msg('Last'),
  strongest: msg('Strongest'),
  weakest: msg('Weakest'),
};

export const TRACK_LOOKS: Record<keyof typeof TRACKS, Pick<Appearance, 'name' | 'line'>> = {
  downtown: { name: msg('Downtown'), line: msg('Room for any plan') },
  skyway: { name: msg('Skyway'), line: msg('Far plots: reach counts') },
  coil: { name: msg('The Coil'), line: msg('Few plots, all up close') },
};

export const DIFFICULTY_NAMES: Record<Difficulty, Text> = {
  easy: msg('Easy'),
  normal: msg('Normal'),
  hard: msg('Hard'),
};
