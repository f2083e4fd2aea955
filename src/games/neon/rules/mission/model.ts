import type { Point } from '../../../../sim/geometry/Route';
import type { Ability, Ailment, BossAttack, MissionTuning } from './tuning';

// What a mission adds to the state. None of it is in a run on an original level, whose hash must never change.

/** Each ailment holds the tick on which it ends. */
export interface EnemyStatus extends Record<Ailment, number> {
  steadyUntil: number;
  /** The tower that set it alight, which gets the credit. */
  burner: { towerId: number; kind: string } | null;
  inTunnel: boolean;
  /** Whether only a tower close by can aim at it. */
  hidden: boolean;
}

export interface TowerStatus {
  darkUntil: number;
  boostedUntil: number;
  /** Whether it is dark or jammed on this tick. */
  offline: boolean;
  /** Its shots in a row at the enemy with this id. */
  streak: number;
  targetId: number;
}

export interface Circle extends Point {
  radiusCells: number;
}

export interface BossStatus {
  phase: number;
  stage: 'waiting' | 'warning' | 'acting';
  sinceTick: number;
  /** Where it will strike, or is striking. */
  target: Circle;
}

export interface Leak {
  kind: string;
  way: number;
  wave: number;
  count: number;
}

export interface MissionData {
  /** A bit for each branch, which is set while enemies turn off into it. */
  turns: number;
  /** The ticks until each branch's junction can be switched again. */
  switchTicks: number[];
  abilityTicks: Record<Ability, number>;
  leaks: Leak[];
  endless: boolean;
}

/** A mission's figures and its part of the state. */
export interface Mission {
  readonly tuning: MissionTuning;
  readonly data: MissionData;
}

export type MissionRefusal =
  | 'tooManyTowers'
  | 'duringWave'
  | 'notReady'
  | 'noJunction'
  | 'junctionLocked'
  | 'coolingDown'
  | 'noWave'
  | 'noTarget'
  | 'noAbility'
  | 'notEndless';

export type MissionEvent =
  | ({ type: 'switched' | 'released' } & Point)
  | ({ type: 'abilityUsed'; ability: Ability } & Circle)
  /** A tower has hit an enemy with the ailment that it does extra damage against. */
  | ({ type: 'combo'; kind: string; ailment: Ailment } & Point)
  | ({ type: 'bossWarned' | 'bossActed' | 'bossStopped'; kind: string; attack: BossAttack['type'] } & Circle)
  | ({ type: 'bossEnraged'; kind: string; phase: number } & Point);
