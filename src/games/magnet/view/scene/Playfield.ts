import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { PlayArea, Point3 } from '../../../../render/camera/framing';
import { toScreen } from '../../../../render/camera/screenSpace';
import { litMaterial, unlitMaterial } from '../../../../render/materials';
import { overshoot } from '../../../../render/motion';
import type { QualityTargets } from '../../../../render/quality/QualityEffects';
import { grow } from '../../../../render/rect';
import { assemble, reshape } from '../../../../render/shapes';
import type { SceneHost } from '../../../../shell/game';
import type { Point } from '../../../../sim/geometry/Route';
import type { TimedEvent } from '../../../../sim/state/GameState';
import { toSeconds, toTicks } from '../../../../sim/state/ticks';
import type { MagnetEvent } from '../../rules/model';
import type { Controller } from '../Controller';
import { Batches } from './Batches';
import { CourseCamera } from './CourseCamera';
import { BALL_RADIUS, CourseSpace } from './CourseSpace';
import { drawCues, drawGhost } from './cues';
import { Effects } from './Effects';
import { drawCharge, drawCursor, drawFieldLine, drawRing } from './field';
import { Gates } from './Gates';
import { Ground } from './Ground';
import { addLights } from './lights';
import { MagnetPlane } from './MagnetPlane';
import { PALETTE } from './palette';
import { railShapes } from './railKit';
import { DROP_SECONDS, dropHeight, SteelBall } from './SteelBall';

/** An event older than this was skipped over, as by the console's `advance`, and makes no burst. */
const STALE_TICKS = toTicks(1);
const RING_GROW_SECONDS = 0.16;
const CONFETTI_SECONDS = 1.5;
const CURSOR_MARGIN_CELLS = 0.9;

/** The 3D half of the view. It reads the state and never changes it. */
export class Playfield {
  readonly qualityTargets: QualityTargets;
  /** On one rail the ring stays at the touched position. */
  readonly fingerLift = 0;
  private readonly view: CourseCamera;
  private readonly ground: Ground;
  private readonly rail: Mesh;
  private readonly ball: SteelBall;
  private readonly batches: Batches;
  private readonly gates: Gates;
  private readonly effects: Effects;
  private readonly magnetPlane: MagnetPlane;
  private built: CourseSpace | undefined;
  private cursor: Readonly<Point> | undefined;
  private heldAt: Readonly<Point> | undefined;
  /** What the last update saw, for telling whether the picture has changed. */
  private shown = '';
  private shownSeconds = 0;
  private heldSeconds = 0;
  private finishedSeconds = 0;

  constructor(
    private readonly host: SceneHost,
    private readonly controller: Controller,
  ) {
    const { scene } = host;
    this.view = new CourseCamera(scene);
    const sun = addLights(scene);
    const plastic = litMaterial('glossy plastic', scene, { gloss: 0.6, shininess: 110, selfLight: 0.16 });
    const glass = unlitMaterial('tinted glass', scene, 'glass');
    this.ground = new Ground(scene, litMaterial('stone', scene, { gloss: 0.03, selfLight: 0.22 }), glass);
    this.rail = assemble('rail', plastic);
    this.rail.receiveShadows = true;
    this.ball = new SteelBall(scene, plastic);
    this.batches = new Batches(plastic, glass);
    this.gates = new Gates(this.batches);
    this.effects = new Effects(this.batches);
    this.magnetPlane = new MagnetPlane(glass);
    const casters = [this.ball.mesh, this.batches.bars.mesh, this.batches.lamps.mesh];
    this.qualityTargets = {
      camera: this.view.camera,
      shadows: { sun, casters },
      glowing: [this.batches.lamps.mesh],
    };
    controller.session.onCut.listen(() => this.reset());
  }

  fitInto(playArea: PlayArea): void {
    const isPreview = this.controller.session.mode === 'preview';
    this.view.show(isPreview ? this.space.frameWithRoom(playArea) : this.space.frame(playArea));
    if (this.controller.menu) this.view.drift(0);
  }

  pick(point: Readonly<Point>): Point | undefined {
    this.view.orbit.arrive();
    const picked = this.magnetPlane.pick(point, this.magnetHeight);
    return picked && this.space.toBoard(picked);
  }

  slide(from: Readonly<Point>, right: number, down: number): Point {
    return this.view.slide(from, right, down, grow(this.space.bounds, CURSOR_MARGIN_CELLS));
  }

  screenPoint(position: Readonly<Point>): Point {
    this.view.orbit.arrive();
    const { x, y, z } = this.atMagnetHeight(position);
    return toScreen(this.view.camera, new Vector3(x, y, z));
  }

  /** Where the rail's floor would be, at a height in cells of ramp. */
  railPoint(position: Readonly<Point>, ramps: number): Point {
    const { x, y, z } = this.space.toWorld(position, this.space.heightAfter(ramps));
    return toScreen(this.view.camera, new Vector3(x, y, z));
  }

