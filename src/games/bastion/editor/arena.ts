import type { Board, Focus, Item, Spot, Tool } from '../../../editor/GameEditor';
import { setAt, type Field, type Refusal } from '../../../editor/model/fields';
import { moved, toTenths } from '../../../editor/model/strokes';
import { changeWaves, nextPack, type Pack } from '../../../editor/model/timeline';
import type { Point } from '../../../sim/geometry/Route';
import { msg, t } from '../../../sim/text';
import type { LongLevel } from '../levels/long/format';
import { directionOf, sectorAt } from '../rules/long/sectors';
import { enemyKinds, timeline, trackAt } from './fights';

export interface ArenaScene {
  screenPoint(place: Readonly<Point>): Point;
}

export const ARENA: Board<{ arenaRadius: number }, ArenaScene> = {
  hasCells: false,
  bounds: ({ arenaRadius }) => ({
    x: -arenaRadius,
    y: -arenaRadius,
    width: 2 * arenaRadius,
    height: 2 * arenaRadius,
  }),
  project: (scene, spot) => scene.screenPoint(spot),
};

// prettier-ignore
const GROUNDS = [
  ['firm', msg('Firm ground'), msg('Press a sector.'), '#d9b48f', { fill: 'M12 20 4 7q8-5 16 0z' }],
  ['bog', msg('Bog'), msg('Press a sector. Bog slows walkers, and holds no trap.'), '#8fc46a', { stroke: 'M3 18q3-3 6 0t6 0 6 0M9 14V6M13 14l2-9' }],
  ['ice', msg('Ice'), msg('Press a sector. Walkers are quicker on ice, and are dragged further.'), '#aee6ff', { stroke: 'M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9' }],
] as const;

/** For the packs of the wave that is being edited. */
function changePacks(level: LongLevel, { track, wave }: Focus, change: (packs: Pack[]) => unknown): Refusal {
  return changeWaves(timeline(level, track), level, (waves) => change(waves[wave]?.packs ?? []));
}

export function arenaTools(level: LongLevel): Tool<LongLevel>[] {
  return [
    ...GROUNDS.map(([id, name, hint, color, glyph]): Tool<LongLevel> => ({
      id,
      name: t(name),
      hint: t(hint),
      picture: { glyph, color },
      gesture: 'tap',
      apply: (copy, [spot], { track }) => setAt(trackAt(copy, track).act, `ground.${sectorAt(spot)}`, id),
    })),
    ...enemyKinds(level).map(({ id, name, hint, picture, health }): Tool<LongLevel> => ({
      id,
      name,
      hint: t('{line} Press a sector to send some in this wave.', { line: hint }),
      picture,
      gesture: 'tap',
      apply: (copy, [spot], focus) =>
        changePacks(copy, focus, (packs) =>
          packs.push({
            ...nextPack(timeline(copy, focus.track), { packs }),
            kind: id,
            count: Math.min(8, Math.ceil(70 / health)),
            lane: sectorAt(spot),
          }),
        ),
    })),
  ];
}

/** Each pack of the wave stands in its sector, the first furthest out. */
export function arenaItems(level: LongLevel, focus: Focus): Item<LongLevel>[] {
  const { waves, kinds, most } = timeline(level, focus.track);
  const packs = waves[focus.wave]?.packs ?? [];
  return packs.map((pack, index) => {
    const place = packs.slice(0, index).filter(({ lane }) => lane === pack.lane).length;
    const { x, y } = directionOf(pack.lane);
    // In a column on the screen, since a name is wider than it is tall.
    const [out, down] = [level.arenaRadius * 0.76, (place % 4) * 1.1 * (y > 0 ? -1 : 1)];
    const at = {
      x: toTenths(x * out + 1.2 * Math.floor(place / 4)),
      y: toTenths(y * (x === 0 ? 1.15 : 1.3) * out + down),
    };
    const name = kinds.find(({ id }) => id === pack.kind)?.name ?? pack.kind;
    const field = (label: string, key: 'count' | 'seconds', min: number): Field<LongLevel> => ({
      type: 'number',
      label,
      value: pack[key],
      min,
      max: most[key],
      step: key === 'seconds' ? 0.5 : undefined,
      set: (copy, value) => changePacks(copy, focus, (all) => setAt(all, `${index}.${key}`, value)),
    });
    const fields = [[field(t('Count'), 'count', 1), field(t('Starts at, s'), 'seconds', 0)]];
    return { kind: 'pack', name, at, index, label: `${pack.count} × ${name}`, fields };
  });
}

export function erasePacks(level: LongLevel, items: readonly Item<LongLevel>[], focus: Focus): Refusal {
  return changePacks(level, focus, (packs) =>
    packs.splice(0, Infinity, ...packs.filter((_, index) => !items.some((item) => item.index === index))),
  );
}

export function movePacks(
  level: LongLevel,
  items: readonly Item<LongLevel>[],
  by: Spot,
  asCopy: boolean,
  focus: Focus,
): Refusal {
  return changePacks(level, focus, (packs) => {
    for (const { index, at } of items)
      packs[asCopy ? packs.length : index] = { ...(packs[index] as Pack), lane: sectorAt(moved(at, by)) };
  });
}
