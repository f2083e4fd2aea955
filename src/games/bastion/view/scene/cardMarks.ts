import type { BastionState } from '../../rules/BastionState';
import { isCaught } from '../../rules/damage';
import type { Controller } from '../Controller';
import type { Batches } from './Batches';
import { PALETTE } from './palette';

// What the short siege's cards draw on the ground.

export function drawTar(batches: Batches, { data }: BastionState, tick: number): void {
  for (const { x, y, radius, ticksLeft } of data.tars) {
    const left = Math.min(1, ticksLeft / 30);
    batches.puddles.add(x, 0.025, y, radius).tint(PALETTE.tar, left);
    // The glow keeps the dark tar from looking like a hole.
    batches.pools.add(x, 0.04, y, radius * 1.2).tint(PALETTE.ember, 0.12 * left);
    batches.rings.add(x, 0.05, y, radius).tint(PALETTE.ember, 0.35 * left);
    for (let bubble = 0; bubble < 7; bubble++) {
      const [age, out] = [(tick / 70 + bubble * 0.37) % 1, (radius * (bubble + 1)) / 8.5];
      const at = {
        x: x + out * Math.sin(bubble * 2.4),
        y: 0.2 + age * 0.4,
        z: y + out * Math.cos(bubble * 2.4),
      };
      batches.billboards.addHalo(at, 0.26, PALETTE.ember, 1 - age);
      batches.rings.add(at.x, 0.05, at.z, 0.1 + 0.35 * age).tint(PALETTE.ember, 0.6 * (1 - age) * left);
    }
  }
}

/** Shows the selected card's area of effect, and highlights each enemy inside it. */
export function drawAim(batches: Batches, controller: Controller): void {
  const { state, aim, armedSlot } = controller;
  const radius = controller.cardIn(armedSlot)?.radius;
  if (!aim || !radius) return;
  const playable = state.check({ type: 'play', slot: armedSlot, ...aim }) === undefined;
  batches.puddles.add(aim.x, 0.03, aim.y, radius).tint(playable ? PALETTE.white : PALETTE.shadow, 0.3);
  batches.rings.add(aim.x, 0.07, aim.y, radius).tint(playable ? PALETTE.white : PALETTE.ruin);
  for (const enemy of state.data.enemies) {
    if (isCaught(enemy, aim.x, aim.y, radius))
      batches.pools.add(enemy.x, 0.06, enemy.y, enemy.radius * 2.6).tint(PALETTE.white, 0.8);
  }
}
