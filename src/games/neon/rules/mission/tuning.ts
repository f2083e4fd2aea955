import * as v from 'valibot';
import { listOf, numberIn, wholeIn } from '../../../../sim/levels/schemas';

// The figures that only a mission has. A level is a mission if it names a district.

export const DISTRICTS = ['docks', 'market', 'spire'] as const;
export type District = (typeof DISTRICTS)[number];

export const ABILITIES = ['emp', 'overdrive'] as const;
export type Ability = (typeof ABILITIES)[number];

export const AILMENTS = ['frozen', 'stunned', 'marked', 'burning', 'brittle'] as const;
export type Ailment = (typeof AILMENTS)[number];

const abilitySchema = v.object({
  available: v.boolean(),
  /** It counts down only during a wave, so waiting gains nothing. */
  cooldownSeconds: numberIn(1, 600),
  radiusCells: numberIn(0, 32),
  seconds: numberIn(0, 60),
});

export const missionSchema = v.object({
  maxTowers: wholeIn(1, 400),
  buildsInWaves: v.boolean(),
  /** These multiply a tower's range or its rate of fire. */
  raisedRange: numberIn(1, 2),
  poweredRate: numberIn(1, 2),
  overdriveRate: numberIn(1, 2),
  junctions: v.object({ available: v.boolean(), cooldownSeconds: numberIn(0, 600) }),
  abilities: v.object({ emp: abilitySchema, overdrive: abilitySchema }),
  markedDamage: numberIn(1, 10),
  burnPerSecond: numberIn(0, 100_000),
  /** After a tower has frozen, stunned or thrown back an enemy, none can for this long. */
  steadySeconds: numberIn(0.5, 60),
  /** A tower sees a cloaked enemy from this near. */
  cloakCells: numberIn(0, 32),
  /** Each endless wave is this many times as tough as the one before. */
  endlessGrowth: numberIn(1.05, 2),
});
export type MissionTuning = v.InferOutput<typeof missionSchema>;

export const specialistFields = {
  /** The kind that can become this one after its last upgrade. This one has no card. */
  from: v.optional(v.string()),
  inflicts: v.optional(v.object({ ailment: v.picklist(AILMENTS), seconds: numberIn(0, 60) })),
  /** Multiplies its damage against some enemies. */
  bonus: v.optional(v.object({ against: v.picklist([...AILMENTS, 'flying']), factor: numberIn(0, 10) })),
  /** Cloaked enemies in its range can be seen by every tower. */
  reveals: v.optional(v.boolean()),
  knockbackCells: v.optional(numberIn(0, 3)),
  /** It finishes any enemy but a boss that it leaves with less than this share of its health. */
  executesBelow: v.optional(numberIn(0, 1)),
  /** Its damage climbs to `factor` over this many shots at one enemy. */
  spinUp: v.optional(v.object({ shots: wholeIn(1, 1000), factor: numberIn(1, 10) })),
  /** In place of the tuning's `lightning.keptPerJump`. */
  keptPerJump: v.optional(numberIn(0, 1)),
};

/** A boss's health is shared evenly between its phases. */
const phase = { speed: numberIn(0.1, 3), warnSeconds: numberIn(0.5, 60) };

const bossAttackSchema = v.variant('type', [
  v.object({
    /** `blackout` shuts down the densest cluster of towers. `dome` stops all shots from outside it. */
    type: v.picklist(['blackout', 'dome']),
    phases: listOf(
      v.object({
        ...phase,
        waitSeconds: numberIn(0.5, 600),
        actSeconds: numberIn(0, 60),
        radiusCells: numberIn(0, 32),
      }),
      1,
      4,
    ),
  }),
  /** It stops at each breach on its way, and opens it. */
  v.object({ type: v.literal('drill'), phases: listOf(v.object(phase), 1, 4) }),
]);
export type BossAttack = v.InferOutput<typeof bossAttackSchema>;

export const enemyTraits = {
  /** It follows the flyway, over tunnels, and shells pass under it. */
  flies: v.optional(v.boolean()),
  cloaked: v.optional(v.boolean()),
  /** Towers this near to it stop working. */
  jamCells: v.optional(numberIn(0, 32)),
  /** What comes out when it is killed. */
  carries: v.optional(v.object({ kind: v.string(), count: wholeIn(1, 20) })),
  attack: v.optional(bossAttackSchema),
};
