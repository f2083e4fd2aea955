import type { Cell } from '../../../../sim/geometry/board';
import { AILMENTS, type Ailment, type MissionTuning } from '../../rules/mission/tuning';
import {
  hitsAllInRange,
  tierOf,
  towerType,
  type Placed,
  type TowerType,
  type Tuning,
} from '../../rules/tuning';
import { FLIGHT } from '../../rules/Ways';
import { SAMPLES_PER_CELL, type Cover } from './coverage';
import type { Threat } from './threats';

// A rough estimate of how many of a group one tower kills, from the figures in the handbook.

export type Post = Cell & Placed;

/** A way, and what about those on it changes how the supporting towers work. */
export interface Lane {
  readonly way: number;
  readonly isJammed: boolean;
  readonly isBoss: boolean;
}

/** What the supporting towers do to enemies at each point of one way. */
export interface Field extends Record<Ailment, number[]> {
  /** How many times longer than usual they spend there. */
  readonly dwell: number[];
  readonly revealed: number[];
}

/** One tower's cover of one way, in cells of unhindered walking. */
export interface Exposure extends Record<Ailment, number> {
  cells: number;
  /** The part in which it sees a cloaked enemy. */
  seen: number;
  /** The part that is well clear of the tower, and the part that is close by. */
  far: number;
  near: number;
  dwell: number;
  inLine: number;
}

const HEALING_SECONDS = 12;
const DOME_CELLS = 2.3;
/** The share of the time that a dome is up. */
const DOME_SHARE = 0.75;

/** From further than this, a tower is clear of the level's jammers, and outside a dome. */
export function farCellsOf({ enemies }: Tuning): number {
  return Math.max(DOME_CELLS, ...Object.values(enemies).map(({ jamCells = 0 }) => jamCells));
}

export function isSupport(tuning: Tuning, post: Post): boolean {
  const { inflicts, knockbackCells } = towerType(tuning, post.kind);
  return tierOf(tuning, post).slow > 0 || inflicts !== undefined || knockbackCells !== undefined;
}

export function emptyField(size: number): Field {
  const zeros = (): number[] => new Array<number>(size).fill(0);
  return {
    dwell: zeros().fill(1),
    revealed: zeros(),
    frozen: zeros(),
    stunned: zeros(),
    marked: zeros(),
    burning: zeros(),
    brittle: zeros(),
  };
}

export function addSupport(
  field: Field,
  tuning: Tuning,
  post: Post,
  { samples }: Cover,
  { way, isBoss }: Lane,
): void {
  const type = towerType(tuning, post.kind);
  const { inflicts, knockbackCells = 0, reveals } = type;
  const { slow, reloadSeconds, splashCells } = tierOf(tuning, post);
  if (way === FLIGHT && type.attack === 'shell') return;
  const holds = inflicts?.ailment === 'frozen' || inflicts?.ailment === 'stunned';
  const share = inflicts && !(holds && isBoss) ? Math.min(1, inflicts.seconds / reloadSeconds) : 0;
  const held = holds ? share : isBoss ? 0 : Math.min(0.42, knockbackCells / 3.5);
  const dwell = 1 / (1 - slow) / (1 - Math.min(held, 0.6));
  const reached = hitsAllInRange(type) ? 1 : splashCells > 0 ? 0.8 : 0.55;
  // A lasting ailment is carried on down the road.
  const carried = held > 0 ? 0 : Math.round((inflicts?.seconds ?? 0) * SAMPLES_PER_CELL);
  for (const index of samples) {
    const before = field.dwell[index] as number;
    field.dwell[index] = Math.max(before, dwell) * (held > 0 && before > 1 && before !== dwell ? 1.3 : 1);
    if (reveals) field.revealed[index] = 1;
    for (let on = index; inflicts && on <= Math.min(index + carried, field.dwell.length - 1); on++)
      field[inflicts.ailment][on] = Math.max(field[inflicts.ailment][on] as number, share * reached);
  }
}

