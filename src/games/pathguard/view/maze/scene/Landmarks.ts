import type { Point3 } from '../../../../../render/camera/framing';
import { approach } from '../../../../../render/motion';
import { allCells, type Cell } from '../../../../../sim/geometry/board';
import { bridgesOpen } from '../../../rules/maze/setup';
import { PALETTE } from '../../scene/palette';
import { GATE } from './props';
import { noise, REGION_SHADES } from './regions';
import type { SceneContext } from './SceneContext';
import { lanternsOf } from './scenery';
import { WATER_LEVEL } from './terrain';

const RAISED = 1.15;
/** Where each flake or firefly is, as shares of the island's sides. */
const MOTES = Array.from({ length: 60 }, (_, index) => ({ x: noise(index, 1), y: noise(index, 2) }));

/** The parts of an island that move: lantern light, weather, glints on the water, the gates' lamps and the bridges. */
export class Landmarks {
  private lanterns: Point3[] = [];
  private water: Cell[] = [];
  private bridges: Cell[] = [];
  /** The bridges' pitch. */
  private raised = 0;

  constructor(private readonly context: SceneContext) {}

  clear(): void {
    const { island } = this.context.state;
    const cellsOf = (ground: string): Cell[] =>
      allCells(island).filter((cell) => island.groundAt(cell) === ground);
    [this.lanterns, this.water, this.bridges] = [lanternsOf(island), cellsOf('water'), cellsOf('bridge')];
    this.update(Infinity);
  }

  /** True if anything moved. */
  update(seconds: number): boolean {
    const { setup, data } = this.context.state;
    const before = this.raised;
    this.raised = approach(before, bridgesOpen(setup, data.wave) ? 0 : RAISED, 3, seconds);
    return this.raised !== before;
  }

  draw(): void {
    const { batches, space, state, idleSeconds: time } = this.context;
    const { billboards } = batches;
    const { island, data, setup } = state;
    const { lamp, foam } = REGION_SHADES[setup.region];
    for (const [index, at] of this.lanterns.entries()) {
      const drift = (rate: number): number => Math.sin(rate * time + 2.3 * index);
      billboards.addHalo(at, 0.7, lamp, 0.5 + 0.05 * drift(7));
      billboards.addHalo(
        { x: at.x + 0.7 * drift(0.7), y: at.y + 0.3 * drift(1.1), z: at.z + 0.7 * drift(0.45) },
        0.08,
        lamp,
        1,
      );
    }
    for (const { x, y } of this.water) {
      const glint = Math.sin(1.3 * time + 40 * noise(x, y, 60));
      if (glint > 0.3)
        billboards.addHalo(
          space.at(
            { x: x + 0.6 * noise(x, y, 61) - 0.3, y: y + 0.6 * noise(x, y, 62) - 0.3 },
            WATER_LEVEL + 0.08,
          ),
          0.1,
          foam,
          glint - 0.3,
        );
    }
    if (!this.context.reducedMotion) this.drawWeather(time);
    // A gate has as many lamps as the wave cards have dots for it.
    for (const [spawn, cell] of island.spawns.entries()) {
      const { x, z } = space.at(island.cellAt(cell), 0);
      billboards.addHalo({ x, y: 0.4, z }, 0.9, GATE, data.waveActive ? 0.6 : 0.35);
      for (let dot = 0; island.spawns.length > 1 && dot <= spawn; dot++)
        batches.marks.beads.add(x, 1.08 + 0.28 * dot, z, 0.12).tint(PALETTE.white);
    }
    const goal = space.at(island.cellAt(island.goal), 1.08);
    billboards.addHalo(goal, 0.8, PALETTE.end, (0.7 * data.lives) / setup.tuning.startingLives);
    if (data.lives > 0)
      batches.marks.beads
        .add(goal.x, goal.y + 0.04 * Math.sin(2 * time), goal.z, 0.13, 0.19, time)
        .tint(PALETTE.end);
    for (const cell of this.bridges) this.drawBridge(cell);
  }

  /** Snow falls on the peaks, and fireflies rise from the fen. */
  private drawWeather(time: number): void {
    const { batches, space, state } = this.context;
    const { region } = state.setup;
    if (region === 'meadow') return;
    const isSnow = region === 'peak';
    const color = isSnow ? PALETTE.white : REGION_SHADES.fen.lamp;
    for (const [index, { x, y }] of MOTES.entries()) {
      const age = (0.12 * time + 0.618 * index) % 1;
      const place = { x: x * state.island.columns + 0.3 * Math.sin(time + index), y: y * state.island.rows };
      const at = space.at(place, isSnow ? 4 * (1 - age) : 1.6 * age);
      batches.billboards.addHalo(at, 0.08, color, Math.min(0.8, 4 * age, 4 * (1 - age)));
    }
  }

  /** It is hinged on the side where the land is. */
  private drawBridge(cell: Cell): void {
    const { batches, space, state } = this.context;
    const isLand = ([x, y]: readonly [number, number]): boolean =>
      !['water', 'bridge', 'sky'].includes(state.island.groundAt({ x: cell.x + x, y: cell.y + y }));
    const [x, y] = (
      [
        [-1, 0],
        [1, 0],
        [0, -1],
        [0, 1],
      ] as const
    ).find(isLand) ?? [-1, 0];
    batches.parts.bridges.addTilted(
      space.at({ x: cell.x + x / 2, y: cell.y + y / 2 }, 0.01),
      1,
      { x: -x, z: y },
      -this.raised,
    );
  }
}
