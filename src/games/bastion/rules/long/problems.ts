import { unknownKind } from '../../../../sim/levels/content';
import type { Problem } from '../../../../sim/levels/Problem';
import { t } from '../../../../sim/text';
import { readDeckEntry, type Act, type Fight, type LongSetup } from './setup';

type Check = [failed: boolean, path: string, message: string];

function failures(checks: Check[]): Problem[] {
  return checks.filter(([failed]) => failed).map(([, path, message]) => ({ path, message }));
}

function actProblems(
  { tuning }: LongSetup,
  { rows, fights, elites, champion }: Act,
  path: string,
): Problem[] {
  const inFight = (fight: Fight, where: string): Problem[] =>
    fight.flatMap((packs, wave) =>
      packs.flatMap(({ kind }, pack) =>
        unknownKind(tuning.enemies, kind, `${path}.${where}.${wave}.${pack}.kind`),
      ),
    );
  const stops: string[] = rows.flat();
  const sites = Object.values(tuning.sites).map(({ stop }) => stop);
  return [
    ...fights.flatMap((fight, index) => inFight(fight, `fights.${index}`)),
    ...elites.flatMap((fight, index) => inFight(fight, `elites.${index}`)),
    ...inFight(champion, 'champion'),
    ...failures([
      [
        stops.includes('fight') && fights.length === 0,
        `${path}.fights`,
        t('The map has a fight, and the act has none'),
      ],
      [
        stops.includes('elite') && elites.length === 0,
        `${path}.elites`,
        t('The map has an elite, and the act has none'),
      ],
      ...(['forge', 'rest', 'event'] as const).map((stop): Check => [
        stops.includes(stop) && !sites.includes(stop),
        `${path}.rows`,
        t('The map has a stop of the kind “{stop}”, and no site is one', { stop }),
      ]),
    ]),
  ];
}

/** What comes out of an enemy must bring nothing more out, or a wave could grow for ever. */
function enemyProblems({ tuning: { enemies, field }, arenaRadius }: LongSetup): Problem[] {
  return Object.entries(enemies).flatMap(([id, { carries, moves, standOff = 0 }]) => {
    const path = `tuning.enemies.${id}`;
    const summons = (moves ?? []).flatMap(({ type, kind = '' }, index) =>
      type === 'summon' ? [{ kind, at: `${path}.moves.${index}.kind` }] : [],
    );
    const offspring = [...summons, ...(carries ? [{ kind: carries.kind, at: `${path}.carries.kind` }] : [])];
    return [
      ...offspring.flatMap(({ kind, at }) =>
        Object.hasOwn(enemies, kind) && (enemies[kind]?.carries ?? enemies[kind]?.moves)
          ? [{ path: at, message: t('What is carried or summoned cannot be a carrier or a champion') }]
          : unknownKind(enemies, kind, at),
      ),
      ...failures([
        [standOff > arenaRadius, `${path}.standOff`, t('It would stand outside the arena')],
        [
          moves !== undefined && standOff <= field.buildingRadius,
          `${path}.standOff`,
          t('A champion must stand further off than the buildings'),
        ],
      ]),
    ];
  });
}

export function setupProblems(setup: LongSetup): Problem[] {
  const { tuning, deck, relics, curse, acts, reinforcements, arenaRadius } = setup;
  const { keep, field } = tuning;
  return [
    ...deck.flatMap((entry, index) => unknownKind(tuning.cards, readDeckEntry(entry).card, `deck.${index}`)),
    ...relics.flatMap((relic, index) => unknownKind(tuning.relics, relic, `relics.${index}`)),
    ...unknownKind(tuning.cards, curse, 'curse'),
    ...acts.flatMap((act, index) => actProblems(setup, act, `acts.${index}`)),
    ...reinforcements.flatMap(({ kind }, index) =>
      unknownKind(tuning.enemies, kind, `reinforcements.${index}.kind`),
    ),
    ...enemyProblems(setup),
    ...failures([
      [new Set(relics).size < relics.length, 'relics', t('A relic can be held only once')],

      [
        !(keep.radius + 1 <= field.buildingRadius && field.buildingRadius + 2 <= arenaRadius),
        'tuning.field.buildingRadius',
        t('Buildings must stand at least 1 from the keep and 2 from the arena’s edge'),
      ],
      ...Object.keys(tuning.relics).map((id): Check => [
        Object.hasOwn(tuning.cards, id),
        `tuning.relics.${id}`,
        t('A card has this id too'),
      ]),
    ]),
  ];
}
