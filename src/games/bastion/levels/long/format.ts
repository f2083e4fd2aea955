import * as v from 'valibot';
import { pickContent, unknownKind } from '../../../../sim/levels/content';
import { LEVEL_FIELDS, type LevelFormat } from '../../../../sim/levels/level';
import { overridesFor, withOverrides } from '../../../../sim/levels/overrides';
import type { Problem } from '../../../../sim/levels/Problem';
import { idSchema, listOf } from '../../../../sim/levels/schemas';
import { CARDS } from '../../content/long/cards';
import { ENEMIES } from '../../content/long/enemies';
import { KEEP_RELICS, RELICS } from '../../content/long/relics';
import { SITES } from '../../content/long/sites';
import { TUNING } from '../../content/long/tuning';
import { setupProblems } from '../../rules/long/problems';
import { readDeckEntry, setupSchema, type LongSetup } from '../../rules/long/setup';

const CURSE = 'doubt';
const { mode, keep, arenaRadius, deck, relics, acts, reinforcements } = setupSchema.entries;

const levelSchema = v.strictObject({
  ...LEVEL_FIELDS,
  mode,
  keep,
  arenaRadius,
  deck,
  relics,
  /** What rewards, traders and sites may offer. */
  cardPool: listOf(idSchema, 0, 60),
  relicPool: listOf(idSchema, 0, 30),
  sites: listOf(idSchema, 0, 30),
  acts,
  reinforcements: v.optional(reinforcements, []),
});
export type LongLevel = v.InferOutput<typeof levelSchema>;

/** Those in its fights, the level's own, and whatever the standard ones carry or summon. */
function enemiesOf({ acts, reinforcements, tuning }: LongLevel): string[] {
  const packs = acts.flatMap(({ fights, elites, champion }) => [...fights, ...elites, champion].flat(2));
  const named = [...packs, ...reinforcements].map(({ kind }) => kind);
  const overrides = overridesFor(tuning, 'enemies');
  const written = JSON.stringify(withOverrides(pickContent(ENEMIES, named, overrides), overrides));
  const offspring = [...written.matchAll(/"kind":"([\w-]+)"/g)].map(([, kind = '']) => kind);
  return [...named, ...offspring];
}

function resolve(level: LongLevel): object {
  const { mode, keep, arenaRadius, deck, relics, cardPool, relicPool, sites, acts, reinforcements, tuning } =
    level;
  const starters = deck.map((entry) => readDeckEntry(entry).card);
  const content = {
    cards: pickContent(CARDS, [...starters, ...cardPool, CURSE], overridesFor(tuning, 'cards')),
    relics: pickContent(
      [...KEEP_RELICS, ...RELICS],
      [...relics, ...relicPool],
      overridesFor(tuning, 'relics'),
    ),
    enemies: pickContent(ENEMIES, enemiesOf(level), overridesFor(tuning, 'enemies')),
    sites: pickContent(SITES, sites, overridesFor(tuning, 'sites')),
  };
  return {
    mode,
    keep,
    arenaRadius,
    deck,
    relics,
    curse: CURSE,
    withheld: [...new Set(starters)].filter((card) => !cardPool.includes(card)).join(' '),
    acts,
    reinforcements,
    tuning: withOverrides({ ...TUNING, ...content }, tuning),
  };
}

function levelProblems({ tuning }: LongSetup, { cardPool, relicPool, sites }: LongLevel): Problem[] {
  return [
    ...cardPool.flatMap((id, index) => unknownKind(tuning.cards, id, `cardPool.${index}`)),
    ...relicPool.flatMap((id, index) => unknownKind(tuning.relics, id, `relicPool.${index}`)),
    ...sites.flatMap((id, index) => unknownKind(tuning.sites, id, `sites.${index}`)),
  ];
}

export const LONG_FORMAT: LevelFormat<LongSetup, LongLevel> = {
  levelSchema,
  setupSchema,
  resolve,
  setupProblems,
  levelProblems,
};
