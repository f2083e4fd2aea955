import type { GameEditor } from '../../../editor/GameEditor';
import { Form, type Section } from '../../../editor/model/fields';
import { endOf, toHundredths, withOwnKinds, type Timeline, type Wave } from '../../../editor/model/timeline';
import { t, translateName } from '../../../sim/text';
import { CARDS } from '../content/cards';
import { ENEMIES } from '../content/enemies';
import { TUNING } from '../content/tuning';
import type { BastionLevel } from '../levels/format';
import { paintIcon } from '../view/cards/paintScene';
import { ENEMIES as LONG_LOOKS, nameOf, STOPS } from '../view/long/looks';
import { ARENA, type ArenaScene } from './arena';

// The short siege. Its enemies come from every side, so the board has nothing to place.

type SiegeWave = BastionLevel['waves'][number];

/** A wave deals its kinds out by weight. On the timeline each kind is one pack that lasts the whole wave. */
function readWave(
  { count, seconds, toughness, weights, champion }: SiegeWave,
  champions: readonly string[],
): Wave {
  const total = Object.values(weights).reduce((sum, weight) => sum + weight, 0);
  const packs = Object.entries(weights).flatMap(([kind, weight]) => {
    const share = Math.ceil((count * weight) / total - 1e-9);
    return share > 0
      ? [
          {
            kind,
            count: share,
            seconds: 0,
            gapSeconds: toHundredths(seconds / Math.max(1, share - 1)),
            lane: 0,
          },
        ]
      : [];
  });
  return {
    toughness,
    packs: [
      ...packs,
      ...(champion ? champions : []).map((kind) => ({ kind, count: 1, seconds: 0, gapSeconds: 1, lane: 0 })),
    ],
  };
}

function timeline(level: BastionLevel): Timeline<BastionLevel> {
  const types = withOwnKinds(ENEMIES, level, 'enemies');
  const waves = level.waves.map((wave) => readWave(wave, level.champions));
  function writeWave(wave: Wave): SiegeWave {
    const unchanged = level.waves[waves.findIndex((other) => JSON.stringify(other) === JSON.stringify(wave))];
    const troops = wave.packs.filter(({ kind }) => !level.champions.includes(kind));
    const weights: Record<string, number> = {};
    for (const { kind, count } of troops) weights[kind] = (weights[kind] ?? 0) + count;
    const count = troops.reduce((sum, pack) => sum + pack.count, 0);
    const seconds = Math.round(Math.max(0, ...troops.map(endOf)));
    return (
      unchanged ?? {
        count,
        seconds,
        pack: Math.min(9, 2 + Math.ceil(count / 12)),
        toughness: wave.toughness ?? 1,
        weights,
        champion: troops.length < wave.packs.length,
      }
    );
  }
  return {
    waves,
    kinds: types.map((type) => {
      const [name, prop] = type.look === 'champion' ? STOPS.champion : LONG_LOOKS[type.look];
      const picture = {
        paint: (canvas: CanvasRenderingContext2D, size: number) =>
          paintIcon(canvas, prop, { x: size / 2, y: size / 2 }, 0.9 * size),
      };
      return { id: type.id, name: nameOf(type, name), health: type.health, boss: type.champion, picture };
    }),
    lanes: [{ id: 0, name: '' }],
    most: { waves: 50, packs: 10, count: 1000, seconds: 0 },
    newPack: { kind: 'raider', count: 12, seconds: 0, gapSeconds: 1.5, lane: 0 },
    newWave: { toughness: 1 },
    write: (copy, edited) => void (copy.waves = edited.map(writeWave)),
    startFrom: (copy, wave) => void copy.waves.splice(0, wave),
  };
}

function sections(level: BastionLevel): Section<BastionLevel>[] {
  const form = new Form(level);
  const cards = withOwnKinds(CARDS, level, 'cards');
  const copies = cards
    .filter(({ id }) => level.cards.includes(id))
    .map(({ id, name, startingCopies }) =>
      form.number(translateName(name), `tuning.cards.${id}.startingCopies`, {
        min: 0,
        max: 20,
        usual: startingCopies,
      }),
    );
  return [
    {
      title: t('The keep'),
      rows: [
        [
          form.number(t('Health'), 'tuning.tower.health', {
            min: 1,
            max: 10_000,
            usual: TUNING.tower.health,
          }),
          form.number(t('Arena’s radius'), 'arenaRadius', { min: 4, max: 40, step: 0.5 }),
        ],
        form.toggles(
          t('Cards'),
          'cards',
          cards.map(({ id, name }) => ({ value: id, name: translateName(name) })),
        ),
      ],
    },
    { title: t('Starting deck'), rows: [copies] },
  ];
}

export const SHORT_EDITOR: GameEditor<BastionLevel, ArenaScene> = {
  board: ARENA,
  tools: () => [],
  items: () => [],
  move: () => undefined,
  erase: () => undefined,
  sections,
  timeline,
  scale({ waves }, factor) {
    for (const wave of waves) wave.toughness = toHundredths(wave.toughness * factor);
  },
};
