import type { Item, Spot, Tool } from '../../../editor/GameEditor';
import type { Refusal } from '../../../editor/model/fields';
import { Letters } from '../../../editor/model/Letters';
import { moved } from '../../../editor/model/strokes';
import { allCells, isOnBoard } from '../../../sim/geometry/board';
import { msg, t, type Text } from '../../../sim/text';
import type { Glyph } from '../../../ui/widgets/icons';
import type { MazeLevel } from '../levels/maze/format';
import { generateIsland } from '../levels/maze/generateIsland';
import { GROUND, type Ground } from '../rules/maze/Island';

const SPAWNS = '123';
/** The letters that an island cannot be without, and that a brush therefore passes over. */
const NEEDED = `${SPAWNS}G`;

// prettier-ignore
const GROUNDS: Record<Ground, readonly [letter: string, name: Text, hint: Text, color: string, glyph: Glyph]> = {
  grass: ['.', msg('Grass'), msg('Enemies walk on grass, and towers stand on it.'), '#7fd672', { fill: 'M5 5h14v14H5z' }],
  high: ['^', msg('High ground'), msg('Nothing walks on high ground, and a tower there reaches further.'), '#b5e88a', { fill: 'M7 5h10l3 8H4z', stroke: 'M4 13v6h16v-6' }],
  paving: ['=', msg('Paving'), msg('Enemies walk on paving, and no tower can stand on it.'), '#e3d3b0', { stroke: 'M4 5h16v14H4zM4 12h16M11 5v7M14 12v7' }],
  mud: ['m', msg('Mud'), msg('Mud slows walkers, and holds no tower.'), '#c08a58', { fill: 'M4 14q1-7 8-6t8 5-7 5-9-4z' }],
  water: ['~', msg('Water'), msg('Nothing walks on water, but shots cross it.'), '#6cc7ff', { stroke: 'M3 9q3-3 6 0t6 0 6 0M3 16q3-3 6 0t6 0 6 0' }],
  rock: ['#', msg('Rock'), msg('Rock blocks the way.'), '#b9bfd6', { fill: 'M4 18 7 8l6-3 6 6 1 7z' }],
  trees: ['*', msg('Trees'), msg('Trees block the way.'), '#4fc48a', { fill: 'M12 3l6 13H6z', stroke: 'M12 16v5' }],
  house: ['V', msg('House'), msg('Houses block the way. They are the village that the player guards.'), '#ffb38a', { fill: 'M12 4l8 7h-2v8H6v-8H4z' }],
  bridge: ['B', msg('Bridge'), msg('A bridge is closed until the wave that the Rules tab gives.'), '#e0b070', { stroke: 'M3 9h18M3 17q9-11 18 0M4 9v7M20 9v7' }],
  sky: [' ', msg('Sky'), msg('Cuts the island away.'), '#8f9bd8', { stroke: 'M7 17a4 4 0 0 1 0-8 5 5 0 0 1 10 1 3.5 3.5 0 0 1 0 7z' }],
  spawn: ['1', msg('Spawn'), msg('Enemies come from a spawn. An island has up to three.'), '#d79bff', { stroke: 'M6 20V10a6 6 0 0 1 12 0v10M10 12l3 3-3 3' }],
  goal: ['G', msg('Goal'), msg('Moves the goal.'), '#ff7d95', { stroke: 'M7 21V4', fill: 'M7 4l11 4-11 4z' }],
  checkpoint: ['C', msg('Checkpoint'), msg('Enemies must pass the checkpoint before they make for the goal.'), '#ffd966', { stroke: 'M12 4a8 8 0 1 0 .01 0', fill: 'M12 9.5a2.5 2.5 0 1 0 .01 0' }],
};

/** For reading. An island that the seed makes is shown as seed 1 makes it. */
export function islandOf({ ground }: MazeLevel): Letters {
  return new Letters(ground === 'generated' ? generateIsland(1) : ground, ' ');
}

