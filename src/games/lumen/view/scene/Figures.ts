import { approach, overshoot } from '../../../../render/motion';
import type { Point } from '../../../../sim/geometry/Route';
import type { Frozen } from '../../../../sim/state/GameState';
import { toTicks } from '../../../../sim/state/ticks';
import type { Fixture } from '../../rules/model';
import { warmUpTicks } from '../../rules/power';
import { fixtureType, type FixtureLook } from '../../rules/setup';
import { FIXTURE_CELLS } from '../art/atlases';
import { ART_FOOT, ART_GRID, FIXTURE_ART, type ArtName } from '../art/fixtureArt';
import type { Controller } from '../Controller';
import { COLORS, type Batches } from './Batches';

const SELECTED_SWELL = 1.35;
/** Below this share, a vital battery's ring turns red and pulses. */
const LOW_BATTERY = 0.3;

interface Figure {
  risen: number;
  swell: number;
  readonly look: FixtureLook;
  /** The place on the board that it faces. */
  readonly toward: Readonly<Point>;
}

/** Stands a picture from the fixtures' atlas on a point of the picture. A negative `scale` mirrors it. */
export function addFigure(
  batches: Batches,
  name: ArtName,
  { x, y }: Readonly<Point>,
  scale: number,
  warmth: number,
  lit: number,
  opacity = 1,
): void {
  const half = (FIXTURE_ART[name].paces / 2) * scale;
  const sprite = batches.add(
    batches.fixtures,
    x,
    y - Math.abs(half) * (2 * (ART_FOOT.y / ART_GRID) - 1),
    half,
    Math.abs(half),
  );
  batches.setNumbers(sprite, FIXTURE_CELLS.indexOf(name), warmth, lit, opacity);
}

/** Draws the sockets and the fixtures on them. A fixture rises when placed, and grows when selected. */
export class Figures {
  /** Above 1 where the painting is small on the screen. */
  socketScale = 1;
  private readonly figures = new Map<number, Figure>();

  constructor(
    private readonly batches: Batches,
    private readonly controller: Controller,
  ) {}

  clear(): void {
    this.figures.clear();
  }

  /** True if anything moved. */
  update(seconds: number, held: number | undefined): boolean {
    const { state } = this.controller;
    let moved = false;
    for (const socket of this.figures.keys()) if (!state.fixtureAt(socket)) this.figures.delete(socket);
    for (const fixture of state.data.fixtures) {
      const figure = this.figureOf(fixture);
      const swell = approach(figure.swell, fixture.socket === held ? SELECTED_SWELL : 1, 18, seconds);
      moved ||= figure.risen < 1 || swell !== figure.swell;
      figure.risen = Math.min(1, figure.risen + seconds / 0.3);
      figure.swell = swell;
    }
    return moved;
  }

  /** `aliveAt` dims the lights that the ending has reached. */
  draw(tick: number, aliveAt: (socket: number) => number): void {
    const { batches, socketScale } = this;
    const { state } = this.controller;
    const { data, setup, world } = state;
    const pulse = 0.5 + 0.5 * Math.sin(tick / 12);
    for (const [socket, place] of setup.town.sockets.entries()) {
      const { x, y } = batches.toPicture(place);
      const isVacant = !state.fixtureAt(socket);
      const inviting = isVacant && data.crate.length > 0 && data.outcome === 'playing';
      if (!isVacant) batches.add(batches.hazes, x - 0.12, y + 0.03, 0.55, 0.24).tint(COLORS.black, 0.6);
      else if (inviting || !state.wired || !data.begun)
        batches
          .add(batches.sockets, x, y, 0.3 * socketScale, 0.2 * socketScale)
          .tint(inviting ? COLORS.lamp : COLORS.moon.scale(0.35 + 0.45 * aliveAt(socket)), 0);
      if (inviting) batches.add(batches.glows, x, y, 0.75, 0.55).tint(COLORS.lamp, 0.25 + 0.3 * pulse);
    }
    for (const [index, fixture] of data.fixtures.entries()) {
      const { socket } = fixture;
      const shines =
        world.lighting.field.brightness[index] || state.lights.some((light) => light.socket === socket);
      this.drawFixture(fixture, tick, shines ? aliveAt(socket) : 0);
      this.drawBattery(fixture, pulse);
      if (data.spareSlots > 0 && !state.check({ type: 'power', to: socket })) {
        const { x, y } = batches.toPicture(state.optics.socket(socket));
        batches.add(batches.rings, x, y, 0.42 + 0.08 * pulse, 0.28 + 0.05 * pulse).tint(COLORS.white);
      }
    }
  }

