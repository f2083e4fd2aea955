import { Color4 } from '@babylonjs/core/Maths/math.color';
import { BoardView } from '../../../../render/BoardView';
import type { PlayArea, Surround } from '../../../../render/camera/framing';
import { FloatingNumbers } from '../../../../render/effects/FloatingNumbers';
import type { QualityTargets } from '../../../../render/quality/QualityEffects';
import type { SceneHost } from '../../../../shell/game';
import { LEAP_TICKS } from '../../../../shell/session/Session';
import type { Cell } from '../../../../sim/geometry/board';
import type { Point } from '../../../../sim/geometry/Route';
import type { TimedEvent } from '../../../../sim/state/GameState';
import { toSeconds, toTicks } from '../../../../sim/state/ticks';
import type { NeonEvent } from '../../rules/model';
import type { NeonSetup } from '../../rules/setup';
import { isAmong, type Track } from '../../rules/track';
import { enemyType } from '../../rules/tuning';
import type { Controller } from '../Controller';
import { Batches } from './Batches';
import { City } from './City';
import { Cursor } from './Cursor';
import { sceneryOf } from './districts';
import { Effects } from './Effects';
import { Enemies } from './Enemies';
import { Fixtures } from './Fixtures';
import { MissionMarks } from './MissionMarks';
import { PLINTH_HEIGHT } from './models/fixtureModels';
import { PALETTE } from './palette';
import { Roadway } from './Roadway';
import { LEDGE } from './roofPaint';
import { drawShots } from './shots';
import { planPlant, type Roof } from './skyline';
import { collidersOf, Towers } from './Towers';
import { drawLanterns, drawWeather } from './weather';

/** An event older than this would have faded already, had there been a frame to show it in. */
const STALE_TICKS = toTicks(0.25);
const SURROUND: Surround = { rim: LEDGE, height: 0.4, depth: 0.1, beta: 0.52 };

/** The 3D half of the view. It reads the state and never changes it. */
export class Rooftop {
  readonly board: BoardView;
  readonly qualityTargets: QualityTargets;
  private readonly batches: Batches;
  private readonly city: City;
  private readonly roadway: Roadway;
  private readonly fixtures: Fixtures;
  private readonly marks: MissionMarks;
  private readonly towers: Towers;
  private readonly enemies: Enemies;
  private readonly effects: Effects;
  private readonly cursor: Cursor;
  private readonly floatingNumbers: FloatingNumbers;
  private roof: Roof = { halfX: 0, halfZ: 0 };
  private track: Track | undefined;
  private shownTick = -1;

  constructor(
    private readonly host: SceneHost,
    private readonly controller: Controller,
  ) {
    const { scene } = host;
    scene.clearColor = Color4.FromHexString('#050510ff');
    const { orbit, space } = (this.board = new BoardView(
      scene,
      controller.state.setup.track,
      SURROUND,
      LEDGE,
    ));
    const { camera } = orbit;
    const batches = (this.batches = new Batches(camera));
    this.roadway = new Roadway(batches, this.board);
    this.city = new City(camera);
    this.fixtures = new Fixtures(batches, space);
    this.marks = new MissionMarks(batches, space);
    this.towers = new Towers(batches, space);
    this.enemies = new Enemies(batches, space);
    this.effects = new Effects(batches, space, this.towers);
    this.cursor = new Cursor(batches, space, this.towers, controller);
    this.floatingNumbers = new FloatingNumbers(camera, host.font);
    this.qualityTargets = {
      camera,
      glowing: [batches.beams.mesh, batches.segments.mesh, batches.chevrons.mesh, batches.gates.mesh],
      glowGroup: 0,
      detailed: [this.roadway.paint],
    };
    controller.session.onCut.listen(() => this.reset());
    this.board.colliders = () => {
      const { data, setup } = controller.state;
      const plinths = (setup.track.raised ?? []).map((plot) => ({
        ...plot,
        radius: 0.48,
        height: PLINTH_HEIGHT,
      }));
      // An ability is aimed at the floor, and a tall tower must not take the press.
      return controller.ability === 'emp'
        ? []
        : [...plinths, ...data.towers.flatMap((tower) => collidersOf(setup, tower))];
    };
    this.board.isWanted = (cell) => {
      const { armed, state } = controller;
      return armed !== undefined && isAmong(state.setup.track.plots, cell) && !state.towerAt(cell);
    };
    this.reset();
  }

