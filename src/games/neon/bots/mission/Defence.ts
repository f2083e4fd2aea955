import type { MissionTuning } from '../../rules/mission/tuning';
import type { NeonState } from '../../rules/NeonState';
import { rangeOf } from '../../rules/tuning';
import type { Coverage } from './coverage';
import {
  addSupport,
  emptyField,
  exposureOf,
  farCellsOf,
  isSupport,
  killsOf,
  type Field,
  type Lane,
  type Post,
} from './killRate';
import type { Threat } from './threats';

/** One threat on one of its ways. */
interface Case {
  readonly threat: Threat;
  readonly way: number;
  /** An index into the defence's lanes. */
  readonly lane: number;
}

/** How much two groups that pass together hinder the towers' work on each other. */
const CROWDING = { sameWay: 0.7, otherWay: 0.2 };
/** How much of a tower's work on the others is lost while a jammer is among them, if it stands by the road. */
const JAMMED_SHARE = 0.35;
const PASSING_SECONDS = 5;

/** The share of `a`'s passing for which `b` is passing too. */
function overlap(a: Threat, b: Threat): number {
  if (a === b || a.wave !== b.wave) return 0;
  const end = ({ seconds, count, gapSeconds, type }: Threat): number =>
    seconds + count * gapSeconds + PASSING_SECONDS / type.cellsPerSecond;
  return Math.max(0, Math.min(end(a), end(b)) - Math.max(a.seconds, b.seconds)) / (end(b) - b.seconds);
}

/** Rates the standing towers against some threats, and what one purchase would make of them. Higher is better. */
export class Defence {
  readonly rating: number;
  /** The way down which each threat is best sent. */
  readonly routing: readonly number[];
  private readonly lanes: Lane[] = [];
  private readonly cases: Case[];
  private readonly casesOf: number[][];
  private readonly company: { other: number; share: number }[][];
  private readonly fields: Field[];
  private readonly kills: number[];
  private readonly farCells: number;
  private chosen: number[] = [];

  constructor(
    private readonly state: NeonState,
    private readonly coverage: Coverage,
    readonly threats: readonly Threat[],
    private readonly posts: readonly Post[],
  ) {
    this.farCells = farCellsOf(state.setup.tuning);
    this.company = threats.map((threat) =>
      threats
        .map((other, index) => ({ other: index, share: overlap(threat, other) }))
        .filter(({ share }) => share > 0),
    );
    this.cases = threats.flatMap((threat) => {
      const isJammed = threats.some(
        (other) =>
          other.type.jamCells &&
          other.gate === threat.gate &&
          (other === threat || overlap(threat, other) > 0),
      );
      return threat.ways.map((way) => ({
        threat,
        way,
        lane: this.laneFor({ way, isJammed, isBoss: threat.type.boss }),
      }));
    });
    this.casesOf = threats.map((threat) =>
      this.cases.flatMap((own, index) => (own.threat === threat ? [index] : [])),
    );
    this.fields = this.fieldsOf(posts);
    this.kills = this.killsBy(posts, this.fields);
    this.rating = this.rate(this.kills);
    this.routing = this.chosen.map((index) => (this.cases[index] as Case).way);
  }

  /** With this tower added, or in place of the one on its plot. */
  ratingWith(post: Post): number {
    const { tuning } = this.state.setup;
    const old = this.posts.find(({ x, y }) => x === post.x && y === post.y);
    if (isSupport(tuning, post) || (old && isSupport(tuning, old))) {
      const posts = [...this.posts.filter((other) => other !== old), post];
      return this.rate(this.killsBy(posts, this.fieldsOf(posts)));
    }
    const kills = this.kills.slice();
    if (old) this.addKills(kills, old, this.fields, -1);
    this.addKills(kills, post, this.fields, 1);
    return this.rate(kills);
  }

  private laneFor(lane: Lane): number {
    const known = this.lanes.findIndex(
      ({ way, isJammed, isBoss }) => way === lane.way && isJammed === lane.isJammed && isBoss === lane.isBoss,
    );
    return known < 0 ? this.lanes.push(lane) - 1 : known;
  }

  private fieldsOf(posts: readonly Post[]): Field[] {
    const { tuning } = this.state.setup;
    const supports = posts.filter((post) => isSupport(tuning, post));
    return this.lanes.map((lane) => {
      const { way, isJammed } = lane;
      const field = emptyField(this.coverage.pointsOn(way).length);
      for (const post of supports) {
        const cover = this.coverage.from(post, rangeOf(tuning, post), way);
        if (!isJammed || cover.gaps.every((gap) => gap > this.farCells))
          addSupport(field, tuning, post, cover, lane);
      }
      return field;
    });
  }

  private killsBy(posts: readonly Post[], fields: readonly Field[]): number[] {
    const kills = this.cases.map(() => 0);
    for (const post of posts) this.addKills(kills, post, fields, 1);
    return kills;
  }

  private addKills(kills: number[], post: Post, fields: readonly Field[], sign: number): void {
    const { tuning } = this.state.setup;
    const mission = tuning.mission as MissionTuning;
    const range = rangeOf(tuning, post);
    const exposures = this.lanes.map(({ way }, lane) =>
      exposureOf(this.coverage.from(post, range, way), fields[lane] as Field, mission, this.farCells),
    );
    this.cases.forEach(({ threat, lane }, index) => {
      const exposure = exposures[lane];
      if (!exposure?.cells) return;
      const working =
        this.lanes[lane]?.isJammed && !threat.type.jamCells && exposure.near > 0 ? 1 - JAMMED_SHARE : 1;
      (kills[index] as number) += sign * working * killsOf(tuning, mission, post, threat, exposure);
    });
  }

  /** The threat that it handles worst counts most. Each in turn takes the way on which it is least of a strain. */
  private rate(kills: number[]): number {
    const { cases, casesOf, company } = this;
    const alone = cases.map(({ threat }, index) => 1 / ((kills[index] as number) / threat.count + 0.15));
    const chosen = (this.chosen = casesOf.map((own) =>
      own.reduce((a, b) => ((alone[b] as number) < (alone[a] as number) ? b : a)),
    ));
    const strain = (threat: number, own: number): number =>
      (company[threat] ?? []).reduce((sum, { other, share }) => {
        const theirs = chosen[other] as number;
        return (
          sum +
          share *
            (alone[theirs] as number) *
            (cases[theirs]?.way === cases[own]?.way ? CROWDING.sameWay : CROWDING.otherWay)
        );
      }, alone[own] as number);
    casesOf.forEach((own, threat) => {
      if (own.length > 1)
        chosen[threat] = own.reduce((a, b) => (strain(threat, b) < strain(threat, a) ? b : a));
    });
    const danger = chosen.reduce((sum, own, threat) => {
      const squared = strain(threat, own) * strain(threat, own);
      return sum + squared * squared;
    }, 0);
    // The fourth root undoes the fourth power, so the rating is proportional to the towers and does not favour cheap ones.
    return 1 / Math.sqrt(Math.sqrt(danger));
  }
}
