import type { Container } from '@babylonjs/gui/2D/controls/container';
import { clamp } from '../../../../../render/motion';
import type { Point } from '../../../../../sim/geometry/Route';
import { place, type Overlay } from '../../../../../ui/Overlay';
import { Drawing } from '../../../../../ui/widgets/Drawing';
import type { LongState } from '../../../rules/long/LongState';
import type { EnemyLook } from '../../../rules/long/looks';
import { ALL_SECTORS, pointIn } from '../../../rules/long/sectors';
import { paintIcon } from '../../cards/paintScene';
import { INKS, THEME } from '../../theme';
import { ENEMIES } from '../looks';

const ITEM = { width: 42, height: 26 };
const MOST_KINDS = 3;
const ENTERING_TICKS = 40;

/** At the rim of each sector, the enemies that have yet to come from it in this wave, the soonest first. */
export class ArrivalBadges {
  private readonly badges: { picture: Drawing; counts: Map<EnemyLook, number> }[];
  private written = '';

  constructor(
    private readonly overlay: Overlay,
    parent: Container,
    private readonly screenPoint: (position: Readonly<Point>) => Point,
  ) {
    this.badges = ALL_SECTORS.map((sector) => {
      const counts = new Map<EnemyLook, number>();
      return {
        counts,
        picture: new Drawing(parent, `arrivals ${sector}`, (canvas) => this.paint(canvas, counts)),
      };
    });
  }

  update({ data, setup, world }: LongState): void {
    const { overlay } = this;
    const { width, height } = overlay.size;
    // A badge would cover the pack that is coming in under it.
    const entering = data.arrivals
      .slice(-6)
      .flatMap(({ tick, sector }) => (tick < data.tick + ENTERING_TICKS ? sector : []));
    const facts = `${setup.seed} ${data.fights} ${data.wave} ${[...new Set(entering)].join()} ${entering.length > 0 || data.arrivals.length} ${width} ${height}`;
    if (facts === this.written) return;
    this.written = facts;
    for (const [sector, { picture, counts }] of this.badges.entries()) {
      counts.clear();
      for (const { kind } of data.arrivals.filter((arrival) => arrival.sector === sector).reverse()) {
        const look = world.types[kind]?.entry.look ?? 'raider';
        if (counts.has(look) || counts.size < MOST_KINDS) counts.set(look, (counts.get(look) ?? 0) + 1);
      }
      picture.isVisible = counts.size > 0 && !entering.includes(sector);
      if (!picture.isVisible) continue;
      const middle = overlay.toPoints(this.screenPoint(pointIn(sector, setup.arenaRadius + 0.3)));
      const own = counts.size * ITEM.width + 4;
      // The south's stands aside and higher, clear of the hand.
      const [left, top] = sector === 3 ? [30, -2 * ITEM.height] : [-own / 2, -ITEM.height];
      const at = { x: clamp(middle.x + left, 2, width - own - 2), y: Math.max(2, middle.y + top) };
      place(picture, { ...at, width: own, height: ITEM.height }).markAsDirty();
    }
  }

  private paint(canvas: CanvasRenderingContext2D, counts: ReadonlyMap<EnemyLook, number>): void {
    canvas.beginPath();
    canvas.roundRect(0, 0, counts.size * ITEM.width + 4, ITEM.height, 8);
    canvas.fillStyle = 'rgba(244, 226, 188, 0.92)';
    canvas.fill();
    canvas.strokeStyle = INKS.ember;
    canvas.lineWidth = 1.5;
    canvas.stroke();
    canvas.font = `700 14px ${THEME.font}`;
    for (const [index, [look, count]] of [...counts].entries()) {
      paintIcon(canvas, ENEMIES[look][1], { x: index * ITEM.width + 16, y: ITEM.height / 2 }, 22);
      canvas.fillStyle = '#33190b';
      canvas.fillText(String(count), index * ITEM.width + 29, 18, 14);
    }
  }
}
