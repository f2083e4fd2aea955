import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Turret } from '../../../../../render/effects/Turret';
import { clamp, overshoot } from '../../../../../render/motion';
import type { Cell } from '../../../../../sim/geometry/board';
import type { Point } from '../../../../../sim/geometry/Route';
import type { Building, Machine } from '../../../rules/maze/model';
import { machineType } from '../../../rules/maze/setup';
import { pivotOf } from '../../../rules/maze/shapes';
import { WALKING } from '../../../rules/maze/Ways';
import { PALETTE } from '../../scene/palette';
import { FUSE_SECONDS } from '../sounds';
import { MACHINE_MODELS } from './models/machines';
import { TOWER_HEIGHT } from './models/towers';
import { hex, noise } from './regions';
import { MACHINE_COLORS, type SceneContext } from './SceneContext';

export const PLINTH_HEIGHT = 0.27;
const RISE_SECONDS = 0.3;
const LAND_SECONDS = 0.45;
const CAPS = ['#e9e4ff', '#8fd8ff', '#c9a6ff', '#9ff0dc'].map(hex);
const RUBBLE = new Color3(0.45, 0.42, 0.5);
const LINKS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** How one tower or machine looks just now. None of it is in the rules. */
interface Figure {
  readonly turret: Turret;
  /** Since it was built or fused. */
  seconds: number;
}

/** Towers rise, join into walls, aim and recoil. To fuse, they leap up, whirl together and come down as one machine. */
export class Buildings {
  private readonly figures = new Map<number, Figure>();
  private cheeredSeconds = Infinity;

  constructor(private readonly context: SceneContext) {}

  clear(): void {
    this.figures.clear();
    this.cheeredSeconds = Infinity;
  }

  /** Whatever is not announced like this, as after a seek or an undo, appears at once. */
  animate(id: number, fromSeconds = 0): void {
    const { towers, machines } = this.context.state.data;
    const building = [...towers, ...machines].find((other) => other.id === id);
    if (building && !this.context.reducedMotion) this.figureOf(building).seconds = fromSeconds;
  }

  cheer(): void {
    this.cheeredSeconds = 0;
  }

  kick(id: number, target: Readonly<Point> | undefined): void {
    this.figures.get(id)?.turret.kick(target);
  }

  /** True if anything moved. */
  update(seconds: number): boolean {
    const { state, controller } = this.context;
    const { tick, towers, machines } = state.data;
    let moved = this.cheeredSeconds < 1.5;
    this.cheeredSeconds += seconds;
    if (this.figures.size > towers.length + machines.length)
      for (const id of this.figures.keys())
        if (![...towers, ...machines].some((other) => other.id === id)) this.figures.delete(id);
    for (const { building, gun } of state.defences.armed) {
      const { turret } = this.figureOf(building as Building & Cell);
      if (turret.isDue(tick)) turret.look(tick, state.targetOf(gun));
    }
    for (const figure of this.figures.values()) {
      moved =
        figure.turret.update(seconds, controller.session.speed) ||
        moved ||
        figure.seconds < FUSE_SECONDS + LAND_SECONDS;
      figure.seconds += seconds;
    }
    return moved;
  }

  draw(): void {
    const { data, defences } = this.context.state;
    for (const tower of data.towers) {
      this.drawLinks(tower);
      if (!defences.machineAt(tower)) this.drawStandingTower(tower);
    }
    for (const machine of data.machines) this.drawMachine(machine);
  }

  private figureOf(building: Readonly<Building & Cell> | Readonly<Machine>): Figure {
    let figure = this.figures.get(building.id);
    if (!figure) {
      const { state, space } = this.context;
      const at =
        'kind' in building
          ? pivotOf(machineType(state.setup.tuning, building.kind).shape, building)
          : building;
      const path = state.defences.ways.path(WALKING, 0).map((cell) => state.island.cellAt(cell));
      this.figures.set(building.id, (figure = { turret: new Turret(space, at, path), seconds: Infinity }));
    }
    return figure;
  }

  private isBroken(cell: Cell): boolean {
    const { data, island } = this.context.state;
    return data.broken.length > 0 && data.broken.includes(island.indexOf(cell));
  }

  /** A cheer crosses the island from west to east. */
  private liftAt({ x }: Readonly<Point>): number {
    const hop = clamp((this.cheeredSeconds - x / 16) / 0.36, 0, 1);
    return 0.8 * hop * (1 - hop);
  }

  private drawLinks(tower: Readonly<Building & Cell>): void {
    const { context } = this;
    const { island, defences } = context.state;
    const stands = (x: number, y: number): boolean =>
      defences.towerAt({ x, y }) !== undefined &&
      island.groundAt({ x, y }) === island.groundAt(tower) &&
      !this.isBroken({ x, y });
    if (this.isBroken(tower)) return;
    const own = defences.machineAt(tower);
    for (const { x, y } of LINKS) {
      const other = { x: tower.x + x, y: tower.y + y };
      const isDiagonal = x !== 0 && y !== 0;
      if (!stands(other.x, other.y) || (own && own === defences.machineAt(other))) continue;
      if (isDiagonal && (stands(other.x, tower.y) || stands(tower.x, other.y))) continue;
      const age = Math.min(
        this.figureOf(tower).seconds,
        this.figureOf(defences.towerAt(other) as typeof tower).seconds,
      );
      const at = context.above(tower, 0);
      const batch = isDiagonal ? context.batches.parts.palisades : context.batches.parts.curtains;
      batch.add(
        at.x + x / 2,
        at.y,
        at.z - y / 2,
        1,
        (own ? 0.8 : 1) * Math.max(0.02, overshoot(age / RISE_SECONDS - 0.4)),
        context.space.yaw(x, y),
      );
    }
  }

