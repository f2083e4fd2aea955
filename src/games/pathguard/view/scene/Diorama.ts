import { Color4 } from '@babylonjs/core/Maths/math.color';
import type { Host } from '../../../../shell/game';
import { LEAP_TICKS } from '../../../../shell/Session';
import type { Cell } from '../../../../sim/board';
import type { Happening } from '../../../../sim/GameState';
import { BoardView } from '../../../../stage/BoardView';
import { addDaylight, type Daylight } from '../../../../stage/daylight';
import type { Look } from '../../../../stage/Finish';
import { litMaterial } from '../../../../stage/materials';
import { Numerals } from '../../../../stage/Numerals';
import type { PathguardEvent } from '../../rules/model';
import type { Play } from '../Play';
import { Cursor } from './Cursor';
import { Effects } from './Effects';
import { Enemies } from './Enemies';
import { Island } from './Island';
import { Kit } from './Kit';
import { PALETTE } from './palette';
import { drawShots } from './shots';
import { Sky } from './sky';
import { TRAY } from './space';
import { Towers } from './Towers';

const TWILIGHT: Daylight = {
  sky: { above: '#c3cfff', below: '#2b2a66', intensity: 0.62 },
  sun: { direction: [0.62, -0.72, 0.32], color: '#fff1e4', intensity: 0.66 },
  shadowBox: 18,
};

/** The 3D half of the view. It reads the state and never changes it. */
export class Diorama {
  readonly board: BoardView;
  readonly look: Look;
  private readonly sky: Sky;
  private readonly island: Island;
  private readonly kit: Kit;
  private readonly towers: Towers;
  private readonly enemies: Enemies;
  private readonly effects: Effects;
  private readonly cursor: Cursor;
  private readonly numerals: Numerals;
  private shownTick = -1;

  constructor(
    private readonly host: Host,
    private readonly play: Play,
  ) {
    const { scene } = host;
    const { board } = play.state.setup;
    scene.clearColor = Color4.FromHexString('#070b1eff');
    const { orbit, space } = (this.board = new BoardView(scene, board, TRAY));
    const { camera } = orbit;
    const sun = addDaylight(scene, TWILIGHT);
    this.island = new Island(board, this.board, litMaterial('matte board', scene, { gloss: 0.04 }));
    const kit = (this.kit = new Kit(camera));
    this.sky = new Sky(scene);
    this.towers = new Towers(kit, space);
    this.enemies = new Enemies(kit, space);
    this.effects = new Effects(kit, space);
    this.cursor = new Cursor(kit, space, play);
    this.numerals = new Numerals(camera, host.overlay.theme.font);
    const casters = [kit.towerBases, kit.towerHeads, kit.enemies, kit.markers].map(({ mesh }) => mesh);
    this.look = { camera, shadows: { sun, casters }, glowing: [kit.shots.mesh] };
  }

  /** Call when a new run starts. */
  reset(): void {
    this.island.show(this.play.state.setup.board);
    for (const layer of [this.towers, this.enemies, this.effects, this.numerals, this.cursor]) layer.clear();
    this.shownTick = -1;
  }

  react({ tick, event }: Happening<PathguardEvent>): void {
    const { state } = this.play;
    if (event.type === 'hit') this.enemies.flash(event.enemyId, tick);
    if (event.type === 'killed' || event.type === 'leaked') this.enemies.forget(event.enemyId);
    if (state.data.tick - tick > LEAP_TICKS) return;
    const { board, host, numerals } = this;
    if (event.type === 'killed')
      numerals.show(state.setup.tuning.killReward, board.space.at(event, 0.7), PALETTE.enemy);
    if (event.type === 'sold') numerals.show(event.refund, board.space.at(event, 0.7), PALETTE.enemy, 1.2);
    if (event.type === 'leaked') {
      numerals.show(-1, board.space.at(event, 0.7), PALETTE.end, 1.5);
      host.alarm();
      if (!host.reducedMotion) board.orbit.shake(0.6);
    }
    if (event.type === 'waveCleared' && !host.reducedMotion) this.towers.cheer();
    if (event.type === 'built') this.cursor.spare(event);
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
      this.board.orbit.update(this.host.reducedMotion ? Infinity : seconds),
      this.towers.update(state, pendingCell, ticks > LEAP_TICKS ? Infinity : seconds, session.speed),
      this.effects.update(seconds),
      this.numerals.update(seconds),
      this.cursor.update(hovered, seconds),
    ].includes(true);
  }

  draw(): void {
    const { state, session } = this.play;
    this.sky.follow(this.board.orbit.camera);
    this.kit.begin();
    this.towers.draw();
    this.enemies.draw(state, session.blend, this.host.reducedMotion);
    drawShots(this.kit, this.board.space, state, session.blend);
    this.effects.draw(state);
    this.cursor.draw();
    this.kit.end();
    this.numerals.draw();
  }
}
