import { copyOf } from '../../../editor/model/Draft';
import { action, Form, type Field, type Option, type Row, type Section } from '../../../editor/model/fields';
import { withOwnKinds } from '../../../editor/model/timeline';
import { t, type Text } from '../../../sim/text';
import { CARDS } from '../content/long/cards';
import { KEEP_RELICS, RELICS } from '../content/long/relics';
import { SITES } from '../content/long/sites';
import { TUNING } from '../content/long/tuning';
import { ACTS } from '../levels/long/acts';
import { CAMPAIGN } from '../levels/long/campaign';
import type { LongLevel } from '../levels/long/format';
import { ARENAS, KEEP_LOOKS } from '../rules/long/looks';
import { readDeckEntry, STOP_KINDS, type Act } from '../rules/long/setup';
import { paintScene } from '../view/cards/paintScene';
import { CARD_LOOKS } from '../view/long/cards/cardLooks';
import { RELIC_LOOKS } from '../view/long/cards/relicLooks';
import { ARENA_NAMES, KEEPS, nameOf, SITES as SITE_LOOKS, STOPS } from '../view/long/looks';

const STOPS_IN_ROW = 3;

function optionsOf<Look extends string>(
  entries: readonly { id: string; look: Look; name?: string }[],
  looks: Record<Look, readonly [name: Text, scene: unknown]>,
): Option<string>[] {
  return entries.map((entry) => {
    const [name, scene] = looks[entry.look];
    const picture = typeof scene === 'string' && {
      paint: (canvas: CanvasRenderingContext2D, size: number) =>
        paintScene(canvas, scene, { width: size, height: size }),
    };
    return { value: entry.id, name: nameOf(entry, name), ...(picture && { picture }) };
  });
}

/** One row for each different card, with its number of copies. */
function deckRows({ deck }: LongLevel, cards: readonly Option<string>[]): Row<LongLevel>[] {
  const rows = [...new Set(deck)].map((entry): Field<LongLevel>[] => {
    const { card, upgraded } = readDeckEntry(entry);
    return [
      {
        type: 'number',
        label: cards.find(({ value }) => value === card)?.name ?? card,
        value: deck.filter((other) => other === entry).length,
        min: 0,
        max: 40,
        set(copy, count) {
          copy.deck = deck
            .filter((other) => other !== entry)
            .toSpliced(deck.indexOf(entry), 0, ...Array<string>(count).fill(entry));
          return copy.deck.length > 0 ? undefined : t('The deck needs a card.');
        },
      },
      {
        type: 'flag',
        label: t('Upgraded'),
        value: upgraded,
        set: (copy, on) =>
          void (copy.deck = deck.map((other) => (other === entry ? card + (on ? '+' : '') : other))),
      },
    ];
  });
  const options = [
    { value: undefined, name: '…' },
    ...cards.toSorted((a, b) => a.name.localeCompare(b.name)),
  ];
  return [
    ...rows,
    {
      type: 'choice',
      label: t('Add a card'),
      value: undefined,
      options,
      set: (copy, card) => void (card && copy.deck.push(String(card))),
    },
  ];
}

function mapRow(act: number, row: number, stops: Act['rows'][number]): Field<LongLevel>[] {
  const options = [
    { value: undefined, name: '–' },
    ...STOP_KINDS.map((value) => ({ value, name: t(STOPS[value][0]) })),
  ];
  return Array.from({ length: STOPS_IN_ROW }, (_, column) => ({
    type: 'choice',
    label: t('Row {row}, stop {column}', { row: row + 1, column: column + 1 }),
    value: stops[column],
    options,
    set({ acts }, kind) {
      const kept = stops.toSpliced(column, 1, ...(kind ? [kind as (typeof stops)[number]] : []));
      acts[act]?.rows.splice(row, 1, ...(kept.length > 0 ? [kept] : []));
    },
  }));
}

/** A new fight starts as a copy of the last, or of the campaign's first. */
function countField(
  label: string,
  index: number,
  act: Act,
  list: 'fights' | 'elites',
  max: number,
): Field<LongLevel> {
  const model = act[list].at(-1) ?? ACTS[0]?.[list][0];
  return {
    type: 'number',
    label,
    value: act[list].length,
    min: 0,
    max,
    set: ({ acts }, count) =>
      void Object.assign(acts[index] ?? {}, {
        [list]: Array.from({ length: count }, (_, at) => act[list][at] ?? model),
      }),
  };
}

function actSection(level: LongLevel, act: Act, index: number): Section<LongLevel> {
  const form = new Form(level);
  return {
    title: t('Act {number}', { number: index + 1 }),
    rows: [
      [
        form.choice(
          t('Arena'),
          `acts.${index}.arena`,
          ARENAS.map((value) => ({ value, name: t(ARENA_NAMES[value]) })),
        ),
        form.number(t('Health ×'), `acts.${index}.toughness`, { min: 0.01, max: 20, step: 0.1 }),
      ],
      [
        countField(t('Different fights'), index, act, 'fights', 12),
        countField(t('Different elites'), index, act, 'elites', 6),
      ],
      {
        type: 'note',
        label: t(
          'The player passes one stop of each row, and then meets the champion. The seed turns each fight round the keep.',
        ),
      },
      ...act.rows.map((stops, row) => mapRow(index, row, stops)),
      [
        action(t('Add a row'), ({ acts }) => void acts[index]?.rows.push(['fight'])),
        action(t('Add an act'), ({ acts }) => void acts.splice(index + 1, 0, copyOf(act))),
        ...(level.acts.length > 1
          ? [action<LongLevel>(t('Remove this act'), ({ acts }) => void acts.splice(index, 1))]
          : []),
      ],
    ],
  };
}

export function sections(level: LongLevel): Section<LongLevel>[] {
  const form = new Form(level);
  const cards = optionsOf(withOwnKinds(CARDS, level, 'cards'), CARD_LOOKS);
  const relics = optionsOf(withOwnKinds([...KEEP_RELICS, ...RELICS], level, 'relics'), RELIC_LOOKS);
  const keep: Field<LongLevel> = {
    type: 'choice',
    label: t('Keep, with its usual cards'),
    value: level.keep,
    options: KEEP_LOOKS.map((value) => ({ value, name: t(KEEPS[value][0]) })),
    set(copy, value) {
      const { keep, deck, relics, cardPool, tuning } = copyOf(
        CAMPAIGN.find((other) => other.keep === value) as LongLevel,
      );
      Object.assign(copy, { keep, deck, relics, cardPool, tuning: { ...copy.tuning, keep: tuning.keep } });
    },
  };
  return [
    {
      title: t('The keep'),
      rows: [
        keep,
        [
          form.number(t('Health'), 'tuning.keep.health', { min: 1, max: 10_000, usual: TUNING.keep.health }),
          form.number(t('Gold'), 'tuning.spoils.startingGold', {
            min: 0,
            max: 10_000,
            usual: TUNING.spoils.startingGold,
          }),
        ],
      ],
    },
    { title: t('Starting deck'), rows: deckRows(level, cards) },
    { title: t('Starting relics'), rows: [form.toggles(t('Held from the start'), 'relics', relics)] },
    {
      title: t('What may be offered'),
      rows: [
        form.toggles(t('Cards'), 'cardPool', cards),
        form.toggles(t('Relics'), 'relicPool', relics),
        form.toggles(
          t('Forges, rests and events'),
          'sites',
          optionsOf(withOwnKinds(SITES, level, 'sites'), SITE_LOOKS),
        ),
      ],
    },
    ...level.acts.map((act, index) => actSection(level, act, index)),
  ];
}
