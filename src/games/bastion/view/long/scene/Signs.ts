import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from '../../../../../render/camera/framing';
import type { InstanceBatch } from '../../../../../render/instancing/InstanceBatch';
import { chevron } from '../../../../../render/shapes';
import { aimOf, type Card } from '../../../rules/long/cardSchema';
import { victimsOf } from '../../../rules/long/fight/actions';
import { moveOf } from '../../../rules/long/fight/attacks';
import { draggedTo } from '../../../rules/long/fight/hits';
import type { LongState } from '../../../rules/long/LongState';
import type { Enemy } from '../../../rules/long/model';
import { ALL_SECTORS, pointIn, sectorAt } from '../../../rules/long/sectors';
import type { Batches } from '../../scene/Batches';
import { PALETTE } from '../../scene/palette';
import type { Controller } from '../Controller';
import { FOE_COLORS } from './foeModels';
import { yawOf, type Structures } from './Structures';

const { white, blood, gold, ember } = PALETTE;
const GHOST = white.scale(1.6);

/** Sector 0, out to a radius of 1. It is brighter toward its rim. */
function wedge(): VertexData {
  const angles = Array.from({ length: 7 }, (_, step) => ((step - 3) * Math.PI) / 18);
  return Object.assign(new VertexData(), {
    positions: [0, 0, 0, ...angles.flatMap((angle) => [Math.sin(angle), 0, Math.cos(angle)])],
    normals: [0, ...angles].flatMap(() => [0, 1, 0]),
    colors: [1, 1, 1, 0.4, ...angles.flatMap(() => [1, 1, 1, 1])],
    indices: angles.slice(1).flatMap((_, step) => [0, step + 1, step + 2]),
  });
}

/** What tells the player of things to come: arrivals, wind-ups, statuses, and what the held card would do. */
export class Signs {
  private readonly wedges: InstanceBatch;
  private readonly chevrons: InstanceBatch;

  constructor(
    private readonly batches: Batches,
    private readonly structures: Structures,
  ) {
    this.wedges = batches.addModel('lit sectors', 'light', () => [wedge()]);
    this.chevrons = batches.addModel('chevrons', 'light', () => [chevron(1, white)]);
  }

  drawArrivals({ data, setup }: LongState, tick: number): void {
    for (const sector of ALL_SECTORS)
      if (data.arrivals.some((arrival) => arrival.sector === sector))
        this.drawLane(sector, setup.arenaRadius - 0.4, 3, ember, tick);
  }

  /** `head` is just over the enemy. */
  drawStatus(state: LongState, enemy: Readonly<Enemy>, head: Point3, tick: number): void {
    const { rings, blots, billboards } = this.batches;
    const { data, setup } = state;
    const { radius, windUp, sector } = enemy;
    const { x, z } = head;
    const type = state.typeOf(enemy);
    const isAwake = enemy.stunnedUntil <= data.tick;
    const isBurning = enemy.burningUntil > data.tick;
    if (enemy.tarredUntil > data.tick) blots.add(x, 0.035, z, radius * 3).tint(PALETTE.tar, 1);
    for (let flame = 0; isBurning && flame < 3; flame++) {
      const age = (tick / 30 + flame / 3 + enemy.id * 0.37) % 1;
      const at = {
        x: x + 0.6 * radius * Math.sin(flame * 2.1 + enemy.id),
        y: head.y * (0.4 + 0.8 * age),
        z: z - radius,
      };
      billboards.addHalo(at, (0.2 + 0.6 * radius) * (1 - 0.6 * age), ember, 1 - 0.6 * age);
    }
    if (enemy.markedUntil > data.tick)
      billboards.addArrow({ x, y: head.y + 0.2, z }, -0.2, white.add(blood).scale(0.6));
    if (type.shield && isAwake && !isBurning)
      rings.add(x, 0.06, z, setup.tuning.status.shieldRadius).tint(PALETTE.ward, 0.5);
    if (type.banner && isAwake)
      this.wedges.add(0, 0.04, 0, setup.arenaRadius, 1, yawOf(sector)).tint(FOE_COLORS.banner, 0.13);
    if (!type.heavy || windUp === 0) return;
    // The outer ring closes on the inner one, and the blow lands as they meet.
    rings.add(x, 0.07, z, radius + 0.25).tint(gold, 1);
    rings.add(x, 0.07, z, radius + 0.25 + 1.1 * (1 - windUp)).tint(blood, 0.6 + windUp);
    if (!type.champion || moveOf(type, enemy).type !== 'charge') return;
    this.wedges.add(0, 0.04, 0, enemy.distance, 1, yawOf(sector)).tint(blood, 0.1 + 0.25 * windUp);
    this.drawLane(sector, enemy.distance - 1.2, 4, blood, 2 * tick);
  }

  drawAim({ state, aim, armedSlot, armedCard: card }: Controller): void {
    const kind = card && aimOf(card);
    if (!aim || !card || !kind) return;
    const { rings, puddles } = this.batches;
    const { arenaRadius, tuning } = state.setup;
    const playable = state.check({ type: 'play', slot: armedSlot, ...aim }) === undefined;
    const color = playable ? white : PALETTE.ruin;
    const sector = sectorAt(aim);
    if (kind === 'sector') this.wedges.add(0, 0.045, 0, arenaRadius, 1, yawOf(sector)).tint(color, 0.2);
    else rings.add(aim.x, 0.07, aim.y, card.radius ?? 0.4).tint(color);
    if (kind === 'area')
      puddles.add(aim.x, 0.03, aim.y, card.radius).tint(playable ? white : PALETTE.shadow, 0.3);
    if (!card.structure)
      return victimsOf(state.world, card, aim).forEach((enemy) => this.drawVictim(state, card, enemy));
    if (playable) this.structures.drawOne(state, card, sector, 1, GHOST);
    const { x, y } = pointIn(sector, tuning.field.buildingRadius);
    if (card.structure.range) rings.add(x, 0.07, y, card.structure.range).tint(color, 0.5);
  }

  /** It lights up, and a line shows where it would be dragged to. */
  private drawVictim(state: LongState, { effects }: Card, enemy: Enemy): void {
    const { pools, rings, billboards } = this.batches;
    pools.add(enemy.x, 0.06, enemy.y, enemy.radius * 2.8).tint(white, 0.9);
    const drag = effects.find(({ type }) => type === 'pull' || type === 'push');
    if (!drag) return;
    const scale =
      draggedTo(state.world, enemy, drag.type === 'pull' ? drag.amount : -drag.amount) / enemy.distance;
    const to = { x: enemy.x * scale, y: 0.1, z: enemy.y * scale };
    billboards.addBeam({ x: enemy.x, y: 0.1, z: enemy.y }, to, 0.08, white, 0.7);
    rings.add(to.x, 0.07, to.z, enemy.radius).tint(white);
  }

  private drawLane(sector: number, from: number, count: number, color: Color3, tick: number): void {
    for (let index = 0; index < count; index++) {
      const { x, y } = pointIn(sector, from - 0.55 * index);
      const pulse = 0.5 + 0.5 * Math.sin(tick / 10 - index * 1.2);
      this.chevrons.add(x, 0.06, y, 0.62, 1, yawOf(sector) + Math.PI).tint(color, 0.3 + 0.55 * pulse);
    }
  }
}
