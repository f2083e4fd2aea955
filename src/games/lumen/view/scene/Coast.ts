import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { PlayArea } from '../../../../render/camera/framing';
import { approach, clamp } from '../../../../render/motion';
import type { QualityTargets } from '../../../../render/quality/QualityEffects';
import type { SceneHost } from '../../../../shell/game';
import { LEAP_TICKS } from '../../../../shell/session/Session';
import type { Point } from '../../../../sim/geometry/Route';
import type { TimedEvent } from '../../../../sim/state/GameState';
import { toSeconds } from '../../../../sim/state/ticks';
import type { LumenEvent } from '../../rules/model';
import type { WiredWorld } from '../../rules/World';
import type { BoardInput } from '../BoardInput';
import { ENDING_PAGE } from '../catalog';
import type { Controller } from '../Controller';
import { substationOf } from '../targets';
import { COLORS, Batches } from './Batches';
import { CITY, MAP_PLACES } from './composition';
import { Effects, lostDistricts } from './Effects';
import { blackout, daylight, ENDING_SECONDS } from './endingAnimation';
import { Figures } from './Figures';
import { FramedPainting } from './FramedPainting';
import { Lights } from './Lights';
import type { Conditions } from './LitPlate';
import { drawShadows } from './shadows';
import { drawEntrances, drawFerry, drawForks, tideLevel } from './signs';
import { drawWarnings } from './warnings';
import { drawWeather } from './weather';
import { drawWiring, previewFlow } from './wiring';

type Pointing = Pick<BoardInput, 'pointed' | 'drag' | 'showsKeys'>;

/** What a lost district keeps, so that the final blackout can be seen to cross it. */
const STANDBY_LIGHT = 0.13;
const NO_BLACKOUT = {
  roadDarkFrom: 1000,
  skylineDarkFrom: 1000,
  tide: 0,
};
const TOWN_LIGHT = [1, 0.8, 0.5] as const;

/** The town whose night is being played, or else the map of the coast. */
export class Coast {
  readonly qualityTargets: QualityTargets;
  readonly painting: FramedPainting;
  private readonly batches: Batches;
  private readonly figures: Figures;
  private readonly lights: Lights;
  private readonly effects: Effects;
  private playArea: PlayArea | undefined;
  private districts = [1, 1, 1, 1];
  private pointing: Pointing = { pointed: undefined, drag: undefined, showsKeys: false };
  private cues = '';
  private overSeconds = 0;
  private shownTick = -1;

  constructor(
    private readonly host: SceneHost,
    private readonly controller: Controller,
  ) {
    const painting = (this.painting = new FramedPainting(host.scene));
    // The painting downloads while the rest is built. The HUD has yet to take its share of the screen, which seldom changes the choice.
    const screen = { width: innerWidth, height: innerHeight };
    this.fitInto({ screen, area: { x: 0, y: 0, ...screen }, obstacles: [] });
    const batches = (this.batches = new Batches(host.scene));
    this.figures = new Figures(batches, controller);
    this.lights = new Lights(batches, painting.plate, this.figures, controller);
    this.effects = new Effects(batches, host, controller);
    this.qualityTargets = { camera: painting.camera, glowing: [], detailed: [painting.plate] };
    controller.session.onStart.listen(() => this.playArea && this.fitInto(this.playArea));
    controller.session.onCut.listen(() => {
      for (const part of [this.figures, this.lights, this.effects]) part.clear();
      this.shownTick = -Infinity;
    });
  }

  get loading(): Promise<void> {
    return this.painting.loading;
  }

  fitInto(playArea: PlayArea): void {
    const { session, state } = this.controller;
    const { name, sockets, wiring } = state.setup.town;
    this.playArea = playArea;
    if (session.page) this.painting.show('coast', playArea, []);
    else this.painting.show(name, playArea, [...sockets, ...(wiring?.boxes ?? [])]);
  }

  screenPoint(board: Readonly<Point>): Point {
    return this.painting.screenPoint(board);
  }

