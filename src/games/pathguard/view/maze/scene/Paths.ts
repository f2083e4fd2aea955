import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Cell } from '../../../../../sim/geometry/board';
import type { Defences } from '../../../rules/maze/Defences';
import { OPEN } from '../../../rules/maze/Island';
import type { MazeState } from '../../../rules/maze/MazeState';
import { enemyType, type Wave } from '../../../rules/maze/setup';
import { WALKING, type Ways } from '../../../rules/maze/Ways';
import { PALETTE } from '../../scene/palette';
import { hex } from './regions';
import { ENEMY_COLORS, FLIGHT_HEIGHT, type SceneContext } from './SceneContext';

const COLORS = {
  walked: hex('#2fd6b0'),
  arrow: hex('#0c5a58'),
  unused: hex('#2a8a8a'),
  later: hex('#c9a27e'),
  old: hex('#2c5a6a'),
  preview: hex('#eafff8'),
};
const ARROW_CELLS_PER_SECOND = 0.8;

/** One drawn way. A walker's is a ribbon, and any other a string of beads in its kind's colour. */
export interface Line {
  readonly cells: readonly Cell[];
  readonly style: 'walk' | 'ground' | 'air';
  readonly color: Color3;
  /** The towers that it will smash. */
  readonly targets: readonly Cell[];
}

/** A walker's way from every spawn, and the way of each kind in the wave that takes another. Last comes any short cut that a bridge will open. */
export function linesFor({ island, setup, wave }: MazeState, ways: Ways): Line[] {
  const cellsOf = (path: readonly number[]): Cell[] => path.map((cell) => island.cellAt(cell));
  const lines = island.spawns.map((_, spawn): Line => {
    const color = wave.packs.some((pack) => pack.spawn === spawn) ? COLORS.walked : COLORS.unused;
    return { cells: cellsOf(ways.path(WALKING, spawn)), style: 'walk', color, targets: [] };
  });
  const others = new Map(wave.packs.map((pack) => [`${pack.kind} ${pack.spawn}`, pack]));
  for (const { kind, spawn } of others.values()) {
    const type = enemyType(setup.tuning, kind);
    const color = ENEMY_COLORS[type.look];
    if (type.flies)
      lines.push({
        cells: cellsOf([island.spawns[spawn] as number, ...island.stops]),
        style: 'air',
        color,
        targets: [],
      });
    else if (type.leaps || type.breaks)
      lines.push({
        cells: cellsOf(ways.path(type, spawn)),
        style: 'ground',
        color,
        targets: cellsOf(ways.targetsOf(type, spawn)),
      });
  }
  const bridges = island.ground.flatMap((ground, cell) =>
    ground === 'bridge' && ways.cells[cell] !== OPEN ? [cell] : [],
  );
  const later = bridges.reduce((opened, cell) => opened.with(cell, OPEN), ways);
  for (const [spawn, length] of later.lengths.entries())
    if (length < (ways.lengths[spawn] as number))
      lines.push({
        cells: cellsOf(later.path(WALKING, spawn)),
        style: 'ground',
        color: COLORS.later,
        targets: [],
      });
  return lines;
}

/** The ways that the next wave will take, and over them the ways that it would take with the previewed tower. */
export class Paths {
  private now: { defences: Defences; wave: Wave; lines: Line[] } | undefined;
  private preview: { key: string; lines: Line[] | undefined } | undefined;

  constructor(private readonly context: SceneContext) {}

  draw(): void {
    const { state, controller } = this.context;
    const { defences, wave, data } = state;
    const { previewed } = controller;
    if (this.now?.defences !== defences || this.now.wave !== wave) {
      this.now = { defences, wave, lines: linesFor(state, defences.ways) };
      this.preview = undefined;
    }
    const key = `${previewed?.x} ${previewed?.y}`;
    if (this.preview?.key !== key) {
      const ways = previewed && defences.waysIfToggled(previewed);
      const lines = ways && !ways.sealed ? linesFor(state, ways) : undefined;
      this.preview = {
        key,
        lines: JSON.stringify(lines) === JSON.stringify(this.now.lines) ? undefined : lines,
      };
    }
    const preview = this.preview.lines;
    for (const line of preview ? this.now.lines : [])
      if (line.style === 'walk') this.drawRibbon(line.cells, COLORS.old, 0.018, false);
    for (const line of preview ?? this.now.lines) {
      const height = line.color === COLORS.unused ? 0.022 : 0.026;
      if (line.style === 'walk')
        this.drawRibbon(line.cells, preview ? COLORS.preview : line.color, height, true);
      else if (!data.waveActive) this.drawBeads(line);
      for (const target of line.targets)
        if (!data.broken.includes(state.island.indexOf(target))) this.drawTarget(target);
    }
  }

  private drawRibbon(cells: readonly Cell[], color: Color3, height: number, hasArrows: boolean): void {
    const { batches, space, idleSeconds } = this.context;
    const run = (idleSeconds * ARROW_CELLS_PER_SECOND + 0.5) % 1;
    for (let step = 1; step < cells.length; step++) {
      const [from, to] = [cells[step - 1], cells[step]] as [Cell, Cell];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const yaw = space.yaw(dx, dy);
      batches.marks.path.add(space.x(from.x), height, space.z(from.y), 1, 1, yaw).tint(color);
      if (hasArrows)
        batches.marks.arrows
          .add(space.x(from.x + dx * run), 0.032, space.z(from.y + dy * run), 1, 1, yaw)
          .tint(COLORS.arrow);
    }
  }

  private drawBeads({ cells, style, color }: Line): void {
    const { batches, space } = this.context;
    for (let step = 1; step < cells.length; step++) {
      const [from, to] = [cells[step - 1], cells[step]] as [Cell, Cell];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const isLeap = style === 'ground' && length > 1;
      const count = Math.round(length * (isLeap ? 4 : 2));
      for (let bead = 0; bead < count; bead++) {
        const share = (bead + 0.5) / count;
        const [x, z] = [space.x(from.x + (to.x - from.x) * share), space.z(from.y + (to.y - from.y) * share)];
        const height = style === 'air' ? FLIGHT_HEIGHT : isLeap ? 4.4 * share * (1 - share) : 0.1;
        batches.marks.beads.add(x, height, z, 0.085).tint(color);
        // Its shadow shows which cells a flier passes over.
        if (style === 'air') batches.marks.beads.add(x, 0.04, z, 0.07, 0.01).tint(color);
      }
    }
  }

  private drawTarget(cell: Cell): void {
    const { context } = this;
    const { x, y, z } = context.above(cell, 0.8 + 0.05 * Math.sin(5 * context.idleSeconds));
    for (const yaw of [1, 3].map((eighths) => (eighths * Math.PI) / 4))
      context.batches.marks.path
        .add(x - 0.33 * Math.sin(yaw), y, z - 0.33 * Math.cos(yaw), 0.66, 1, yaw)
        .tint(PALETTE.invalid);
    context.batches.addRipple(context.above(cell, 0.06), 0.68, ENEMY_COLORS.breaker, 1);
  }
}
