import { Color3 } from '@babylonjs/core/Maths/math.color';
import { approach, clamp, overshoot } from '../../../../render/motion';
import type { Point } from '../../../../sim/geometry/Route';
import { byKind } from '../../../../sim/state/byKind';
import { toTicks } from '../../../../sim/state/ticks';
import type { LumenState } from '../../rules/LumenState';
import type { Fixture } from '../../rules/model';
import type { Light } from '../../rules/Optics';
import { FIXTURE_LOOKS, fixtureType, isMirror, type FixtureLook } from '../../rules/setup';
import type { Controller } from '../Controller';
import { FIXTURES } from '../looks';
import { COLORS, type Batches } from './Batches';
import { ART_FOOT, ART_GRID, FIXTURE_ART } from './fixtureArt';
import type { LitPlate } from './LitPlate';

const FIXTURE_PACES = 1.3;
const SELECTED_SWELL = 1.35;
/** The fade is fast so that the visible light closely matches the light that does damage. */
const FADE_RATE = 20;
const MOONLIGHT = [0.5, 0.7, 1] as const;

const LIGHT_COLORS = byKind(FIXTURE_LOOKS, (look) => Color3.FromArray(FIXTURES[look].light));

interface Figure {
  risen: number;
  swell: number;
  readonly look: FixtureLook;
  readonly facing: number;
}

/**
 * Draws sockets, fixtures and their light. Pools fade in and out. A fixture rises when placed and grows when
 * selected.
 */
export class Lights {
  /** Above 1 where the painting is small on the screen. */
  socketScale = 1;
  private readonly figures = new Map<number, Figure>();
  private readonly strengths = new Map<Light, number>();
  private readonly numbers = new Color3();

  constructor(
    private readonly batches: Batches,
    private readonly plate: LitPlate,
    private readonly controller: Controller,
  ) {}

  clear(): void {
    this.figures.clear();
    this.strengths.clear();
  }