  react(timedEvent: TimedEvent<LumenEvent>): void {
    this.effects.react(timedEvent);
  }

  /** True if the picture has changed. */
  update(seconds: number, { pointed, drag, showsKeys }: Pointing): boolean {
    const { state, session, selected, armed, lesson, inHand } = this.controller;
    const ticks = state.data.tick - this.shownTick;
    const eased = ticks > LEAP_TICKS ? Infinity : seconds;
    const ending = session.run.over && this.overSeconds < ENDING_SECONDS;
    // While the night runs, every frame is drawn anyway.
    const cues = ticks === 0 ? JSON.stringify([pointed?.at, drag, showsKeys, armed, lesson?.at, inHand]) : '';
    const recued = cues !== this.cues;
    // The last district keeps its lights until the blackout reaches the skyline.
    const lost = Math.min(3, lostDistricts(state));
    const districts = this.districts.map((light, index) =>
      approach(light, index >= lost ? 1 : STANDBY_LIGHT, 3, eased),
    );
    const dimming = districts.some((light, index) => light !== this.districts[index]);
    this.overSeconds = session.run.over ? this.overSeconds + seconds : 0;
    [this.shownTick, this.pointing, this.cues, this.districts] = [
      state.data.tick,
      { pointed, drag, showsKeys },
      cues,
      districts,
    ];
    this.batches.composition = this.painting.composition;
    return [
      ticks !== 0,
      ending,
      recued,
      dimming,
      this.painting.update(),
      this.effects.update(seconds),
      this.figures.update(eased, drag?.from ?? selected),
      this.lights.update(eased),
    ].includes(true);
  }

  draw(): void {
    const { batches, painting } = this;
    batches.composition = painting.composition;
    batches.begin();
    const conditions = this.controller.session.page ? this.drawMap() : this.drawTown();
    batches.end();
    painting.plate.show(painting.isReady ? conditions : undefined);
  }

  /** Each town is lit as brightly as its nights have been kept. */
  private drawMap(): Conditions {
    const { plate } = this.painting;
    for (const { name, stars, most } of this.controller.towns) {
      const at = MAP_PLACES[name];
      if (stars > 0)
        plate.addPool({ from: at, to: at, radius: 0.7 + (0.7 * stars) / most }, at, TOWN_LIGHT, 0.9);
    }
    const day = Number(this.controller.session.page === ENDING_PAGE);
    return { ...NO_BLACKOUT, hour: 0.1 + 0.9 * day, day, seconds: 0, districts: [1, 1, 1, 1] };
  }

  private drawTown(): Conditions {
    const { batches, painting, host } = this;
    const { state, session } = this.controller;
    const { data, roads, optics, setup, wired } = state;
    const tick = data.tick - 1 + session.blend;
    const dark = blackout(data.outcome === 'lost' ? this.overSeconds : 0);
    const hour = toSeconds(data.nightTicks) / setup.dawnSeconds;
    const dawnSeconds = data.outcome === 'won' ? this.overSeconds : 0;
    const substation = batches.toPicture(substationOf(setup.town));
    // At dawn the janitor switches off, from the substation up the hill.
    const darkFrom = (roads.length + 2) * (1 - Math.max(dark.road, clamp((dawnSeconds - 2) / 3, 0, 1)));
    const aliveAt = (socket: number): number =>
      clamp(
        (darkFrom - Math.max(0, roads.progressOf(optics.stations[socket] ?? { distance: 0 }))) / 1.5,
        0,
        1,
      );

    this.figures.socketScale = painting.view.scale < 30 ? 1.4 : 1;
    this.figures.draw(tick, aliveAt);
    this.lights.draw(host.reducedMotion ? 0 : tick, aliveAt);
    if (wired && !session.run.over) this.drawNetwork(wired, tick);
    drawShadows(batches, state, session.blend, Math.max(0, 1 - dawnSeconds / 2));
    this.addGlow(substation, 0.55, COLORS.lamp, dark.road > 0 ? 0 : 1);
    this.effects.draw();
    drawWarnings(batches, state, substation, tick);
    if (!host.reducedMotion) drawWeather(batches, setup.town.name, painting.view, toSeconds(tick));
    if (!session.run.over) this.drawPointing(tick);
    if (data.flashFront > 0)
      painting.plate.addFlash(
        this.flashFront,
        Math.min(1, data.flashFront / 3) * (host.reducedMotion ? 0.15 : 1),
      );
    return {
      hour,
      day: daylight(hour, dawnSeconds) * (1 - dark.road),
      tide: wired ? tideLevel(wired) : 0,
      seconds: toSeconds(tick),
      districts: this.districts,
      roadDarkFrom: dark.road === 0 ? NO_BLACKOUT.roadDarkFrom : 21 - 18 * dark.road,
      skylineDarkFrom: CITY.left + 4.2 * CITY.pitch * (1 - dark.skyline),
    };
  }

