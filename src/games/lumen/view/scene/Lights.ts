import { Color3 } from '@babylonjs/core/Maths/math.color';
import { approach, clamp } from '../../../../render/motion';
import type { Point } from '../../../../sim/geometry/Route';
import { byKind } from '../../../../sim/state/byKind';
import type { Light } from '../../rules/Optics';
import { FIXTURE_LOOKS, fixtureType, isMirror } from '../../rules/setup';
import type { Controller } from '../Controller';
import { FIXTURES } from '../looks';
import { COLORS, type Batches } from './Batches';
import type { Figures } from './Figures';
import type { LitPlate } from './LitPlate';

/** The fade is fast so that the visible light closely matches the light that does damage. */
const FADE_RATE = 20;
const MOONLIGHT = [0.5, 0.7, 1] as const;
/** A pool wider than this is a wash over the whole town, and is drawn fainter, under turning beams. */
const WASH = { radius: 6, strength: 0.3, beamPaces: 11, ticksPerRadian: 50 };

const LIGHT_COLORS = byKind(FIXTURE_LOOKS, (look) => Color3.FromArray(FIXTURES[look].light));

/** Draws the light that fixtures cast, and previews of light that they would. Pools fade in and out. */
export class Lights {
  private readonly strengths = new Map<Light, number>();

  constructor(
    private readonly batches: Batches,
    private readonly plate: LitPlate,
    private readonly figures: Figures,
    private readonly controller: Controller,
  ) {}

  clear(): void {
    this.strengths.clear();
  }

  /** True if anything changed. */
  update(seconds: number): boolean {
    const { lights } = this.controller.state;
    let moved = false;
    for (const light of lights) if (!this.strengths.has(light)) this.strengths.set(light, 0);
    for (const [light, strength] of this.strengths) {
      const next = approach(strength, Number(lights.includes(light)), FADE_RATE, seconds);
      moved ||= next !== strength;
      if (next === 0 && !lights.includes(light)) this.strengths.delete(light);
      else this.strengths.set(light, next);
    }
    return moved;
  }

  /** Where the fixture in hand would shine from this socket. A mirror shows nothing without a neighbour to reflect. */
  previewInHand(socket: number): void {
    const { state, inHand: kind } = this.controller;
    const { data, optics, setup } = state;
    if (!kind || state.fixtureAt(socket)) return;
    const sources = data.fixtures.filter(
      (other) => !isMirror(setup.tuning, other.kind) && optics.areNeighbours(other.socket, socket),
    );
    const [source] = sources.sort((a, b) => b.lit - a.lit);
    if (!isMirror(setup.tuning, kind))
      this.drawPreview(optics.own({ kind, socket, lit: state.wired ? 3 : 2 }), 0.22);
    else if (source) this.drawPreview(optics.mirrored({ kind, socket }, { ...source, lit: 2 }), 0.22);
  }

  /** Where each unpowered fixture would shine on the slots that `slotsFor` gives it. */
  previewDark(slotsFor: (fixture: number) => number, strength: number): void {
    const { data, optics, setup } = this.controller.state;
    for (const [index, { kind, socket, slots }] of data.fixtures.entries()) {
      const lit = Math.min(3, slotsFor(index));
      if (lit > 0 && !isMirror(setup.tuning, kind) && slots.length === 0)
        this.drawPreview(optics.own({ kind, socket, lit }), strength);
    }
  }

  /** `aliveAt` dims the lights that the ending has reached. */
  draw(tick: number, aliveAt: (socket: number) => number): void {
    for (const [light, strength] of this.strengths)
      this.drawLight(light, strength * aliveAt(light.socket), tick);
  }

  private drawPreview({ kind, socket, pools }: Light, strength: number): void {
    const { batches, plate } = this;
    const { optics, setup } = this.controller.state;
    const source = optics.socket(socket);
    for (const pool of pools) if (pool.radius < WASH.radius) plate.addPool(pool, source, MOONLIGHT, strength);
    const reach = fixtureType(setup.tuning, kind).tracking?.reachPaces;
    if (!reach) return;
    for (let dot = 0; dot < 40; dot++) {
      const angle = (dot * Math.PI) / 20;
      const { x, y } = batches.toPicture({
        x: source.x + reach * Math.cos(angle),
        y: source.y + reach * Math.sin(angle),
      });
      batches.add(batches.glows, x, y, 0.12).tint(COLORS.moon);
    }
  }

  private drawLight({ kind, socket, source, pools }: Light, strength: number, tick: number): void {
    const { batches, figures } = this;
    const { state } = this.controller;
    const { look, light } = fixtureType(state.setup.tuning, kind);
    const color = LIGHT_COLORS[look];
    const bulb = figures.bulbOf(socket);
    for (const pool of light === 'tracking' ? this.spotOf(socket) : pools) {
      const isWash = pool.radius > WASH.radius;
      const brightness = isWash ? WASH.strength : Math.min(2.4, 0.55 + 0.25 * pool.burn);
      this.plate.addPool(pool, state.optics.socket(socket), FIXTURES[look].light, strength * brightness);
      if (isWash) this.drawTurningBeams(bulb, color, strength, tick);
      else if (light !== 'pool')
        batches.addRay(
          bulb,
          batches.toPicture(pool.to),
          light === 'spots' || light === 'reflected' ? 0.09 : 0.2,
          color,
          0.4 * strength,
        );
    }
    if (source !== undefined) batches.addRay(figures.bulbOf(source), bulb, 0.05, COLORS.lamp, 0.6 * strength);
    batches.add(batches.glows, bulb.x, bulb.y, 0.62).tint(color, 0.85 * strength);
  }

  private spotOf(socket: number): Light['pools'] {
    const { data, optics, world } = this.controller.state;
    const index = data.fixtures.findIndex((fixture) => fixture.socket === socket);
    const [fixture, brightness] = [data.fixtures[index], world.lighting.field.brightness[index]];
    return fixture?.aim && brightness
      ? [optics.pool(fixture.kind, brightness, fixture.aim, fixture.aim)]
      : [];
  }

  private drawTurningBeams(bulb: Point, color: Color3, strength: number, tick: number): void {
    for (const half of [0, Math.PI]) {
      const angle = tick / WASH.ticksPerRadian + half;
      const tip = {
        x: bulb.x + WASH.beamPaces * Math.cos(angle),
        y: bulb.y + 0.8 * WASH.beamPaces * Math.sin(angle),
      };
      this.batches.addRay(bulb, tip, 0.55, color, 0.4 * clamp(strength, 0, 1));
    }
  }
}
