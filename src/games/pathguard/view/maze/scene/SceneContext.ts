import type { BoardSpace } from '../../../../../render/BoardSpace';
import type { Point3 } from '../../../../../render/camera/framing';
import type { Point } from '../../../../../sim/geometry/Route';
import { byKind } from '../../../../../sim/state/byKind';
import type { MazeState } from '../../../rules/maze/MazeState';
import { ENEMY_LOOKS, MACHINE_LOOKS } from '../../../rules/maze/setup';
import type { Controller } from '../Controller';
import { ENEMIES, MACHINES } from '../looks';
import type { Batches } from './Batches';
import { hex } from './regions';
import { floorOf } from './terrain';

export const FLIGHT_HEIGHT = 1.25;
export const MACHINE_COLORS = byKind(MACHINE_LOOKS, (look) => hex(MACHINES[look].color));
export const ENEMY_COLORS = byKind(ENEMY_LOOKS, (look) => hex(ENEMIES[look].color));

/** What every layer of the scene draws with. */
export class SceneContext {
  constructor(
    readonly batches: Batches,
    readonly space: BoardSpace,
    readonly controller: Controller,
    private readonly host: { readonly reducedMotion: boolean },
  ) {}

  get state(): MazeState {
    return this.controller.state;
  }

  get reducedMotion(): boolean {
    return this.host.reducedMotion;
  }

  /** For what moves only to look alive. It stands still with reduced motion. */
  get idleSeconds(): number {
    return this.reducedMotion ? 0 : this.state.data.tick / 60;
  }

  /** So far above the ground at a place on the board. */
  above(place: Readonly<Point>, height: number): Point3 {
    const cell = { x: Math.floor(place.x), y: Math.floor(place.y) };
    return this.space.at(place, floorOf(this.state.island, cell) + height);
  }
}
