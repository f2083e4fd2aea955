import type { Frozen } from '../../../../../sim/state/GameState';
import type { Random } from '../../../../../sim/state/Random';
import type { LongData, Stop, World } from '../model';
import { SECTORS } from '../sectors';
import type { Act, Fight, StopKind } from '../setup';

type Position = Frozen<Pick<LongData, 'map' | 'route'>>;

/** Undefined before the first stop of an act. */
export function currentStop({ map, route }: Position): Frozen<Stop> | undefined {
  return map[route.length - 1]?.[route.at(-1) ?? 0];
}

/** The columns of the next row that the player may go to. */
export function openColumns(position: Position): readonly number[] {
  return currentStop(position)?.next ?? [...(position.map[0]?.keys() ?? [])];
}

/** As the act lists them. Empty if there is no fight at the stop. */
export function wavesAt({ data, acts }: World, stop: Frozen<Stop> | undefined): Fight {
  const act = acts[data.act] as Act;
  if (stop?.kind === 'champion') return act.champion;
  return (
    (stop?.kind === 'fight' ? act.fights : stop?.kind === 'elite' ? act.elites : [])[stop?.fight ?? 0] ?? []
  );
}

/** The waves of a stop, turned and reinforced as they will come. */
export function fightAt(world: World, stop: Frozen<Stop> | undefined): Fight {
  if (!stop) return [];
  const waves = wavesAt(world, stop);
  const extra = world.reinforcements.filter(({ joins }) => joins === stop.kind);
  return waves.map((packs, wave) =>
    [...packs, ...(wave === waves.length - 1 ? extra : [])].map(({ kind, count, sector, at }) => ({
      kind,
      count,
      at,
      sector: (sector + stop.turn) % SECTORS,
    })),
  );
}

/** Each stop leads straight on, and between each two neighbours one road slants across. So no roads cross. */
function drawRoads(row: Stop[], nextLength: number, random: Random): void {
  for (const [column, stop] of row.entries())
    stop.next = row.length === nextLength ? [column] : Array.from({ length: nextLength }, (_, next) => next);
  for (let left = 0; row.length === nextLength && left < row.length - 1; left++) {
    if (random.chance(0.5)) row[left]?.next.push(left + 1);
    else row[left + 1]?.next.unshift(left);
  }
}

/** A row's fights differ if they can. They come from a window of the list that slides along as the act goes on. */
function fightsFor(count: number, progress: number, random: Random): number[] {
  const width = Math.min(count, progress === 0 ? 3 : 4);
  const first = Math.round((count - width) * progress);
  return random.shuffled(Array.from({ length: width }, (_, index) => first + index));
}

export function generateMap({ rows, fights, elites }: Act, random: Random): Stop[][] {
  const map = [...rows, ['champion' as const]].map((kinds, row) => {
    const pools = {
      fight: fightsFor(fights.length, Math.min(1, (2 * row) / Math.max(1, rows.length)), random),
      elite: random.shuffled([...elites.keys()]),
    };
    return random.shuffled<StopKind>(kinds).map((kind, column): Stop => {
      const pool = kind === 'fight' || kind === 'elite' ? pools[kind] : [0];
      return { kind, fight: pool[column % pool.length] ?? 0, turn: random.integer(0, SECTORS - 1), next: [] };
    });
  });
  for (const [row, stops] of map.slice(0, -1).entries()) drawRoads(stops, map[row + 1]?.length ?? 0, random);
  return map;
}