  /** True if anything moved. */
  update(seconds: number, held: number | undefined): boolean {
    const { state } = this.controller;
    let moved = false;
    for (const light of state.lights) if (!this.strengths.has(light)) this.strengths.set(light, 0);
    for (const [light, strength] of this.strengths) {
      const next = approach(strength, Number(state.lights.includes(light)), FADE_RATE, seconds);
      moved ||= next !== strength;
      if (next === 0 && !state.lights.includes(light)) this.strengths.delete(light);
      else this.strengths.set(light, next);
    }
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

  /**
   * Previews where the next fixture would shine from this socket. A mirror shows nothing without a neighbour
   * to reflect.
   */
  preview(socket: number): void {
    const { state } = this.controller;
    const { data, optics, setup } = state;
    const [kind] = data.crate;
    if (!kind || state.fixtureAt(socket)) return;
    const sources = data.fixtures.filter(
      (other) => !isMirror(setup.tuning, other.kind) && optics.areNeighbours(other.socket, socket),
    );
    const [source] = sources.sort((a, b) => b.lit - a.lit);
    if (!isMirror(setup.tuning, kind)) this.drawPreview(optics.own({ kind, socket, lit: 2 }));
    else if (source) this.drawPreview(optics.mirrored({ kind, socket }, { ...source, lit: 2 }));
  }

  /** While the player is moving a slot, previews where each unpowered fixture would shine. */
  previewDark(): void {
    const { data, optics, setup } = this.controller.state;
    for (const { kind, socket, slots } of data.fixtures)
      if (!isMirror(setup.tuning, kind) && slots.length === 0)
        this.drawPreview(optics.own({ kind, socket, lit: 1 }));
  }

  private drawPreview({ socket, pools }: Light): void {
    for (const pool of pools)
      this.plate.addPool(pool, this.controller.state.optics.socket(socket), MOONLIGHT, 0.22);
  }

  /** Lights further along the road than `darkFrom` are drawn as off, for the defeat blackout. */
  draw(tick: number, darkFrom: number): void {
    const { batches } = this;
    const { state } = this.controller;
    const { data, setup, optics } = state;
    const alive = (socket: number): number => clamp((darkFrom - (optics.stations[socket] ?? 0)) / 1.5, 0, 1);
    const pulse = 0.5 + 0.5 * Math.sin(tick / 12);
    for (const [socket, { x, y }] of setup.town.sockets.entries()) {
      const inviting = !state.fixtureAt(socket) && data.crate.length > 0 && data.outcome === 'playing';
      batches
        .add(batches.sockets, x, y, 0.3 * this.socketScale, 0.2 * this.socketScale)
        .tint(inviting ? COLORS.lamp : COLORS.moon.scale(0.35 + 0.45 * alive(socket)), 0);
      if (inviting) batches.add(batches.glows, x, y, 0.75, 0.55).tint(COLORS.lamp, 0.25 + 0.3 * pulse);
    }
    for (const [light, strength] of this.strengths)
      this.drawLight(state, light, strength * alive(light.socket));
    for (const fixture of data.fixtures) {
      const lit = state.lights.some(({ socket }) => socket === fixture.socket) ? alive(fixture.socket) : 0;
      this.drawFixture(state, fixture, tick, lit);
      if (data.spareSlots > 0 && !state.check({ type: 'power', to: fixture.socket })) {
        const { x, y } = optics.socket(fixture.socket);
        batches.add(batches.rings, x, y, 0.42 + 0.08 * pulse, 0.28 + 0.05 * pulse).tint(COLORS.white);
      }
    }
  }

  private figureOf({ kind, socket }: Pick<Fixture, 'kind' | 'socket'>): Figure {
    const { look } = fixtureType(this.controller.state.setup.tuning, kind);
    let figure = this.figures.get(socket);
    if (figure?.look !== look) {
      figure = { look, risen: 0, swell: 1, facing: this.facing(this.controller.state, { kind, socket }) };
      this.figures.set(socket, figure);
    }
    return figure;
  }

  /** 1 for right, -1 for left. A beacon faces along its beam, and other fixtures face the nearest point of the road. */
  private facing({ setup, optics }: LumenState, { kind, socket }: Pick<Fixture, 'kind' | 'socket'>): number {
    const toward =
      fixtureType(setup.tuning, kind).light === 'beam'
        ? optics.own({ kind, socket, lit: 1 }).pools[0]?.to
        : optics.road.locate(optics.stations[socket] ?? 0, { x: 0, y: 0 });
    return (toward?.x ?? 0) < (setup.town.sockets[socket]?.x ?? 0) ? -1 : 1;
  }

  private bulbOf(state: LumenState, socket: number): Point {
    const { x, y } = state.optics.socket(socket);
    const { look = 'lamp', swell = 1, facing = 1 } = this.figures.get(socket) ?? {};
    const { bulb } = FIXTURE_ART[look];
    const scale = (FIXTURE_PACES * swell) / ART_GRID;
    return {
      x: x + (bulb.x - ART_FOOT.x) * scale * facing,
      y: y + (bulb.y - ART_FOOT.y) * scale,
    };
  }

  private drawLight(state: LumenState, { kind, socket, source, pools }: Light, strength: number): void {
    const { batches } = this;
    const { look, light } = fixtureType(state.setup.tuning, kind);
    const color = LIGHT_COLORS[look];
    const bulb = this.bulbOf(state, socket);
    for (const pool of pools) {
      this.plate.addPool(
        pool,
        state.optics.socket(socket),
        FIXTURES[look].light,
        strength * (0.55 + 0.25 * pool.burn),
      );
      if (light !== 'pool')
        batches.addRay(bulb, pool.to, light === 'beam' ? 0.2 : 0.09, color, 0.4 * strength);
    }
    if (source !== undefined)
      batches.addRay(this.bulbOf(state, source), bulb, 0.05, COLORS.lamp, 0.6 * strength);
    batches.add(batches.glows, bulb.x, bulb.y, 0.62).tint(color, 0.85 * strength);
  }

  private drawFixture(
    state: LumenState,
    fixture: Readonly<Omit<Fixture, 'slots'>> & { slots: readonly number[] },
    tick: number,
    lit: number,
  ): void {
    const { batches } = this;
    const { socket, slots, refitTick } = fixture;
    const { warmUpSeconds, refitSeconds } = state.setup.tuning;
    const { x, y } = state.optics.socket(socket);
    const { look, risen, swell, facing } = this.figureOf(fixture);
    const half = (FIXTURE_PACES / 2) * swell * overshoot(risen);
    const refitting = tick < refitTick;
    const ticksLeft =
      state.data.outcome === 'playing' ? Math.max(refitTick, slots[fixture.lit] ?? 0) - tick : 0;
    const warmth = ticksLeft > 0 ? 1 - ticksLeft / toTicks(refitting ? refitSeconds : warmUpSeconds) : 0;
    const glowing = warmth > 0 && !refitting ? 0.35 + 0.65 * warmth : 0;
    batches
      .add(batches.fixtures, x, y - half * (2 * (ART_FOOT.y / ART_GRID) - 1), half * facing, half)
      .tint(this.numbers.set(FIXTURE_LOOKS.indexOf(look), glowing, lit), refitting ? 0.55 : 1);
    if (ticksLeft > 0) {
      const bulb = this.bulbOf(state, socket);
      batches.add(batches.rings, bulb.x, bulb.y, 0.42).tint(refitting ? COLORS.moon : COLORS.ember, warmth);
    }
    for (let slot = 0; slot < slots.length; slot++) {
      const beadX = x + (slot - (slots.length - 1) / 2) * 0.26;
      batches.add(batches.beads, beadX, y + 0.3, 0.13).tint(COLORS.black);
      batches
        .add(batches.beads, beadX, y + 0.3, 0.095)
        .tint(
          slot < fixture.lit && lit > 0 ? COLORS.white : COLORS.ember,
          Number(slot < fixture.lit && lit > 0),
        );
    }
  }
}
