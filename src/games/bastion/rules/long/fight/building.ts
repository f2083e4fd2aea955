import type { StructureType } from '../cardSchema';
import type { Copy, LongData, Structure, World } from '../model';
import { pointIn } from '../sectors';
import { factorOf } from '../tally';
import { putInDiscards } from './piles';

export function structureAt<Item extends Pick<Structure, 'sector' | 'plot'>>(
  { structures }: { readonly structures: readonly Item[] },
  sector: number,
  plot: StructureType['plot'],
): Item | undefined {
  return structures.find((structure) => structure.sector === sector && structure.plot === plot);
}

export function fullHealthOf(data: Pick<LongData, 'boosts'>, { health }: StructureType): number {
  return Math.max(1, Math.round(health * factorOf(data, 'masonry')));
}

/** Its card comes back to the deck. */
export function demolish(world: World, structure: Structure): void {
  const { data, tuning } = world;
  if (!data.structures.includes(structure)) return;
  data.structures = data.structures.filter((other) => other !== structure);
  world.emit({ type: 'fell', structure });
  if (data.phase !== 'fight') return;
  putInDiscards(world, structure.copy);
  world.notify('fell', pointIn(structure.sector, tuning.field.buildingRadius));
}

export function wear(world: World, structure: Structure, amount: number): void {
  structure.health -= amount;
  if (structure.health <= 0) demolish(world, structure);
}

/** It replaces whatever stood on the plot. */
export function build(world: World, copy: Copy, type: StructureType, sector: number): void {
  const { data, tuning } = world;
  const { plot } = type;
  const old = structureAt(data, sector, plot);
  if (old) demolish(world, old);
  const health = fullHealthOf(data, type);
  const structure = { copy, plot, sector, health, fullHealth: health, charge: 1, builtTick: data.tick };
  data.structures.push(structure);
  world.emit({ type: 'built', structure });
  world.notify('built', pointIn(sector, tuning.field.buildingRadius));
}
