import { withOverrides, type Overrides } from '../../../../sim/levels/overrides';
import type { District } from '../../rules/mission/tuning';
import type { Group, Wave } from '../../rules/setup';
import { BASE_LOOKS, type BaseLook } from '../../rules/tuning';
import type { NeonLevel, TrackMap } from '../format';

/** A toughness and its groups, such as `8 drone 0.5 @4 B`: 8 half a second apart, from 4 s, by the second gate. */
type WaveRow = readonly [toughness: number, groups: string];

/** The second way to play a mission. Its `problem` states its restriction. */
interface Twist {
  readonly name: string;
  readonly problem: string;
  /** Multiplies the mission's own. */
  readonly toughness: number;
  readonly towers?: readonly BaseLook[];
  readonly tuning?: Overrides;
  /** In place of the mission's own. */
  readonly lastWave?: WaveRow;
  /** Without this, the mission's. */
  readonly revision?: number;
}

export interface MissionPlan {
  readonly name: string;
  /** Without this, 1. */
  readonly revision?: number;
  readonly problem: string;
  readonly track: TrackMap;
  /** Without this, all six. */
  readonly towers?: readonly BaseLook[];
  readonly tuning: Overrides;
  readonly waves: readonly WaveRow[];
  readonly twist: Twist;
}

function readGroup(text: string): Group {
  const [, count, kind = '', gap, delay = 0, gate] =
    /^(\d+) (\w+) ([\d.]+)(?: @([\d.]+))?(?: ([A-D]))?$/.exec(text) ?? [];
  const group = { kind, count: Number(count), gapSeconds: Number(gap), delaySeconds: Number(delay) };
  return gate ? { ...group, gate: 'ABCD'.indexOf(gate) } : group;
}

function readWave([toughness, groups]: WaveRow, index: number): Wave {
  return { toughness, bonus: 40 + 5 * index, groups: groups.split(', ').map(readGroup) };
}

/** The mission, and then its twist. */
export function levelsOf(district: District, number: number, plan: MissionPlan): [NeonLevel, NeonLevel] {
  const { name, revision = 1, problem, track, towers = BASE_LOOKS, tuning, twist } = plan;
  const id = `${district}-${number}`;
  const waves = plan.waves.map(readWave);
  const head = {
    format: 1,
    game: 'neon',
    id,
    revision,
    name,
    problem,
    trackName: id,
    difficulty: 'normal',
  } as const;
  const mission = { ...head, district, track, towers: [...towers], waves, tuning };
  return [
    mission,
    {
      ...mission,
      id: `${id}-twist`,
      revision: twist.revision ?? revision,
      name: twist.name,
      problem: twist.problem,
      towers: [...(twist.towers ?? towers)],
      waves: twist.lastWave ? plan.waves.with(-1, twist.lastWave).map(readWave) : waves,
      tuning: withOverrides(tuning, { ...twist.tuning, toughness: twist.toughness }) as Overrides,
    },
  ];
}
