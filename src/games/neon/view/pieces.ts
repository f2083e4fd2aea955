import { kindsOf } from '../../../sim/levels/content';
import { joinNames, joinSentences, msg, t, type Text } from '../../../sim/text';
import type { HandbookEntry } from '../../../ui/widgets/Handbook';
import { paintGlyph } from '../../../ui/widgets/icons';
import { ABILITIES, type Ailment, type MissionTuning } from '../rules/mission/tuning';
import type { NeonSetup } from '../rules/setup';
import { mouthsOf, type PlotKind } from '../rules/track';
import { enemyType, partnersOf, towerType, type Tuning } from '../rules/tuning';
import type { Appearance } from './Appearance';
import { short, tierOnPlot } from './hud/stats';
import { enemyProfile, towerProfile, type Profile } from './looks';
import { ABILITY_LOOKS, FEATURES } from './missionLooks';

// Everything that a player meets in a mission, with its real figures.

export interface Piece extends HandbookEntry {
  readonly id: string;
}

const INFLICTED: Record<Ailment, Text> = {
  frozen: msg('Freezes for {seconds} s.'),
  stunned: msg('Stuns for {seconds} s.'),
  marked: msg('For {seconds} s its target takes {marked}% more from all.'),
  burning: msg('Burns for {burn} a second, for {seconds} s.'),
  brittle: msg('Armour is gone for {seconds} s.'),
};

const BONUSES: Record<Ailment | 'flying', Text> = {
  flying: msg('×{factor} against fliers.'),
  frozen: msg('×{factor} against the frozen.'),
  stunned: msg('×{factor} against the stunned.'),
  marked: msg('×{factor} against the marked.'),
  burning: msg('×{factor} against the burning.'),
  brittle: msg('×{factor} against the brittle.'),
};

const percent = (share: number): number => Math.round(100 * share);
/** On a plot of this kind, if it is not a plain one. */
export function towerFigures(tuning: Tuning, kind: string, plot?: PlotKind): string {
  const { inflicts, bonus, knockbackCells, executesBelow, spinUp } = towerType(tuning, kind);
  const { damage, reloadSeconds, rangeCells, splashCells, jumps, slow } = tierOnPlot(tuning, {
    kind,
    tier: 0,
    plot,
  });
  const { markedDamage = 1, burnPerSecond: burn = 0 } = tuning.mission ?? {};
  return joinSentences(
    t('{damage} damage, {rate} shots a second, range {range}.', {
      damage,
      rate: short(1 / reloadSeconds),
      range: short(rangeCells),
    }),
    splashCells && t('Blast {splashCells}.', { splashCells }),
    jumps && t('{jumps, plural, one {# jump} other {# jumps}}.', { jumps }),
    slow && t('Slows by {percent}%.', { percent: percent(slow) }),
    inflicts && t(INFLICTED[inflicts.ailment], { ...inflicts, burn, marked: percent(markedDamage - 1) }),
    knockbackCells && t('Throws back up to {knockbackCells}.', { knockbackCells }),
    executesBelow && t('Kills below {percent}% health, bosses apart.', { percent: percent(executesBelow) }),
    spinUp && t('Up to ×{factor} after {shots} shots.', spinUp),
    bonus && t(BONUSES[bonus.against], bonus),
  );
}

export function describePartners(tuning: Tuning, kind: string): string {
  const names = partnersOf(tuning, kind).map((partner) => towerProfile(tuning, partner).name);
  return names.length > 0 ? t('Pairs with {names}.', { names: joinNames(names) }) : '';
}

function enemyFigures(tuning: Tuning, kind: string): string {
  const { health, shield, armor, cellsPerSecond, livesCost, jamCells, carries, attack } = enemyType(
    tuning,
    kind,
  );
  return joinSentences(
    t('Health {health} times its wave’s toughness. Speed {cellsPerSecond}.', { health, cellsPerSecond }),
    shield && t('Shield {shield}.', { shield }),
    armor && t('Armour {armor}.', { armor }),
    jamCells && t('Its ring is {jamCells}.', { jamCells }),
    carries && t('It holds {count}.', carries),
    attack && t('{phases, plural, one {# phase} other {# phases}}.', { phases: attack.phases.length }),
    t('Costs {livesCost, plural, one {# life} other {# lives}}.', { livesCost }),
  );
}

function piece(id: string, { name, line, glyph, color }: Profile, figures: string): Piece {
  return { id, name, line, figures, paint: (canvas, size) => paintGlyph(canvas, glyph, size, color) };
}

function translated(look: Appearance): Profile {
  return { ...look, name: t(look.name), line: t(look.line) };
}

function featuresOf({ track }: NeonSetup, mission: MissionTuning): Piece[] {
  const figures = {
    raised: track.raised && t('Range +{percent}%.', { percent: percent(mission.raisedRange - 1) }),
    powered: track.powered && t('Rate of fire +{percent}%.', { percent: percent(mission.poweredRate - 1) }),
    junction:
      mouthsOf(track, 'junction')[0] &&
      t('During a wave it takes {cooldownSeconds} s to switch again.', mission.junctions),
    tunnel: track.tunnels && '',
    breach: mouthsOf(track, 'breach')[0] && '',
  };
  return Object.entries(FEATURES).flatMap(([id, look]) => {
    const own = figures[id as keyof typeof FEATURES];
    return own === undefined ? [] : piece(id, translated(look), own);
  });
}

export function piecesOf(setup: NeonSetup): Piece[] {
  const { tuning } = setup;
  const { mission } = tuning;
  const towers = kindsOf(tuning.towers).map((kind) => {
    const cost = t('{cost, plural, one {# credit} other {# credits}}.', {
      cost: towerType(tuning, kind).tiers[0]?.cost ?? 0,
    });
    return piece(
      `tower ${kind}`,
      towerProfile(tuning, kind),
      joinSentences(cost, towerFigures(tuning, kind)),
    );
  });
  const enemies = kindsOf(tuning.enemies).map((kind) =>
    piece(`enemy ${kind}`, enemyProfile(tuning, kind), enemyFigures(tuning, kind)),
  );
  if (!mission) return [...enemies, ...towers];
  const abilities = ABILITIES.filter((id) => mission.abilities[id].available).map((id) => {
    const { seconds, radiusCells, cooldownSeconds } = mission.abilities[id];
    const figures = t(
      'Lasts {seconds} s, radius {radiusCells}. Ready again after {cooldownSeconds} s of waves.',
      { seconds, radiusCells, cooldownSeconds },
    );
    const rate =
      id === 'overdrive' && t('Rate of fire +{percent}%.', { percent: percent(mission.overdriveRate - 1) });
    return piece(id, translated(ABILITY_LOOKS[id]), joinSentences(rate, figures));
  });
  return [...featuresOf(setup, mission), ...abilities, ...enemies, ...towers];
}
