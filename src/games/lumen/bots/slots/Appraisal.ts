import { TICKS_PER_SECOND } from '../../../../sim/state/ticks';
import type { LumenState } from '../../rules/LumenState';
import type { Light } from '../../rules/Optics';
import { SAMPLES_PER_PACE } from '../../rules/Roads';
import { isMirror, MOST_SLOTS } from '../../rules/setup';

/** Shadows this near each other reach the substation together, and so cost one district between them. */
const PACK_PACES = 3;
/** A shadow's weight halves at this distance behind the leader, since power can be moved to it afterwards. */
const TRAILING_PACES = 2.5;

/** Estimates a light's damage for the bots, from the visible pools of light and the shadows on the road. */
export class Appraisal {
  /**
   * Indexed by fixture, then slot count: prefix sums of the fixture's burn along the road, including
   * neighbouring mirrors.
   */
  private totals: Float64Array[][] = [];
  private totalsFor = -1;
  private weighed = { tick: -1, weights: [0] };

  constructor(
    private readonly state: LumenState,
    private readonly triages: boolean,
  ) {}

  /** The damage that the fixture would deal between two times from now. Shadows nearest the substation count most. */
  worth(index: number, slots: number, fromSeconds: number, toSeconds: number): number {
    if (slots === 0) return 0;
    const { data } = this.state;
    const total = this.totalOf(index, slots);
    const last = total.length - 1;
    let worth = 0;
    const weights = this.weights();
    for (const [shadow, { distance, pacesPerTick, health }] of data.shadows.entries()) {
      const pace = pacesPerTick * TICKS_PER_SECOND;
      const from = total[
        Math.min(last, Math.floor((distance + pace * fromSeconds) * SAMPLES_PER_PACE))
      ] as number;
      const to = total[
        Math.min(last, Math.floor((distance + pace * toSeconds) * SAMPLES_PER_PACE))
      ] as number;
      worth += Math.min(health, (to - from) / pace) * (weights[shadow] as number);
    }
    return worth;
  }

  /** Rates a socket for a new fixture by the road that it would light. Road that other fixtures reach counts for less. */
  site(kind: string, socket: number): number {
    const { data, optics } = this.state;
    // A bot that triages gives the leading pack all the power that a fixture can take.
    const lit = this.triages ? MOST_SLOTS : 2;
    const standing = data.fixtures
      .filter((fixture) => !this.isMirror(fixture.kind))
      .map((fixture) => ({ ...fixture, lit }));
    const sum = ({ burn }: Light, weight: (sample: number) => number = () => 1): number =>
      burn.reduce((all, rate, sample) => (rate > 0 ? all + rate * weight(sample) : all), 0);
    if (this.isMirror(kind)) {
      return standing
        .filter((other) => optics.areNeighbours(socket, other.socket))
        .reduce((all, source) => all + sum(optics.mirrored({ kind, socket }, source)), 0);
    }
    const others = standing.map((fixture) => optics.own(fixture).burn);
    return sum(optics.own({ kind, socket, lit }), (sample) =>
      others.some((burn) => burn[sample]) ? (this.triages ? 0.65 : 0.5) : 1,
    );
  }

  /** What a point of damage to each shadow is worth just now. */
  private weights(): number[] {
    const { data, roads } = this.state;
    if (this.weighed.tick === data.tick) return this.weighed.weights;
    const lead = Math.max(...data.shadows.map(({ distance }) => distance));
    const weights = data.shadows.map(({ distance, health, fullHealth }) => {
      const progress = distance / roads.length;
      // A nearly dead shadow counts for more, so that it is finished off before it recovers.
      const wounded = 2 - health / fullHealth;
      if (!this.triages) return ((0.4 + 3 * progress * progress) * wounded) / Math.sqrt(fullHealth);
      const pack = data.shadows.filter((other) => Math.abs(other.distance - distance) < PACK_PACES).length;
      const behind = (lead - distance) / TRAILING_PACES;
      return (
        ((0.4 + 12 * progress * progress) * wounded * Math.sqrt(fullHealth)) / pack / (1 + behind * behind)
      );
    });
    this.weighed = { tick: data.tick, weights };
    return weights;
  }

  private isMirror(kind: string): boolean {
    return isMirror(this.state.setup.tuning, kind);
  }

  private totalOf(index: number, slots: number): Float64Array {
    const { data, optics, roads } = this.state;
    if (this.totalsFor !== data.fixtures.length)
      [this.totals, this.totalsFor] = [data.fixtures.map(() => []), data.fixtures.length];
    const row = this.totals[index] as Float64Array[];
    const fixture = data.fixtures[index];
    if (row[slots] || !fixture) return row[slots] as Float64Array;
    const lit = { ...fixture, lit: slots };
    const mirrors = data.fixtures.filter(
      ({ kind, socket }) => this.isMirror(kind) && optics.areNeighbours(socket, fixture.socket),
    );
    const lights = [optics.own(lit), ...mirrors.map((mirror) => optics.mirrored(mirror, lit))];
    const total = (row[slots] = new Float64Array(roads.samples.length + 1));
    for (let sample = 0; sample < roads.samples.length; sample++) {
      let burn = 0;
      for (const light of lights) burn += light.burn[sample] as number;
      total[sample + 1] = (total[sample] as number) + burn / SAMPLES_PER_PACE;
    }
    return total;
  }
}
