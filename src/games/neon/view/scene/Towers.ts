import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Collider } from '../../../../render/BoardView';
import type { Point3 } from '../../../../render/camera/framing';
import { Turret } from '../../../../render/effects/Turret';
import { overshoot } from '../../../../render/motion';
import type { Cell } from '../../../../sim/geometry/board';
import type { Tower } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import { type TowerLook, towerType, type Tuning } from '../../rules/tuning';
import type { Batches } from './Batches';
import { PALETTE, TOWER_COLORS } from './palette';
import { HEADS, SEGMENT_HEIGHT } from './towerModels';
import { VARIANT_STEP } from './variants';

interface Build extends Cell {
  readonly look: TowerLook;
  readonly tier: number;
}

function buildOf(tuning: Tuning, { kind, tier, x, y }: Readonly<Tower>): Build {
  return { look: towerType(tuning, kind).look, tier, x, y };
}

/** How a tower looks just now. None of it is in the rules. */
interface Figure {
  tier: number;
  /** From 0 to 1, after it is built and again after each upgrade. */
  risen: number;
  readonly turret: Turret;
}

const RISE_SECONDS = 0.35;
const HOLOGRAM = -1;

function headFoot(tier: number): number {
  return (tier + 1) * SEGMENT_HEIGHT;
}

function headSize(tier: number): number {
  return 1.08 - 0.02 * tier;
}

/** Each head's bulk, from its foot, leaving out barrels and spikes. */
const HEAD_BULK: Record<TowerLook, Pick<Collider, 'radius' | 'height'>> = {
  blaster: { radius: 0.3, height: 0.3 },
  sniper: { radius: 0.2, height: 0.66 },
  rapid: { radius: 0.32, height: 0.38 },
  cannon: { radius: 0.32, height: 0.55 },
  shock: { radius: 0.2, height: 0.77 },
  ice: { radius: 0.2, height: 0.72 },
};

/** A tower's body and head, for picking. */
export function collidersOf(tuning: Tuning, tower: Readonly<Tower>): Collider[] {
  const { look, tier, x, y } = buildOf(tuning, tower);
  const { radius, height } = HEAD_BULK[look];
  return [
    { x, y, radius: 0.4, height: headFoot(tier) },
    { x, y, radius, height: headFoot(tier) + height * headSize(tier) },
  ];
}

/** Towers rise, grow a storey with each upgrade, track their targets and kick when they fire. */
export class Towers {
  private figures = new Map<number, Figure>();

  constructor(
    private readonly batches: Batches,
    private readonly space: BoardSpace,
  ) {}

  clear(): void {
    this.figures.clear();
  }

  /** Where a shot toward `target` leaves the tower. */
  muzzle(tower: Build, target: Cell): Point3 {
    const { reach, height } = HEADS[tower.look].muzzle;
    const size = headSize(tower.tier);
    const share = (reach * size) / (Math.hypot(target.x - tower.x, target.y - tower.y) || 1);
    const at = { x: tower.x + (target.x - tower.x) * share, y: tower.y + (target.y - tower.y) * share };
    return this.space.at(at, headFoot(tower.tier) + height * size);
  }

  kick(id: number, target: Cell | undefined): void {
    this.figures.get(id)?.turret.kick(target);
  }

  /** `seconds` of Infinity ends every animation. True if anything moved. */
  update(state: NeonState, seconds: number, speed: number): boolean {
    let moved = false;
    for (const tower of state.data.towers) {
      const figure = this.figures.get(tower.id) ?? this.enlist(state, tower);
      if (figure.tier !== tower.tier) Object.assign(figure, { tier: tower.tier, risen: 0.25 });
      const { turret } = figure;
      if (turret.isDue(state.data.tick)) turret.look(state.data.tick, state.targetOf(tower));
      moved = turret.update(seconds, speed) || moved || figure.risen < 1;
      figure.risen = Math.min(1, figure.risen + seconds / RISE_SECONDS);
    }
    return moved;
  }

  draw({ data, setup }: NeonState, gameSeconds: number): void {
    for (const tower of data.towers) {
      const figure = this.figures.get(tower.id);
      if (!figure) continue;
      const build = buildOf(setup.tuning, tower);
      const yaw = HEADS[build.look].muzzle.reach > 0 ? figure.turret.yaw : gameSeconds * 0.7 + tower.id;
      this.drawTower(build, Math.max(0.02, overshoot(figure.risen)), yaw, figure.turret.recoil);
    }
  }

  drawGhost(look: TowerLook, { x, y }: Cell, color: Color3): void {
    this.drawTower({ look, x, y, tier: 0 }, 1, 2.4, 0, color);
  }

  private drawTower(
    { look, tier, x: column, y: row }: Build,
    height: number,
    yaw: number,
    recoil: number,
    ghost?: Color3,
  ): void {
    const { batches, space } = this;
    const x = space.x(column);
    const z = space.z(row);
    const color = TOWER_COLORS[look];
    for (let storey = 0; storey <= tier; storey++) {
      batches.segments
        .add(x, storey * SEGMENT_HEIGHT * height, z, 1.05 - 0.13 * storey, height, Math.PI / 8)
        .tint(ghost ?? color, ghost ? HOLOGRAM : 0);
    }
    const back = HEADS[look].muzzle.reach * 0.16 * recoil * recoil;
    const size = headSize(tier);
    const head = batches.heads[look].add(
      x - Math.sin(yaw) * back,
      headFoot(tier) * height,
      z - Math.cos(yaw) * back,
      size,
      size * height,
      yaw,
    );
    head.tint(ghost ?? PALETTE.white, (ghost ? HOLOGRAM : 1) + VARIANT_STEP * tier);
    if (!ghost)
      batches.pools.add(x, 0.02, z, 0.9 + 0.06 * tier).tint(color, 0.42 + 0.05 * tier + 0.12 * recoil);
  }

  private enlist({ setup }: NeonState, tower: Readonly<Tower>): Figure {
    const turret = new Turret(this.space, { x: tower.x, y: tower.y }, setup.track.route);
    const figure = { tier: tower.tier, risen: 0, turret };
    this.figures.set(tower.id, figure);
    return figure;
  }
}
