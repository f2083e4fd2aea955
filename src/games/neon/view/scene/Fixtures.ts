import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Cell } from '../../../../sim/geometry/board';
import { toTicks } from '../../../../sim/state/ticks';
import type { NeonState } from '../../rules/NeonState';
import { gatesOf, isAmong, isOnRoad, mouthsOf, roadsOf, type Track } from '../../rules/track';
import { enemyType } from '../../rules/tuning';
import { wayFrom } from '../../rules/Ways';
import type { Batches } from './Batches';
import { FIXTURES, PLINTH_HEIGHT, type Fixture } from './models/fixtureModels';
import { VARIANT_STEP } from './models/variants';
import { PALETTE } from './palette';
import { planProps } from './skyline';

const CLEAR = PALETTE.white.scale(0);

/** What stands on a mission's roof: tunnels, raised plots, junctions, cracked walls and the district's props. */
export class Fixtures {
  private arches: (Cell & { fixture: Fixture; yaw: number })[] = [];
  private props: Cell[] = [];

  constructor(
    private readonly batches: Batches,
    private readonly space: BoardSpace,
  ) {}

  show(track: Track, hasProps: boolean): void {
    this.props = hasProps ? planProps(track) : [];
    this.arches = (track.tunnels ?? []).map((cell) => {
      const isRoad = (dx: number, dy: number): boolean => isOnRoad(track, { x: cell.x + dx, y: cell.y + dy });
      const [alongX, alongY] = [isRoad(1, 0) || isRoad(-1, 0), isRoad(0, 1) || isRoad(0, -1)];
      return { ...cell, fixture: alongX && alongY ? 'grille' : 'arch', yaw: alongX ? Math.PI / 2 : 0 };
    });
  }

  draw(state: NeonState): void {
    const { data, setup } = state;
    const { track } = setup;
    if (!data.mission || !setup.district) return;
    for (const { x, y } of this.props)
      this.batches.props[setup.district]
        .add(this.space.x(x), 0, this.space.z(y), 1, 1, (((x >> 1) + y) % 2) * (Math.PI / 2))
        .tint(PALETTE.white, 1 + VARIANT_STEP * ((x + 2 * y + (x >> 2)) % 3));
    for (const arch of this.arches) this.add(arch.fixture, arch, arch.yaw);
    for (const plot of track.raised ?? []) this.add('plinth', plot, 0);
    for (const { branch, ...mouth } of mouthsOf(track, 'breach')) {
      const next = track.branches?.[branch]?.route[1] ?? mouth;
      const edge = { x: mouth.x + 0.7 * (next.x - mouth.x), y: mouth.y + 0.7 * (next.y - mouth.y) };
      if (!(data.mission.turns & (1 << branch))) this.add('wall', edge, this.yaw(mouth, next));
    }
    for (const mouth of mouthsOf(track, 'junction')) this.drawJunction(state, mouth);
    if (!state.waveActive && data.outcome === 'playing') this.drawIncoming(state);
  }

  private yaw(from: Cell, to: Cell): number {
    return this.space.yaw(to.x - from.x, to.y - from.y);
  }

  private add(fixture: Fixture, { x, y }: Cell, yaw: number): void {
    this.batches.fixtures
      .add(this.space.x(x), 0, this.space.z(y), 1, 1, yaw)
      .tint(PALETTE.white, 1 + VARIANT_STEP * FIXTURES.indexOf(fixture));
  }

  /** An arrow points down the open road, and a barrier lies across the other. */
  private drawJunction({ data, setup }: NeonState, mouth: Cell & { branch: number }): void {
    const { batches, space } = this;
    const roads = roadsOf(setup.track);
    const parent = roads.find((road) => isAmong(road, mouth)) ?? [];
    const onward = parent[parent.findIndex((cell) => isAmong([cell], mouth)) + 1] ?? mouth;
    const turnOff = roads[mouth.branch + 1]?.[1] ?? mouth;
    const [open, shut] =
      (data.mission?.turns ?? 0) & (1 << mouth.branch) ? [turnOff, onward] : [onward, turnOff];
    const { available = false, cooldownSeconds = 0 } = setup.tuning.mission?.junctions ?? {};
    const waiting = (data.mission?.switchTicks[mouth.branch] ?? 0) / Math.max(1, toTicks(cooldownSeconds));
    const color = available && waiting === 0 ? PALETTE.valid : PALETTE.steel;
    const { x, z } = space.at(mouth, 0);
    batches.chevrons.add(x, 0.03, z, 1.9, 1, this.yaw(mouth, open)).tint(color, 0.55);
    batches.ripples.add(x, 0.03, z, 0.56).tint(color, 0.7);
    if (waiting > 0)
      batches.billboards.addGauge(space.at(mouth, PLINTH_HEIGHT + 0.6), 0.8, 1 - waiting, PALETTE.valid);
    this.add(
      'barrier',
      { x: mouth.x + 0.68 * (shut.x - mouth.x), y: mouth.y + 0.68 * (shut.y - mouth.y) },
      this.yaw(mouth, shut),
    );
  }

  /** Between waves, one of each kind that is coming waits on the road by its gate. */
  private drawIncoming({ setup, nextWave, ways }: NeonState): void {
    for (const gate of gatesOf(setup.track).keys()) {
      const kinds = new Set(
        nextWave?.groups.filter((group) => (group.gate ?? 0) === gate).map(({ kind }) => kind),
      );
      const { route } = ways.get(wayFrom(gate, 0));
      for (const [index, kind] of [...kinds].reverse().entries()) {
        const { x, y } = route.headingAt(0.85 * index);
        const at = this.space.at(route.locate(0.85 * index, { x: 0, y: 0 }), 0.9);
        this.batches.enemies[enemyType(setup.tuning, kind).look]
          .add(at.x, at.y, at.z, 0.9, 0.9, this.space.yaw(x, y))
          .tint(CLEAR);
      }
    }
  }
}
