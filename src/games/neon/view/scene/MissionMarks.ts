import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Cell } from '../../../../sim/geometry/board';
import { distanceSquared } from '../../../../sim/geometry/Route';
import type { Frozen } from '../../../../sim/state/GameState';
import { toSeconds, toTicks } from '../../../../sim/state/ticks';
import type { BossStatus, Circle } from '../../rules/mission/model';
import type { Enemy, Tower } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import { enemyType, rangeOf, tierOf, towerType } from '../../rules/tuning';
import type { Batches } from './Batches';
import { ENEMY_COLORS, PALETTE, TOWER_COLORS } from './palette';

/** What a mission's enemies and towers do to each other: warnings, domes, jamming, charge, and the links between pairs. */
export class MissionMarks {
  constructor(
    private readonly batches: Batches,
    private readonly space: BoardSpace,
  ) {}

  draw(state: NeonState, seconds: number): void {
    const { data, setup } = state;
    if (!data.mission) return;
    for (const enemy of data.enemies) {
      const { jamCells, look } = enemyType(setup.tuning, enemy.kind);
      if (enemy.boss) this.drawBoss(state, enemy, enemy.boss);
      if (jamCells && !enemy.status?.inTunnel && (enemy.status?.stunned ?? 0) <= data.tick)
        this.ring({ ...enemy, radiusCells: jamCells }).tint(ENEMY_COLORS[look], 0.6);
    }
    for (const tower of data.towers) {
      this.drawCharge(state, tower, seconds);
      this.drawLinks(state, tower, seconds);
    }
  }

  private ring({ x, y, radiusCells }: Circle, batch = this.batches.rangeRings): Batches['ripples'] {
    return batch.add(this.space.x(x), 0.05, this.space.z(y), radiusCells);
  }

  /** An inner ring grows to meet the outer one as the warning runs out. */
  private drawBoss(
    { data, setup }: NeonState,
    enemy: Frozen<Enemy>,
    { stage, phase, sinceTick, target }: Frozen<BossStatus>,
  ): void {
    const { batches, space } = this;
    const { attack } = enemyType(setup.tuning, enemy.kind);
    if (!attack || stage === 'waiting') return;
    const color = attack.type === 'dome' ? PALETTE.cyan : PALETTE.invalid;
    const middle = space.at(target, 0);
    this.ring(target).tint(color, stage === 'warning' || attack.type === 'dome' ? 1 : 0.4);
    if (stage === 'warning') {
      batches.pools.add(middle.x, 0.04, middle.z, 1.5 * target.radiusCells).tint(color, 0.55);
      this.ring(target, batches.ripples).tint(color, 0.7);
      const share = toSeconds(data.tick - sinceTick) / (attack.phases[phase]?.warnSeconds ?? 1);
      this.ring({ ...target, radiusCells: target.radiusCells * Math.min(1, share) }, batches.ripples).tint(
        color,
        0.8,
      );
      batches.billboards.addBeam(space.at(enemy, 0.9), middle, 0.07, color, 0.8);
    } else if (attack.type === 'dome') {
      batches.shields.add(middle.x, 0, middle.z, target.radiusCells, 1.1).tint(color, 0.26);
    }
  }

  private drawCharge(
    { setup: { tuning }, waveActive }: NeonState,
    tower: Frozen<Tower>,
    seconds: number,
  ): void {
    const { attack, look } = towerType(tuning, tower.kind);
    if (attack !== 'discharge') return;
    const share = 1 - tower.reloadTicks / toTicks(tierOf(tuning, tower).reloadSeconds);
    this.batches.billboards.addGauge(
      this.space.at(tower, 1.4),
      0.7,
      Math.min(1, share),
      share < 1 ? PALETTE.steel : PALETTE.gold,
    );
    if (share < 1 || !waveActive) return;
    const age = seconds % 1;
    this.ring({ ...tower, radiusCells: 0.5 + 0.4 * age }, this.batches.ripples).tint(
      TOWER_COLORS[look],
      1 - age,
    );
  }

  /** A cable runs to each tower that gains from what this one inflicts, if their ranges overlap well. */
  private drawLinks({ data, setup: { tuning } }: NeonState, tower: Frozen<Tower>, seconds: number): void {
    const { inflicts, look } = towerType(tuning, tower.kind);
    for (const other of inflicts ? data.towers : []) {
      if (towerType(tuning, other.kind).bonus?.against !== inflicts?.ailment) continue;
      const reach = rangeOf(tuning, tower) + rangeOf(tuning, other) - 1.5;
      if (distanceSquared(tower, other) > reach * reach) continue;
      const share = (seconds * 0.6) % 1;
      const pulse: Cell = {
        x: tower.x + (other.x - tower.x) * share,
        y: tower.y + (other.y - tower.y) * share,
      };
      this.batches.billboards.addBeam(
        this.space.at(tower, 0.45),
        this.space.at(other, 0.45),
        0.12,
        TOWER_COLORS[look],
        0.65,
      );
      this.batches.billboards.addHalo(this.space.at(pulse, 0.45), 0.24, TOWER_COLORS[look], 0.9);
    }
  }
}
