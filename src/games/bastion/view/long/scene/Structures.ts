import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { InstanceBatch } from '../../../../../render/instancing/InstanceBatch';
import { overshoot } from '../../../../../render/motion';
import { byKind } from '../../../../../sim/state/byKind';
import type { Card } from '../../../rules/long/cardSchema';
import type { LongState } from '../../../rules/long/LongState';
import { pointIn } from '../../../rules/long/sectors';
import type { Batches } from '../../scene/Batches';
import { PALETTE } from '../../scene/palette';
import { MODEL_RADII, modelOf, STRUCTURE_MODELS, type StructureModel } from './structureModels';

const RISE_TICKS = 18;

export function yawOf(sector: number): number {
  return (sector * Math.PI) / 3;
}

/** Draws the buildings and traps, with a bar over any that is worn. */
export class Structures {
  readonly models: Record<StructureModel, InstanceBatch>;

  constructor(private readonly batches: Batches) {
    this.models = byKind(Object.keys(STRUCTURE_MODELS) as StructureModel[], (name) =>
      batches.addModel(`${name} structures`, 'bright', () => STRUCTURE_MODELS[name]()),
    );
  }

  drawOne({ setup }: LongState, card: Card, sector: number, height: number, tint: Color3): void {
    const { buildingRadius, trapRadius } = setup.tuning.field;
    const scale =
      card.structure?.plot === 'trap' ? trapRadius / MODEL_RADII.trap : buildingRadius / MODEL_RADII.building;
    this.models[modelOf(card)].add(0, 0, 0, scale, height, yawOf(sector)).tint(tint);
  }

  /** A game that is paused or slowed shows each at its full height. */
  draw(state: LongState, tick: number, animates: boolean): void {
    const { buildingRadius, trapRadius } = state.setup.tuning.field;
    for (const { copy, sector, plot, health, fullHealth, builtTick } of state.data.structures) {
      const risen = animates ? 0.2 + 0.8 * overshoot((tick - builtTick) / RISE_TICKS) : 1;
      this.drawOne(state, state.cardOf(copy), sector, risen, PALETTE.white);
      if (health >= fullHealth) continue;
      const { x, y: z } = pointIn(sector, plot === 'trap' ? trapRadius + 0.3 : buildingRadius - 0.3);
      const color = plot === 'trap' ? PALETTE.gold : PALETTE.heal;
      this.batches.billboards.addGauge({ x, y: 0.1, z }, 0.9, health / fullHealth, color);
    }
  }
}
