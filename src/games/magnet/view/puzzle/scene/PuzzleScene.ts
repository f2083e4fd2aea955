import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { PlayArea, Point3 } from '../../../../../render/camera/framing';
import { toScreen } from '../../../../../render/camera/screenSpace';
import { litMaterial, unlitMaterial } from '../../../../../render/materials';
import { overshoot } from '../../../../../render/motion';
import type { QualityTargets } from '../../../../../render/quality/QualityEffects';
import { grow } from '../../../../../render/rect';
import type { SceneHost } from '../../../../../shell/game';
import type { Point } from '../../../../../sim/geometry/Route';
import type { TimedEvent } from '../../../../../sim/state/GameState';
import { toSeconds, toTicks } from '../../../../../sim/state/ticks';
import { airTicksOf } from '../../../rules/puzzle/falls';
import type { Ball, PuzzleEvent } from '../../../rules/puzzle/model';
import type { PuzzleState } from '../../../rules/puzzle/PuzzleState';
import { clearShare } from '../../../rules/puzzle/screens';
import { BALL_RADIUS } from '../../../rules/puzzle/Track';
import type { MagnetInput } from '../../MagnetInput';
import { CourseCamera } from '../../scene/CourseCamera';
import { drawGhost } from '../../scene/cues';
import { Effects } from '../../scene/Effects';
import { drawCharge, drawCursor, drawFieldLine, drawRing } from '../../scene/field';
import { addLights } from '../../scene/lights';
import { MagnetPlane } from '../../scene/MagnetPlane';
import { PALETTE } from '../../scene/palette';
import { DROP_SECONDS } from '../../scene/SteelBall';
import type { Controller } from '../Controller';
import { Balls, SPLASH_SHARE } from './Balls';
import { Batches } from './Batches';
import { INKS } from './colors';
import { drawIfCovered, drawPulse, drawWayAhead } from './cues';
import { Pieces } from './Pieces';
import { SHADOW_FALL } from './scenery';
import { Setting } from './Setting';
import { Space } from './Space';

/** An event older than this was skipped over, as by the console's `advance`, and makes no burst. */
const STALE_TICKS = toTicks(1);
const RING_GROW_SECONDS = 0.16;
const CONFETTI_SECONDS = 1.5;
const CURSOR_MARGIN_CELLS = 1.2;

type Pointing = Pick<MagnetInput, 'shownCursor' | 'heldAt' | 'finger'>;

/** The 3D half of the view. It reads the state and never changes it. */
export class PuzzleScene {
  readonly qualityTargets: QualityTargets;
  /** Enough to clear a fingertip of a ball that trails the magnet up the screen. */
  readonly fingerLift = 90;
  private readonly view: CourseCamera;
  private readonly batches: Batches;
  private readonly setting: Setting;
  private readonly balls: Balls;
  private readonly effects: Effects;
  private readonly magnetPlane: MagnetPlane;
  private built: { course: string; space: Space; pieces: Pieces } | undefined;
  private followed: PuzzleState | undefined;
  private pointing: Pointing = { shownCursor: undefined, heldAt: undefined, finger: undefined };
  private picture = '';
  private shownSeconds = 0;
  private heldSeconds = 0;
  private finishedSeconds = 0;

  constructor(
    private readonly host: SceneHost,
    private readonly controller: Controller,
  ) {
    const { scene } = host;
    this.view = new CourseCamera(scene);
    const sun = addLights(scene, SHADOW_FALL);
    const plastic = litMaterial('glossy plastic', scene, { gloss: 0.4, shininess: 110, selfLight: 0.16 });
    const glass = unlitMaterial('tinted glass', scene, 'glass');
    this.setting = new Setting(scene, plastic, glass);
    const batches = (this.batches = new Batches(plastic, glass));
    this.balls = new Balls(batches);
    this.effects = new Effects(batches);
    this.magnetPlane = new MagnetPlane(glass);
    this.qualityTargets = {
      camera: this.view.camera,
      shadows: {
        sun,
        casters: [batches.steelBalls, batches.redBalls, batches.bars, batches.gems].map(({ mesh }) => mesh),
      },
      glowing: [batches.gems.mesh],
    };
    controller.session.onCut.listen(() => (this.followed = undefined));
    controller.session.onTick.listen(() => this.followBalls());
  }

