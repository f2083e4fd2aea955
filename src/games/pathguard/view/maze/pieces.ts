import { kindsOf } from '../../../../sim/levels/content';
import { joinSentences, msg, t, type Text } from '../../../../sim/text';
import type { HandbookEntry } from '../../../../ui/widgets/Handbook';
import { paintGlyph, type Glyph } from '../../../../ui/widgets/icons';
import { Island, type Ground } from '../../rules/maze/Island';
import { enemyType, machineType, type MazeSetup, type Weapon } from '../../rules/maze/setup';
import { INKS } from '../theme';
import { ENEMIES, enemyName, machineName, MACHINES } from './looks';
import { paintEnemy, paintMachine } from './pictures';

/** Something that a player meets, as the handbook and the lessons describe it. */
export interface Piece extends HandbookEntry {
  readonly id: string;
}

interface GroundPiece {
  readonly name: Text;
  readonly line: Text;
  readonly glyph: Glyph;
}

const TOWER: Glyph = { fill: 'M7 4h2v2h2V4h2v2h2V4h2v5l-1.500 1.500V20h-7v-9.500L7 9z' };

export const GROUNDS: Partial<Record<Ground, GroundPiece>> = {
  paving: {
    name: msg('Paving'),
    line: msg('Enemies walk on it, but it takes no tower.'),
    glyph: { stroke: 'M4 5h16v14H4zM4 12h16M10 5v7M14 12v7' },
  },
  high: {
    name: msg('High ground'),
    line: msg('Nothing walks here. Whatever stands on it reaches further.'),
    glyph: { stroke: 'M3 19l4-9h10l4 9zM12 8V3M9.500 5.500L12 3l2.500 2.500' },
  },
  mud: {
    name: msg('Mud'),
    line: msg('It slows walkers, who do not avoid it. It takes no tower.'),
    glyph: { stroke: 'M3 15q3-4 6 0t6 0 6 0M3 19q3-4 6 0t6 0 6 0M9 8h.1M15 6h.1' },
  },
  checkpoint: {
    name: msg('Shrine'),
    line: msg('Enemies go here first, and then to the village.'),
    glyph: { stroke: 'M3 6q9 2 18 0M5 10h14M7 7v13M17 7v13' },
  },
  bridge: {
    name: msg('Bridge'),
    line: msg('It comes down partway through, and may open a shorter way.'),
    glyph: { stroke: 'M2 17q10-12 20 0M2 17h20M7 13v4M12 11v6M17 13v4' },
  },
};

function weaponFigures({ damage, reloadSeconds, rangeCells }: Weapon): string {
  return t('{damage} damage every {reloadSeconds} s, range {rangeCells}', {
    damage,
    reloadSeconds,
    rangeCells,
  });
}

function groundFigures(ground: Ground, { tuning, bridgeWave = 1 }: MazeSetup): string {
  if (ground === 'high') return t('Range +{cells}', { cells: tuning.highGroundCells });
  if (ground === 'mud') return t('Speed {percent}%', { percent: Math.round(100 * tuning.mudSpeed) });
  return ground === 'bridge' ? t('Open from wave {wave}', { wave: bridgeWave }) : '';
}

/** The machines, enemies and kinds of ground on one level. */
export function piecesOf(setup: MazeSetup): Piece[] {
  const { tuning } = setup;
  const machines = kindsOf(tuning.machines).map((id): Piece => {
    const type = machineType(tuning, id);
    const [first, second] = type.tiers as [Weapon, Weapon?];
    const fused = t('Fuse {cost}: {figures}.', { cost: first.cost, figures: weaponFigures(first) });
    const upgraded =
      second &&
      t('Upgrade {cost}: {damage} damage. {effect}.', {
        cost: second.cost,
        damage: second.damage,
        effect: t(MACHINES[type.look].upgrade),
      });
    return {
      id,
      name: machineName(type),
      line: t(MACHINES[type.look].line),
      figures: joinSentences(fused, upgraded),
      paint: (canvas, size) => paintMachine(canvas, type, size),
    };
  });
  const enemies = kindsOf(tuning.enemies).map((id): Piece => {
    const type = enemyType(tuning, id);
    const { health, cellsPerSecond, lives, armour = 0 } = type;
    return {
      id,
      name: enemyName(type),
      line: t(ENEMIES[type.look].line),
      figures: t(
        'Health {health} × the wave’s toughness, speed {cellsPerSecond}{armour, plural, =0 {} other {, armour #}}. It takes {lives, plural, one {# life} other {# lives}}.',
        { health, cellsPerSecond, armour, lives },
      ),
      paint: (canvas, size) => paintEnemy(canvas, type.look, 0, 0, size),
    };
  });
  const grounds = [...new Set(new Island(setup.ground).ground)].flatMap((id): Piece[] => {
    const piece = GROUNDS[id];
    if (!piece) return [];
    const paint: Piece['paint'] = (canvas, size) => paintGlyph(canvas, piece.glyph, size, INKS.teal);
    return [{ id, name: t(piece.name), line: t(piece.line), figures: groundFigures(id, setup), paint }];
  });
  const tower: Piece = {
    id: 'tower',
    name: t('Tower'),
    line: t('A wall with a small gun. After a wave, it sells for {percent}% of its price.', {
      percent: tuning.refundPercent,
    }),
    figures: t('Build {cost}: {figures}.', { cost: tuning.tower.cost, figures: weaponFigures(tuning.tower) }),
    paint: (canvas, size) => paintGlyph(canvas, TOWER, size, INKS.lavender),
  };
  return [...machines, ...enemies, ...grounds, tower];
}
