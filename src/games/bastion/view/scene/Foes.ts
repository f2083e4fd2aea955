import { clamp, overshoot } from '../../../../render/motion';
import type { BastionState } from '../../rules/BastionState';
import type { Enemy } from '../../rules/model';
import { enemyType, type EnemyType } from '../../rules/tuning';
import type { Batches } from './Batches';
import { FOE_MODELS } from './foeModels';
import { PALETTE } from './palette';

const FLASH_TICKS = 5;
/** The weapon rises until this fraction of the wind-up, and swings down during the rest. */
const STRIKE_FROM = 0.9;

/** Draws the enemies. Each kind has its own walk animation and a visible attack wind-up. */
export class Foes {
  /** Scales the models up, because a model is narrower than its collision radius. */
  enlargement = 1;
  private readonly heading = { x: 0, z: 0 };
  private readonly at = { x: 0, y: 0, z: 0 };

  constructor(private readonly batches: Batches) {}

  draw(state: BastionState, blend: number, reducedMotion: boolean): void {
    const { tick, enemies } = state.data;
    const furious = state.rage > 1;
    for (const enemy of enemies)
      this.drawFoe(
        enemy,
        enemyType(state.setup.tuning, enemy.kind),
        blend,
        tick,
        furious,
        !reducedMotion && tick - enemy.hitTick < FLASH_TICKS,
      );
  }

  private drawFoe(
    enemy: Readonly<Enemy>,
    { look, champion }: EnemyType,
    blend: number,
    tick: number,
    furious: boolean,
    flashing: boolean,
  ): void {
    const { batches, heading, at } = this;
    const { radius, strides, windUp, stunTicks, health, fullHealth } = enemy;
    const { gait, arm, height } = FOE_MODELS[look];
    const x = enemy.x - enemy.dx * (1 - blend);
    const z = enemy.y - enemy.dy * (1 - blend);
    const fromKeep = Math.sqrt(x * x + z * z);
    heading.x = -x / fromKeep;
    heading.z = -z / fromKeep;
    const size = this.enlargement * radius * (0.25 + 0.75 * overshoot(strides / 0.25));
    const walking = windUp > 0 || stunTicks > 0 ? 0 : enemy.pace;
    const step = Math.sin(strides * gait.steps * Math.PI + enemy.id) * walking;
    const raised =
      windUp < STRIKE_FROM ? windUp / STRIKE_FROM : 1 - (1.5 * (windUp - STRIKE_FROM)) / (1 - STRIKE_FROM);
    const y = Math.abs(step) * gait.hop * size;
    const tint = flashing ? PALETTE.flash : furious ? PALETTE.fury : PALETTE.white;

    const reel = stunTicks > 0 ? 0.25 * Math.sin(tick / 7 + enemy.id) : 0;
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

    at.y = height * size + 0.12;
    if (health < fullHealth || champion)
      batches.billboards.addGauge(at, radius * 2.2, health / fullHealth, PALETTE.blood);
    for (let star = 0; stunTicks > 0 && star < 3; star++) {
      at.x = x + radius * Math.sin(tick / 9 + star * 2.1);
      at.z = z + radius * Math.cos(tick / 9 + star * 2.1);
      batches.billboards.addHalo(at, 0.15, PALETTE.gold, 1);
    }
  }
}
