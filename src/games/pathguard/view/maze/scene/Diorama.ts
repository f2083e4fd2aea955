import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { BoardView, type Collider } from '../../../../../render/BoardView';
import type { PlayArea } from '../../../../../render/camera/framing';
import { toScreen } from '../../../../../render/camera/screenSpace';
import { addDaylight, type Daylight } from '../../../../../render/daylight';
import { FloatingNumbers } from '../../../../../render/effects/FloatingNumbers';
import { litMaterial } from '../../../../../render/materials';
import type { QualityTargets } from '../../../../../render/quality/QualityEffects';
import { assemble, reshape } from '../../../../../render/shapes';
import type { SceneHost } from '../../../../../shell/game';
import { LEAP_TICKS } from '../../../../../shell/session/Session';
import { allCells, type Cell } from '../../../../../sim/geometry/board';
import type { Point } from '../../../../../sim/geometry/Route';
import type { TimedEvent } from '../../../../../sim/state/GameState';
import type { MazeEvent } from '../../../rules/maze/model';
import { enemyType } from '../../../rules/maze/setup';
import { PALETTE } from '../../scene/palette';
import { Sky, TWILIGHT_SKY } from '../../scene/sky';
import type { Controller } from '../Controller';
import { FUSE_SECONDS } from '../sounds';
import { archipelago, layOutMap, MAP_GRID } from './archipelago';
import { Batches } from './Batches';
import { Buildings } from './Buildings';
import { Effects } from './Effects';
import { Enemies } from './Enemies';
import { Landmarks } from './Landmarks';
import { drawMarkers } from './markers';
import { TOWER_HEIGHT } from './models/towers';
import { Paths } from './Paths';
import { REGION_SKIES } from './regions';
import { SceneContext } from './SceneContext';
import { islandShapes } from './scenery';
import { SURROUND } from './surround';
import { floorOf, HIGH_GROUND } from './terrain';

const TWILIGHT: Daylight = {
  sky: { above: '#b9c6ff', below: '#4a3f86', intensity: 0.66 },
  sun: { direction: [0.6, -0.62, 0.5], color: '#ffe2c4', intensity: 0.7 },
  shadowBox: 22,
};

/** The 3D half of the view: an island, or the map of them all. It reads the state and never changes it. */
export class Diorama {
  readonly board: BoardView;
  readonly qualityTargets: QualityTargets;
  private readonly sky: Sky;
  private readonly scenery: Mesh;
  private readonly context: SceneContext;
  private readonly buildings: Buildings;
  private readonly enemies: Enemies;
  private readonly effects: Effects;
  private readonly landmarks: Landmarks;
  private readonly paths: Paths;
  private readonly numbers: FloatingNumbers;
  private playArea: PlayArea | undefined;
  private shownScenery = '';
  private shownPicture: unknown[] = [];

  constructor(
    private readonly host: SceneHost,
    private readonly controller: Controller,
  ) {
    const { scene } = host;
    scene.clearColor = Color4.FromHexString('#070b1eff');
    const { orbit, space, ground } = (this.board = new BoardView(scene, controller.state.island, SURROUND));
    const { camera } = orbit;
    const sun = addDaylight(scene, TWILIGHT);
    // The ground is only picked. The scenery has the island's own outline.
    ground.isVisible = false;
    this.scenery = assemble('scenery', litMaterial('matte scenery', scene, { gloss: 0.02, selfLight: 0.06 }));
    this.scenery.receiveShadows = true;
    ground.material = this.scenery.material;
    const batches = new Batches(camera);
    const context = (this.context = new SceneContext(batches, space, controller, host));
    this.sky = new Sky(scene);
    this.buildings = new Buildings(context);
    this.enemies = new Enemies(context);
    this.effects = new Effects(context, (strength) => host.reducedMotion || orbit.shake(strength));
    this.landmarks = new Landmarks(context);
    this.paths = new Paths(context);
    this.numbers = new FloatingNumbers(camera, host.font);
    this.qualityTargets = {
      camera,
      shadows: { sun, casters: [this.scenery, ...batches.shadowCasters] },
      glowing: [batches.marks.beads.mesh],
    };
    this.board.colliders = () => this.colliders();
    controller.session.onCut.listen(() => this.reset());
    controller.session.onStart.listen(() => this.reset());
  }

  fitInto(playArea: PlayArea): void {
    this.playArea = playArea;
    this.board.fitInto(this.controller.session.page ? layOutMap(playArea.screen).playArea : playArea);
  }

