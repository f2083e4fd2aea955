import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { BoardSpace } from '../../../../render/BoardSpace';
import { sameCell, type Cell } from '../../../../sim/geometry/board';
import { junctionAt } from '../../rules/mission/junctions';
import type { Ability } from '../../rules/mission/tuning';
import { plotKindAt } from '../../rules/track';
import { rangeOf, specialisationsOf, towerType } from '../../rules/tuning';
import type { Controller } from '../Controller';
import { lessonFor } from '../lessons';
import type { Batches } from './Batches';
import { PALETTE, TOWER_COLORS } from './palette';
import { buildOf, footAt, type Towers } from './Towers';

/** The tile that is pointed at, the ghost of the armed tower, and the range rings. */
export class Cursor {
  private pointed: Cell | undefined;
  private lastPicture = '';

  constructor(
    private readonly batches: Batches,
    private readonly space: BoardSpace,
    private readonly towers: Towers,
    private readonly controller: Controller,
  ) {}

  /** True if the picture has changed. */
  update(pointed: Cell | undefined): boolean {
    const { armed, ability, selected } = this.controller;
    const picture = [pointed?.x, pointed?.y, armed, ability, selected?.id].join();
    const changed = picture !== this.lastPicture;
    this.pointed = pointed;
    this.lastPicture = picture;
    return changed;
  }

  draw(): void {
    const { batches, pointed } = this;
    const { state, armed, ability, selected } = this.controller;
    const { tuning, track } = state.setup;
    const taught = lessonFor(this.controller)?.at;
    if (taught) this.drawPointer(taught);
    if (ability) return pointed && this.drawAim(ability, pointed);
    const colorOf = (kind: string): Color3 => TOWER_COLORS[towerType(tuning, kind).look];
    if (selected) {
      const next = state.nextTier(selected);
      this.drawRing(selected, rangeOf(tuning, selected), colorOf(selected.kind), 0.9);
      if (next)
        this.drawRing(
          selected,
          rangeOf(tuning, { ...selected, tier: selected.tier + 1 }),
          PALETTE.valid,
          0.4,
        );
      this.addTile(batches.openTile, selected).tint(PALETTE.white, 0.9);
    }
    for (const plot of armed ? state.setup.track.plots : []) {
      if (!state.towerAt(plot)) this.addTile(batches.openTile, plot, 0.88).tint(PALETTE.cyan, 0.2);
    }
    if (!armed && !state.waveActive && this.controller.session.awaitsPlayer) this.markUpgrades(taught);
    if (!pointed) return;

    const tower = state.towerAt(pointed);
    const kind = tower || junctionAt(track, pointed) !== undefined ? undefined : armed;
    const refusal = kind && state.check({ type: 'build', kind, ...pointed });
    const color = refusal ? PALETTE.invalid : kind ? PALETTE.valid : PALETTE.cyan;
    this.addTile(refusal ? batches.refusedTile : batches.openTile, pointed).tint(color, 0.75);
    if (tower && tower !== selected) this.drawRing(tower, rangeOf(tuning, tower), colorOf(tower.kind), 0.5);
    if (!kind || (refusal && refusal !== 'notEnoughCredits')) return;
    this.towers.drawGhost(
      buildOf(state.setup, { kind, tier: 0, ...pointed }),
      refusal ? color : colorOf(kind),
    );
    this.drawRing(
      pointed,
      rangeOf(tuning, { kind, tier: 0, plot: plotKindAt(track, pointed) }),
      refusal ? color : colorOf(kind),
      0.9,
    );
  }

  /** Between waves, an arrow stands over each tower whose upgrade the player can afford. */
  private markUpgrades(taught: Cell | undefined): void {
    const { state } = this.controller;
    for (const tower of state.data.towers) {
      const { x, y, tier } = tower;
      const canSpecialise = specialisationsOf(state.setup.tuning, tower.kind).some(
        (kind) => !state.check({ type: 'specialise', kind, x, y }),
      );
      if (state.check({ type: 'upgrade', x, y }) && !canSpecialise) continue;
      if (taught && sameCell(taught, tower)) continue;
      const height = footAt(state.setup.track, tower) + 1.2 + 0.2 * tier;
      this.batches.billboards.addArrow(this.space.at({ x, y }, height), 0.26, PALETTE.gold);
    }
  }

  private addTile(batch: Batches['openTile'], cell: Cell, size = 1): Batches['openTile'] {
    const { x, y, z } = this.space.at(cell, footAt(this.controller.state.setup.track, cell) + 0.03 * size);
    return batch.add(x, y, z, size);
  }

  private drawAim(ability: Ability, cell: Cell): void {
    const { batches, space } = this;
    const { state } = this.controller;
    const targets = state.targetsOf({ ability, ...cell });
    const color = targets.length > 0 ? PALETTE.valid : PALETTE.invalid;
    this.addTile(targets.length > 0 ? batches.openTile : batches.refusedTile, cell).tint(color, 0.75);
    this.drawRing(cell, state.setup.tuning.mission?.abilities[ability].radiusCells ?? 0, color, 1);
    for (const { x, y } of targets) batches.ripples.add(space.x(x), 0.06, space.z(y), 0.5).tint(color, 0.9);
  }

  /** A lesson's pointer. */
  private drawPointer(cell: Cell): void {
    const { x, y, z } = this.space.at(cell, footAt(this.controller.state.setup.track, cell) + 0.06);
    for (const radius of [0.62, 0.8]) this.batches.ripples.add(x, y, z, radius).tint(PALETTE.white, 0.8);
    this.batches.billboards.addArrow({ x, y: y + 1.3, z }, -0.3, PALETTE.white);
  }

  private drawRing({ x, y }: Cell, rangeCells: number, color: Color3, strength: number): void {
    this.batches.rangeRings.add(this.space.x(x), 0.04, this.space.z(y), rangeCells).tint(color, strength);
  }
}
