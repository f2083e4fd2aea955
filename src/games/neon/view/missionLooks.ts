import { msg, t, type Text } from '../../../sim/text';
import type { Ability, District } from '../rules/mission/tuning';
import type { EnemyLook, SpecialistLook } from '../rules/tuning';
import type { Appearance, EnemyAppearance } from './Appearance';

// The names, words and pictures of what only missions have.

export const SPECIALISTS: Record<SpecialistLook, Appearance> = {
  flak: {
    name: msg('Flak'),
    line: msg('Its shots burst among enemies, and tear fliers apart.'),
    color: '#4fb0ff',
    glyph: { fill: 'M6 21h10l-2-6H8z', stroke: 'M9 14l5-9M13 15l6-7M18 3h.1M21 5h.1' },
  },
  spotter: {
    name: msg('Spotter'),
    line: msg('It shows Ghosts to every tower, and marks what it hits.'),
    color: '#5dffd6',
    glyph: { fill: 'M12 10.5a1.5 1.5 0 1 0 .01 0', stroke: 'M2 12q10-12 20 0-10 12-20 0' },
  },
  railgun: {
    name: msg('Railgun'),
    line: msg('Its shot goes through everything in a line. Aim it down a straight.'),
    color: '#d79bff',
    glyph: { fill: 'M2 9h5v6H2z', stroke: 'M7 12h15M12 8v8M16 8v8M20 9.5v5' },
  },
  headhunter: {
    name: msg('Headhunter'),
    line: msg('One huge shot, which finishes off anything that it leaves weak.'),
    color: '#ff7ad9',
    glyph: { stroke: 'M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6' },
  },
  gatling: {
    name: msg('Gatling'),
    line: msg('It hits harder the longer it stays on one enemy.'),
    color: '#d4ff3d',
    glyph: {
      stroke: 'M12 3a9 9 0 1 0 .01 0',
      fill: 'M12 7a1 1 0 1 0 .01 0M8.5 13a1 1 0 1 0 .01 0M15.5 13a1 1 0 1 0 .01 0',
    },
  },
  scorcher: {
    name: msg('Scorcher'),
    line: msg('It sets packs alight. What burns cannot heal, shield or cloak.'),
    color: '#ff6a3d',
    glyph: { fill: 'M12 3q7 7 6 12a6 6 0 0 1-12 0q0-3 3-6 0 3 2 3 2-4 1-9z' },
  },
  mortar: {
    name: msg('Mortar'),
    line: msg('It lobs wide blasts across half the roof.'),
    color: '#ffb03d',
    glyph: { fill: 'M3 21l2-6 5 2-1 4z', stroke: 'M9 12q6-14 11 4M17 20h6' },
  },
  repulsor: {
    name: msg('Repulsor'),
    line: msg('Its blast throws enemies back down the road.'),
    color: '#ff9d8a',
    glyph: { stroke: 'M9 7l-5 5 5 5M4 12h8M15 6q4 6 0 12M19 4q5 8 0 16' },
  },
  arc: {
    name: msg('Arc'),
    line: msg('Its lightning runs the whole length of a column.'),
    color: '#fff7a8',
    glyph: { stroke: 'M2 16l4-8 4 8 4-8 4 8 4-8' },
  },
  capacitor: {
    name: msg('Capacitor'),
    line: msg('It charges until you press it, then blasts and stuns all in range.'),
    color: '#ffcf2e',
    glyph: { stroke: 'M7 6h10v15H7zM10 3h4M13 9l-3 5h4l-3 4' },
  },
  cryo: {
    name: msg('Cryo'),
    line: msg('It slows less than Ice, but each pulse freezes all in range.'),
    color: '#e4f6ff',
    glyph: { stroke: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9' },
  },
  brittle: {
    name: msg('Brittle'),
    line: msg('It no longer slows. It strips the armour from all in range.'),
    color: '#c3a8ff',
    glyph: { stroke: 'M12 3l8 3v6c0 4-3.5 7.5-8 9-4.5-1.5-8-5-8-9V6zM13 4l-3 6 4 3-2 7' },
  },
};

export const MISSION_ENEMIES = {
  glider: {
    name: msg('Glider'),
    line: msg('It flies the dotted line. Shells pass under it.'),
    answer: msg('Flak beside the dotted line brings Gliders down.'),
    color: '#6ec8ff',
    glyph: { fill: 'M12 5l10 12-10-4-10 4z' },
  },
  ghost: {
    name: msg('Ghost'),
    line: msg('Cloaked. Only a tower right beside it can aim at it.'),
    answer: msg('A Spotter shows Ghosts to every tower, and so does fire.'),
    color: '#e3b8ff',
    glyph: { stroke: 'M5 20V11a7 7 0 0 1 14 0v9l-3.5-3-3.5 3-3.5-3zM9.5 11h.1M14.5 11h.1' },
  },
  carrier: {
    name: msg('Carrier'),
    line: msg('Armoured, and it bursts into Speedsters. Break it early.'),
    answer: msg('Break Carriers early, and leave towers for what comes out.'),
    color: '#e8c48a',
    glyph: { stroke: 'M3 7h18v9H3zM9 7v9M15 7v9M7 19.5h.1M17 19.5h.1' },
  },
  jammer: {
    name: msg('Jammer'),
    line: msg('Towers inside its ring stop working.'),
    answer: msg('Shoot Jammers from far away, or stun them with an EMP.'),
    color: '#ff5fc8',
    glyph: {
      fill: 'M9 21l3-9 3 9z',
      stroke: 'M8.5 7q-2.5 3 0 6M15.5 7q2.5 3 0 6M5 4q-4.5 6 0 12M19 4q4.5 6 0 12',
    },
  },
  curfew: {
    name: msg('The Curfew'),
    line: msg('It darkens your densest cluster of towers.'),
    answer: msg('Spread out against the Curfew. An EMP stops a blackout, and Overdrive ends one.'),
    color: '#ff3d6e',
    glyph: { fill: 'M14 3a9 9 0 1 0 7 12 7.5 7.5 0 0 1-7-12z' },
  },
  tug: {
    name: msg('The Tug'),
    line: msg('It tows a dome that stops all shots from outside.'),
    answer: msg('Meet the Tug with Gatlings beside the road, and Brittle for its armour.'),
    color: '#3d7bff',
    glyph: { stroke: 'M12 7v14M8 10h8M4 14q1 7 8 7t8-7M12 2.5a2 2 0 1 0 .01 0' },
  },
  auger: {
    name: msg('The Auger'),
    line: msg('It drills through cracked walls, for all to follow.'),
    answer: msg('The Auger stands still to drill. Hit it there, and build along its short cuts.'),
    color: '#ffd02e',
    glyph: { stroke: 'M3 6h5l14 6-14 6H3zM8 6v12M11 7.5l2 8.5M16 9.5l1 4.5' },
  },
} satisfies Partial<Record<EnemyLook, EnemyAppearance>>;

export const ABILITY_LOOKS: Record<Ability, Appearance & { readonly key: string }> = {
  emp: {
    name: msg('EMP'),
    line: msg('It stuns enemies, strips their shields and breaks off a boss’s attack.'),
    color: '#7ad7ff',
    glyph: { stroke: 'M12 9a3 3 0 1 0 .01 0M5.5 5.5a9 9 0 0 0 0 13M18.5 5.5a9 9 0 0 1 0 13' },
    key: 'q',
  },
  overdrive: {
    name: msg('Overdrive'),
    line: msg('Towers fire faster, and keep working if they are jammed or dark.'),
    color: '#ffd84a',
    glyph: { stroke: 'M6 12l6-6 6 6M6 19l6-6 6 6' },
    key: 'e',
  },
};

export const FEATURES = {
  raised: {
    name: msg('Raised plot'),
    line: msg('A tower here reaches further.'),
    color: '#5dffa0',
    glyph: { stroke: 'M4 20v-6h16v6zM12 10V3M8.5 6.5 12 3l3.5 3.5' },
  },
  powered: {
    name: msg('Powered plot'),
    line: msg('A tower here fires faster.'),
    color: '#ffd84a',
    glyph: { fill: 'M14 4 7 13h4.5l-1 7 6.5-10h-4.5z' },
  },
  junction: {
    name: msg('Junction'),
    line: msg('Press it to send enemies down the other road.'),
    color: '#5dffa0',
    glyph: { stroke: 'M12 21v-8L5 5M12 13l7-8M4 9V4h5M20 9V4h-5' },
  },
  tunnel: {
    name: msg('Tunnel'),
    line: msg('Nothing can touch an enemy in here, but a fire goes on burning.'),
    color: '#9fb0dc',
    glyph: { stroke: 'M3 20v-7a9 9 0 0 1 18 0v7h-5v-7a4 4 0 0 0-8 0v7z' },
  },
  breach: {
    name: msg('Cracked wall'),
    line: msg('The Auger opens the short cut behind it, for good.'),
    color: '#ffa51e',
    glyph: { stroke: 'M4 5h16v14H4zM13 5l-3 5 4 3-2 6' },
  },
} satisfies Record<string, Appearance>;

export const DISTRICT_LOOKS: Record<District, { readonly name: Text; readonly color: string }> = {
  docks: { name: msg('The Docks'), color: '#2ee6c8' },
  market: { name: msg('Night Market'), color: '#ff7a4a' },
  spire: { name: msg('The Spire'), color: '#b9d2ff' },
};

export function gateLetter(gate: number): string {
  return t('{gate, select, 0 {A} 1 {B} 2 {C} 3 {D} other {E}}', { gate });
}
