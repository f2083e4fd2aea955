import { Color4 } from '@babylonjs/core/Maths/math.color';
import type { Host } from '../../../../shell/game';
import { LEAP_TICKS } from '../../../../shell/Session';
import type { Cell } from '../../../../sim/board';
import type { Happening } from '../../../../sim/GameState';
import { toSeconds, toTicks } from '../../../../sim/ticks';
import { BoardView } from '../../../../stage/BoardView';
import type { Look } from '../../../../stage/Finish';
import type { Surround } from '../../../../stage/framing';
import { Numerals } from '../../../../stage/Numerals';
import type { NeonEvent } from '../../rules/model';
import type { Track } from '../../rules/tracks';
import type { Play } from '../Play';
import { City } from './City';
import { Cursor } from './Cursor';
import { Effects } from './Effects';
import { Enemies } from './Enemies';
import { Kit } from './Kit';
import { PALETTE } from './palette';
import { Roadway } from './Roadway';
import { LEDGE } from './roofPaint';
import { drawShots } from './shots';
import { planPlant } from './skyline';
import { Towers } from './Towers';

/** An event older than this would have faded already, had there been a frame to show it in. */
const STALE_TICKS = toTicks(0.25);
const SURROUND: Surround = { rim: LEDGE, height: 0.4, depth: 0.1, beta: 0.52 };

/** The 3D half of the view. It reads the state and never changes it. */
export class Rooftop {
  readonly board: BoardView;
  readonly look: Look;
  private readonly kit: Kit;
  private readonly city: City;
  private readonly roadway: Roadway;
  private readonly towers: Towers;
  private readonly enemies: Enemies;
  private readonly effects: Effects;
  private readonly cursor: Cursor;
  private readonly numerals: Numerals;
  private track: Track | undefined;
  private shownTick = -1;

  constructor(
    private readonly host: Host,
    private readonly play: Play,
  ) {
    const { scene } = host;
    scene.clearColor = Color4.FromHexString('#050510ff');
    const { orbit, space } = (this.board = new BoardView(scene, play.state.setup.track, SURROUND, LEDGE));
    const { camera } = orbit;
    const kit = (this.kit = new Kit(camera));
    this.roadway = new Roadway(kit, this.board);
    this.city = new City(camera);
    this.towers = new Towers(kit, space);
    this.enemies = new Enemies(kit, space);
    this.effects = new Effects(kit, space, this.towers);
    this.cursor = new Cursor(kit, space, this.towers, play);
    this.numerals = new Numerals(camera, host.overlay.theme.font);
    this.look = { camera, glowing: [kit.beams.mesh, kit.segments.mesh, kit.chevrons.mesh, kit.gates.mesh] };
    play.session.onCut.listen(() => this.reset());
    this.reset();
  }

  react({ tick, event }: Happening<NeonEvent>): void {
    const { data, setup } = this.play.state;
    if (data.tick - tick > STALE_TICKS) return;
    const { board, host, numerals } = this;
    if (event.type === 'sold') numerals.show(event.refund, board.space.at(event, 0.9), PALETTE.gold, 1.2);
    if (event.type === 'killed' || event.type === 'leaked') {
      const { bounty, livesCost } = setup.tuning.enemies[event.kind];
      const [at, boss] = [board.space.at(event, 0.9), event.kind === 'boss'];
      if (event.type === 'killed') numerals.show(bounty, at, PALETTE.gold, boss ? 1.8 : 1);
      else numerals.show(-livesCost, at, PALETTE.invalid, 1.6);
      if (event.type === 'leaked') host.alarm();
      if (!host.reducedMotion) board.orbit.shake(boss ? 1 : event.type === 'leaked' ? 0.5 : 0);
    }
    if (event.type === 'fired') this.towers.kick(event.towerId, event.path[0]);
    this.effects.react(event, setup, this.host.reducedMotion);
  }

  /** True if the picture has changed. */
  update(seconds: number, pointed: Cell | undefined): boolean {
    const { state, session } = this.play;
    const ticks = state.data.tick - this.shownTick;
    this.shownTick = state.data.tick;
    return [
      ticks !== 0,
      this.board.orbit.update(this.host.reducedMotion ? Infinity : seconds),
      this.towers.update(state, ticks > LEAP_TICKS ? Infinity : seconds, session.speed),
      this.effects.update(seconds),
      this.numerals.update(seconds),
      this.cursor.update(pointed),
    ].includes(true);
  }

  draw(): void {
    const { state, session } = this.play;
    const gameSeconds = toSeconds(state.data.tick - 1 + session.blend);
    this.city.draw();
    this.kit.begin();
    this.roadway.draw(state, gameSeconds);
    this.towers.draw(state, gameSeconds);
    this.enemies.draw(state, session.blend, this.host.reducedMotion);
    drawShots(this.kit, this.board.space, state, session.blend);
    this.effects.draw();
    this.cursor.draw();
    this.kit.end();
    this.numerals.draw();
  }

  private showTrack(track: Track): void {
    if (track === this.track) return;
    this.track = track;
    this.board.show(track);
    this.roadway.show(track);
    this.city.surround(
      { halfX: track.columns / 2 + LEDGE, halfZ: track.rows / 2 + LEDGE },
      planPlant(track, this.board.space),
    );
  }

  private reset(): void {
    this.towers.clear();
    this.effects.clear();
    this.numerals.clear();
    this.shownTick = -1;
    this.showTrack(this.play.state.setup.track);
  }
}
