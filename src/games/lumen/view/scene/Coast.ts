import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import { Camera } from '@babylonjs/core/Cameras/camera';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { PlayArea } from '../../../../render/camera/framing';
import { pickGround, toScreen } from '../../../../render/camera/screenSpace';
import { Particles } from '../../../../render/effects/Particles';
import { TimedEffects } from '../../../../render/effects/TimedEffects';
import { approach, clamp } from '../../../../render/motion';
import type { QualityTargets } from '../../../../render/quality/QualityEffects';
import type { SceneHost } from '../../../../shell/game';
import { LEAP_TICKS } from '../../../../shell/session/Session';
import type { Point } from '../../../../sim/geometry/Route';
import type { TimedEvent } from '../../../../sim/state/GameState';
import { toSeconds, toTicks } from '../../../../sim/state/ticks';
import type { LumenEvent } from '../../rules/model';
import { shadowType } from '../../rules/setup';
import type { Controller } from '../Controller';
import { BOARD } from '../hud/layout';
import type { SocketInput } from '../SocketInput';
import { COLORS, Batches } from './Batches';
import { drawCouriers, type Courier } from './couriers';
import { blackout, daylight, ENDING_SECONDS } from './endingAnimation';
import { Lights } from './Lights';
import { LitPlate } from './LitPlate';
import { paintingOf, type Painting } from './paintings';
import { drawShadows, SHADOW_SHAPES } from './shadows';
import { drawWarnings } from './warnings';

type Pointing = Pick<SocketInput, 'pointed' | 'drag'>;

const STALE_TICKS = toTicks(0.3);
/** What a lost district keeps, so that the final blackout can be seen to cross it. */
const STANDBY_LIGHT = 0.13;
const SKYLINE_DISTRICTS = [0, 1, 2, 3];

/** The painting seen from straight above. A point (x, y) of it is (x, -y) on the ground. */
export class Coast {
  readonly qualityTargets: QualityTargets;
  private readonly camera: ArcRotateCamera;
  private readonly painting: Painting;
  private readonly plate: LitPlate;
  private readonly batches: Batches;
  private readonly lights: Lights;
  private readonly couriers = new TimedEffects<Courier>(12);
  private readonly sparks = new Particles(300);
  private districts = SKYLINE_DISTRICTS.map(() => 1);
  private pointing: Pointing = { pointed: undefined, drag: undefined };
  private overSeconds = 0;
  private shownTick = -1;

  constructor(
    private readonly host: SceneHost,
    private readonly controller: Controller,
  ) {
    const { scene } = host;
    // Not quite straight down, or the camera could not tell which way is up.
    const camera = (this.camera = new ArcRotateCamera(
      'overhead camera',
      -Math.PI / 2,
      0.0001,
      20,
      Vector3.Zero(),
      scene,
    ));
    camera.lowerBetaLimit = 0;
    camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
    this.painting = paintingOf(controller.state.setup.town);
    this.plate = new LitPlate(scene, this.painting);
    this.batches = new Batches(scene);
    this.lights = new Lights(this.batches, this.plate, controller);
    this.qualityTargets = { camera, glowing: [] };
    controller.session.onCut.listen(() => {
      this.lights.clear();
      this.sparks.clear();
      this.couriers.clear();
      this.shownTick = -Infinity;
    });
  }

  fitInto({ screen, area }: PlayArea): void {
    const { camera } = this;
    const scale = Math.min(area.width / BOARD.width, area.height / BOARD.height);
    this.lights.socketScale = scale < 30 ? 1.4 : 1;
    const left = BOARD.x + BOARD.width / 2 - (area.x + area.width / 2) / scale;
    const top = BOARD.y + BOARD.height / 2 - (area.y + area.height / 2) / scale;
    camera.orthoLeft = left;
    camera.orthoRight = left + screen.width / scale;
    camera.orthoTop = -top;
    camera.orthoBottom = -top - screen.height / scale;
  }

  groundAt(point: Readonly<Point>): Point | undefined {
    const picked = pickGround(this.plate.ground, point);
    return picked && { x: picked.x, y: -picked.z };
  }

  screenPoint({ x, y }: Readonly<Point>): Point {
    return toScreen(this.camera, new Vector3(x, 0, -y));
  }

  react({ tick, event }: TimedEvent<LumenEvent>): void {
    const { data, optics } = this.controller.state;
    if (data.tick - tick > STALE_TICKS) return;
    if (event.type === 'burned' || event.type === 'absorbed') {
      const { x, y } = optics.road.locate(event.distance, { x: 0, y: 0 });
      this.puff(
        { x, y: y - 0.3 },
        event.type === 'burned' ? COLORS.ember : COLORS.gloom,
        SHADOW_SHAPES[shadowType(this.controller.state.setup.tuning, event.kind).look].height * 2,
      );
    }
    if (event.type === 'placed' || event.type === 'moved')
      this.puff(optics.socket(event.socket), COLORS.moon, 0.6);
    if (event.type === 'powered') {
      const from = event.from === undefined ? this.painting.substation : optics.socket(event.from);
      this.couriers.add({ from, to: optics.socket(event.to), color: COLORS.lamp, size: 0.6 }, 0.3);
    }
    if (event.type !== 'districtLost') return;
    const { city, horizon, substation } = this.painting;
    const district = { x: city.left + city.pitch * (this.lostDistricts - 0.5), y: horizon - 0.6 };
    this.couriers.add({ from: substation, to: district, color: COLORS.gloom, size: 1 }, 0.7);
    this.puff(this.painting.substation, COLORS.gloom, 2.4);
    this.host.flashEdges();
  }

