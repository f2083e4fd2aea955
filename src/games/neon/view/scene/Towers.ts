import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Collider } from '../../../../render/BoardView';
import type { Point3 } from '../../../../render/camera/framing';
import { Turret } from '../../../../render/effects/Turret';
import { overshoot } from '../../../../render/motion';
import type { Cell } from '../../../../sim/geometry/board';
import type { Tower } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import type { NeonSetup } from '../../rules/setup';
import { isAmong, roadsOf, type Track } from '../../rules/track';
import {
  baseLookOf,
  SPECIALIST_LOOKS,
  type BaseLook,
  type SpecialistLook,
  type TowerLook,
  towerType,
} from '../../rules/tuning';
import type { Batches } from './Batches';
import { PLINTH_HEIGHT } from './models/fixtureModels';
import { HEADS, SEGMENT_HEIGHT } from './models/towerModels';
import { VARIANT_STEP } from './models/variants';
import { PALETTE, TOWER_COLORS } from './palette';

export interface Build extends Cell {
  readonly look: TowerLook;
  readonly tier: number;
  /** The height of its plot. */
  readonly foot: number;
}

const TOP_TIER = 2;

export function footAt({ raised }: Track, cell: Cell): number {
  return isAmong(raised, cell) ? PLINTH_HEIGHT : 0;
}

/** A specialist stands as tall as the top tier. */
export function buildOf(
  { tuning, track }: NeonSetup,
  tower: Pick<Tower, 'kind' | 'tier' | 'x' | 'y'>,
): Build {
  const { look, from } = towerType(tuning, tower.kind);
  return { look, tier: from ? TOP_TIER : tower.tier, x: tower.x, y: tower.y, foot: footAt(track, tower) };
}

/** How a tower looks just now. None of it is in the rules. */
interface Figure {
  /** It grows with every purchase. */
  spent: number;
  /** From 0 to 1, after it is built and again after each upgrade. */
  risen: number;
  readonly turret: Turret;
}

const RISE_SECONDS = 0.35;
const HOLOGRAM = -1;
const OFFLINE = { color: PALETTE.steel.scale(0.6), alpha: 0 };

function headFoot(tier: number): number {
  return (tier + 1) * SEGMENT_HEIGHT;
}

function headSize(tier: number): number {
  return 1.08 - 0.02 * tier;
}

/** Each head's bulk, from its foot, leaving out barrels and spikes. */
const HEAD_BULK: Record<BaseLook, Pick<Collider, 'radius' | 'height'>> = {
  blaster: { radius: 0.3, height: 0.3 },
  sniper: { radius: 0.2, height: 0.66 },
  rapid: { radius: 0.32, height: 0.38 },
  cannon: { radius: 0.32, height: 0.55 },
  shock: { radius: 0.2, height: 0.77 },
  ice: { radius: 0.2, height: 0.72 },
};

/** A tower's body and head, for picking. */
export function collidersOf(setup: NeonSetup, tower: Readonly<Tower>): Collider[] {
  const { look, tier, x, y, foot } = buildOf(setup, tower);
  const { radius, height } = HEAD_BULK[baseLookOf(look)];
  return [
    { x, y, radius: 0.4, height: foot + headFoot(tier) },
    { x, y, radius, height: foot + headFoot(tier) + height * headSize(tier) },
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
    return this.space.at(at, tower.foot + headFoot(tower.tier) + height * size);
  }

  kick(id: number, target: Cell | undefined): void {
    this.figures.get(id)?.turret.kick(target);
  }

  /** `seconds` of Infinity ends every animation. True if anything moved. */
  update(state: NeonState, seconds: number, speed: number): boolean {
    let moved = false;
    for (const tower of state.data.towers) {
      const figure = this.figures.get(tower.id) ?? this.enlist(state, tower);
      if (figure.spent !== tower.spent) Object.assign(figure, { spent: tower.spent, risen: 0.25 });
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
      const build = buildOf(setup, tower);
      const yaw = HEADS[build.look].muzzle.reach > 0 ? figure.turret.yaw : gameSeconds * 0.7 + tower.id;
      const offline = tower.status?.offline ? OFFLINE : undefined;
      this.drawTower(
        build,
        Math.max(0.02, overshoot(figure.risen)),
        offline ? figure.turret.yaw : yaw,
        figure.turret.recoil,
        offline,
      );
      if ((tower.status?.boostedUntil ?? 0) > data.tick) {
        const age = (gameSeconds * 2) % 1;
        const { x, y, z } = this.space.at(tower, build.foot + 0.9 * age);
        this.batches.ripples.add(x, y, z, 0.55).tint(PALETTE.gold, 1 - age);
      }
    }
  }

  drawGhost(build: Build, color: Color3): void {
    this.drawTower(build, 1, 2.4, 0, { color, alpha: HOLOGRAM });
  }

  /** With a `coat`, it is all one colour and gives no light. */
  private drawTower(
    { look, tier, x: column, y: row, foot }: Build,
    height: number,
    yaw: number,
    recoil: number,
    coat?: typeof OFFLINE,
  ): void {
    const { batches, space } = this;
    const x = space.x(column);
    const z = space.z(row);
    const color = TOWER_COLORS[look];
    for (let storey = 0; storey <= tier; storey++) {
      batches.segments
        .add(x, foot + storey * SEGMENT_HEIGHT * height, z, 1.05 - 0.13 * storey, height, Math.PI / 8)
        .tint(coat?.color ?? color, coat?.alpha ?? 0);
    }
    const back = HEADS[look].muzzle.reach * 0.16 * recoil * recoil;
    const size = headSize(tier);
    const specialist = SPECIALIST_LOOKS.indexOf(look as SpecialistLook);
    const head = (specialist < 0 ? batches.heads : batches.specialistHeads)[baseLookOf(look)].add(
      x - Math.sin(yaw) * back,
      foot + headFoot(tier) * height,
      z - Math.cos(yaw) * back,
      size,
      size * height,
      yaw,
    );
    head.tint(
      coat?.color ?? PALETTE.white,
      (coat?.alpha ?? 1) + VARIANT_STEP * (specialist < 0 ? tier : specialist % 2),
    );
    if (!coat)
      batches.pools.add(x, 0.02, z, 0.9 + 0.06 * tier).tint(color, 0.42 + 0.05 * tier + 0.12 * recoil);
  }

  private enlist({ setup }: NeonState, tower: Readonly<Tower>): Figure {
    const turret = new Turret(this.space, { x: tower.x, y: tower.y }, roadsOf(setup.track).flat());
    const figure = { spent: tower.spent, risen: 0, turret };
    this.figures.set(tower.id, figure);
    return figure;
  }
}