  private drawStandingTower(tower: Readonly<Building & Cell>): void {
    const { turret, seconds } = this.figureOf(tower);
    const { x, y, z } = this.context.above(tower, 0);
    this.context.batches.addShadow(x + 0.08, y, z + 0.04, 0.72);
    if (this.isBroken(tower)) this.context.batches.towers[0]?.add(x, y, z, 1.15, 0.2).tint(RUBBLE);
    else
      this.drawTower(
        tower,
        x,
        y + this.liftAt(tower),
        z,
        Math.max(0.05, overshoot(seconds / RISE_SECONDS)),
        turret.yaw,
        turret.recoil,
      );
  }

  /** Its cell chooses its build, its height, its stone and its cap. */
  private drawTower(
    cell: Cell,
    x: number,
    y: number,
    z: number,
    size: number,
    yaw: number,
    recoil: number,
  ): void {
    const { towers, parts } = this.context.batches;
    const luck = (purpose: number): number => noise(cell.x, cell.y, 50 + purpose);
    const height = size * (0.9 + 0.3 * luck(0));
    const back = 0.07 * recoil * recoil;
    towers[Math.floor(towers.length * luck(1))]?.add(
      x,
      y,
      z,
      Math.min(1, 0.4 + size * 0.6),
      height,
      Math.floor(4 * luck(2)) * (Math.PI / 2),
    );
    parts.heads
      .add(x - Math.sin(yaw) * back, y + TOWER_HEIGHT * height, z - Math.cos(yaw) * back, size, size, yaw)
      .tint(CAPS[Math.floor(CAPS.length * luck(3))] as Color3);
  }

  private drawMachine(machine: Readonly<Machine>): void {
    const { context } = this;
    const { batches, controller, state } = context;
    const { look } = machineType(state.setup.tuning, machine.kind);
    const { turret, seconds } = this.figureOf(machine);
    const cells = controller.cellsOf(machine);
    if (seconds < FUSE_SECONDS)
      return this.drawWhirl(cells, turret.cell, seconds / FUSE_SECONDS, MACHINE_COLORS[look]);
    const landed = (seconds - FUSE_SECONDS) / LAND_SECONDS;
    for (const [index, cell] of cells.entries()) {
      const { x, y, z } = context.above(cell, 0);
      const height = this.isBroken(cell) ? 0.25 : Math.max(0.05, overshoot(2 * landed - 0.15 * index));
      batches.addShadow(x + 0.08, y, z + 0.04, 0.85);
      batches.parts.plinths.add(x, y, z, 1, height).tint(this.isBroken(cell) ? RUBBLE : MACHINE_COLORS[look]);
    }
    const isSilenced = cells.some((cell) => this.isBroken(cell));
    const drop = 0.9 * (1 - Math.min(1, 2.5 * landed)) ** 2;
    const at = context.above(
      turret.cell,
      PLINTH_HEIGHT + drop + this.liftAt(machine) - (isSilenced ? 0.14 : 0),
    );
    const { turns } = MACHINE_MODELS[look];
    const yaw = turns ? turret.yaw : look === 'lance' && machine.turn === 0 ? Math.PI / 2 : 0;
    const size = (0.55 + 0.45 * overshoot(landed)) * (look !== 'lance' && machine.tier > 0 ? 1.15 : 1);
    const kick = turret.recoil * turret.recoil;
    const back = turns ? 0.16 * kick : 0;
    batches.machines[look]
      .add(
        at.x - Math.sin(yaw) * back,
        at.y,
        at.z - Math.cos(yaw) * back,
        size * (1 + 0.08 * kick),
        size * (1 - 0.12 * kick),
        yaw,
      )
      .tint(isSilenced ? RUBBLE : PALETTE.white);
    if (machine.tier > 0)
      batches.parts.crowns.add(at.x, at.y + 0.55, at.z, size, size, 1.5 * context.idleSeconds);
  }

  private drawWhirl(cells: readonly Cell[], pivot: Readonly<Point>, progress: number, color: Color3): void {
    const { context } = this;
    const middle = context.above(pivot, 1.1 * Math.sin((progress * Math.PI) / 2));
    const [turn, spread] = [5 * progress ** 2, 1 + 0.5 * progress - 1.5 * progress ** 3];
    for (const cell of cells) {
      const [dx, dz] = [cell.x - pivot.x, pivot.y - cell.y];
      const x = middle.x + spread * (dx * Math.cos(turn) - dz * Math.sin(turn));
      const z = middle.z + spread * (dx * Math.sin(turn) + dz * Math.cos(turn));
      const home = context.above(cell, 0.05);
      this.drawTower(cell, x, middle.y, z, 1 - 0.4 * progress ** 2, 3 * turn, 0);
      context.batches.marks.tiles.add(home.x, home.y, home.z).tint(color, 0.4 + 0.6 * progress);
      context.batches.billboards.addBeam(home, { x, y: middle.y, z }, 0.3 * progress, color, 0.8);
    }
    context.batches.billboards.addHalo(
      { ...middle, y: middle.y + 0.25 },
      0.4 + 1.5 * progress ** 2,
      color,
      progress,
    );
  }
}