/** For changing, which fixes such an island. */
function editIsland(level: MazeLevel, change: (island: Letters) => Refusal): Refusal {
  if (level.ground === 'generated') level.ground = generateIsland(1);
  const island = islandOf(level);
  const refusal = change(island);
  if (refusal !== undefined) return refusal;
  const digits = [...SPAWNS].filter((digit) => island.find(digit).length > 0);
  if (digits.length === 0 || island.find('G').length === 0)
    return t('An island needs its goal and a spawn. Move them instead.');
  // Spawns stay numbered from 1, and the packs of one that has gone come from the first.
  for (const [index, digit] of digits.entries()) island.set(island.find(digit)[0] as Spot, String(index + 1));
  for (const pack of level.waves.flatMap(({ packs }) => packs))
    pack.spawn = Math.max(0, digits.indexOf(String(pack.spawn + 1)));
}

function put(island: Letters, cell: Spot, letter: string): Refusal {
  if (NEEDED.includes(island.at(cell))) return;
  const spawn = [...SPAWNS].find((digit) => island.find(digit).length === 0);
  if (SPAWNS.includes(letter) && !spawn)
    return t('An island has at most three spawns. Select one to move it.');
  if ('GC'.includes(letter)) for (const old of island.find(letter)) island.set(old, '.');
  island.set(cell, SPAWNS.includes(letter) ? (spawn as string) : letter);
}

export function groundTools(): Tool<MazeLevel>[] {
  return Object.entries(GROUNDS).map(([id, [letter, name, hint, color, glyph]]) => ({
    id,
    name: t(name),
    hint: t(hint),
    picture: { glyph, color },
    gesture: '1GC'.includes(letter) ? 'tap' : 'paint',
    apply: (level, stroke) =>
      editIsland(level, (island) => {
        if (stroke.every((cell) => NEEDED.includes(island.at(cell))))
          return t('A spawn or the goal is there. Select it to move it.');
        return stroke.map((cell) => put(island, cell, letter)).find(Boolean);
      }),
  }));
}

export function groundItems(level: MazeLevel): Item<MazeLevel>[] {
  const island = islandOf(level);
  return allCells(island).flatMap((at) => {
    const kind = GROUND[island.at(at) as keyof typeof GROUND];
    const isGround = !`${NEEDED}C`.includes(island.at(at));
    return kind === 'sky' ? [] : [{ kind, name: t(GROUNDS[kind][1]), at, index: 0, isGround }];
  });
}

/** Grass gives way to sky, and all else to grass. */
export function eraseGround(level: MazeLevel, items: readonly Item<MazeLevel>[]): Refusal {
  return editIsland(level, (island) => {
    for (const { at, kind } of items) island.set(at, kind === 'grass' ? ' ' : '.');
  });
}

export function moveGround(
  level: MazeLevel,
  items: readonly Item<MazeLevel>[],
  by: Spot,
  asCopy: boolean,
): Refusal {
  return editIsland(level, (island) => {
    const lifted = items.map(({ at }) => ({ letter: island.at(at), to: moved(at, by) }));
    if (lifted.some(({ to }) => !isOnBoard(island, to)))
      return t('That would be off the board. The Rules tab makes it larger.');
    if (asCopy)
      return lifted
        .map(({ to, letter }) => put(island, to, 'GC'.includes(letter) ? '.' : letter))
        .find(Boolean);
    for (const { at } of items) island.set(at, '.');
    if (lifted.some(({ to }) => NEEDED.includes(island.at(to))))
      return t('A spawn or the goal is there. Select it to move it.');
    for (const { to, letter } of lifted) island.set(to, letter);
  });
}

export function resizeIsland(
  level: MazeLevel,
  { columns, rows }: { columns: number; rows: number },
): Refusal {
  return editIsland(level, (island) => island.resize(columns, rows, '.'));
}
