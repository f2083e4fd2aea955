import type { Route } from '../sim/Route';
import type { BoardSpace } from './BoardSpace';
import type { Heading } from './InstanceBatch';

/** A walker looks this far before and behind to choose its heading, which rounds off the corners. */
const TURNING_CELLS = 0.33;
const HEADINGS_PER_CELL = 48;

/** A board's route as it lies in the world: where a walker stands, and which way it faces. */
export class Trail {
  private readonly here = { x: 0, y: 0 };
  private route: Route | undefined;
  private headings: Heading[] = [];

  constructor(private readonly space: BoardSpace) {}

  /** Writes the walker's x and z into `at`, and returns its heading. */
  locate(route: Route, distance: number, at: { x: number; z: number }): Heading {
    if (route !== this.route) this.follow(route);
    const { x, y } = route.locate(distance, this.here);
    at.x = this.space.x(x);
    at.z = this.space.z(y);
    const along = Math.min(Math.max(distance, 0), route.length);
    return this.headings[Math.floor(along * HEADINGS_PER_CELL)] as Heading;
  }

  private follow(route: Route): void {
    this.route = route;
    this.headings = Array.from({ length: route.length * HEADINGS_PER_CELL + 1 }, (_, step) => {
      const ahead = route.locate(step / HEADINGS_PER_CELL + TURNING_CELLS, { x: 0, y: 0 });
      const behind = route.locate(step / HEADINGS_PER_CELL - TURNING_CELLS, this.here);
      const yaw = this.space.yaw(ahead.x - behind.x, ahead.y - behind.y);
      return { x: Math.sin(yaw), z: Math.cos(yaw) };
    });
  }
}
