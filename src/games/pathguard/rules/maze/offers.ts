import { kindsOf } from '../../../../sim/levels/content';
import { MAX_SEED, Random } from '../../../../sim/state/Random';
import { enemyType, type EnemyType, type MazeSetup, type Pack, type Tuning, type Wave } from './setup';

const BOSS_EVERY = 6;
/** A pack has about this much health before its toughness, and at most `MOST_IN_PACK` enemies. */
const PACK_HEALTH = 130;
const MOST_IN_PACK = 14;
const SECONDS_BETWEEN_PACKS = 8;
/** The walk between two enemies of a pack. */
const SPACING_CELLS = 1;

export function ordinaryKinds(tuning: Tuning): string[] {
  return kindsOf(tuning.enemies).filter((kind) => !enemyType(tuning, kind).boss);
}

/** Rough, since it only sizes a pack: a kind that ignores part of the maze or of the damage counts for more. */
function weightOf({ health, flies, armour, splits, leaps, breaks, sprints }: EnemyType): number {
  return health * (flies || armour ? 2.5 : splits ? 2 : leaps || breaks || sprints ? 1.6 : 1);
}

/** What may come as this wave: the one that the level gives, or in Endless an easier and a harder one. */
export function offersFor(setup: MazeSetup, wave: number, spawns: number): Wave[] {
  const { endless, tuning, seed } = setup;
  if (!endless) return setup.waves.slice(wave - 1, wave);
  const random = new Random((seed + 7919 * wave) % (MAX_SEED + 1), 'course');
  // Two more kinds join with each of the first waves.
  const kinds = random.shuffled(ordinaryKinds(tuning).slice(0, 2 * wave));
  const bosses = kindsOf(tuning.enemies).filter((kind) => enemyType(tuning, kind).boss);
  let toughness = 1 + endless.perWave * (wave - 1);
  for (let before = 1; before < wave; before++) toughness *= endless.growth;

  function pack(kind: string, index: number): Pack {
    const type = enemyType(tuning, kind);
    return {
      seconds: index * SECONDS_BETWEEN_PACKS,
      kind,
      count: type.boss ? 1 : Math.min(MOST_IN_PACK, Math.ceil(PACK_HEALTH / weightOf(type))),
      gapSeconds: Math.max(0.05, SPACING_CELLS / type.cellsPerSecond),
      spawn: random.integer(0, spawns - 1),
    };
  }

  // The offers share no kind, where there are enough, so that each asks something else of the maze.
  const size = wave < 3 ? 1 : 2;
  const [easier, harder] = [0, size].map((first) =>
    Array.from({ length: size }, (_, index) => kinds[(first + index) % kinds.length] as string),
  ) as [string[], string[]];
  const boss = wave % BOSS_EVERY === 0 ? random.pick(bosses) : undefined;
  if (boss) harder[0] = boss;
  return [
    { toughness, reward: endless.reward, packs: easier.map(pack) },
    {
      toughness: toughness * endless.harder,
      reward: endless.reward + endless.bonus * (boss ? 2 : 1),
      packs: harder.map(pack),
    },
  ];
}
