import { copyOf } from '../../../editor/model/Draft';
import {
  action,
  Form,
  valueAt,
  setAt,
  type Field,
  type Row,
  type Section,
} from '../../../editor/model/fields';
import { t } from '../../../sim/text';
import { TOWNS } from '../content/towns';
import { CAMPAIGN_LEVELS } from '../levels/campaign';
import type { LumenLevel } from '../levels/format';
import { ORIGINAL_LEVELS } from '../levels/original';
import { TOWN_NAMES, type TownName } from '../rules/setup';
import { CHAPTERS } from '../view/story';
import { lanesOf } from './arrivals';
import { fixtureOptions } from './networkTools';

const SECONDS = { min: 0, max: 3600, step: 1 };

/** The sockets and cables of a town's first night, with nothing standing in them. */
export function usualTown(name: TownName): LumenLevel['town'] {
  const town = copyOf(
    ([...CAMPAIGN_LEVELS, ...ORIGINAL_LEVELS].find((level) => level.town.name === name) as LumenLevel).town,
  );
  if (town.wiring) town.wiring.standing = [];
  return town;
}

/** The packs move to the new town's roads. Only Gullhaven has no network, and hands out its power a slot at a time. */
function moveTo(level: LumenLevel, name: TownName): void {
  const before = lanesOf(level);
  const town = (level.town = usualTown(name));
  const lanes = lanesOf({ town });
  for (const pack of level.arrivals.packs)
    pack.road = lanes[before.findIndex(({ id }) => id === (pack.road ?? 0)) % lanes.length]?.id;
  const slots = town.wiring
    ? []
    : Array.from({ length: level.supply?.slots ?? 0 }, () => ({ seconds: 0, kind: 'slot' }));
  level.gifts = [...slots, ...level.gifts.filter(({ kind }) => !town.wiring || kind !== 'slot')].slice(0, 24);
  level.supply = town.wiring && (level.supply ?? { slots: 6, spareCable: 0, fuses: 1 });
  delete level.tides;
  delete level.ferry;
}

function giftRows(level: LumenLevel): Row<LumenLevel>[] {
  const form = new Form(level);
  const kinds = [
    ...fixtureOptions(level).filter(({ isBuilding }) => !isBuilding),
    ...(level.town.wiring ? [] : [{ value: 'slot', name: t('A slot of power') }]),
  ];
  const timeOf = (index: number): Field<LumenLevel> => ({
    type: 'number',
    label: t('Given at, s'),
    ...SECONDS,
    value: level.gifts[index]?.seconds ?? 0,
    set(copy, seconds) {
      setAt(copy, `gifts.${index}.seconds`, seconds);
      copy.gifts.sort((a, b) => a.seconds - b.seconds);
    },
  });
  return [
    ...level.gifts.map((_, index) => [
      form.choice(t('Fixture'), `gifts.${index}.kind`, kinds),
      timeOf(index),
      form.removal('gifts', index),
    ]),
    action(
      t('Add a fixture'),
      ({ gifts }) => void gifts.push({ kind: 'lamp', seconds: gifts.at(-1)?.seconds ?? 0 }),
    ),
  ];
}

function periodRows(
  level: LumenLevel,
  path: string,
  addLabel: string,
  prepare?: (level: LumenLevel) => void,
): Row<LumenLevel>[] {
  const form = new Form(level);
  const periods = (valueAt(level, path) ?? []) as NonNullable<LumenLevel['tides']>;
  const seconds = (periods.at(-1)?.untilSeconds ?? 0) + 15;
  return [
    ...periods.map((_, index) => [
      form.number(t('From, s'), `${path}.${index}.seconds`, SECONDS),
      form.number(t('Until, s'), `${path}.${index}.untilSeconds`, SECONDS),
      form.removal(path, index),
    ]),
    action(addLabel, (copy) => {
      prepare?.(copy);
      setAt(copy, path, [...periods, { seconds, untilSeconds: seconds + 35 }]);
    }),
  ];
}

export function sections(level: LumenLevel): Section<LumenLevel>[] {
  const form = new Form(level);
  const { tidalRoad, lane } = TOWNS[level.town.name];
  const town: Field<LumenLevel> = {
    type: 'choice',
    label: t('Town, with its usual sockets'),
    value: level.town.name,
    options: TOWN_NAMES.map((value) => ({ value, name: t(CHAPTERS[value].name) })),
    set: (copy, name) => moveTo(copy, name as TownName),
  };
  const late = level.arrivals.packs.filter(({ seconds }) => seconds >= level.dawnSeconds).length;
  const supply = [
    form.number(t('Slots of power'), 'supply.slots', { min: 1, max: 12 }),
    form.number(t('Spare cable'), 'supply.spareCable', { min: 0, max: 20 }),
    form.number(t('Fuses'), 'supply.fuses', { min: 0, max: 9 }),
  ];
  const ferry = [
    ...periodRows(
      level,
      'ferry.crossings',
      t('Add a crossing'),
      (copy) => void (copy.ferry ??= { legSeconds: 5, crossings: [] }),
    ),
    ...(level.ferry
      ? [
          [
            form.number(t('Light needed at each marker, s'), 'ferry.legSeconds', { ...SECONDS, min: 1 }),
            action<LumenLevel>(t('No ferry'), (copy) => void delete copy.ferry),
          ],
        ]
      : []),
  ];
  return [
    {
      title: t('The night'),
      rows: [
        town,
        {
          type: 'note',
          label: t('Another town replaces your sockets, boxes and cables. Undo brings them back.'),
        },
        [
          form.number(t('Dawn at, s'), 'dawnSeconds', { ...SECONDS, min: 1 }),
          form.number(t('All health ×'), 'tuning.toughness', { min: 0.01, max: 100, step: 0.1, usual: 1 }),
        ],
        ...(late > 0
          ? [
              {
                type: 'note' as const,
                label: t(
                  '{late, plural, one {# pack comes} other {# packs come}} after dawn, and will never be seen.',
                  { late },
                ),
              },
            ]
          : []),
        ...(level.supply ? [supply] : []),
        ...(level.arrivals.random
          ? [
              action<LumenLevel>(
                t('Stop the packs that the seed adds'),
                ({ arrivals }) => void delete arrivals.random,
              ),
            ]
          : []),
      ],
    },
    { title: t('The player’s crate'), rows: giftRows(level) },
    ...(tidalRoad === undefined
      ? []
      : [{ title: t('Tides'), rows: periodRows(level, 'tides', t('Add a tide')) }]),
    ...(lane ? [{ title: t('The ferry'), rows: ferry }] : []),
  ];
}
