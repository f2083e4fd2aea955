import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import { Camera } from '@babylonjs/core/Cameras/camera';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import type { PlayArea } from '../../../../render/camera/framing';
import { pickGround, toScreen } from '../../../../render/camera/screenSpace';
import type { Point } from '../../../../sim/geometry/Route';
import {
  COMPOSITIONS,
  composeFor,
  viewOf,
  type Composition,
  type PaintingName,
  type View,
} from './composition';
import { LitPlate } from './LitPlate';
import { loadPainting, type Painting } from './paintings';

/** Shows a painting from straight above, and downloads each one as it is wanted. A point (x, y) of it is (x, -y) on the ground. */
export class FramedPainting {
  readonly camera: ArcRotateCamera;
  readonly plate: LitPlate;
  loading = Promise.resolve();
  composition: Composition = COMPOSITIONS.upright;
  view: View = { x: 0, y: 0, width: 1, height: 1, scale: 1 };
  private hung: Pick<Painting, 'name' | 'composition'> | undefined;
  private wanted:
    | { name: PaintingName; composition: Composition; playArea: PlayArea; alsoInView: readonly Point[] }
    | undefined;
  private failure: Error | undefined;
  private changed = false;

  constructor(private readonly scene: Scene) {
    // Not quite straight down, or the camera could not tell which way is up.
    this.camera = new ArcRotateCamera('overhead camera', -Math.PI / 2, 0.0001, 20, Vector3.Zero(), scene);
    this.camera.lowerBetaLimit = 0;
    this.camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
    this.plate = new LitPlate(scene);
  }

  /** `alsoInView` are places on the board. While a screen that has turned waits for its painting, it keeps the other one. */
  show(name: PaintingName, playArea: PlayArea, alsoInView: readonly Point[]): void {
    const composition = composeFor(name, playArea.area);
    const isNew = this.wanted?.name !== name || this.wanted.composition !== composition;
    this.wanted = { name, composition, playArea, alsoInView };
    if (isNew) this.loading = this.load(name, composition);
    this.frame();
  }

  /** True if the picture has changed. Throws if the town's painting cannot be had. */
  update(): boolean {
    if (this.failure) throw this.failure;
    const { changed } = this;
    this.changed = false;
    return changed;
  }

  /** Whether the town on the screen is the one wanted. */
  get isReady(): boolean {
    return this.hung?.name === this.wanted?.name;
  }

  pictureAt(point: Readonly<Point>): Point | undefined {
    const picked = pickGround(this.plate.ground, point);
    return picked && { x: picked.x, y: -picked.z };
  }

  screenPoint(board: Readonly<Point>): Point {
    const { x, y } = this.composition.toPicture(board);
    return toScreen(this.camera, new Vector3(x, 0, -y));
  }

  private async load(name: PaintingName, composition: Composition): Promise<void> {
    const isWanted = (): boolean =>
      this.wanted?.name === name && this.wanted.composition === composition && !this.scene.isDisposed;
    try {
      const painting = await loadPainting(name, composition);
      if (!isWanted()) return;
      this.plate.hang(painting);
      this.hung = { name, composition };
      this.frame();
    } catch (error) {
      if (isWanted() && !this.isReady) this.failure = error as Error;
    }
  }

  private frame(): void {
    const { camera, wanted, hung } = this;
    if (!wanted) return;
    this.composition = hung?.name === wanted.name ? hung.composition : wanted.composition;
    const { x, y, width, height } = (this.view = viewOf(
      wanted.name,
      this.composition,
      wanted.playArea,
      wanted.alsoInView,
    ));
    Object.assign(camera, { orthoLeft: x, orthoRight: x + width, orthoTop: -y, orthoBottom: -y - height });
    this.changed = true;
  }
}