  /** In a town of several roads it sweeps straight up the middle of the board. */
  private get flashFront(): Point {
    const { data, roads, setup } = this.controller.state;
    if (roads.all.length === 1) return roads.locate({ distance: data.flashFront });
    const [top, door, share] = [
      roads.locate({ distance: 0 }).y,
      substationOf(setup.town),
      data.flashFront / roads.length,
    ];
    return { x: door.x * share, y: top + (door.y - top) * share };
  }

  private drawNetwork(world: WiredWorld, tick: number): void {
    const { batches, controller } = this;
    const { pointed, showsKeys } = this.pointing;
    const box = pointed && controller.boxOf(pointed);
    const scale = clamp(52 / this.painting.view.scale, 1, 1.5);
    const { armed, tags } = controller;
    drawWiring(batches, world, {
      tick: this.host.reducedMotion ? 0 : tick,
      tags,
      pointed: box,
      armed,
      showsKeys,
      scale,
    });
    drawForks(batches, world);
    drawEntrances(batches, world, controller.forecast);
    drawFerry(batches, world, tick);
    const flow = armed ? undefined : previewFlow(world, box);
    if (!world.data.begun) this.lights.previewDark(() => 3, 0.12);
    else if (flow) this.lights.previewDark((fixture) => flow.slots[fixture] ?? 0, 0.22);
  }

  private drawPointing(tick: number): void {
    const { batches, controller } = this;
    const { pointed, drag } = this.pointing;
    const from = controller.state.setup.town.sockets[drag?.from ?? -1];
    if (pointed) {
      const { x, y } = batches.toPicture(pointed.at);
      batches
        .add(
          batches.rings,
          x,
          y,
          pointed.type === 'socket' ? 0.55 : 0.62,
          pointed.type === 'socket' ? 0.38 : 0.62,
        )
        .tint(COLORS.lamp);
    }
    if (pointed?.type === 'socket' && !drag) this.lights.previewInHand(pointed.index);
    if (controller.lesson?.at)
      this.drawHint(
        batches.toPicture(controller.lesson.at),
        this.host.reducedMotion ? 0 : Math.sin(tick / 9),
      );
    if (!controller.state.wired && (drag?.from ?? controller.selected) !== undefined)
      this.lights.previewDark(() => 1, 0.22);
    if (!drag || !from) return;
    const { x, y } = batches.toPicture(from);
    batches.addRay(drag.to, { x, y: y - 0.6 }, 0.08, COLORS.lamp, 1);
    this.addGlow(drag.to, 0.6, COLORS.lamp, 1);
  }

  /** A lesson's pointer. */
  private drawHint({ x, y }: Point, beat: number): void {
    this.batches.add(this.batches.rings, x, y, 0.72 + 0.08 * beat).tint(COLORS.green);
    this.addGlow({ x, y }, 1.3, COLORS.green, 0.3);
  }

  private addGlow({ x, y }: Readonly<Point>, size: number, color: Color3, strength: number): void {
    this.batches.add(this.batches.glows, x, y, size).tint(color, strength);
  }
}