  /** True if the picture has changed. */
  update(seconds: number, { pointed, drag }: Pointing): boolean {
    const { state, session, selected } = this.controller;
    const ticks = state.data.tick - this.shownTick;
    const eased = ticks > LEAP_TICKS ? Infinity : seconds;
    const ending = session.run.over && this.overSeconds < ENDING_SECONDS;
    const repointed = pointed !== this.pointing.pointed || drag !== this.pointing.drag;
    // The last district keeps its lights until the blackout reaches the skyline.
    const lost = Math.min(3, this.lostDistricts);
    const districts = this.districts.map((light, index) =>
      approach(light, index >= lost ? 1 : STANDBY_LIGHT, 3, eased),
    );
    const dimming = districts.some((light, index) => light !== this.districts[index]);
    this.overSeconds = session.run.over ? this.overSeconds + seconds : 0;
    [this.shownTick, this.pointing, this.districts] = [state.data.tick, { pointed, drag }, districts];
    return [
      ticks !== 0,
      ending,
      repointed,
      dimming,
      this.sparks.update(seconds),
      this.couriers.update(seconds),
      this.lights.update(eased, drag?.from ?? selected),
    ].includes(true);
  }

  draw(): void {
    const { batches, painting } = this;
    const { state, session } = this.controller;
    const { data, optics, setup } = state;
    const { road } = optics;
    const tick = data.tick - 1 + session.blend;
    const dark = blackout(data.outcome === 'lost' ? this.overSeconds : 0);
    const hour = toSeconds(data.nightTicks) / setup.dawnSeconds;
    const dawnSeconds = data.outcome === 'won' ? this.overSeconds : 0;
    const { left, pitch } = painting.city;

    batches.begin();
    // At dawn the janitor switches off, from the substation up the hill.
    this.lights.draw(tick, (road.length + 2) * (1 - Math.max(dark.road, clamp((dawnSeconds - 2) / 3, 0, 1))));
    drawShadows(batches, state, session.blend, Math.max(0, 1 - dawnSeconds / 2));
    batches
      .add(batches.glows, painting.substation.x, painting.substation.y, 0.55)
      .tint(COLORS.lamp, dark.road > 0 ? 0 : 1);
    for (const { x, y, z, age, burst } of this.sparks.live)
      batches.add(batches.glows, x, -z - y, burst.size).tint(burst.color, 1 - age);
    drawCouriers(batches, this.couriers);
    drawWarnings(batches, state, painting.substation, tick);
    if (!session.run.over) this.drawPointing();
    batches.end();
    this.plate.show({
      hour,
      day: daylight(hour, dawnSeconds) * (1 - dark.road),
      seconds: toSeconds(tick),
      districts: this.districts,
      roadDarkFrom: dark.road === 0 ? 1000 : 21 - 18 * dark.road,
      skylineDarkFrom: left + 4.2 * pitch * (1 - dark.skyline),
      flash: {
        ...road.locate(data.flashFront, { x: 0, y: 0 }),
        strength: Math.min(1, data.flashFront / 3) * (this.host.reducedMotion ? 0.15 : 1),
      },
    });
  }

  /** Of the skyline's four. */
  private get lostDistricts(): number {
    const { data, setup } = this.controller.state;
    return Math.ceil(SKYLINE_DISTRICTS.length * (1 - data.districts / setup.tuning.districts));
  }

  private drawPointing(): void {
    const { batches } = this;
    const { pointed, drag } = this.pointing;
    const { sockets } = this.controller.state.setup.town;
    const [over, from] = [sockets[pointed ?? -1], sockets[drag?.from ?? -1]];
    if (over) batches.add(batches.rings, over.x, over.y, 0.55, 0.38).tint(COLORS.lamp);
    if (over && pointed !== undefined && !drag) this.lights.preview(pointed);
    if ((drag?.from ?? this.controller.selected) !== undefined) this.lights.previewDark();
    if (!drag || !from) return;
    batches.addRay(drag.to, { x: from.x, y: from.y - 0.6 }, 0.08, COLORS.lamp, 1);
    batches.add(batches.glows, drag.to.x, drag.to.y, 0.6).tint(COLORS.lamp);
  }

  private puff({ x, y }: Readonly<Point>, color: typeof COLORS.lamp, size: number): void {
    const at = { x, y: 0, z: -y };
    this.sparks.emit({ count: 1, color, size: this.host.reducedMotion ? size / 2 : size, seconds: 0.5 }, at);
    if (!this.host.reducedMotion)
      this.sparks.emit(
        { count: Math.ceil(size * 12), color, size: 0.11, seconds: 1.1, speed: size * 0.7, lift: 1.2 },
        at,
      );
  }
}
