import type { Frozen } from '../../../sim/state/GameState';
import type { Fixture, LumenData } from './model';
import type { Network } from './Network';
import { OVERLOADED, type Light, type Optics } from './Optics';
import { SAMPLES_PER_PACE, type Roads } from './Roads';
import { fixtureType, MOST_SLOTS, type Tuning } from './setup';

/** All the light that falls while each fixture has a given brightness. */
export interface LightField {
  /** For each fixture, from 0 to `OVERLOADED`. */
  readonly brightness: readonly number[];
  readonly lights: readonly Light[];
  /** At each sample of the roads: the damage a second, and the share of their speed that shadows lose. */
  readonly burn: Float64Array;
  readonly slow: Float64Array | undefined;
  /** For each road, the light that a shadow at its start can see on it. */
  readonly glare: readonly number[];
}

const MOST_KNOWN = 500;

/** Keeps the light field in step with the fixtures. Fields are remembered, since a night keeps returning to a few. */
export class Lighting {
  field: LightField;
  private readonly known = new Map<number, LightField>();

  constructor(
    private readonly data: Frozen<LumenData>,
    private readonly tuning: Tuning,
    private readonly roads: Roads,
    private readonly optics: Optics,
    private readonly network: Network | undefined,
  ) {
    this.field = this.build();
  }

  /** Call when a fixture has been placed, moved or removed. */
  forget(): void {
    this.known.clear();
  }

  /** Call when any fixture's brightness may have changed. */
  update(): void {
    const { data, known } = this;
    let key = 0;
    for (const fixture of data.fixtures)
      key = key * (OVERLOADED + 2) + (data.tick < fixture.refitTick ? 0 : 1 + this.brightnessOf(fixture));
    if (known.size === MOST_KNOWN) known.clear();
    if (!known.has(key)) known.set(key, this.build());
    this.field = known.get(key) as LightField;
  }

  private brightnessOf({ kind, socket, lit, charge = 0, refitTick }: Frozen<Fixture>): number {
    const { data, network } = this;
    if (lit === 0) return charge > 0 && data.tick >= refitTick ? MOST_SLOTS : 0;
    if (!network) return lit;
    if (fixtureType(this.tuning, kind).fixedSlots) return MOST_SLOTS;
    const overload = data.network?.overload;
    return overload && overload.box === network.boxOf[socket] ? OVERLOADED : lit;
  }

  private build(): LightField {
    const { data, tuning, roads } = this;
    const brightness = data.fixtures.map((fixture) => this.brightnessOf(fixture));
    const lights = this.optics.lights(
      data.fixtures.map(({ kind, socket, refitTick }, index) => ({
        kind,
        socket,
        lit: fixtureType(tuning, kind).light === 'none' ? 0 : (brightness[index] as number),
        ready: data.tick >= refitTick,
      })),
    );
    const burn = new Float64Array(roads.samples.length);
    let slow: Float64Array | undefined;
    for (const light of lights) {
      const drag = fixtureType(tuning, light.kind).slow ?? 0;
      if (drag > 0) slow ??= new Float64Array(burn.length);
      for (let sample = 0; sample < burn.length; sample++) {
        const rate = light.burn[sample] as number;
        (burn[sample] as number) += rate;
        if (slow && rate > 0) slow[sample] = Math.max(slow[sample] as number, drag);
      }
    }
    const seen = Math.round((tuning.forkPaces ?? 0) * SAMPLES_PER_PACE);
    const glare = roads.all.map(({ firstSample, sampleCount }) => {
      let sum = 0;
      for (let sample = 0; sample < Math.min(seen, sampleCount); sample++)
        sum += burn[firstSample + sample] as number;
      return sum;
    });
    return { brightness, lights, burn, slow, glare };
  }
}