  screenPoint(position: Readonly<Point>): Point {
    const { x, y, z } = this.controller.session.page
      ? this.board.space.at(position, 0)
      : this.context.above(position, 0);
    return toScreen(this.board.orbit.camera, new Vector3(x, y, z));
  }

  react({ tick, event }: TimedEvent<MazeEvent>): void {
    const { buildings, numbers, context } = this;
    const { state } = context;
    if (event.type === 'hit') this.enemies.flinch(event.enemyId, tick);
    if (event.type === 'killed' || event.type === 'leaked') this.enemies.forget(event.enemyId);
    if (state.data.tick - tick > LEAP_TICKS) return;
    if (event.type === 'built') buildings.animate(state.towerAt(event)?.id ?? 0);
    if (event.type === 'fused' || event.type === 'upgraded')
      buildings.animate(event.id, event.type === 'fused' ? 0 : FUSE_SECONDS);
    if (event.type === 'fired') buildings.kick(event.id, event.at[0]);
    if ((event.type === 'waveCleared' || event.type === 'won') && !context.reducedMotion) buildings.cheer();
    if (event.type === 'waveCleared')
      numbers.show(
        event.reward,
        context.above(state.island.cellAt(state.island.goal), 1.4),
        PALETTE.enemy,
        1.5,
      );
    if (event.type === 'sold' || event.type === 'split')
      numbers.show(event.refund, context.above(event, 0.7), PALETTE.enemy, 1.2);
    if (event.type === 'leaked') {
      numbers.show(
        -enemyType(state.setup.tuning, event.kind).lives,
        context.above(event, 1.2),
        PALETTE.end,
        1.5,
      );
      this.host.flashEdges();
    }
    this.effects.react(event);
  }

  /** True if the picture has changed. */
  update(seconds: number, { pointedCell }: { pointedCell: Cell | undefined }): boolean {
    const { controller } = this;
    const { state, selected, candidate, shownKind, aimed, lesson } = controller;
    controller.hovered = pointedCell;
    const before = this.shownPicture;
    this.shownPicture = [
      state.data.tick,
      state.defences,
      state.wave,
      pointedCell?.x,
      pointedCell?.y,
      selected,
      candidate,
      shownKind,
      aimed,
      lesson?.at?.x,
      lesson?.at?.y,
    ];
    if (controller.session.page) return this.showScenery();
    return [
      this.shownPicture.some((fact, index) => fact !== before[index]),
      this.board.orbit.update(this.host.reducedMotion ? Infinity : seconds),
      ...[this.buildings, this.effects, this.landmarks, this.numbers].map((layer) => layer.update(seconds)),
    ].includes(true);
  }

  draw(): void {
    const { batches } = this.context;
    this.sky.follow(this.board.orbit.camera);
    batches.begin();
    if (!this.controller.session.page) {
      for (const layer of [this.landmarks, this.paths, this.buildings, this.enemies, this.effects])
        layer.draw();
      drawMarkers(this.context);
    }
    batches.end();
    this.numbers.draw();
  }

  private reset(): void {
    this.showScenery();
    for (const layer of [this.buildings, this.enemies, this.effects, this.landmarks, this.numbers])
      layer.clear();
  }

  /** True if it had to be built. */
  private showScenery(): boolean {
    const { session, campaign, state } = this.controller;
    const { region, ground } = state.setup;
    const locked = session.page
      ? campaign.levels('campaign').flatMap(({ id, locked }) => (locked ? [id] : []))
      : undefined;
    const wanted = JSON.stringify(locked ?? [region, ground]);
    if (wanted === this.shownScenery) return false;
    this.shownScenery = wanted;
    reshape(
      this.scenery,
      locked ? archipelago((id) => locked.includes(id)) : islandShapes(state.island, region, false),
    );
    this.sky.show(locked ? TWILIGHT_SKY : REGION_SKIES[region]);
    this.board.show(locked ? MAP_GRID : state.island);
    if (this.playArea) this.fitInto(this.playArea);
    return true;
  }

  private colliders(): Collider[] {
    const { island, data } = this.controller.state;
    return [
      ...allCells(island).flatMap((cell) =>
        island.groundAt(cell) === 'high' ? [{ ...cell, radius: 0.56, height: HIGH_GROUND }] : [],
      ),
      ...data.towers.map(({ x, y }) => ({
        x,
        y,
        radius: 0.36,
        height: floorOf(island, { x, y }) + TOWER_HEIGHT + 0.08,
      })),
    ];
  }
}
