import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { frame, type PlayArea } from '../../../../render/camera/framing';
import { OrbitCamera } from '../../../../render/camera/OrbitCamera';
import { pickGround, toScreen } from '../../../../render/camera/screenSpace';
import { addDaylight } from '../../../../render/daylight';
import { FloatingNumbers } from '../../../../render/effects/FloatingNumbers';
import { TimedEffects } from '../../../../render/effects/TimedEffects';
import { litMaterial } from '../../../../render/materials';
import type { PaintedTexture } from '../../../../render/PaintedTexture';
import type { QualityTargets } from '../../../../render/quality/QualityEffects';
import { assemble } from '../../../../render/shapes';
import type { SceneHost } from '../../../../shell/game';
import type { Point } from '../../../../sim/geometry/Route';
import { toTicks } from '../../../../sim/state/ticks';
import type { HandController } from '../HandController';
import { Batches } from './Batches';
import { drawFallen, FALL_SECONDS, type Body } from './fallen';
import type { FoeModel } from './foeModels';
import { Foes } from './Foes';
import { addGround, LAND_RADIUS, type Terrain } from './land';
import { drawFirelight } from './marks';

const STALE_TICKS = toTicks(0.3);

export interface Land {
  readonly terrain: Terrain;
  readonly paint: (canvas: CanvasRenderingContext2D) => void;
  readonly scenery: VertexData[];
}

/** The scene that both sieges share: the camera, the land and the enemies. The rules' (x, y) is the world's (x, z). */
export abstract class Courtyard<Look extends string, Controller extends HandController> {
  readonly qualityTargets: QualityTargets;
  protected readonly orbit: OrbitCamera;
  protected readonly sun: DirectionalLight;
  protected readonly groundTexture: PaintedTexture;
  protected readonly ruins: Mesh;
  protected readonly batches: Batches<Look>;
  protected readonly foes: Foes<Look>;
  protected readonly floatingNumbers: FloatingNumbers;
  /** A subclass adds its own meshes as it is built. */
  protected readonly casters: Mesh[];
  /** The camera's angle from overhead, on a wide screen. */
  protected readonly tilt: number = 0.76;
  private readonly ground: Mesh;
  private readonly fallen = new TimedEffects<Body<Look>>(40);
  private playArea: PlayArea | undefined;
  private lastPicture = '';

  protected constructor(
    protected readonly host: SceneHost,
    protected readonly controller: Controller,
    foeModels: Record<Look, FoeModel>,
    { terrain, paint, scenery }: Land,
  ) {
    const { scene } = host;
    const { camera } = (this.orbit = new OrbitCamera(scene, { x: 0, z: 0, minRadius: 1 }));
    scene.clearColor = Color4.FromHexString(terrain.dark);
    this.sun = addDaylight(scene, terrain.daylight);
    ({ ground: this.ground, texture: this.groundTexture } = addGround(scene, paint));
    this.ruins = assemble(
      'ruins and wood',
      litMaterial('weathered', scene, { gloss: 0, selfLight: 0.06 }),
      ...scenery,
    );
    this.batches = new Batches(camera, foeModels);
    this.foes = new Foes(this.batches);
    this.floatingNumbers = new FloatingNumbers(camera, host.font);
    this.casters = [...this.batches.casters, this.ruins];
    this.qualityTargets = {
      camera,
      shadows: { sun: this.sun, casters: this.casters },
      glowing: [this.batches.halos.mesh],
      detailed: [this.groundTexture],
    };
    controller.session.onCut.listen(() => {
      for (const layer of [this.fallen, this.floatingNumbers]) layer.clear();
      this.lastPicture = '';
      if (this.playArea) this.fitInto(this.playArea);
    });
  }

  /** Moves on whatever keeps the wall's time. True if anything moved. */
  protected abstract animate(seconds: number): boolean;

  /** `tick` has a fraction. */
  protected abstract drawPlay(tick: number): void;

  fitInto(playArea: PlayArea): void {
    const { arenaRadius } = this.controller.state.setup;
    const { width, height } = playArea.area;
    const rim = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8).map((angle) => {
      return {
        x: (arenaRadius + 0.1) * Math.cos(angle),
        y: angle < Math.PI ? 1.2 : 0,
        z: (arenaRadius + 0.1) * Math.sin(angle),
      };
    });
    this.playArea = playArea;
    this.foes.enlargement = Math.min(width, height) < 480 ? 1.45 : 1.2;
    for (const mesh of [this.ground, this.ruins]) mesh.scaling.setAll(arenaRadius / LAND_RADIUS);
    this.orbit.glideTo(
      frame(
        rim,
        { alpha: -Math.PI / 2, beta: this.tilt - (width > height * 1.4 ? 0 : 0.14), fov: 0.5 },
        playArea,
      ),
    );
    this.orbit.arrive();
  }

  groundAt(point: Readonly<Point>): Point | undefined {
    this.orbit.arrive();
    const picked = pickGround(this.ground, point);
    return picked && { x: picked.x, y: picked.z };
  }

  screenPoint({ x, y }: Readonly<Point>): Point {
    this.orbit.arrive();
    return toScreen(this.orbit.camera, new Vector3(x, 0, y));
  }

  /** True if the picture has changed. */
  update(seconds: number): boolean {
    const { state, aim, armedSlot, session } = this.controller;
    const picture = `${state.data.tick} ${session.slowMotion && session.blend} ${armedSlot < 0 || `${armedSlot} ${aim?.x} ${aim?.y}`}`;
    const changed = picture !== this.lastPicture;
    this.lastPicture = picture;
    return [
      changed,
      this.orbit.update(seconds),
      this.animate(seconds),
      this.fallen.update(seconds),
      this.floatingNumbers.update(seconds),
    ].includes(true);
  }

  draw(): void {
    const { state, session } = this.controller;
    const tick = state.data.tick - 1 + session.blend;
    this.batches.begin();
    this.foes.begin(state.data.tick, session.blend, this.host.reducedMotion);
    drawFirelight(this.batches, this.ruins.scaling.x, tick, this.host.reducedMotion);
    this.drawPlay(tick);
    drawFallen(this.batches, this.fallen);
    this.batches.end();
    this.floatingNumbers.draw();
  }

  /** Whether an event is too old to be worth showing, as after a leap. */
  protected isStale(tick: number): boolean {
    return this.controller.state.data.tick - tick > STALE_TICKS;
  }

  protected fell({ x, y }: Readonly<Point>, { look, radius }: { look: Look; radius: number }): void {
    if (!this.host.reducedMotion)
      this.fallen.add({ x, y, look, size: radius * this.foes.enlargement }, FALL_SECONDS);
  }
}
