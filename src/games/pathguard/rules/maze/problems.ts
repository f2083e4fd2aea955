import { kindsOf, unknownKind } from '../../../../sim/levels/content';
import { overLimit } from '../../../../sim/levels/limits';
import type { Problem } from '../../../../sim/levels/Problem';
import { t } from '../../../../sim/text';
import { NO_WAY } from './FlowField';
import { Island, type Ground } from './Island';
import { ordinaryKinds } from './offers';
import { bridgesOpen, enemyType, type MazeSetup, type Tuning } from './setup';
import { Ways } from './Ways';

function groundProblems(setup: MazeSetup, island: Island): Problem[] {
  const path = 'ground';
  const count = (wanted: Ground): number => island.ground.filter((ground) => ground === wanted).length;
  const digits = [...setup.ground.join('').replace(/\D/g, '')].sort().join('');
  if (count('goal') !== 1) return [{ path, message: t('An island needs exactly one goal, G') }];
  if (count('checkpoint') > 1) return [{ path, message: t('An island may have only one checkpoint, C') }];
  if (!['1', '12', '123'].includes(digits))
    return [{ path, message: t('An island needs one to three spawns, numbered from 1, each once') }];
  const { lengths } = new Ways(island, island.passage([], bridgesOpen(setup, 1)));
  return [
    ...overLimit('towers', count('grass') + count('high'), path),
    ...island.spawns
      .filter((_, spawn) => lengths[spawn] === NO_WAY)
      .map((cell) => {
        const place = island.cellAt(cell);
        return { path, message: t('The spawn at ({x}, {y}) has no way to the goal', place), place };
      }),
  ];
}

/** What an enemy leaves may not leave more, so that a wave always ends. */
function offspringProblems(tuning: Tuning): Problem[] {
  return kindsOf(tuning.enemies).flatMap((parent) =>
    (['splits', 'drops'] as const).flatMap((trait) => {
      const kind = enemyType(tuning, parent)[trait]?.kind;
      const path = `tuning.enemies.${parent}.${trait}.kind`;
      if (kind === undefined) return [];
      if (!Object.hasOwn(tuning.enemies, kind)) return unknownKind(tuning.enemies, kind, path);
      const { splits, drops, flies, breaks } = enemyType(tuning, kind);
      return splits || drops || flies || breaks
        ? [{ path, message: t('What an enemy leaves cannot split, drop, fly or break') }]
        : [];
    }),
  );
}

export function setupProblems(setup: MazeSetup): Problem[] {
  const { waves, endless, tuning } = setup;
  const island = new Island(setup.ground);
  const problems = [...groundProblems(setup, island), ...offspringProblems(tuning)];
  if (waves.length > 0 === (endless !== undefined))
    problems.push({ path: 'waves', message: t('A level needs either waves or endless, and not both') });
  if (endless && ordinaryKinds(tuning).length === 0)
    problems.push({ path: 'tuning.enemies', message: t('Endless needs a kind of enemy that is not a boss') });
  for (const [number, { packs }] of waves.entries())
    for (const [index, { kind, spawn }] of packs.entries()) {
      const path = `waves.${number}.packs.${index}`;
      problems.push(...unknownKind(tuning.enemies, kind, `${path}.kind`));
      if (spawn > 0 && spawn >= island.spawns.length)
        problems.push({
          path: `${path}.spawn`,
          message: t('The island has no such spawn. They count from 0'),
        });
    }
  return problems;
}
