import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Point3 } from '../../../../../render/camera/framing';
import { Particles, type Burst } from '../../../../../render/effects/Particles';
import { TimedEffects } from '../../../../../render/effects/TimedEffects';
import type { Point } from '../../../../../sim/geometry/Route';
import type { MazeEvent } from '../../../rules/maze/model';
import { enemyType, machineType } from '../../../rules/maze/setup';
import { PALETTE } from '../../scene/palette';
import { FUSE_SECONDS } from '../sounds';
import { PLINTH_HEIGHT } from './Buildings';
import { MACHINE_MODELS } from './models/machines';
import { TOWER_HEIGHT } from './models/towers';
import { ENEMY_COLORS, FLIGHT_HEIGHT, MACHINE_COLORS, type SceneContext } from './SceneContext';

const BODY_HEIGHT = 0.3;
const SHELL_HEIGHT = 2.6;

const chips = (color: Color3, count: number, size = 0.09, speed = 1.6): Burst => ({
  count,
  color,
  size,
  seconds: 0.6,
  speed,
  lift: 4,
  gravity: 11,
});

interface Streak {
  readonly from: Point3;
  readonly to: Point3;
  readonly color: Color3;
  readonly halfWidth: number;
  /** A bolt flies along its line. Anything else lights all of it at once. */
  readonly flies: boolean;
}

/** What events look like: bolts, beams, sparks, rings and chips. */
export class Effects {
  private readonly chips = new Particles(260);
  private readonly glows = new Particles(120);
  private readonly ripples = new Particles(40);
  private readonly streaks = new TimedEffects<Streak>(160);
  /** Machines whose towers are still whirling. */
  private landings: { at: Point; color: Color3; secondsLeft: number }[] = [];
  private readonly pools = [this.chips, this.glows, this.ripples, this.streaks];

  constructor(
    private readonly context: SceneContext,
    private readonly shake: (strength: number) => void,
  ) {}

  clear(): void {
    for (const pool of this.pools) pool.clear();
    this.landings = [];
  }

  react(event: MazeEvent): void {
    const { state, reducedMotion } = this.context;
    const { tuning } = state.setup;
    switch (event.type) {
      case 'built':
      case 'sold':
      case 'split':
        return this.puff(event, PALETTE.towerHead, 0.9, chips(PALETTE.towerHead, 7, 0.06));
      case 'fused':
      case 'upgraded': {
        const machine = state.data.machines.find(({ id }) => id === event.id);
        const secondsLeft = event.type === 'fused' && !reducedMotion ? FUSE_SECONDS : 0;
        if (machine)
          this.landings.push({
            at: event,
            color: MACHINE_COLORS[machineType(tuning, machine.kind).look],
            secondsLeft,
          });
        return;
      }
      case 'fired':
        return this.fire(event);
      case 'burst':
        this.glow(event, MACHINE_COLORS.mortar, event.splashCells, 0.3);
        return this.puff(
          event,
          MACHINE_COLORS.mortar,
          event.splashCells,
          chips(MACHINE_COLORS.mortar, 6, 0.07, 2.4),
        );
      case 'killed': {
        const { look, boss, flies } = enemyType(tuning, event.kind);
        const at = this.context.space.at(event, flies ? FLIGHT_HEIGHT : BODY_HEIGHT);
        if (boss) this.shake(1);
        if (!reducedMotion)
          this.chips.emit(boss ? chips(ENEMY_COLORS[look], 40, 0.16, 3.5) : chips(ENEMY_COLORS[look], 6), at);
        return this.glows.emit(
          { count: 1, color: ENEMY_COLORS[look], size: boss ? 3 : 0.7, seconds: boss ? 0.8 : 0.24 },
          at,
        );
      }
      case 'smashed':
        this.shake(0.8);
        return this.puff(event, ENEMY_COLORS.breaker, 1.6, chips(PALETTE.towerBase, 18, 0.13, 2.4));
      case 'leaked':
        this.shake(0.6);
        this.glow(event, PALETTE.end, 1.5, 0.45);
        return this.puff(event, PALETTE.end, 1.7, chips(PALETTE.end, 10));
      case 'spawned':
        if (enemyType(tuning, event.kind).boss) this.shake(1);
        return;
      default:
    }
  }

  /** True if anything moved. */
  update(seconds: number): boolean {
    const waiting = this.landings.length > 0;
    this.landings = this.landings.filter((landing) => {
      if ((landing.secondsLeft -= seconds) > 0) return true;
      const { at, color } = landing;
      this.shake(0.7);
      this.glow(at, PALETTE.white, 2.4, 0.35);
      this.ripples.emit({ count: 1, color, size: 4.2, seconds: 0.8 }, this.context.above(at, 0.08));
      this.puff(at, PALETTE.white, 2.4, chips(color, 28, 0.1, 3.6));
      return false;
    });
    return this.pools.map((pool) => pool.update(seconds)).includes(true) || waiting;
  }

