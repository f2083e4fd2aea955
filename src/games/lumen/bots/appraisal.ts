import { TICKS_PER_SECOND } from '../../../sim/state/ticks';
import type { LumenState } from '../rules/LumenState';
import { SAMPLES_PER_PACE, type Light } from '../rules/Optics';
import type { FixtureKind } from '../rules/setup';

/** Estimates a light's damage for the bots, from the visible pools of light and the shadows on the road. */
export class Appraisal {
  /**
   * Indexed by fixture, then slot count: prefix sums of the fixture's burn along the road, including
   * neighbouring mirrors.
   */
  private totals: Float64Array[][] = [];
  private totalsFor = -1;

  constructor(
    private readonly state: LumenState,
    private readonly triages: boolean,
  ) {}

  /** The damage that the fixture would deal between two times from now. Shadows nearest the substation count most. */
  worth(index: number, slots: number, fromSeconds: number, toSeconds: number): number {
    if (slots === 0) return 0;
    const { data, optics } = this.state;
    const total = this.totalOf(index, slots);
    const last = total.length - 1;
    let worth = 0;
    for (const { distance, pacesPerTick, health, fullHealth } of data.shadows) {
      const pace = pacesPerTick * TICKS_PER_SECOND;
      const from = total[
        Math.min(last, Math.floor((distance + pace * fromSeconds) * SAMPLES_PER_PACE))
      ] as number;
      const to = total[
        Math.min(last, Math.floor((distance + pace * toSeconds) * SAMPLES_PER_PACE))
      ] as number;
      const progress = distance / optics.road.length;
      const sizeWeight = this.triages ? Math.sqrt(fullHealth) : 1 / Math.sqrt(fullHealth);
      const urgency = 0.4 + (this.triages ? 12 : 3) * progress * progress;
      // A nearly dead shadow counts for more, so that it is finished off before it recovers.
      worth += Math.min(health, (to - from) / pace) * sizeWeight * urgency * (2 - health / fullHealth);
    }
    return worth;
  }

  /** Rates a socket for a new fixture by the road that it would light. Road that other fixtures reach counts half. */
  site(kind: FixtureKind, socket: number): number {
    const { data, optics } = this.state;
    const standing = data.fixtures
      .filter((fixture) => fixture.kind !== 'mirror')
      .map((fixture) => ({ ...fixture, lit: 2 }));
    const sum = ({ burn }: Light, weight: (sample: number) => number = () => 1): number =>
      burn.reduce((all, rate, sample) => (rate > 0 ? all + rate * weight(sample) : all), 0);
    if (kind === 'mirror') {
      return standing
        .filter((other) => optics.areNeighbours(socket, other.socket))
        .reduce((all, source) => all + sum(optics.mirrored(socket, source)), 0);
    }
    const others = standing.map((fixture) => optics.own(fixture).burn);
    return sum(optics.own({ kind, socket, lit: 2 }), (sample) =>
      others.some((burn) => burn[sample]) ? 0.5 : 1,
    );
  }

  private totalOf(index: number, slots: number): Float64Array {
    const { data, optics } = this.state;
    if (this.totalsFor !== data.fixtures.length)
      [this.totals, this.totalsFor] = [data.fixtures.map(() => []), data.fixtures.length];
    const row = this.totals[index] as Float64Array[];
    const fixture = data.fixtures[index];
    if (row[slots] || !fixture) return row[slots] as Float64Array;
    const lit = { ...fixture, lit: slots };
    const mirrors = data.fixtures.filter(
      ({ kind, socket }) => kind === 'mirror' && optics.areNeighbours(socket, fixture.socket),
    );
    const lights = [optics.own(lit), ...mirrors.map(({ socket }) => optics.mirrored(socket, lit))];
    const total = (row[slots] = new Float64Array(optics.sampleCount + 1));
    for (let sample = 0; sample < optics.sampleCount; sample++) {
      let burn = 0;
      for (const light of lights) burn += light.burn[sample] as number;
      total[sample + 1] = (total[sample] as number) + burn / SAMPLES_PER_PACE;
    }
    return total;
  }
}
