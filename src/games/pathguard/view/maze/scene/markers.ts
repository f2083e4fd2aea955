import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { allCells, sameCell, type Cell } from '../../../../../sim/geometry/board';
import { covers, machineGun, towerGun, type Gun } from '../../../rules/maze/guns';
import { machineType } from '../../../rules/maze/setup';
import type { Placement } from '../../../rules/maze/shapes';
import { PALETTE } from '../../scene/palette';
import { hex } from './regions';
import { MACHINE_COLORS, type SceneContext } from './SceneContext';

const READY = hex('#ffd257');

function colorOf({ state }: SceneContext, { kind }: Placement): Color3 {
  return MACHINE_COLORS[machineType(state.setup.tuning, kind).look];
}

function addTile(
  context: SceneContext,
  cell: Cell,
  color: Color3,
  strength: number,
  height = 0.045,
  size = 1,
): void {
  const { x, y, z } = context.above(cell, height);
  context.batches.marks.tiles.add(x, y, z, size).tint(color, strength);
}

/** The rings are the gun's true range and blind spot. A beam lights the cells of its line. */
function drawReach(context: SceneContext, gun: Gun, color: Color3): void {
  const { batches, space, state } = context;
  if (gun.axis) {
    const cells = allCells(state.island).filter(
      (cell) => covers(gun, cell.x, cell.y) && state.island.groundAt(cell) !== 'sky',
    );
    return cells.forEach((cell) => addTile(context, cell, color, 0.75));
  }
  batches.addRing(space.at(gun, 0.06), gun.rangeCells, color, 0.9);
  if (gun.blindCells > 0) batches.addRing(space.at(gun, 0.06), gun.blindCells, PALETTE.invalid, 0.9);
}

/** A spark floats over each tower that can be fused, and a dot lies on each cell that would finish a shape. */
function drawProspects(context: SceneContext): void {
  const { batches, controller, state, idleSeconds } = context;
  const { prospects, shownKind, candidate } = controller;
  const marked = new Set<string>();
  for (const prospect of prospects) {
    const { missing, kind } = prospect;
    if (kind !== (shownKind ?? kind) || (candidate && !shownKind)) continue;
    for (const cell of missing ? [missing] : controller.cellsOf(prospect)) {
      const key = `${cell.x} ${cell.y} ${missing ? kind : ''}`;
      if (marked.has(key)) continue;
      marked.add(key);
      const color = missing || shownKind ? colorOf(context, prospect) : READY;
      const { x, y, z } = context.above(
        cell,
        missing ? 0.05 : 0.9 + 0.04 * Math.sin(3 * idleSeconds + cell.x + cell.y),
      );
      // Each kind's dot has its own place in the cell.
      const angle = (state.machineKinds.indexOf(kind) * Math.PI) / 3 + 0.6;
      if (!missing) {
        batches.marks.beads.add(x, y + 0.08, z, 0.11, 0.18, 2 * idleSeconds).tint(color);
        batches.billboards.addHalo({ x, y: y + 0.08, z }, 0.36, color, 0.6);
      } else if (shownKind) addTile(context, cell, color, 0.8, 0.045, 0.7);
      else {
        const [dotX, dotZ] = [x + 0.26 * Math.sin(angle), z + 0.26 * Math.cos(angle)];
        batches.marks.beads.add(dotX, y, dotZ, 0.18, 0.01).tint(PALETTE.shadow);
        batches.marks.beads.add(dotX, y + 0.01, dotZ, 0.13, 0.02).tint(color);
      }
    }
  }
}

function drawSelection(context: SceneContext): void {
  const { controller, state } = context;
  const { selected, candidate, machine, hovered } = controller;
  const { island, defences, setup } = state;
  const shape = candidate ?? machine ?? (hovered && defences.machineAt(hovered));
  const tower = selected ?? (hovered && defences.towerAt(hovered));
  if (shape) {
    const color = colorOf(context, shape);
    drawReach(context, machineGun(island, setup.tuning, shape, 'tier' in shape ? shape.tier : 0), color);
    for (const cell of controller.cellsOf(shape)) addTile(context, cell, color, 1, candidate ? 0.74 : 0.3);
  } else if (tower) drawReach(context, towerGun(island, setup.tuning, tower), PALETTE.range);
  for (const cell of [selected, hovered])
    if (cell && defences.towerAt(cell))
      context.batches.addRipple(context.above(cell, 0.5), 0.52, PALETTE.white, cell === selected ? 1 : 0.6);
}

function drawPreview(context: SceneContext): void {
  const { batches, controller, state } = context;
  const { previewed, prospects } = controller;
  if (!previewed) return;
  const { x, y, z } = context.above(previewed, 0.05);
  if (state.check({ type: 'build', ...previewed }))
    return batches.marks.crosses.add(x, y, z).tint(PALETTE.invalid);
  addTile(context, previewed, PALETTE.valid, 1);
  batches.towers[0]?.add(x, y, z, 0.7, 0.6).tint(PALETTE.valid.scale(1.4));
  drawReach(context, towerGun(state.island, state.setup.tuning, previewed), PALETTE.range);
  const finished = prospects.find(({ missing }) => missing && sameCell(missing, previewed));
  for (const cell of finished ? controller.cellsOf(finished) : [])
    addTile(context, cell, colorOf(context, finished as Placement), 0.6, 0.74, 0.8);
}

/** What the player is pointing at, what is selected, and what could be fused. */
export function drawMarkers(context: SceneContext): void {
  const { batches, controller, idleSeconds } = context;
  const at = controller.lesson?.at;
  drawProspects(context);
  drawSelection(context);
  drawPreview(context);
  if (!at) return;
  const pulse = Math.sin(5 * idleSeconds);
  const { x, y, z } = context.above(at, (controller.state.towerAt(at) ? 0.95 : 0.3) + 0.1 * pulse);
  batches.addRipple(context.above(at, 0.07), 0.5 + 0.04 * pulse, PALETTE.white, 1);
  batches.marks.pointers.add(x, y, z, 1, 1, idleSeconds);
}
