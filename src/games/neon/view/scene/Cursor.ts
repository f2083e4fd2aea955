import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Cell } from '../../../../sim/geometry/board';
import { tierOf, towerType } from '../../rules/tuning';
import type { Controller } from '../Controller';
import type { Batches } from './Batches';
import { PALETTE, TOWER_COLORS } from './palette';
import type { Towers } from './Towers';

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
    const { armed, selected } = this.controller;
    const picture = [pointed?.x, pointed?.y, armed, selected?.id].join();
    const changed = picture !== this.lastPicture;
    this.pointed = pointed;
    this.lastPicture = picture;
    return changed;
  }

  draw(): void {
    const { batches, pointed } = this;
    const { state, armed, selected } = this.controller;
    const { tuning } = state.setup;
    const colorOf = (kind: string): Color3 => TOWER_COLORS[towerType(tuning, kind).look];
    if (selected) {
      const next = state.nextTier(selected);
      this.drawRing(selected, tierOf(tuning, selected).rangeCells, colorOf(selected.kind), 0.9);
      if (next) this.drawRing(selected, next.rangeCells, PALETTE.valid, 0.4);
      batches.openTile.add(this.space.x(selected.x), 0.03, this.space.z(selected.y)).tint(PALETTE.white, 0.9);
    }
    for (const plot of armed ? state.setup.track.plots : []) {
      if (!state.towerAt(plot))
        batches.openTile.add(this.space.x(plot.x), 0.02, this.space.z(plot.y), 0.88).tint(PALETTE.cyan, 0.2);
    }
    if (!armed && !state.waveActive && this.controller.session.awaitsPlayer) this.markUpgrades();
    if (!pointed) return;

    const tower = state.towerAt(pointed);
    const kind = tower ? undefined : armed;
    const refusal = kind && state.check({ type: 'build', kind, ...pointed });
    const color = refusal ? PALETTE.invalid : kind ? PALETTE.valid : PALETTE.cyan;
    (refusal ? batches.refusedTile : batches.openTile)
      .add(this.space.x(pointed.x), 0.03, this.space.z(pointed.y))
      .tint(color, 0.75);
    if (tower && tower !== selected)
      this.drawRing(tower, tierOf(tuning, tower).rangeCells, colorOf(tower.kind), 0.5);
    if (!kind || (refusal && refusal !== 'notEnoughCredits')) return;
    this.towers.drawGhost(towerType(tuning, kind).look, pointed, refusal ? color : colorOf(kind));
    this.drawRing(
      pointed,
      tierOf(tuning, { kind, tier: 0 }).rangeCells,
      refusal ? color : colorOf(kind),
      0.9,
    );
  }

  /** Between waves, an arrow stands over each tower whose upgrade the player can afford. */
  private markUpgrades(): void {
    const { state } = this.controller;
    for (const { x, y, tier } of state.data.towers) {
      if (state.check({ type: 'upgrade', x, y })) continue;
      this.batches.billboards.addArrow(this.space.at({ x, y }, 1.2 + 0.2 * tier), 0.26, PALETTE.gold);
    }
  }

  private drawRing({ x, y }: Cell, rangeCells: number, color: Color3, strength: number): void {
    this.batches.rangeRings.add(this.space.x(x), 0.04, this.space.z(y), rangeCells).tint(color, strength);
  }
}
