import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Host } from '../../../../shell/game';
import type { Happening } from '../../../../sim/GameState';
import type { Point } from '../../../../sim/Route';
import { toTicks } from '../../../../sim/ticks';
import type { Look } from '../../../../stage/Finish';
import { frame, type Clearing } from '../../../../stage/framing';
import { OrbitCamera } from '../../../../stage/OrbitCamera';
import { pickGround, toScreen } from '../../../../stage/screenSpace';
import type { BastionState } from '../../rules/BastionState';
import { isCaught } from '../../rules/damage';
import type { BastionEvent } from '../../rules/model';
import type { Play } from '../Play';
import { Effects } from './Effects';
import { Foes } from './Foes';
import { Keep } from './Keep';
import { Kit } from './Kit';
import { addGround, addLights, addRuins, BRAZIERS, LAND_RADIUS } from './land';
import { PALETTE } from './palette';

const STALE_TICKS = toTicks(0.3);
const DRIFTING_EMBERS = 28;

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
    const casters = [
      kit.keep,
      kit.ballistas,
      kit.blades,
      ...Object.values(kit.foes).map(({ bodies }) => bodies),
    ].map(({ mesh }) => mesh);
    this.look = { camera, shadows: { sun, casters: [...casters, this.ruins] }, glowing: [kit.halos.mesh] };
    play.session.onCut.listen(() => {
      this.effects.clear();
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
    ].includes(true);
  }

  draw(): void {
    const { state, session } = this.play;
    const tick = state.data.tick - 1 + session.blend;
    this.kit.begin();
    this.drawFirelight(tick);
    this.drawAreas(tick);
    this.keep.draw(state, tick);
    this.foes.draw(state, session.blend, this.host.reducedMotion);
    this.effects.draw();
    this.kit.end();
  }

  private drawFirelight(tick: number): void {
    const { kit } = this;
    const scale = this.ruins.scaling.x;
    for (const [index, { x, y, z }] of BRAZIERS.entries()) {
      const flicker = 1 + 0.08 * Math.sin(tick / 5 + index * 2) + 0.05 * Math.sin(tick / 2.3 + index);
      const at = { x: x * scale, y: y * scale, z: z * scale };
      kit.pools.add(at.x, 0.04, at.z, 2.6 * flicker).tint(PALETTE.ember, 0.3);
      kit.billboards.addHalo(at, 0.7 * flicker, PALETTE.ember, 0.9);
      kit.billboards.addHalo(at, 0.3 * flicker, PALETTE.flame, 1);
    }
    for (let ember = 0; !this.host.reducedMotion && ember < DRIFTING_EMBERS; ember++) {
      const age = (tick / 420 + ember * 0.618) % 1;
      const at = {
        x: 11 * Math.sin(ember * 7.1) + age * 3,
        y: age * 3.5,
        z: 9 * Math.sin(ember * 3.3) + 0.4 * Math.sin(age * 9),
      };
      kit.billboards.addHalo(at, 0.09, PALETTE.flame, Math.sin(age * Math.PI));
    }
  }

  /** Tar on the ground, and where the card in hand would fall, with a ring on each enemy that it would catch. */
  private drawAreas(tick: number): void {
    const { kit } = this;
    const { state, aim, armedSlot } = this.play;
    for (const { x, y, radius, ticksLeft } of state.data.tars) {
      kit.puddles.add(x, 0.025, y, radius).tint(PALETTE.tar, Math.min(1, ticksLeft / 30));
      for (let bubble = 0; bubble < 7; bubble++) {
        const [age, out] = [(tick / 70 + bubble * 0.37) % 1, (radius * (bubble + 1)) / 8.5];
        kit.billboards.addHalo(
          { x: x + out * Math.sin(bubble * 2.4), y: 0.2 + age * 0.4, z: y + out * Math.cos(bubble * 2.4) },
          0.22,
          PALETTE.ember,
          1 - age,
        );
      }
    }
    const radius = this.play.cardIn(armedSlot)?.radius;
    if (!aim || !radius) return;
    const playable = state.check({ type: 'play', slot: armedSlot, ...aim }) === undefined;
    kit.puddles.add(aim.x, 0.03, aim.y, radius).tint(playable ? PALETTE.white : PALETTE.shadow, 0.3);
    kit.rings.add(aim.x, 0.07, aim.y, radius).tint(playable ? PALETTE.white : PALETTE.ruin);
    for (const enemy of state.data.enemies) {
      if (isCaught(enemy, aim.x, aim.y, radius))
        kit.pools.add(enemy.x, 0.06, enemy.y, enemy.radius * 2.6).tint(PALETTE.white, 0.8);
    }
  }
}