  react({ tick, event }: TimedEvent<MagnetEvent>): void {
    const { data, rail, setup } = this.controller.state;
    if (data.tick - tick > STALE_TICKS) return;
    const { reducedMotion } = this.host;
    const ball = this.atMagnetHeight(data.ball);
    const gate = event.type === 'padPressed' ? setup.level.gates[event.gate] : undefined;
    if (event.type === 'repelled') this.effects.play('repel', this.atMagnetHeight(event), reducedMotion);
    if (event.type === 'bounced') this.effects.play('bounce', ball, reducedMotion);
    if (event.type === 'finished') this.effects.play('goal', ball, reducedMotion);
    if (gate?.kind === 'switch') {
      for (const move of [gate.padAt, gate.at])
        this.effects.play('open', this.space.spotAt(rail.station(move)), reducedMotion);
    }
    if (reducedMotion) return;
    if (event.type === 'bounced') this.gates.rattle(tick, event.speed);
    if (event.type === 'bounced') this.view.orbit.shake(event.speed / 3);
    if (event.type === 'repelled') this.view.orbit.shake(Math.abs(event.kick) / 8);
  }

  /** True if the picture has changed. */
  update(
    seconds: number,
    { shownCursor: cursor, heldAt }: Record<'shownCursor' | 'heldAt', Readonly<Point> | undefined>,
  ): boolean {
    const { menu, session, state } = this.controller;
    const { tick, holding } = state.data;
    const magnet = heldAt ?? state.data.magnet;
    const picture = [tick, holding, magnet.x, magnet.y, cursor?.x, cursor?.y].join();
    const drifting = menu !== undefined && !this.host.reducedMotion;
    if (drifting) this.view.drift(seconds);
    if (drifting && menu === 'completed') this.effects.rainConfetti(seconds);

    const cheering = session.ended && !this.host.reducedMotion && this.finishedSeconds < CONFETTI_SECONDS;
    if (cheering && state.summary().stars === 3) this.effects.rainConfetti(seconds);

    const changes = [
      drifting,
      this.shownSeconds < DROP_SECONDS,
      picture !== this.shown,
      holding && this.heldSeconds < RING_GROW_SECONDS,
      session.run.over && this.finishedSeconds < 1,
      this.view.orbit.update(seconds),
      this.gates.update(state, seconds),
      this.effects.update(seconds),
    ];
    this.shown = picture;
    this.shownSeconds += seconds;
    this.cursor = cursor;
    this.heldAt = heldAt;
    this.heldSeconds = holding ? this.heldSeconds + seconds : 0;
    this.finishedSeconds = session.run.over ? this.finishedSeconds + seconds : 0;
    return changes.includes(true);
  }

  draw(): void {
    const { batches, space } = this;
    const { session, state } = this.controller;
    const { ball, holding, tick } = state.data;
    const magnet = this.heldAt ?? state.data.magnet;
    const distance = ball.previousDistance + (ball.distance - ball.previousDistance) * session.blend;
    this.ball.place(space, distance, this.finishedSeconds);
    const { position } = this.ball.mesh;
    if (!state.data.started && !this.controller.menu && !this.host.reducedMotion)
      position.y += dropHeight(this.shownSeconds);

    batches.begin();
    if (!session.run.over) {
      batches.blots
        .add(position.x + 0.05, position.y - BALL_RADIUS + 0.09, position.z - 0.04, 0.56)
        .tint(PALETTE.contactShadow, 0.9);
    }
    for (const { sample, isAuthor } of this.controller.race.ghostsNow) {
      const { x, y, z } = space.spotAt(sample);
      drawGhost(batches, { x, y: y + BALL_RADIUS, z }, isAuthor);
    }
    drawCues(batches, space, state, distance, toSeconds(tick + session.blend));
    this.gates.draw(state, space, this.view.camera.alpha);
    this.effects.draw();
    const grown = 0.6 + 0.4 * overshoot(this.heldSeconds / RING_GROW_SECONDS);
    if (holding) {
      const [held, seconds] = [this.atMagnetHeight(magnet), toSeconds(tick + session.blend)];
      drawRing(batches, held, seconds, grown);
      drawFieldLine(batches, position, held, seconds);
      drawCharge(batches, held, state.data.charge);
    } else if (this.cursor) drawCursor(batches, this.atMagnetHeight(this.cursor));
    batches.end();
  }

  /** The current level's, built when it is first needed. */
  private get space(): CourseSpace {
    const { level, state } = this.controller;
    if (this.built?.level !== level) {
      this.built = new CourseSpace(state.rail, level);
      reshape(this.rail, railShapes(this.built));
      this.ground.show(this.built);
    }
    return this.built;
  }

  private get magnetHeight(): number {
    return this.space.heightAt(this.controller.state.data.ball.distance) + BALL_RADIUS;
  }

  private atMagnetHeight(position: Readonly<Point>): Point3 {
    return this.space.toWorld(position, this.magnetHeight);
  }

  private reset(): void {
    this.gates.clear();
    this.effects.clear();
    this.finishedSeconds = this.shownSeconds = 0;
    this.shown = '';
  }
}
