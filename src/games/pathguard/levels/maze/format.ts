import * as v from 'valibot';
import { kindsOf, pickContent } from '../../../../sim/levels/content';
import { LEVEL_FIELDS, type LevelFormat } from '../../../../sim/levels/level';
import { isTable, overridesFor, withOverrides, type Overrides } from '../../../../sim/levels/overrides';
import type { Problem } from '../../../../sim/levels/Problem';
import { idSchema, listOf } from '../../../../sim/levels/schemas';
import { t } from '../../../../sim/text';
import { ENEMIES, MACHINES, TUNING } from '../../content/maze';
import { reachesFliers } from '../../rules/maze/guns';
import { setupProblems } from '../../rules/maze/problems';
import {
  enemyType,
  groundSchema,
  machineType,
  REGIONS,
  setupSchema,
  type MazeSetup,
} from '../../rules/maze/setup';
import { generateIsland } from './generateIsland';

const { bridgeWave, waves, endless } = setupSchema.entries;

const levelSchema = v.strictObject({
  ...LEVEL_FIELDS,
  mode: v.literal('maze'),
  /** Without one, the seed chooses. */
  region: v.optional(v.picklist(REGIONS)),
  /** `generated` gives each seed an island of its own. */
  ground: v.lazy((ground) => (typeof ground === 'string' ? v.literal('generated') : groundSchema)),
  bridgeWave,
  /** The kinds that may be fused. */
  machines: listOf(idSchema, 0, 6),
  waves: v.optional(waves, []),
  endless,
});
export type MazeLevel = v.InferOutput<typeof levelSchema>;

/** Those in its waves, and whatever they leave. Endless has every standard kind and all of the level's own. */
function enemiesOf({ waves, endless, tuning }: MazeLevel): Overrides {
  const overrides = overridesFor(tuning, 'enemies');
  const named = endless
    ? [...ENEMIES.map(({ id }) => id), ...Object.keys(overrides).sort()]
    : waves.flatMap(({ packs }) => packs.map(({ kind }) => kind));
  const parents = withOverrides(pickContent(ENEMIES, named, overrides), overrides) as Overrides;
  const offspring = named.flatMap((kind) =>
    ['splits', 'drops'].map((trait) => String(overridesFor(overridesFor(parents, kind), trait).kind)),
  );
  return pickContent(ENEMIES, [...named, ...offspring], overrides);
}

function resolve(level: MazeLevel, seed: number): object {
  const { mode, region, ground, bridgeWave, waves, endless, tuning } = level;
  const machines = pickContent(MACHINES, level.machines, overridesFor(tuning, 'machines'));
  return {
    mode,
    region: region ?? REGIONS[seed % REGIONS.length],
    ground: isTable(ground) ? ground : generateIsland(seed),
    ...(bridgeWave && { bridgeWave }),
    waves,
    ...(endless && { endless }),
    tuning: withOverrides({ ...TUNING, machines, enemies: enemiesOf(level) }, tuning),
  };
}

function levelProblems({ tuning, waves }: MazeSetup, level: MazeLevel): Problem[] {
  const problems = level.machines.flatMap((kind, index) =>
    Object.hasOwn(tuning.machines, kind)
      ? []
      : [{ path: `machines.${index}`, message: t('There is no kind called “{kind}”', { kind }) }],
  );
  if (tuning.startingCoins < tuning.tower.cost)
    problems.push({
      path: 'tuning.startingCoins',
      message: t('The player cannot afford a tower for the first wave'),
    });
  const weapons = [
    tuning.tower,
    ...kindsOf(tuning.machines).flatMap((kind) => machineType(tuning, kind).tiers),
  ];
  const hasFliers = waves.some(({ packs }) => packs.some(({ kind }) => enemyType(tuning, kind).flies));
  if (hasFliers && !weapons.some(reachesFliers))
    problems.push({ path: 'machines', message: t('Fliers come, and nothing can reach them') });
  return problems;
}

export const MAZE_FORMAT: LevelFormat<MazeSetup, MazeLevel> = {
  levelSchema,
  setupSchema,
  resolve,
  setupProblems,
  levelProblems,
};