export function exposureOf(
  { samples, gaps, inLine }: Cover,
  field: Field,
  { cloakCells }: MissionTuning,
  farCells: number,
): Exposure {
  const sum = {
    cells: 0,
    seen: 0,
    far: 0,
    near: 0,
    dwell: 1,
    inLine,
    frozen: 0,
    stunned: 0,
    marked: 0,
    burning: 0,
    brittle: 0,
  };
  for (let step = 0; step < samples.length; step++) {
    const [index, gap] = [samples[step] as number, gaps[step] as number];
    const cells = (field.dwell[index] as number) / SAMPLES_PER_CELL;
    sum.cells += cells;
    sum.seen +=
      gap <= cloakCells
        ? cells
        : cells * Math.max(field.revealed[index] as number, field.burning[index] as number);
    if (gap > farCells) sum.far += cells;
    else sum.near += cells;
    sum.frozen += cells * (field.frozen[index] as number);
    sum.marked += cells * (field.marked[index] as number);
    sum.burning += cells * (field.burning[index] as number);
    sum.brittle += cells * (field.brittle[index] as number);
  }
  if (samples.length === 0) return sum;
  for (const ailment of AILMENTS) sum[ailment] /= sum.cells;
  sum.dwell = (sum.cells * SAMPLES_PER_CELL) / samples.length;
  return sum;
}

function usableCells(type: TowerType, { type: enemy, count }: Threat, exposure: Exposure): number {
  if (enemy.flies && type.attack === 'shell') return 0;
  if (enemy.cloaked && !hitsAllInRange(type)) return exposure.seen;
  // In a column of jammers, one is often beside the tower while another is further off.
  if (enemy.jamCells) return exposure.far * (exposure.near > 0 && count > 2 ? 0.6 : 1);
  if (enemy.attack?.type === 'dome') return exposure.near + (1 - DOME_SHARE) * exposure.far;
  return exposure.cells;
}

/** How many enemies one shot hits, counting a weaker hit as a part of one. */
function victimsOf(tuning: Tuning, post: Post, spacing: number, exposure: Exposure): number {
  const type = towerType(tuning, post.kind);
  const { splashCells, jumps } = tierOf(tuning, post);
  if (hitsAllInRange(type)) return exposure.cells / exposure.dwell / spacing;
  if (type.attack === 'rail') return Math.max(1, exposure.inLine / spacing);
  let victims = Math.max(1, (1.4 * splashCells) / spacing);
  const kept = type.keptPerJump ?? tuning.lightning.keptPerJump;
  for (let jump = 0, share = 0.85; jump < jumps && spacing <= tuning.lightning.jumpCells; jump++)
    victims += share *= kept;
  return victims;
}

export function killsOf(
  tuning: Tuning,
  mission: MissionTuning,
  post: Post,
  threat: Threat,
  exposure: Exposure,
): number {
  const type = towerType(tuning, post.kind);
  const { type: enemy, count, gapSeconds, toughness } = threat;
  const cells = usableCells(type, threat, exposure);
  if (cells === 0) return 0;
  const tier = tierOf(tuning, post);
  const reload = tier.reloadSeconds / (post.plot === 'powered' ? mission.poweredRate : 1);
  const crossing = cells / enemy.cellsPerSecond;
  const seconds = crossing + (count - 1) * Math.min(gapSeconds, crossing) * 0.7;
  const spacing = Math.max((gapSeconds * enemy.cellsPerSecond) / exposure.dwell, 0.01);
  const victims = Math.min(count, victimsOf(tuning, post, spacing, exposure));
  // A charge is shared with the other groups of the wave, and is seldom fired at the best moment.
  const shots = type.attack === 'discharge' ? 0.3 + (0.45 * seconds) / reload : seconds / reload;

  const healed = 1 + enemy.healing * HEALING_SECONDS * (1 - exposure.burning);
  const health = enemy.health * toughness * healed * (1 - (enemy.boss ? 0 : (type.executesBelow ?? 0) / 2));
  const { against, factor = 1 } = type.bonus ?? {};
  const suited = against === 'flying' ? Number(enemy.flies ?? false) : against ? exposure[against] : 0;
  let damage = tier.damage * (1 + (mission.markedDamage - 1) * exposure.marked) * (1 + (factor - 1) * suited);
  if (type.spinUp) {
    const streak = Math.min(crossing / reload, health / damage / 4) / type.spinUp.shots;
    damage *= 1 + (type.spinUp.factor - 1) * (streak < 1 ? streak / 2 : 1 - 0.5 / streak);
  }
  const armor = type.piercesArmor ? 0 : enemy.armor * (1 - exposure.brittle);
  const hit = Math.max(damage - armor, damage * tuning.leastHitShare);
  const shield = enemy.shield * toughness;
  // On average half of the last shot is wasted.
  const needed = Math.max(1, health / hit + shield / (damage * type.shieldFactor) + 0.5);
  const burnSeconds =
    type.inflicts?.ailment === 'burning' ? Math.min(crossing, 3) + type.inflicts.seconds : 0;
  const burned = (0.7 * count * burnSeconds * mission.burnPerSecond) / (health + shield);
  return (shots * (hitsAllInRange(type) ? victims : Math.max(1, victims))) / needed + burned;
}
