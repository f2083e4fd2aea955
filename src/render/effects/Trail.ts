import type { Point, Route } from '../../sim/geometry/Route';
import type { BoardSpace } from '../BoardSpace';
import type { Heading } from '../instancing/InstanceBatch';

/** The heading is taken between points this far behind and ahead on the route, which smooths turns at corners. */
const TURNING_CELLS = 0.33;
const STEPS_PER_CELL = 48;

/** A lookup table of world positions and headings along a board's route. */
export class Trail {
  private readonly heading = { x: 0, z: 1 };
  private route: Route | undefined;
  /** Four numbers for each step along the route: position x and z, then heading x and z. */
  private steps = new Float64Array();

  constructor(private readonly space: BoardSpace) {}

  /** Writes the world x and z into `at` and returns the heading. The next call overwrites the returned object. */
  locate(route: Route, distance: number, at: { x: number; z: number }): Heading {
    if (route !== this.route) this.follow(route);
    const { steps, heading } = this;
    const along = Math.min(Math.max(distance, 0), route.length) * STEPS_PER_CELL;
    const step = 4 * (along | 0);
    const rest = along - (along | 0);
    at.x = (steps[step] as number) * (1 - rest) + (steps[step + 4] as number) * rest;
    at.z = (steps[step + 1] as number) * (1 - rest) + (steps[step + 5] as number) * rest;
    heading.x = steps[step + 2] as number;
    heading.z = steps[step + 3] as number;
    return heading;
  }

  private follow(route: Route): void {
    const { space } = this;
    const steps = Array.from({ length: route.length * STEPS_PER_CELL + 2 }, (_, step) => {
      const near = (cells: number): Point => route.locate(step / STEPS_PER_CELL + cells, { x: 0, y: 0 });
      const [behind, here, ahead] = [near(-TURNING_CELLS), near(0), near(TURNING_CELLS)];
      const yaw = space.yaw(ahead.x - behind.x, ahead.y - behind.y);
      return [space.x(here.x), space.z(here.y), Math.sin(yaw), Math.cos(yaw)];
    });
    this.route = route;
    this.steps = new Float64Array(steps.flat());
  }
}