  fitInto(playArea: PlayArea): void {
    this.board.fitInto(playArea);
  }

  screenPoint(position: Readonly<Point>): Point {
    return this.board.screenPoint(position);
  }

  react({ tick, event }: TimedEvent<NeonEvent>): void {
    const { data, setup } = this.controller.state;
    if (data.tick - tick > STALE_TICKS) return;
    const { board, host, floatingNumbers } = this;
    if (event.type === 'sold')
      floatingNumbers.show(event.refund, board.space.at(event, 0.9), PALETTE.gold, 1.2);
    if (event.type === 'killed' || event.type === 'leaked') {
      const { bounty, livesCost, boss } = enemyType(setup.tuning, event.kind);
      const at = board.space.at(event, 0.9);
      if (event.type === 'killed') floatingNumbers.show(bounty, at, PALETTE.gold, boss ? 1.8 : 1);
      else floatingNumbers.show(-livesCost, at, PALETTE.invalid, 1.6);
      if (event.type === 'leaked') host.flashEdges();
      if (!host.reducedMotion) board.orbit.shake(boss ? 1 : event.type === 'leaked' ? 0.5 : 0);
    }
    const isJolt =
      event.type === 'spawned' ? enemyType(setup.tuning, event.kind).attack : event.type === 'bossEnraged';
    if (isJolt && !host.reducedMotion) board.orbit.shake(0.7);
    if (event.type === 'fired') this.towers.kick(event.towerId, event.path[0]);
    this.effects.react(event, setup, this.host.reducedMotion);
  }

  /** True if the picture has changed. */
  update(seconds: number, { pointedCell }: { pointedCell: Cell | undefined }): boolean {
    const { state, session } = this.controller;
    const ticks = state.data.tick - this.shownTick;
    this.shownTick = state.data.tick;
    return [
      ticks !== 0,
      this.board.orbit.update(this.host.reducedMotion ? Infinity : seconds),
      this.towers.update(state, ticks > LEAP_TICKS ? Infinity : seconds, session.speed),
      this.effects.update(seconds),
      this.floatingNumbers.update(seconds),
      this.cursor.update(pointedCell),
    ].includes(true);
  }

  draw(): void {
    const { state, session } = this.controller;
    const gameSeconds = toSeconds(state.data.tick - 1 + session.blend);
    this.city.draw();
    this.batches.begin();
    this.roadway.draw(state, gameSeconds);
    this.fixtures.draw(state);
    this.marks.draw(state, gameSeconds);
    this.towers.draw(state, gameSeconds);
    this.enemies.draw(state, session.blend, this.host.reducedMotion);
    drawShots(this.batches, this.board.space, state, session.blend);
    this.effects.draw();
    this.cursor.draw();
    const scenery = sceneryOf(state.setup.district);
    if (scenery.landmark === 'lanterns') drawLanterns(this.batches.billboards, this.roof);
    if (!this.host.reducedMotion) drawWeather(this.batches.billboards, scenery, this.roof, gameSeconds);
    this.batches.end();
    this.floatingNumbers.draw();
  }

  private showTrack({ track, district }: NeonSetup): void {
    if (track === this.track) return;
    this.track = track;
    this.board.show(track);
    this.fixtures.show(track, district !== undefined);
    this.roof = { halfX: track.columns / 2 + LEDGE, halfZ: track.rows / 2 + LEDGE };
    this.city.surround(this.roof, district ? [] : planPlant(track, this.board.space), sceneryOf(district));
  }

  private reset(): void {
    this.towers.clear();
    this.effects.clear();
    this.floatingNumbers.clear();
    this.shownTick = -1;
    this.showTrack(this.controller.state.setup);
  }
}
