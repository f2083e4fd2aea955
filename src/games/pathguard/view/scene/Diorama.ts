import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Host } from '../../../../shell/game';
import type { Happening } from '../../../../sim/GameState';
import type { Point } from '../../../../sim/Route';
import { toTicks } from '../../../../sim/ticks';
import type { Look } from '../../../../stage/Finish';
import type { Clearing, Framing } from '../../../../stage/framing';
import { litMaterial } from '../../../../stage/materials';
import { OrbitCamera } from '../../../../stage/OrbitCamera';
import { pickGround, toScreen } from '../../../../stage/screenSpace';
import { isOnBoard, type Cell } from '../../../../sim/board';
import type { PathguardEvent } from '../../rules/model';
import type { Play } from '../Play';
import { Cursor } from './Cursor';
import { Effects } from './Effects';
import { Enemies } from './Enemies';
import { Island } from './Island';
import { Kit } from './Kit';
import { addLights } from './lights';
import { drawShots } from './shots';
import { Sky } from './sky';
import { BoardSpace } from './space';
import { Towers } from './Towers';

/** The most that one frame runs. A longer leap, such as the console's `advance`, is a cut and is not animated. */
const LEAP_TICKS = toTicks(1);

/** The 3D half of the view. It reads the state and never changes it. */
export class Diorama {
  readonly orbit: OrbitCamera;
  readonly look: Look;
  private readonly space: BoardSpace;
  private readonly sky: Sky;
  private readonly island: Island;
  private readonly kit: Kit;
  private readonly towers: Towers;
  private readonly enemies: Enemies;
  private readonly effects: Effects;
  private readonly cursor: Cursor;
  private framing: Framing | undefined;
  private shownTick = -1;

  constructor(
    private readonly host: Host,
    private readonly play: Play,
  ) {
    const { scene } = host;
    const { board } = play.state.setup;
    scene.clearColor = Color4.FromHexString('#070b1eff');
    this.orbit = new OrbitCamera(scene, { x: board.columns / 2 - 1, z: board.rows / 2 - 1, minRadius: 6 });
    const { camera } = this.orbit;
    const sun = addLights(scene);
    const space = (this.space = new BoardSpace(board));
    this.island = new Island(board, space, litMaterial('matte board', scene, { gloss: 0.04 }));
    const kit = (this.kit = new Kit(camera));
    this.sky = new Sky(scene);
    this.towers = new Towers(kit, space);
    this.enemies = new Enemies(kit, space);
    this.effects = new Effects(kit, space);
    this.cursor = new Cursor(kit, space, play);
    const shadowCasters = [kit.towerBases, kit.towerHeads, kit.enemies, kit.markers].map(({ mesh }) => mesh);
    this.look = { camera, sun, shadowCasters, glowing: [kit.shots.mesh] };
  }

  /** Call when a new run starts. */
  reset(): void {
    this.island.show(this.play.state.setup.board);
    for (const layer of [this.towers, this.enemies, this.effects]) layer.clear();
    this.shownTick = -1;
  }

  fitInto(clearing: Clearing): void {
    this.framing = this.space.frame(clearing);
    this.frameBoard();
    this.orbit.arrive();
  }

  frameBoard(): void {
    if (this.framing) this.orbit.glideTo(this.framing);
  }

  cellAt(point: Readonly<Point>): Cell | undefined {
    const picked = pickGround(this.island.ground, point);
    const cell = picked && this.space.cellAt(picked);
    return cell && isOnBoard(this.play.state.setup.board, cell) ? cell : undefined;
  }

  screenPoint({ x, y }: Readonly<Point>): Point {
    return toScreen(this.orbit.camera, new Vector3(this.space.x(x), 0, this.space.z(y)));
  }

  react({ tick, event }: Happening<PathguardEvent>): void {
    const { state } = this.play;
    if (event.type === 'hit') this.enemies.flash(event.enemyId, tick);
    if (event.type === 'killed' || event.type === 'leaked') this.enemies.forget(event.enemyId);
    if (state.data.tick - tick > LEAP_TICKS) return;
    if (event.type === 'fired') this.towers.kick(state, event);
    this.effects.react(event, state.setup.board, this.host.reducedMotion);
  }

  /** True if the picture has changed. */
  update(seconds: number, hovered: Cell | undefined): boolean {
    const { state, pendingCell, session } = this.play;
    const ticks = state.data.tick - this.shownTick;
    this.shownTick = state.data.tick;
    return [
      ticks !== 0,
      this.orbit.update(this.host.reducedMotion ? Infinity : seconds),
      this.towers.update(state, pendingCell, ticks > LEAP_TICKS ? Infinity : seconds, session.speed),
      this.effects.update(seconds),
      this.cursor.update(hovered, seconds),
    ].includes(true);
  }

  draw(): void {
    const { state, session } = this.play;
    this.sky.follow(this.orbit.camera);
    this.kit.begin();
    this.towers.draw();
    this.enemies.draw(state, session.blend, this.host.reducedMotion);
    drawShots(this.kit, this.space, state, session.blend);
    this.effects.draw(state.setup.board);
    this.cursor.draw();
    this.kit.end();
  }
}
