import { frame, type Framing, type PlayArea, type Point3 } from '../../../../../render/camera/framing';
import { boundsOf, cornersOf, type Rect } from '../../../../../render/rect';
import type { Point } from '../../../../../sim/geometry/Route';
import type { Course } from '../../../rules/puzzle/Course';
import type { Place } from '../../../rules/puzzle/setup';
import { newSpot, type Spot as RailSpot, type Track } from '../../../rules/puzzle/Track';
import type { Spot } from '../../scene/CourseSpace';
import { roomRound } from '../../scene/room';

/** The height of the trough's floor at step 0, and of each step. */
const BASE_HEIGHT = 0.62;
export const STEP_HEIGHT = 0.28;
const BETA = 0.62;
const EDITING_BETA = 0.42;
const FOV = 0.62;
/** A wide screen has room to see the course from a little to one side, which shows its heights better. */
const SIDE_VIEW = 0.1;

/** Maps a course into world space, centred on the origin. */
export class Space {
  /** In board coordinates. */
  readonly bounds: Rect;
  private readonly middle: Point;

  constructor(readonly course: Course) {
    this.bounds = boundsOf([...course.nodes, ...course.machines]);
    this.middle = { x: this.bounds.x + this.bounds.width / 2, y: this.bounds.y + this.bounds.height / 2 };
  }

  /** `steps` of height, and then `up` in world units. */
  toWorld({ x, y }: Readonly<Point>, steps: number, up = 0): Point3 {
    return { x: x - this.middle.x, y: BASE_HEIGHT + steps * STEP_HEIGHT + up, z: y - this.middle.y };
  }

  toBoard({ x, z }: Point3): Point {
    return { x: x + this.middle.x, y: z + this.middle.y };
  }

  at(place: Place, up = 0): Point3 {
    return this.toWorld(place, place.height, up);
  }

  spotOf(spot: Readonly<RailSpot>): Spot {
    return { ...this.toWorld(spot, spot.z), yaw: Math.atan2(spot.headingX, spot.headingY) };
  }

  /** `position` is that of the track's carrier. */
  spotOn(track: Track, along: number, position = 0): Spot {
    return this.spotOf(track.locate(along, position, newSpot()));
  }

  /** The middle of the cell that a piece stands on. */
  spotAt(place: Place): Spot {
    const node = this.course.nodes[this.course.indexAt(place)];
    const [track] = node?.tracks ?? [];
    if (!node || !track) return { ...this.at(place), yaw: 0 };
    return this.spotOn(track, track.turn === 0 && track.length <= 1 ? 0.5 : track.length / 2);
  }

  /** For the editor: always upright, and with room to draw more rail. */
  frameWithRoom(playArea: PlayArea): Framing {
    const top = Math.max(0, ...this.course.nodes.map(({ height }) => height));
    const points = cornersOf(roomRound(this.bounds)).flatMap((corner) =>
      [0, top].map((steps) => this.toWorld(corner, steps)),
    );
    return frame(points, { alpha: -Math.PI / 2, beta: EDITING_BETA, fov: FOV }, playArea);
  }

  /** Frames the whole course, turned a quarter if that shows it larger. */
  frame(playArea: PlayArea): Framing {
    const points = [...this.course.nodes, ...this.course.machines].flatMap((place) => {
      const { x, y, z } = this.at(place);
      return [-0.65, 0.65].flatMap((dx) =>
        [-0.65, 0.65].flatMap((dz) => [-0.2, 0.7].map((dy) => ({ x: x + dx, y: y + dy, z: z + dz }))),
      );
    });
    const side = playArea.area.width > 700 ? SIDE_VIEW : 0;
    const upright = frame(points, { alpha: -Math.PI / 2 + side, beta: BETA, fov: FOV }, playArea);
    const sideways = frame(points, { alpha: side, beta: BETA, fov: FOV }, playArea);
    return sideways.radius < upright.radius * 0.95 ? sideways : upright;
  }
}
