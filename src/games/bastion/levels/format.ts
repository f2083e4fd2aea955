import * as v from 'valibot';
import { pickContent, pickEntries } from '../../../sim/levels/content';
import { LEVEL_FIELDS, type LevelFormat } from '../../../sim/levels/level';
import { overridesFor, withOverrides } from '../../../sim/levels/overrides';
import type { Problem } from '../../../sim/levels/Problem';
import { idSchema, listOf } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';
import { CARDS, UPGRADES } from '../content/cards';
import { ENEMIES } from '../content/enemies';
import { TUNING } from '../content/tuning';
import { setupProblems, setupSchema, type BastionSetup } from '../rules/setup';

const levelSchema = v.strictObject({
  ...LEVEL_FIELDS,
  ...v.pick(setupSchema, ['arenaRadius', 'waves']).entries,
  /** Those in the starting deck and those on offer. */
  cards: listOf(idSchema, 1, 60),
  upgrades: listOf(idSchema, 1, 3),
  /** The kinds that march with a champion wave. The other enemies are those that its waves name. */
  champions: listOf(idSchema, 0, 10),
});
export type BastionLevel = v.InferOutput<typeof levelSchema>;

function resolve({ arenaRadius, waves, cards, upgrades, champions, tuning }: BastionLevel): object {
  const enemies = [...waves.flatMap(({ weights }) => Object.keys(weights).sort()), ...champions];
  const cardOverrides = overridesFor(tuning, 'cards');
  const content = {
    enemies: pickContent(ENEMIES, enemies, overridesFor(tuning, 'enemies')),
    cards: pickEntries(CARDS, cards, cardOverrides).map((card) => {
      const { like } = overridesFor(cardOverrides, card.id);
      return like === undefined ? card : { ...card, look: like };
    }),
    upgrades: pickEntries(UPGRADES, upgrades, overridesFor(tuning, 'upgrades')),
  };
  return { arenaRadius, waves, tuning: withOverrides({ ...TUNING, ...content }, tuning) };
}

function levelProblems({ arenaRadius, waves, tuning }: BastionSetup, level: BastionLevel): Problem[] {
  const champions = Object.keys(tuning.enemies).filter((kind) => tuning.enemies[kind]?.champion);
  const defined = {
    cards: tuning.cards.map(({ id }) => id),
    upgrades: tuning.upgrades.map(({ id }) => id),
    champions,
  };
  const undefinedIds = (['cards', 'upgrades', 'champions'] as const).flatMap((list) =>
    level[list].flatMap((id, index) =>
      defined[list].includes(id)
        ? []
        : [{ path: `${list}.${index}`, message: t('There is no such thing here as “{id}”', { id }) }],
    ),
  );
  const checks: [failed: boolean, path: string, message: string][] = [
    [
      !tuning.cards.some(({ startingCopies }) => startingCopies > 0),
      'cards',
      t('The starting deck is empty'),
    ],
    [
      champions.length === 0 && waves.some(({ champion }) => champion),
      'champions',
      t('A wave needs a champion, and there is none'),
    ],
    [arenaRadius <= tuning.tower.radius + 1, 'arenaRadius', t('The arena is too small for the keep')],
  ];
  return [
    ...undefinedIds,
    ...checks.filter(([failed]) => failed).map(([, path, message]) => ({ path, message })),
  ];
}

export const LEVEL_FORMAT: LevelFormat<BastionSetup, BastionLevel> = {
  levelSchema,
  setupSchema,
  resolve,
  setupProblems,
  levelProblems,
};