  draw(): void {
    const { batches } = this.context;
    const { billboards } = batches;
    for (const { x, y, z, age, variety, burst } of this.chips.live) {
      const size = burst.size * (0.7 + 0.6 * variety) * (1 - age * age);
      batches.parts.chips
        .addTilted(
          { x, y: Math.max(y, size), z },
          size,
          { x: Math.sin(variety * 40), z: Math.cos(variety * 40) },
          age * 12,
        )
        .tint(burst.color);
    }
    for (const glow of this.glows.live)
      billboards.addHalo(glow, glow.burst.size, glow.burst.color, 1 - glow.age);
    for (const ripple of this.ripples.live) {
      const { age, burst } = ripple;
      batches.addRipple(ripple, burst.size * (0.3 + 0.7 * age * (2 - age)), burst.color, 0.8 * (1 - age));
    }
    for (const { from, to, color, halfWidth, flies, age } of this.streaks.live) {
      const [tail, head] = flies
        ? [along(from, to, age), along(from, to, Math.min(1, age + 0.6))]
        : [from, to];
      billboards.addBeam(tail, head, halfWidth * (flies ? 1 : 1 - age), color, 1);
      billboards.addBeam(tail, head, 0.4 * halfWidth * (1 - age), PALETTE.white, 1);
      if (flies) billboards.addHalo(head, 2.4 * halfWidth, color, 1);
    }
    this.drawShells();
  }

  private drawShells(): void {
    const { context } = this;
    const { batches, state, controller } = context;
    for (const shell of state.data.outcome === 'playing' ? state.data.shells : []) {
      const share = Math.max(0, shell.ticks - 1 + controller.session.blend) / shell.flightTicks;
      const { x, y, z } = along(context.above(shell.from, 1), context.space.at(shell, 0.1), share);
      const at = { x, y: y + 4 * SHELL_HEIGHT * share * (1 - share), z };
      batches.marks.beads.add(at.x, at.y, at.z, 0.15).tint(MACHINE_COLORS.mortar);
      batches.billboards.addHalo(at, 0.45, MACHINE_COLORS.mortar, 0.8);
    }
  }

  private glow(at: Point, color: Color3, size: number, seconds: number): void {
    this.glows.emit({ count: 1, color, size, seconds }, this.context.above(at, 0.5));
  }

  private puff(at: Point, color: Color3, radius: number, burst: Burst): void {
    this.ripples.emit({ count: 1, color, size: radius, seconds: 0.45 }, this.context.above(at, 0.07));
    if (!this.context.reducedMotion) this.chips.emit(burst, this.context.above(at, BODY_HEIGHT));
  }

  private fire({ id, attack, at }: Extract<MazeEvent, { type: 'fired' }>): void {
    const { context } = this;
    const { state, space } = context;
    const gun = state.defences.armed.find(({ building }) => building.id === id)?.gun;
    const machine = state.data.machines.find((other) => other.id === id);
    if (!gun) return;
    const look = machine && machineType(state.setup.tuning, machine.kind).look;
    const color = look ? MACHINE_COLORS[look] : PALETTE.shotHalo;
    const muzzle = context.above(
      gun,
      look ? PLINTH_HEIGHT + MACHINE_MODELS[look].muzzleHeight : TOWER_HEIGHT + 0.12,
    );
    const targets = at.map((target) => space.at(target, target.flies ? FLIGHT_HEIGHT + 0.2 : BODY_HEIGHT));
    const streak = (from: Point3, to: Point3, halfWidth: number, seconds: number, flies = false): void =>
      this.streaks.add({ from, to, color, halfWidth, flies }, seconds);
    if (look) this.glows.emit({ count: 1, color, size: 0.8, seconds: 0.2 }, muzzle);
    if (attack === 'bolt')
      for (const target of targets) streak(muzzle, target, look === 'cannon' ? 0.24 : 0.075, 0.14, true);
    if (attack === 'toll')
      this.ripples.emit({ count: 1, color, size: gun.rangeCells, seconds: 0.6 }, space.at(gun, 0.1));
    if (attack === 'beam') {
      const [dx, dz] = gun.axis === 'x' ? [gun.rangeCells, 0] : [0, gun.rangeCells];
      for (const side of [-1, 1])
        streak(muzzle, { x: muzzle.x + side * dx, y: BODY_HEIGHT, z: muzzle.z + side * dz }, 0.22, 0.3);
    }
    for (const [index, to] of attack === 'arc' ? targets.entries() : []) {
      const from = targets[index - 1] ?? muzzle;
      const { x, y, z } = along(from, to, 0.5);
      const kink = { x: x + 0.5 * (Math.random() - 0.5), y: y + 0.35, z: z + 0.5 * (Math.random() - 0.5) };
      streak(from, kink, 0.13, 0.25);
      streak(kink, to, 0.13, 0.25);
    }
  }
}

function along(from: Point3, to: Point3, share: number): Point3 {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
  };
}
