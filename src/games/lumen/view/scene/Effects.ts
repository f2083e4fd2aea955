import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { Particles } from '../../../../render/effects/Particles';
import { TimedEffects } from '../../../../render/effects/TimedEffects';
import type { SceneHost } from '../../../../shell/game';
import type { Point } from '../../../../sim/geometry/Route';
import type { TimedEvent } from '../../../../sim/state/GameState';
import { toTicks } from '../../../../sim/state/ticks';
import type { LumenState } from '../../rules/LumenState';
import type { LumenEvent } from '../../rules/model';
import { shadowType } from '../../rules/setup';
import { SHADOW_ART } from '../art/shadowArt';
import type { Controller } from '../Controller';
import { substationOf } from '../targets';
import { COLORS, type Batches } from './Batches';
import { CITY, HORIZON } from './composition';
import { drawCouriers, type Courier } from './couriers';

const STALE_TICKS = toTicks(0.3);
const SKYLINE_DISTRICTS = 4;

const DEATHS = { burned: COLORS.ember, absorbed: COLORS.gloom, drowned: COLORS.moon, split: COLORS.lilac };

/** Of the skyline's four. */
export function lostDistricts({ data, setup }: LumenState): number {
  return Math.ceil(SKYLINE_DISTRICTS * (1 - data.districts / setup.tuning.districts));
}

/** Turns events into sparks. */
export class Effects {
  private readonly couriers = new TimedEffects<Courier>(12);
  private readonly sparks = new Particles(300);

  constructor(
    private readonly batches: Batches,
    private readonly host: SceneHost,
    private readonly controller: Controller,
  ) {}

  clear(): void {
    this.sparks.clear();
    this.couriers.clear();
  }

  react({ tick, event }: TimedEvent<LumenEvent>): void {
    const { state, tags } = this.controller;
    const { data, optics, setup } = state;
    const substation = substationOf(setup.town);
    const boxAt = (box: number): Point => setup.town.wiring?.boxes[box] ?? substation;
    if (data.tick - tick > STALE_TICKS) return;
    switch (event.type) {
      case 'burned':
      case 'absorbed':
      case 'drowned':
      case 'split':
        return this.puff(
          event.at,
          DEATHS[event.type],
          SHADOW_ART[shadowType(setup.tuning, event.kind).look].paces,
          0.3,
        );
      case 'placed':
      case 'moved':
      case 'removed':
        return this.puff(optics.socket(event.socket), COLORS.moon, 0.6);
      case 'smothered':
        return this.puff(optics.socket(event.socket), COLORS.gloom, 1.6, 0.7);
      case 'powered':
        return this.send(
          event.from === undefined ? substation : optics.socket(event.from),
          optics.socket(event.to),
        );
      case 'switchedOn':
        return this.puff(boxAt(event.box), COLORS.lamp, 0.9);
      case 'overloaded':
        return this.puff(boxAt(event.box), COLORS.white, 2.4);
      case 'laid':
      case 'mended':
        return this.puff(tags[event.cable] ?? substation, COLORS.green, 0.8);
      case 'cut':
      case 'tripped':
        return this.puff(tags[event.cable] ?? substation, COLORS.white, 1.8);
      case 'districtLost': {
        const district = { x: CITY.left + CITY.pitch * (lostDistricts(state) - 0.5), y: HORIZON - 0.6 };
        this.couriers.add(
          { from: this.batches.toPicture(substation), to: district, color: COLORS.gloom, size: 1 },
          0.7,
        );
        this.puff(substation, COLORS.gloom, 2.4);
        return this.host.flashEdges();
      }
      default:
    }
  }

  /** True if there was anything to move. */
  update(seconds: number): boolean {
    return [this.sparks.update(seconds), this.couriers.update(seconds)].includes(true);
  }

  draw(): void {
    const { batches } = this;
    for (const { x, y, z, age, burst } of this.sparks.live)
      batches.add(batches.glows, x, -z - y, burst.size).tint(burst.color, 1 - age);
    drawCouriers(batches, this.couriers);
  }

  private send(from: Readonly<Point>, to: Readonly<Point>): void {
    const { batches } = this;
    this.couriers.add(
      { from: batches.toPicture(from), to: batches.toPicture(to), color: COLORS.lamp, size: 0.6 },
      0.3,
    );
  }

  private puff(board: Readonly<Point>, color: Color3, size: number, height = 0): void {
    const { x, y } = this.batches.toPicture(board);
    const at = { x, y: height, z: -y };
    this.sparks.emit({ count: 1, color, size: this.host.reducedMotion ? size / 2 : size, seconds: 0.5 }, at);
    if (!this.host.reducedMotion)
      this.sparks.emit(
        { count: Math.ceil(size * 12), color, size: 0.11, seconds: 1.1, speed: size * 0.7, lift: 1.2 },
        at,
      );
  }
}