  /** In the picture. */
  bulbOf(socket: number): Point {
    const { x, y } = this.batches.toPicture(this.controller.state.optics.socket(socket));
    const figure = this.figures.get(socket);
    const { bulb, paces } = FIXTURE_ART[figure?.look ?? 'lamp'];
    const scale = (paces * (figure?.swell ?? 1)) / ART_GRID;
    return {
      x: x + (bulb.x - ART_FOOT.x) * scale * (figure ? this.facing(figure, x) : 1),
      y: y + (bulb.y - ART_FOOT.y) * scale,
    };
  }

  /** A beacon faces along its beam, and other fixtures face the nearest point of a road. */
  private figureOf({ kind, socket }: Frozen<Fixture>): Figure {
    const { setup, optics, roads } = this.controller.state;
    const { look, light } = fixtureType(setup.tuning, kind);
    let figure = this.figures.get(socket);
    if (figure?.look !== look) {
      const beam = light === 'beam' ? optics.own({ kind, socket, lit: 1 }).pools[0] : undefined;
      figure = {
        look,
        risen: 0,
        swell: 1,
        toward: beam?.to ?? roads.locate(optics.stations[socket] ?? { distance: 0 }),
      };
      this.figures.set(socket, figure);
    }
    return figure;
  }

  /** 1 for right, -1 for left. */
  private facing({ toward }: Figure, x: number): number {
    return this.batches.toPicture(toward).x < x ? -1 : 1;
  }

  private drawFixture(fixture: Frozen<Fixture>, tick: number, lit: number): void {
    const { batches } = this;
    const { data, optics, setup } = this.controller.state;
    const { kind, socket, slots, refitTick } = fixture;
    const at = batches.toPicture(optics.socket(socket));
    const figure = this.figureOf(fixture);
    const refitting = tick < refitTick;
    const darkSeconds = Math.max(
      setup.tuning.refitSeconds,
      ...(refitting
        ? Object.values(setup.tuning.shadows).map(({ smotherSeconds = 0 }) => smotherSeconds)
        : []),
    );
    const ticksLeft = data.outcome === 'playing' ? Math.max(refitTick, slots[fixture.lit] ?? 0) - tick : 0;
    const warmth =
      ticksLeft > 0 ? 1 - ticksLeft / (refitting ? toTicks(darkSeconds) : warmUpTicks(setup, kind)) : 0;
    const glowing = warmth > 0 && !refitting ? 0.35 + 0.65 * warmth : 0;
    const scale = figure.swell * overshoot(figure.risen) * this.facing(figure, at.x);
    addFigure(batches, figure.look, at, scale, glowing, lit, refitting ? 0.55 : 1);
    if (ticksLeft > 0) {
      const bulb = this.bulbOf(socket);
      batches.add(batches.rings, bulb.x, bulb.y, 0.42).tint(refitting ? COLORS.moon : COLORS.ember, warmth);
    }
    batches.addBeads(at.x, at.y + 0.3, slots.length, lit > 0 ? fixture.lit : 0, COLORS.white, COLORS.ember);
  }

  private drawBattery({ kind, socket, charge = 0 }: Frozen<Fixture>, pulse: number): void {
    const { batches } = this;
    const { battery } = fixtureType(this.controller.state.setup.tuning, kind);
    if (!battery) return;
    const share = charge / toTicks(battery.seconds);
    const isLow = battery.vital && share < LOW_BATTERY;
    const { x, y } = this.bulbOf(socket);
    batches.add(batches.rings, x, y, 0.58).tint(isLow ? COLORS.alarm : COLORS.charge, share);
    if (isLow) batches.add(batches.glows, x, y, 1.2).tint(COLORS.alarm, 0.4 + 0.5 * pulse);
  }
}