  fitInto(playArea: PlayArea): void {
    const isPreview = this.controller.session.mode === 'preview';
    this.view.show(isPreview ? this.space.frameWithRoom(playArea) : this.space.frame(playArea));
    if (this.controller.menu) this.view.drift(0);
  }

  pick(point: Readonly<Point>): Point | undefined {
    this.view.orbit.arrive();
    // The plane's height depends on where it is picked, so this takes a few rounds to settle.
    let found: Point | undefined = this.controller.state.data.balls[0];
    for (let round = 0; found && round < 3; round++) {
      const picked = this.magnetPlane.pick(point, this.atMagnetHeight(found).y);
      found = picked && this.space.toBoard(picked);
    }
    return found;
  }

  slide(from: Readonly<Point>, right: number, down: number): Point {
    return this.view.slide(from, right, down, grow(this.space.bounds, CURSOR_MARGIN_CELLS));
  }

  screenPoint(position: Readonly<Point>): Point {
    this.view.orbit.arrive();
    const { x, y, z } = this.atMagnetHeight(position);
    return toScreen(this.view.camera, new Vector3(x, y, z));
  }

  /** Where the rail's floor would be, at a height in steps. */
  railPoint(position: Readonly<Point>, steps: number): Point {
    const { x, y, z } = this.space.toWorld(position, steps);
    return toScreen(this.view.camera, new Vector3(x, y, z));
  }

  react({ tick, event }: TimedEvent<PuzzleEvent>): void {
    const { course, data } = this.sync();
    if (data.tick - tick > STALE_TICKS) return;
    const { reducedMotion } = this.host;
    const play = (name: Parameters<Effects['play']>[0], at: Point3): void =>
      this.effects.play(name, at, reducedMotion);
    switch (event.type) {
      case 'repelled':
        if (!reducedMotion) this.view.orbit.shake(event.kick / 14);
        return play('repel', this.atMagnetHeight(event));
      case 'bounced':
      case 'knocked':
      case 'landed':
        if (!reducedMotion) this.balls.squash(event.ball);
        return play('bounce', this.balls.at(event.ball));
      case 'returned':
      case 'flipped':
        this.balls.appear(event.ball);
        return play('sparkle', this.balls.at(event.ball));
      case 'gemTaken':
      case 'flagReached':
        return play('sparkle', this.balls.at(event.ball));
      case 'padSwitched':
        return event.on
          ? play('open', this.space.at(course.pads[event.pad] ?? { x: 0, y: 0, height: 0 }))
          : undefined;
      case 'sunk':
        return play('goal', this.balls.at(event.ball));
      default:
    }
  }

  /** True if the picture has changed. */
  update(seconds: number, { shownCursor, heldAt, finger }: Pointing): boolean {
    const { hint, menu, session } = this.controller;
    const state = this.sync();
    hint?.update(seconds, () => this.followBalls());
    for (const event of hint?.state.drainEvents() ?? []) this.react(event);
    this.pointing = { shownCursor, heldAt, finger };
    const { tick, holding } = state.data;
    const magnet = heldAt ?? state.data.magnet;
    const picture = [tick, holding, magnet.x, magnet.y, shownCursor?.x, shownCursor?.y].join();
    const drifting = menu !== undefined && !this.host.reducedMotion;
    if (drifting) this.view.drift(seconds);
    const cheering = session.ended && !this.host.reducedMotion && this.finishedSeconds < CONFETTI_SECONDS;
    if (cheering && state.medals.length > 0) this.effects.rainConfetti(seconds);

    const changes = [
      drifting || hint !== undefined,
      this.shownSeconds < DROP_SECONDS,
      picture !== this.picture,
      holding && this.heldSeconds < RING_GROW_SECONDS,
      this.view.orbit.update(seconds),
      this.balls.update(state, seconds, holding ? this.atMagnetHeight(magnet) : undefined),
      this.effects.update(seconds),
    ];
    this.picture = picture;
    this.shownSeconds += seconds;
    this.heldSeconds = holding ? this.heldSeconds + seconds : 0;
    this.finishedSeconds = session.run.over ? this.finishedSeconds + seconds : 0;
    return changes.includes(true);
  }

