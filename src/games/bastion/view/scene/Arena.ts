import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Host } from '../../../../shell/game';
import type { Happening } from '../../../../sim/GameState';
import type { Point } from '../../../../sim/Route';
import { toTicks } from '../../../../sim/ticks';
import type { Look } from '../../../../stage/Finish';
import { frame, type Clearing } from '../../../../stage/framing';
import { Numerals } from '../../../../stage/Numerals';
import { OrbitCamera } from '../../../../stage/OrbitCamera';
import { pickGround, toScreen } from '../../../../stage/screenSpace';
import { Transients } from '../../../../stage/Transients';
import type { BastionState } from '../../rules/BastionState';
import type { BastionEvent } from '../../rules/model';
import type { Play } from '../Play';
import { Effects } from './Effects';
import { drawFallen, FALL_SECONDS, type Body } from './fallen';
import { Foes } from './Foes';
import { Keep } from './Keep';
import { Kit } from './Kit';
import { addGround, addLights, addRuins, LAND_RADIUS } from './land';
import { drawAim, drawFirelight, drawOmens, drawTar } from './marks';
import { PALETTE } from './palette';

const STALE_TICKS = toTicks(0.3);
const OVER_KEEP = { x: 0, y: 2.4, z: 0 };

/** How hard an event shakes the ground, from 0 to 1. */
function weightOf(event: BastionEvent, state: BastionState): number {
  if (event.type === 'struck') return event.damage < 5 ? 0 : event.damage / 14;
  if (event.type === 'killed') return Number(event.kind === 'champion');
  if (event.type !== 'played') return Number(event.type === 'lost');
  const { effects, radius } = state.cardOf(event.copy);
  return effects[0]?.type === 'blast' ? radius / 2.3 : 0;
}

/** The 3D half of the view. The rules' (x, y) is the world's (x, z), so y runs up the screen. */
export class Arena {
  readonly look: Look;
  private readonly orbit: OrbitCamera;
  private readonly ground: Mesh;
  private readonly ruins: Mesh;
  private readonly kit: Kit;
  private readonly keep: Keep;
  private readonly foes: Foes;
  private readonly effects: Effects;
  private readonly fallen = new Transients<Body>(40);
  private readonly numerals: Numerals;
  private clearing: Clearing | undefined;
  private lastPicture = '';

  constructor(
    private readonly host: Host,
    private readonly play: Play,
  ) {
    const { scene } = host;
    const { camera } = (this.orbit = new OrbitCamera(scene, { x: 0, z: 0, minRadius: 1 }));
    const sun = addLights(scene);
    this.ground = addGround(scene);
    this.ruins = addRuins(scene);
    const kit = (this.kit = new Kit(camera));
    this.keep = new Keep(kit);
    this.foes = new Foes(kit);
    this.effects = new Effects(kit);
    this.numerals = new Numerals(camera, host.overlay.theme.font);
    const casters = [
      kit.keep,
      kit.ballistas,
      kit.blades,
      ...Object.values(kit.foes).map(({ bodies }) => bodies),
    ].map(({ mesh }) => mesh);
    this.look = { camera, shadows: { sun, casters: [...casters, this.ruins] }, glowing: [kit.halos.mesh] };
    play.session.onCut.listen(() => {
      for (const layer of [this.effects, this.fallen, this.numerals]) layer.clear();
      this.lastPicture = '';
      if (this.clearing) this.fitInto(this.clearing);
    });
  }

  fitInto(clearing: Clearing): void {
    const { arenaRadius } = this.play.state.setup;
    const { width, height } = clearing.area;
    const rim = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8).map((angle) => {
      return {
        x: (arenaRadius + 0.1) * Math.cos(angle),
        y: angle < Math.PI ? 1.2 : 0,
        z: (arenaRadius + 0.1) * Math.sin(angle),
      };
    });
    this.clearing = clearing;
    this.foes.enlargement = Math.min(width, height) < 480 ? 1.45 : 1.2;
    for (const mesh of [this.ground, this.ruins]) mesh.scaling.setAll(arenaRadius / LAND_RADIUS);
    this.orbit.glideTo(
      frame(rim, { alpha: -Math.PI / 2, beta: width > height * 1.4 ? 0.76 : 0.62, fov: 0.5 }, clearing),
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

  react({ tick, event }: Happening<BastionEvent>): void {
    const { state } = this.play;
    if (state.data.tick - tick > STALE_TICKS) return;
    if (event.type === 'swung' || event.type === 'loosed' || event.type === 'struck')
      this.keep.react(event.type);
    this.effects.react(event, state, this.host.reducedMotion);
    this.count(event);
    if (event.type === 'killed' && !this.host.reducedMotion) {
      const size = state.setup.tuning.enemies[event.kind].radius * this.foes.enlargement;
      this.fallen.add({ ...event, size }, FALL_SECONDS);
    }
    if (!this.host.reducedMotion) this.orbit.shake(weightOf(event, state));
    if (event.type === 'struck' && this.play.dire) this.host.alarm();
  }

  /** True if the picture has changed. */
  update(seconds: number): boolean {
    const { state, aim, armedSlot } = this.play;
    const picture = `${state.data.tick} ${armedSlot < 0 || `${armedSlot} ${aim?.x} ${aim?.y}`}`;
    const changed = picture !== this.lastPicture;
    this.lastPicture = picture;
    return [
      changed,
      this.orbit.update(seconds),
      this.keep.update(state, seconds),
      this.effects.update(seconds),
      this.fallen.update(seconds),
      this.numerals.update(seconds),
    ].includes(true);
  }

  draw(): void {
    const { state, session } = this.play;
    const tick = state.data.tick - 1 + session.blend;
    this.kit.begin();
    drawFirelight(this.kit, this.ruins.scaling.x, tick, this.host.reducedMotion);
    drawOmens(this.kit, state, tick);
    drawTar(this.kit, state, tick);
    drawAim(this.kit, this.play);
    this.keep.draw(state, tick);
    this.foes.draw(state, session.blend, this.host.reducedMotion);
    drawFallen(this.kit, this.fallen);
    this.effects.draw();
    this.kit.end();
    this.numerals.draw();
  }

  /** Floats the figure of each blow to the keep, and of what mends or shields it. */
  private count(event: BastionEvent): void {
    const { state } = this.play;
    if (event.type === 'struck')
      this.numerals.show(-event.damage, OVER_KEEP, PALETTE.blood, event.damage < 8 ? 1 : 1.4);
    if (event.type !== 'played') return;
    for (const effect of state.cardOf(event.copy).effects) {
      if (effect.type === 'repair') this.numerals.show(effect.amount, OVER_KEEP, PALETTE.heal, 1.3);
      if (effect.type === 'barrier') this.numerals.show(effect.amount, OVER_KEEP, PALETTE.ward, 1.3);
    }
  }
}
