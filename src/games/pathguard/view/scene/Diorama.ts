import { Color4 } from '@babylonjs/core/Maths/math.color';
import { BoardView } from '../../../../render/BoardView';
import type { PlayArea } from '../../../../render/camera/framing';
import { addDaylight, type Daylight } from '../../../../render/daylight';
import { FloatingNumbers } from '../../../../render/effects/FloatingNumbers';
import type { QualityTargets } from '../../../../render/quality/QualityEffects';
import type { SceneHost } from '../../../../shell/game';
import { LEAP_TICKS } from '../../../../shell/session/Session';
import type { Cell } from '../../../../sim/geometry/board';
import type { Point } from '../../../../sim/geometry/Route';
import type { TimedEvent } from '../../../../sim/state/GameState';
import type { PathguardEvent } from '../../rules/model';
import type { Controller } from '../Controller';
import { Batches } from './Batches';
import { Cursor } from './Cursor';
import { Effects } from './Effects';
import { Enemies } from './Enemies';
import { Island } from './Island';
import { PALETTE } from './palette';
import { drawShots } from './shots';
import { Sky } from './sky';
import { TRAY } from './space';
import { collidersOf, Towers } from './Towers';

const TWILIGHT: Daylight = {
  sky: { above: '#c3cfff', below: '#2b2a66', intensity: 0.62 },
  sun: { direction: [0.62, -0.72, 0.32], color: '#fff1e4', intensity: 0.66 },
  shadowBox: 18,
};

/** The 3D half of the view. It reads the state and never changes it. */
export class Diorama {
  readonly board: BoardView;
  readonly qualityTargets: QualityTargets;
  private readonly sky: Sky;
  private readonly island: Island;
  private readonly batches: Batches;
  private readonly towers: Towers;
  private readonly enemies: Enemies;
  private readonly effects: Effects;
  private readonly cursor: Cursor;
  private readonly floatingNumbers: FloatingNumbers;
  private shownTick = -1;

  constructor(
    private readonly host: SceneHost,
    private readonly controller: Controller,
  ) {
    const { scene } = host;
    const { board } = controller.state.setup;
    scene.clearColor = Color4.FromHexString('#070b1eff');
    const { orbit, space } = (this.board = new BoardView(scene, board, TRAY));
    const { camera } = orbit;
    const sun = addDaylight(scene, TWILIGHT);
    this.island = new Island(board, this.board);
    const batches = (this.batches = new Batches(camera));
    this.sky = new Sky(scene);
    this.towers = new Towers(batches, space);
    this.enemies = new Enemies(batches, space);
    this.effects = new Effects(batches, space);
    this.cursor = new Cursor(batches, space, controller);
    this.floatingNumbers = new FloatingNumbers(camera, host.font);
    const casters = [batches.towerBases, batches.towerHeads, batches.enemies, batches.markers].map(
      ({ mesh }) => mesh,
    );
    this.qualityTargets = { camera, shadows: { sun, casters }, glowing: [batches.shots.mesh] };
    this.board.colliders = () => controller.state.data.towers.flatMap(collidersOf);
    controller.session.onCut.listen(() => this.reset());
  }

  fitInto(playArea: PlayArea): void {
    this.board.fitInto(playArea);
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.board.screenPoint(position);
  }

  private reset(): void {
    this.island.show(this.controller.state.setup.board);
    for (const layer of [this.towers, this.enemies, this.effects, this.floatingNumbers, this.cursor])
      layer.clear();
    this.shownTick = -1;
  }

  react({ tick, event }: TimedEvent<PathguardEvent>): void {
    const { state } = this.controller;
    if (event.type === 'hit') this.enemies.flash(event.enemyId, tick);
    if (event.type === 'killed' || event.type === 'leaked') this.enemies.forget(event.enemyId);
    if (state.data.tick - tick > LEAP_TICKS) return;
    const { board, host, floatingNumbers } = this;
    if (event.type === 'killed')
      floatingNumbers.show(state.setup.tuning.killReward, board.space.at(event, 0.7), PALETTE.enemy);
    if (event.type === 'sold')
      floatingNumbers.show(event.refund, board.space.at(event, 0.7), PALETTE.enemy, 1.2);
    if (event.type === 'leaked') {
      floatingNumbers.show(-1, board.space.at(event, 0.7), PALETTE.end, 1.5);
      host.flashEdges();
      if (!host.reducedMotion) board.orbit.shake(0.6);
    }
    if (event.type === 'waveCleared' && !host.reducedMotion) this.towers.cheer();
    if (event.type === 'built') this.cursor.spare(event);
    if (event.type === 'fired') this.towers.kick(state, event);
    this.effects.react(event, state.setup.board, this.host.reducedMotion);
  }

  /** True if the picture has changed. */
  update(seconds: number, { pointedCell }: { pointedCell: Cell | undefined }): boolean {
    const { state, pendingCell, session } = this.controller;
    const ticks = state.data.tick - this.shownTick;
    this.shownTick = state.data.tick;
    return [
      ticks !== 0,
      this.board.orbit.update(this.host.reducedMotion ? Infinity : seconds),
      this.towers.update(state, pendingCell, ticks > LEAP_TICKS ? Infinity : seconds, session.speed),
      this.effects.update(seconds),
      this.floatingNumbers.update(seconds),
      this.cursor.update(pointedCell, seconds),
    ].includes(true);
  }

  draw(): void {
    const { state, session } = this.controller;
    this.sky.follow(this.board.orbit.camera);
    this.batches.begin();
    this.towers.draw();
    this.enemies.draw(state, session.blend, this.host.reducedMotion);
    drawShots(this.batches, this.board.space, state, session.blend);
    this.effects.draw(state);
    this.cursor.draw();
    this.batches.end();
    this.floatingNumbers.draw();
  }
}