  draw(): void {
    const { batches, space, host } = this;
    const { hint, menu, race, session } = this.controller;
    const state = this.sync();
    const { balls, holding, started, tick } = state.data;
    const { blend } = hint ?? session;
    const seconds = toSeconds(tick + blend);
    const { alpha } = this.view.camera;
    batches.begin();
    this.setting.drawToys(batches, host.reducedMotion ? 0 : seconds);
    this.built?.pieces.draw(state, seconds, alpha);
    this.balls.draw(
      state,
      blend,
      seconds,
      alpha,
      started || menu || host.reducedMotion || session.mode === 'preview' ? Infinity : this.shownSeconds,
    );
    for (const [index, ball] of balls.entries()) {
      drawWayAhead(batches, space, state, ball);
      drawIfCovered(batches, state, ball, index, this.balls.at(index, blend));
    }
    for (const { sample, isAuthor } of hint ? [] : race.ghostsNow)
      for (const ball of sample) drawGhost(batches, space.toWorld(ball, ball.z, BALL_RADIUS), isAuthor);
    drawPulse(batches, space, state, seconds);
    this.effects.draw();
    if (holding) this.drawMagnet(state, blend, seconds);
    else if (this.pointing.shownCursor) drawCursor(batches, this.atMagnetHeight(this.pointing.shownCursor));
    batches.end();
  }

  /** A line to each ball: cyan if it is pulled, red if it is pushed, and grey as far as any lead in the way. */
  private drawMagnet({ course, data }: PuzzleState, blend: number, seconds: number): void {
    const { batches } = this;
    const held = this.pointing.heldAt ?? data.magnet;
    const magnet = this.atMagnetHeight(held);
    for (const [index, ball] of data.balls.entries()) {
      if (ball.status !== 'rolling') continue;
      const clear = clearShare(course.screens, held, ball);
      const stopped = this.atMagnetHeight({
        x: held.x + (ball.x - held.x) * clear,
        y: held.y + (ball.y - held.y) * clear,
      });
      if (clear < 1) drawFieldLine(batches, stopped, magnet, 0, INKS.lead);
      else
        drawFieldLine(
          batches,
          this.balls.at(index, blend),
          magnet,
          seconds * ball.pole,
          ball.pole > 0 ? PALETTE.cyan : PALETTE.red,
        );
    }
    drawRing(batches, magnet, seconds, 0.6 + 0.4 * overshoot(this.heldSeconds / RING_GROW_SECONDS));
    drawCharge(batches, magnet, data.charge);
    const finger = this.pointing.finger && this.pick(this.pointing.finger);
    if (finger) drawFieldLine(batches, this.atMagnetHeight(finger), magnet, 0, PALETTE.white);
  }

  /** The current level's. It is built again only when the course differs, so that a restart is instant. */
  private get space(): Space {
    this.sync();
    return this.built?.space as Space;
  }

  /** Returns the state to show, and first starts afresh if it is another one or has jumped. */
  private sync(): PuzzleState {
    const state = this.controller.shown;
    if (state === this.followed) return state;
    const { world, rails, pieces } = state.setup;
    const course = JSON.stringify([world, rails, pieces]);
    if (course !== this.built?.course) {
      const space = new Space(state.course);
      this.built = { course, space, pieces: new Pieces(this.batches, space) };
      this.setting.show(space, state.setup, this.built.pieces.cables);
    }
    this.followed = state;
    this.balls.clear();
    this.balls.follow(state, this.built.space);
    this.effects.clear();
    this.finishedSeconds = this.shownSeconds = 0;
    this.picture = '';
    return state;
  }

  private followBalls(): void {
    const state = this.sync();
    this.balls.follow(state, this.space);
    for (const [index, ball] of state.data.balls.entries())
      if (ball.status === 'falling' && ball.ticks === Math.round(SPLASH_SHARE * airTicksOf(state, ball)))
        this.effects.play('splash', this.balls.at(index), this.host.reducedMotion);
  }

  private atMagnetHeight(position: Readonly<Point>): Point3 {
    let [steps, weights] = [0, 0];
    for (const ball of this.controller.shown.data.balls as Ball[]) {
      const weight =
        (ball.status === 'home' ? 1e-6 : 1) /
        (0.2 + (ball.x - position.x) ** 2 + (ball.y - position.y) ** 2) ** 2;
      steps += weight * ball.z;
      weights += weight;
    }
    return this.space.toWorld(position, steps / weights, BALL_RADIUS);
  }
}
