import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { clamp, overshoot } from '../../../../render/motion';
import type { Batches } from './Batches';
import { PALETTE } from './palette';

const FLASH_TICKS = 5;
/** The weapon rises until this fraction of the wind-up, and swings down during the rest. */
const STRIKE_FROM = 0.9;

/** What drawing needs of either siege's enemy. */
type Figure = Readonly<
  Record<
    | 'id'
    | 'x'
    | 'y'
    | 'dx'
    | 'dy'
    | 'radius'
    | 'pace'
    | 'strides'
    | 'windUp'
    | 'health'
    | 'fullHealth'
    | 'hitTick',
    number
  >
>;

/** Draws the enemies. Each kind has its own walk animation and a visible attack wind-up. */
export class Foes<Look extends string> {
  /** Scales the models up, because a model is narrower than its collision radius. */
  enlargement = 1;
  private readonly heading = { x: 0, z: 0 };
  /** After `draw`, it is over that enemy's head. */
  readonly at = { x: 0, y: 0, z: 0 };
  private frame = { tick: 0, blend: 1, flashes: true };

  constructor(private readonly batches: Batches<Look>) {}

  begin(tick: number, blend: number, reducedMotion: boolean): void {
    this.frame = { tick, blend, flashes: !reducedMotion };
  }

  draw(enemy: Figure, look: Look, isStunned: boolean, color: Color3): void {
    const { batches, heading, at } = this;
    const { tick, blend, flashes } = this.frame;
    const { radius, strides, windUp, health, fullHealth } = enemy;
    const { gait, arm, height, altitude = 0 } = batches.foes[look].model;
    const x = enemy.x - enemy.dx * (1 - blend);
    const z = enemy.y - enemy.dy * (1 - blend);
    const fromKeep = Math.sqrt(x * x + z * z);
    heading.x = -x / fromKeep;
    heading.z = -z / fromKeep;
    const size = this.enlargement * radius * (0.25 + 0.75 * overshoot(strides / 0.25));
    const walking = windUp > 0 || isStunned ? 0 : enemy.pace;
    const step = Math.sin(strides * gait.steps * Math.PI + enemy.id) * walking;
    const raised =
      windUp < STRIKE_FROM ? windUp / STRIKE_FROM : 1 - (1.5 * (windUp - STRIKE_FROM)) / (1 - STRIKE_FROM);
    const y = altitude + Math.abs(step) * gait.hop * size;
    const tint = flashes && tick - enemy.hitTick < FLASH_TICKS ? PALETTE.flash : color;

    const reel = isStunned ? 0.25 * Math.sin(tick / 7 + enemy.id) : 0;
    at.x = x + heading.z * arm.x * size;
    at.y = y + arm.y * size;
    at.z = z - heading.x * arm.x * size;
    batches.foes[look].weapons.addTilted(
      at,
      size,
      heading,
      arm.rest + (arm.raised - arm.rest) * raised + 0.25 * step,
    );
    at.x = x;
    at.y = y;
    at.z = z;
    batches.foes[look].bodies
      .addTilted(at, size, heading, gait.lean * walking - 0.22 * raised, step * gait.roll + reel)
      .tint(tint);
    batches.blots.add(x + 0.08, 0.03, z + 0.03, size * 1.9).tint(PALETTE.shadow, 0.7);
    if (windUp > 0.5)
      batches.pools.add(x, 0.05, z, radius * 2.4).tint(PALETTE.blood, clamp(2 * windUp - 1, 0, 1));

    at.y = altitude + height * size + 0.12;
    if (health < fullHealth)
      batches.billboards.addGauge(at, radius * 2.2, health / fullHealth, PALETTE.blood);
    for (let star = 0; isStunned && star < 3; star++) {
      at.x = x + radius * Math.sin(tick / 9 + star * 2.1);
      at.z = z + radius * Math.cos(tick / 9 + star * 2.1);
      batches.billboards.addHalo(at, 0.15, PALETTE.gold, 1);
    }
    at.x = x;
    at.z = z;
  }
}
