import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Point3 } from '../../../../../render/camera/framing';
import { TimedEffects } from '../../../../../render/effects/TimedEffects';
import type { Point } from '../../../../../sim/geometry/Route';
import type { Effect } from '../../../rules/long/cardSchema';
import type { LongState } from '../../../rules/long/LongState';
import type { LongEvent } from '../../../rules/long/model';
import { pointIn, sectorAt } from '../../../rules/long/sectors';
import { PALETTE } from '../../scene/palette';
import { Sparks, TOWER } from '../../scene/Sparks';
import { FOE_COLORS } from './foeModels';

const { ember, flame, gold, stone, iron, magic, ward, blood } = PALETTE;

/** An action takes the colour of the first of its effects that is here. */
const EFFECT_COLORS: Partial<Record<Effect['type'], Color3>> = {
  burn: ember,
  detonate: ember,
  tar: magic.scale(0.5),
  stun: gold,
  mark: blood,
  pull: iron,
  push: iron,
  barrier: ward,
  repair: PALETTE.heal,
  mend: PALETTE.heal,
  energy: flame,
  boost: gold,
};

/** The rules settle a hit at once, so what is seen to fly is quick. */
interface Shot {
  readonly from: Point3;
  readonly to: Point3;
  readonly color: Color3;
  readonly width: number;
}

/** The particle effects and shots for the long siege's events. */
export class Effects extends Sparks {
  private readonly shots = new TimedEffects<Shot>(60);

  override clear(): void {
    super.clear();
    this.shots.clear();
  }

  react(event: LongEvent, state: LongState, roofHeight: number): void {
    const { tuning, arenaRadius } = state.setup;
    const launch = (from: Point, to: Point, color: Color3, width: number): void => {
      const lift = ({ x, y }: Point): Point3 => ({ x, y: x === 0 && y === 0 ? roofHeight + 0.3 : 0.6, z: y });
      this.shots.add({ from: lift(from), to: lift(to), color, width }, 0.16 + width);
    };
    switch (event.type) {
      case 'arrow':
        if (event.blocked) this.glow(event, ward, 0.6, 0.2);
        return launch(event.from, event, flame, 0.05);
      case 'acted':
        return this.act(event, state, launch);
      case 'aided': {
        const color = EFFECT_COLORS[event.effect];
        return color && this.fountain(TOWER, color, 10, 2);
      }
      case 'blazed':
        this.glow(event, ember, 1.3, 0.45);
        return this.fountain(event, flame, 8, 1.5);
      case 'exploded':
        return this.blast(event, 1.5);
      case 'interrupted':
        this.ripple(event, gold, 1.8, 0.5);
        return this.fountain(event, gold, 16, 2);
      case 'trapped':
        return this.scatter(event, blood, 4, 1.6);
      case 'built':
      case 'fell': {
        const { buildingRadius, trapRadius } = tuning.field;
        const at = pointIn(
          event.structure.sector,
          event.structure.plot === 'trap' ? trapRadius + 0.6 : buildingRadius,
        );
        return this.scatter(at, event.type === 'built' ? stone : PALETTE.wood, 22, 3);
      }
      case 'killed': {
        const { champion, heavy, entry } = state.typeOf(event);
        return this.scatter(event, FOE_COLORS[entry.look], champion ? 50 : heavy ? 12 : 6, 2.2);
      }
      case 'struck': {
        const { standOff, heavy, entry } = state.typeOf(event);
        if (standOff > 0) launch(event, TOWER, FOE_COLORS[entry.look], heavy ? 0.22 : 0.08);
        return this.chipWall(event, tuning.keep.radius, event.damage);
      }
      case 'battered':
        return this.chipWall(event, tuning.field.buildingRadius, event.damage);
      case 'moved':
        return this.ripple(
          event,
          event.move.type === 'mend' ? PALETTE.heal : magic,
          event.move.type === 'quake' ? arenaRadius * 1.5 : 3,
          0.8,
        );
      case 'spawned':
        return state.typeOf(event).champion ? this.ripple(event, magic, 4, 1) : undefined;
      case 'fightWon':
      case 'won':
        return this.celebrate(arenaRadius, event.type === 'won');
      case 'lost':
        return this.collapse();
      default:
    }
  }

  override update(seconds: number): boolean {
    return [super.update(seconds), this.shots.update(seconds)].includes(true);
  }

  override draw(): void {
    super.draw();
    for (const { from, to, color, width, age } of this.shots.live) {
      const along = (share: number): Point3 => ({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share + (1.2 + 20 * width) * share * (1 - share),
        z: from.z + (to.z - from.z) * share,
      });
      this.batches.billboards.addBeam(along(Math.max(0, age - 0.3)), along(age), width, color, 0.9);
      this.batches.billboards.addHalo(along(age), 2.5 * width, color, 1);
    }
  }

  private act(
    event: Extract<LongEvent, { type: 'acted' }>,
    { setup: { arenaRadius, tuning } }: LongState,
    launch: (from: Point, to: Point, color: Color3, width: number) => void,
  ): void {
    const { action, from } = event;
    const { target, radius = 0.6, effects } = action;
    const color = effects.map(({ type }) => EFFECT_COLORS[type]).find(Boolean) ?? flame;
    const damage = effects.find(({ type }) => type === 'damage' || type === 'topple')?.amount ?? 0;
    const isOnTheSpot = Math.hypot(from.x - event.x, from.y - event.y) < 0.1;
    if (target === 'all')
      return this.ripple(TOWER, color, action.only === 'near' ? tuning.field.nearRadius : arenaRadius, 0.5);
    if (target === 'sector') {
      for (let out = 2.4; out < arenaRadius; out += 1.3) {
        const at = pointIn(sectorAt(event), out);
        this.ripple(at, color, out * 0.4, 0.3 + out / 25);
        this.glow(at, color, out * 0.3, 0.3);
      }
      return;
    }
    if (target === 'one' && (isOnTheSpot || effects.every(({ type }) => type === 'arrows'))) return;
    if (!isOnTheSpot) launch(from, event, color, 0.1);
    this.ripple(event, color, radius, 0.45);
    if (damage > 0 && color === ember) return this.blast(event, radius);
    this.fountain(event, color, 10, radius * 1.6);
    if (damage > 0) this.scatter(event, stone, Math.min(24, damage), radius * 2);
  }
}
