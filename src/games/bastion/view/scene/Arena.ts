import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { frame, type PlayArea } from '../../../../render/camera/framing';
import { OrbitCamera } from '../../../../render/camera/OrbitCamera';
import { pickGround, toScreen } from '../../../../render/camera/screenSpace';
import { FloatingNumbers } from '../../../../render/effects/FloatingNumbers';
import { TimedEffects } from '../../../../render/effects/TimedEffects';
import type { QualityTargets } from '../../../../render/quality/QualityEffects';
import type { SceneHost } from '../../../../shell/game';
import type { Point } from '../../../../sim/geometry/Route';
import type { TimedEvent } from '../../../../sim/state/GameState';
import { toTicks } from '../../../../sim/state/ticks';
import type { BastionState } from '../../rules/BastionState';
import type { BastionEvent } from '../../rules/model';
import { enemyType } from '../../rules/tuning';
import type { Controller } from '../Controller';
import { Batches } from './Batches';
import { Effects } from './Effects';
import { drawFallen, FALL_SECONDS, type Body } from './fallen';
import { Foes } from './Foes';
import { Keep } from './Keep';
import { addGround, addLights, addRuins, LAND_RADIUS } from './land';
import { drawAim, drawFirelight, drawOmens, drawTar } from './marks';
import { PALETTE } from './palette';

const STALE_TICKS = toTicks(0.3);
const OVER_KEEP = { x: 0, y: 2.4, z: 0 };

/** How hard an event shakes the ground, from 0 to 1. */
function weightOf(event: BastionEvent, state: BastionState): number {
  if (event.type === 'struck') return event.damage < 5 ? 0 : event.damage / 14;
  if (event.type === 'killed') return Number(enemyType(state.setup.tuning, event.kind).champion);
  if (event.type !== 'played') return Number(event.type === 'lost');
  const { effects, radius } = state.cardOf(event.copy);
  return effects[0]?.type === 'blast' ? radius / 2.3 : 0;
}

/** The 3D half of the view. The rules' (x, y) is the world's (x, z), so y runs up the screen. */
export class Arena {
  readonly qualityTargets: QualityTargets;
  private readonly orbit: OrbitCamera;
  private readonly ground: Mesh;
  private readonly ruins: Mesh;
  private readonly batches: Batches;
  private readonly keep: Keep;
  private readonly foes: Foes;
  private readonly effects: Effects;
  private readonly fallen = new TimedEffects<Body>(40);
  private readonly floatingNumbers: FloatingNumbers;
  private playArea: PlayArea | undefined;
  private lastPicture = '';

  constructor(
    private readonly host: SceneHost,
    private readonly controller: Controller,
  ) {
    const { scene } = host;
    const { camera } = (this.orbit = new OrbitCamera(scene, { x: 0, z: 0, minRadius: 1 }));
    const sun = addLights(scene);
    this.ground = addGround(scene);
    this.ruins = addRuins(scene);
    const batches = (this.batches = new Batches(camera));
    this.keep = new Keep(batches);
    this.foes = new Foes(batches);
    this.effects = new Effects(batches);
    this.floatingNumbers = new FloatingNumbers(camera, host.font);
    const casters = [
      batches.keep,
      batches.ballistas,
      batches.blades,
      ...Object.values(batches.foes).map(({ bodies }) => bodies),
    ].map(({ mesh }) => mesh);
    this.qualityTargets = {
      camera,
      shadows: { sun, casters: [...casters, this.ruins] },
      glowing: [batches.halos.mesh],
    };
    controller.session.onCut.listen(() => {
      for (const layer of [this.effects, this.fallen, this.floatingNumbers]) layer.clear();
      this.lastPicture = '';
      if (this.playArea) this.fitInto(this.playArea);
    });
  }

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
      frame(rim, { alpha: -Math.PI / 2, beta: width > height * 1.4 ? 0.76 : 0.62, fov: 0.5 }, playArea),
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

  react({ tick, event }: TimedEvent<BastionEvent>): void {
    const { state } = this.controller;
    if (state.data.tick - tick > STALE_TICKS) return;
    if (event.type === 'swung' || event.type === 'loosed' || event.type === 'struck')
      this.keep.react(event.type);
    this.effects.react(event, state, this.host.reducedMotion);
    this.count(event);
    if (event.type === 'killed' && !this.host.reducedMotion) {
      const { look, radius } = enemyType(state.setup.tuning, event.kind);
      this.fallen.add({ ...event, look, size: radius * this.foes.enlargement }, FALL_SECONDS);
    }
    if (!this.host.reducedMotion) this.orbit.shake(weightOf(event, state));
    if (event.type === 'struck' && this.controller.dire) this.host.flashEdges();
  }

  /** True if the picture has changed. */
  update(seconds: number): boolean {
    const { state, aim, armedSlot } = this.controller;
    const picture = `${state.data.tick} ${armedSlot < 0 || `${armedSlot} ${aim?.x} ${aim?.y}`}`;
    const changed = picture !== this.lastPicture;
    this.lastPicture = picture;
    return [
      changed,
      this.orbit.update(seconds),
      this.keep.update(state, seconds),
      this.effects.update(seconds),
      this.fallen.update(seconds),
      this.floatingNumbers.update(seconds),
    ].includes(true);
  }

  draw(): void {
    const { state, session } = this.controller;
    const tick = state.data.tick - 1 + session.blend;
    this.batches.begin();
    drawFirelight(this.batches, this.ruins.scaling.x, tick, this.host.reducedMotion);
    drawOmens(this.batches, state, tick);
    drawTar(this.batches, state, tick);
    drawAim(this.batches, this.controller);
    this.keep.draw(state, tick);
    this.foes.draw(state, session.blend, this.host.reducedMotion);
    drawFallen(this.batches, this.fallen);
    this.effects.draw();
    this.batches.end();
    this.floatingNumbers.draw();
  }

  /** Floats the figure of each blow to the keep, and of what mends or shields it. */
  private count(event: BastionEvent): void {
    const { state } = this.controller;
    if (event.type === 'struck')
      this.floatingNumbers.show(-event.damage, OVER_KEEP, PALETTE.blood, event.damage < 8 ? 1 : 1.4);
    if (event.type !== 'played') return;
    for (const effect of state.cardOf(event.copy).effects) {
      if (effect.type === 'repair') this.floatingNumbers.show(effect.amount, OVER_KEEP, PALETTE.heal, 1.3);
      if (effect.type === 'barrier') this.floatingNumbers.show(effect.amount, OVER_KEEP, PALETTE.ward, 1.3);
    }
  }
}
