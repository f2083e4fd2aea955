import type { Rect } from '../../../../../render/rect';
import { joinNames, t } from '../../../../../sim/text';
import { kindNamed } from '../../../rules/long/fight/spawning';
import type { LongState } from '../../../rules/long/LongState';
import { ALL_SECTORS, directionOf } from '../../../rules/long/sectors';
import type { Fight } from '../../../rules/long/setup';
import { paintIcon } from '../../cards/paintScene';
import { INKS, THEME } from '../../theme';
import { enemyName } from '../cards/faces';
import { ENEMIES, SECTOR_NAMES } from '../looks';

// What the map shows of a fight before it is chosen.

const GROUNDS = { firm: '#5a3a28', bog: '#23524c', ice: '#6f93b4' };
const ROW = 24;

export interface RosterLine {
  readonly prop: (typeof ENEMIES)['raider'][1];
  readonly text: string;
}

/** Each kind of enemy, with its number and the sectors that it comes from. */
export function rosterOf(state: LongState, fight: Fight): RosterLine[] {
  const packs = fight.flat();
  const kinds = [...new Set(packs.map(({ kind }) => kind))].map((kind) =>
    state.typeOf({ kind: kindNamed(state.world, kind) }),
  );
  return kinds
    .sort((a, b) => b.entry.health - a.entry.health)
    .map((type) => {
      const own = packs.filter(({ kind }) => kind === type.id);
      const count = own.reduce((sum, pack) => sum + pack.count, 0);
      const from = SECTOR_NAMES.filter((_, sector) => own.some((pack) => pack.sector === sector)).map(
        (name) => t(name),
      );
      const name = type.champion ? enemyName(type) : `${enemyName(type)} ×${count}`;
      return {
        prop: ENEMIES[type.entry.look][1],
        text: t('{name} from {sectors}', { name, sectors: joinNames(from) }),
      };
    });
}

/** The six sectors: their ground, the player's structures, and an arrow as large as the army that comes down each. */
export function paintCompass(
  canvas: CanvasRenderingContext2D,
  state: LongState,
  fight: Fight,
  { x, y, width }: Rect,
): void {
  const radius = width / 2;
  canvas.save();
  canvas.translate(x + radius, y + radius);
  canvas.scale(radius / 50, radius / 50);
  for (const sector of ALL_SECTORS) {
    const way = directionOf(sector);
    const health = fight
      .flat()
      .filter((pack) => pack.sector === sector)
      .reduce((sum, { kind, count }) => sum + count * (state.setup.tuning.enemies[kind]?.health ?? 0), 0);
    canvas.save();
    canvas.rotate(Math.atan2(way.x, way.y));
    canvas.fillStyle = GROUNDS[state.act.ground[sector] ?? 'firm'];
    canvas.fill(new Path2D('M0-3L-23.5-43.5A50 50 0 0 1 23.5-43.5z'));
    canvas.lineWidth = 4;
    for (const { plot } of state.data.structures.filter((structure) => structure.sector === sector)) {
      canvas.strokeStyle = plot === 'trap' ? INKS.gold : INKS.cream;
      canvas.setLineDash(plot === 'trap' ? [2, 2] : []);
      canvas.beginPath();
      canvas.arc(0, 0, plot === 'trap' ? 23 : 17, -2, -1.14);
      canvas.stroke();
    }
    const size = health > 0 ? Math.min(15, 6 + health / 50) : 0;
    canvas.fillStyle = INKS.blood;
    canvas.fill(new Path2D(`M${-size} -46l${size} 4l${size} -4L0 ${-41 + size}z`));
    canvas.restore();
  }
  paintIcon(canvas, 'keep', { x: 0, y: 0 }, 18);
  canvas.restore();
}

export function paintRoster(
  canvas: CanvasRenderingContext2D,
  roster: readonly RosterLine[],
  { x, y, width, height }: Rect,
): void {
  const columns = roster.length * 16 > height ? 2 : 1;
  const rows = Math.ceil(roster.length / columns);
  const pitch = Math.min(ROW, height / rows);
  canvas.font = `500 13px ${THEME.font}`;
  canvas.textBaseline = 'middle';
  for (const [index, { prop, text }] of roster.entries()) {
    const at = {
      x: x + pitch / 2 + (Math.floor(index / rows) * width) / columns,
      y: y + ((index % rows) + 0.5) * pitch,
    };
    canvas.fillStyle = '#e9d3a4';
    canvas.beginPath();
    canvas.arc(at.x, at.y, pitch / 2 - 0.5, 0, 7);
    canvas.fill();
    paintIcon(canvas, prop, at, pitch - 4);
    canvas.fillStyle = INKS.cream;
    canvas.fillText(text, at.x + pitch / 2 + 5, at.y + 1, width / columns - pitch - 7);
  }
}
