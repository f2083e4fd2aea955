import { toTicks } from '../../../../sim/state/ticks';
import type { BastionState } from '../../rules/BastionState';
import { isCaught } from '../../rules/damage';
import { enemyType } from '../../rules/tuning';
import type { Controller } from '../Controller';
import type { Batches } from './Batches';
import { BRAZIERS } from './land';
import { PALETTE } from './palette';

// Light and marks on the ground, drawn from the state alone.

const DRIFTING_EMBERS = 28;
const SPAWN_WARNING_TICKS = toTicks(1.2);

export function drawFirelight(batches: Batches, scale: number, tick: number, reducedMotion: boolean): void {
  for (const [index, { x, y, z }] of BRAZIERS.entries()) {
    const flicker = 1 + 0.08 * Math.sin(tick / 5 + index * 2) + 0.05 * Math.sin(tick / 2.3 + index);
    const at = { x: x * scale, y: y * scale, z: z * scale };
    batches.pools.add(at.x, 0.04, at.z, 2.6 * flicker).tint(PALETTE.ember, 0.3);
    batches.billboards.addHalo(at, 0.7 * flicker, PALETTE.ember, 0.9);
    batches.billboards.addHalo(at, 0.3 * flicker, PALETTE.flame, 1);
  }
  for (let ember = 0; !reducedMotion && ember < DRIFTING_EMBERS; ember++) {
    const age = (tick / 420 + ember * 0.618) % 1;
    const at = {
      x: 11 * Math.sin(ember * 7.1) + age * 3,
      y: age * 3.5,
      z: 9 * Math.sin(ember * 3.3) + 0.4 * Math.sin(age * 9),
    };
    batches.billboards.addHalo(at, 0.09, PALETTE.flame, Math.sin(age * Math.PI));
  }
}

/** A blue glow marks where each enemy is about to spawn. */
export function drawOmens(batches: Batches, { data, setup }: BastionState, tick: number): void {
  for (let index = data.arrivals.length - 1; index >= 0; index--) {
    const arrival = data.arrivals[index];
    if (!arrival || arrival.tick - tick > SPAWN_WARNING_TICKS) return;
    const near = 1 - (arrival.tick - tick) / SPAWN_WARNING_TICKS;
    const size = enemyType(setup.tuning, arrival.kind).champion ? 2.4 : 0.9;
    batches.pools.add(arrival.x, 0.05, arrival.y, size * (0.5 + near)).tint(PALETTE.barrier, 0.45 * near);
    batches.rings.add(arrival.x, 0.06, arrival.y, size * (1 - 0.6 * near)).tint(PALETTE.ward, 0.4 * near);
  }
}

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
