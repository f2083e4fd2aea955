import { Color3 } from '@babylonjs/core/Maths/math.color';
import { approach, clamp, nearestTurn, overshoot } from '../../../../../render/motion';
import { toTicks } from '../../../../../sim/state/ticks';
import { sprintFactor, wayLeft } from '../../../rules/maze/enemies';
import type { Enemy } from '../../../rules/maze/model';
import { enemyType, type EnemyType } from '../../../rules/maze/setup';
import { PALETTE } from '../../scene/palette';
import { ENEMY_MODELS } from './models/enemies';
import { ENEMY_COLORS, FLIGHT_HEIGHT, MACHINE_COLORS, type SceneContext } from './SceneContext';

const FLINCH_TICKS = toTicks(0.16);
/** Without a least gap, flinches would merge under heavy fire. */
const TICKS_BETWEEN_FLINCHES = toTicks(0.4);
const FLINCH = new Color3(1.9, 1.25, 1.25);
const LEAP_HEIGHT = 1;
const TURN_RATE = 14;

/** How one enemy looks just now. */
interface Figure {
  x: number;
  y: number;
  yaw: number;
  /** In cells, which drives its stride. */
  walked: number;
  hitTick: number;
  readonly bornTick: number;
}

/** Enemies stride, lean into a sprint, leap, butt at walls and flinch when hit. */
export class Enemies {
  private readonly figures = new Map<number, Figure>();
  private readonly tint = new Color3();
  private readonly at = { x: 0, y: 0, z: 0 };
  private readonly ahead = { x: 0, z: 1 };

  constructor(private readonly context: SceneContext) {}

  clear(): void {
    this.figures.clear();
  }

  flinch(enemyId: number, tick: number): void {
    const figure = this.figures.get(enemyId);
    if (figure && tick - figure.hitTick >= TICKS_BETWEEN_FLINCHES) figure.hitTick = tick;
  }

  forget(enemyId: number): void {
    this.figures.delete(enemyId);
  }

  draw(): void {
    const { state, controller } = this.context;
    for (const enemy of state.data.enemies) {
      const type = enemyType(state.setup.tuning, enemy.kind);
      this.drawEnemy(enemy, type, this.follow(enemy, type, controller.session.blend));
    }
  }

  /** Draws it the rest of a tick behind the rules, along the step that it is on. */
  private follow(enemy: Readonly<Enemy>, type: EnemyType, blend: number): Figure {
    const { state, space } = this.context;
    const [from, to] = [state.island.cellAt(enemy.from), state.island.cellAt(enemy.cell)];
    const pace =
      enemy.haltTicks > 0
        ? 0
        : (type.cellsPerSecond * sprintFactor(type, enemy.straight) * (1 - enemy.slow)) / 60;
    const lag = enemy.span > 0 ? Math.min(enemy.covered, pace * (1 - blend)) / enemy.span : 0;
    const [x, y] = [enemy.x - (to.x - from.x) * lag, enemy.y - (to.y - from.y) * lag];
    const yaw = space.yaw(to.x - from.x, to.y - from.y);
    const isNew = enemy.from === state.island.spawns[enemy.spawn] && enemy.covered < 0.1;
    const figure = this.figures.get(enemy.id) ?? {
      x,
      y,
      yaw,
      walked: 0.38 * enemy.id,
      hitTick: -Infinity,
      bornTick: isNew ? state.data.tick : -Infinity,
    };
    const step = Math.hypot(x - figure.x, y - figure.y);
    this.figures.set(enemy.id, figure);
    figure.yaw =
      pace === 0
        ? yaw
        : approach(figure.yaw, nearestTurn(yaw, figure.yaw), TURN_RATE, step / type.cellsPerSecond);
    figure.walked += step;
    [figure.x, figure.y] = [x, y];
    return figure;
  }

  private drawEnemy(enemy: Readonly<Enemy>, type: EnemyType, figure: Figure): void {
    const { context, at, ahead } = this;
    const { batches, space, state, reducedMotion } = context;
    const model = ENEMY_MODELS[type.look];
    const { tick } = state.data;
    const flinch = clamp(1 - (tick - figure.hitTick) / FLINCH_TICKS, 0, 1);
    const size =
      model.size * overshoot((tick - figure.bornTick) / 16 + 0.15) * clamp(0.4 + 1.5 * wayLeft(enemy), 0, 1);
    const stride = reducedMotion ? 0 : Math.sin(figure.walked * model.strides * Math.PI);
    const leap = !type.flies && enemy.span === 2 ? enemy.covered / 2 : 0;
    const butt = type.breaks && state.isSmashing(enemy) ? 0.3 * (1 - ((enemy.haltTicks / 30) % 1)) ** 4 : 0;
    const lean =
      0.1 * (sprintFactor(type, enemy.straight) - 1) + 1.2 * butt + (leap && leap - 0.5) - 0.35 * flinch;
    const altitude = type.flies
      ? FLIGHT_HEIGHT * clamp(Math.min(0.3 + wayLeft(enemy), 0.3 + (tick - figure.bornTick) / 40), 0, 1)
      : 4 * LEAP_HEIGHT * leap * (1 - leap);
    [ahead.x, ahead.z] = [Math.sin(figure.yaw), Math.cos(figure.yaw)];
    at.x = space.x(figure.x) + ahead.x * butt;
    at.y = altitude + model.bounce * size * Math.abs(stride) + 0.03;
    at.z = space.z(figure.y) + ahead.z * butt;
    Color3.LerpToRef(PALETTE.white, FLINCH, flinch, this.tint);
    batches.enemies[type.look]
      .addTilted(at, size * (1 + 0.14 * flinch), ahead, lean, 0.1 * stride)
      .tint(this.tint);
    batches.addShadow(at.x, 0, at.z, 0.42 * size);
    for (const side of [-1, 1]) this.drawLimb(type, side, size, stride);

    const top = { x: at.x, y: altitude + 0.2 + 0.55 * model.size, z: at.z };
    if (enemy.slow > 0)
      batches.addRipple({ x: at.x, y: 0.06, z: at.z }, 0.34 * size, MACHINE_COLORS.bell, 0.8);
    if (type.boss || enemy.health < enemy.fullHealth)
      batches.billboards.addGauge(
        top,
        type.boss ? 1.5 : 0.36 * model.size,
        enemy.health / enemy.fullHealth,
        type.boss ? PALETTE.end : PALETTE.life,
      );
  }

  private drawLimb({ look }: EnemyType, side: number, size: number, stride: number): void {
    const { at, ahead } = this;
    const { feet, wings } = this.context.batches.parts;
    const span = ENEMY_MODELS[look].wings;
    const outward = { x: side * ahead.z, z: -side * ahead.x };
    const [apart, onward] = [0.12 * size, 0.13 * size * side * stride];
    ENEMY_COLORS[look].scaleToRef(span ? 0.9 : 0.55, this.tint);
    if (span)
      wings
        .addTilted({ x: at.x, y: at.y + 0.22 * size, z: at.z }, size * span, outward, 0.7 * stride)
        .tint(this.tint);
    else {
      const foot = {
        x: at.x + outward.x * apart + ahead.x * onward,
        y: at.y - 0.02,
        z: at.z + outward.z * apart + ahead.z * onward,
      };
      feet.addFacing(foot, size, size, ahead).tint(this.tint);
    }
  }
}
